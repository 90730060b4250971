"""Small programs that the lessons build."""
