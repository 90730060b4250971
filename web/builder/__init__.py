"""Builds the site: plain files, which any web host can serve from any folder."""
