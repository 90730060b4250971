"""What surrounds an adventure: the game loop, the menus and the terminal."""
