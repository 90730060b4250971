"""The four creatures. Each is one function from a pose to a picture."""
