"""The busiest moment of each adventure: one module each, with a `scene()` function."""
