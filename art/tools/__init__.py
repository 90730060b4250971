"""Tools that the art of every adventure shares."""
