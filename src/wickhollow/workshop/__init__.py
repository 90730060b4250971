"""Commands for makers. None of them needs a display."""
