"""The rules of the Crawl. Start reading at step.py, which plays one tick."""
