"""The Town: its square, its people, and the three lairs."""
