"""Two bots that send the same commands as a player."""
