"""What every adventure shares. It needs nothing but the standard library."""
