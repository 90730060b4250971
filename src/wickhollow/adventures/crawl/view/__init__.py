"""Draws the Crawl and reacts to its events. Start with `view.py`."""
