"""The Crawl: a real-time dungeon crawl."""
