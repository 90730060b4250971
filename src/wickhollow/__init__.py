"""Wickhollow: a lantern-lit town, three dungeons and a tavern."""
