"""The tilesets of the board. The board itself is laid out in Tiled."""
