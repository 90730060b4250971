"""Takes the pictures of the README and the lessons, from bots' runs in the real window."""
