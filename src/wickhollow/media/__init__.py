"""Everything that touches raylib: the window, input, pictures, text and sound."""
