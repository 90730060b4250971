"""Draws the race, and acts out its events one at a time."""
