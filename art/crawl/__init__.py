"""Pictures and sounds of The Crawl."""
