"""The monsters of the Crawl, one to a module."""
