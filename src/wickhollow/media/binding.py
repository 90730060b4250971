"""The one place that imports raylib, so that its greeting stays off the terminal.

`rl` holds raylib's functions under their C names, such as `rl.DrawTexturePro`. Wherever one takes
a small struct (a point, a rectangle, a colour) a plain tuple will do, and is several times faster
than building the struct. Text goes in as bytes. `ffi` makes the few C values that tuples cannot.
"""

import logging

logging.getLogger("raylib").setLevel(logging.ERROR)

import raylib as rl  # noqa: E402
from raylib import ffi  # noqa: E402

rl.SetTraceLogLevel(rl.LOG_NONE)

__all__ = ["ffi", "rl"]
