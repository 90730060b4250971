"""The tileset that the floors of the Crawl are painted with, in Tiled."""
