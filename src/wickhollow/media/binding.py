"""The one place that imports raylib, so that its greeting stays off the terminal.

`rl` holds raylib's functions under their C names, such as `rl.DrawTexturePro`. Wherever one takes
a small struct (a point, a rectangle, a colour) a plain tuple will do, and is several times faster
than building the struct. Text goes in as bytes. `ffi` makes the few C values that tuples cannot.
"""

import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

logging.getLogger("raylib").setLevel(logging.ERROR)

import raylib as rl  # noqa: E402
from raylib import ffi  # noqa: E402

rl.SetTraceLogLevel(rl.LOG_NONE)

__all__ = ["ffi", "quiet_terminal", "rl"]


@contextmanager
def quiet_terminal() -> Iterator[None]:
    """While looking for a display or a sound card, Linux's libraries write to standard error."""
    if sys.__stderr__ is None:  # started from an icon on Windows, so there is no terminal
        yield
        return
    standard_error = 2
    saved = os.dup(standard_error)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, standard_error)
    try:
        yield
    finally:
        os.dup2(saved, standard_error)
        os.close(saved)
        os.close(nowhere)
