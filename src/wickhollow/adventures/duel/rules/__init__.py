"""The rules of the duel. They know nothing of windows, files or clocks."""
