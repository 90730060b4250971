"""Measures the game's speed. Run `python -m benchmarks`; docs/performance.md has the method."""
