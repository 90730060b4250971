"""The pixel font: a small face for text and a large one for headings."""
