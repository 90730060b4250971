"""The Town in the window. Start reading at view.py."""
