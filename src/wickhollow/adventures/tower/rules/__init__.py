"""The rules of the tower. They know nothing of windows, files or clocks."""
