"""Bots that play the Crawl as a person would: from what the screen shows, and a moment late."""
