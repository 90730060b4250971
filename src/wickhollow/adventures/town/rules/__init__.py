"""The Town's rules. Start reading at step.py."""
