"""The adventures. Each has the same shape, and none imports another."""
