"""The rules of the race. They know nothing of windows, terminals or files."""
