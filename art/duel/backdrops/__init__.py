"""The four places. Each is a still picture, and strips that drift over it."""
