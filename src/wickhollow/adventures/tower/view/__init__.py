"""Draws the fight and reacts to its events. It never changes the state."""
