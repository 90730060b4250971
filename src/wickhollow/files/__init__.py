"""Reading and writing: content, Tiled maps, settings and saves."""
