"""The sources of all art and sound. `python -m art` builds the assets from them."""
