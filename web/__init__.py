"""The game, the course and shared packs in a browser. docs/web.md is the tour."""
