"""Art and sound that every adventure uses."""
