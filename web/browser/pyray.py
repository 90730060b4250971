"""Stands in for pyray, which is raylib with Python's way of spelling: `draw_circle`."""

from collections.abc import Callable
from enum import IntEnum
from typing import Any

from web.browser import raylib
from web.browser.raylib import ffi
from web.browser.raylib.facts import CONSTANTS, ENUMS, PYRAY_NAMES, SIGNATURES
from web.browser.raylib.structs import HANDLES, VALUES, Texture, as_c

__all__ = ["ffi"]

Texture2D = Texture
globals().update(CONSTANTS)
globals().update({struct.__name__: struct for struct in [*VALUES.values(), *HANDLES.values()]})


def __getattr__(name: str) -> Any:
    """Python calls this when someone asks for a name that the module does not have yet."""
    if name in ENUMS:
        globals()[name] = IntEnum(name, ENUMS[name])
    elif name not in PYRAY_NAMES:
        raise AttributeError(f"module 'pyray' has no attribute {name!r}")
    elif not is_here(name):
        raise AttributeError(raylib.lacking(name), name=None)
    else:
        globals()[name] = checked(PYRAY_NAMES[name])
    return globals()[name]


def __dir__() -> list[str]:
    """Python looks in this list for its "Did you mean"."""
    return [*globals(), *ENUMS, *filter(is_here, PYRAY_NAMES)]


def is_here(name: str) -> bool:
    """The stand-in's shader calls only humour the game, and would mislead a learner."""
    return "shader" not in name and hasattr(raylib, PYRAY_NAMES[name])


def checked(c_name: str) -> Callable[..., Any]:
    function, parameters = getattr(raylib, c_name), SIGNATURES[c_name][1:]

    def call(*arguments: Any) -> Any:
        if len(arguments) != len(parameters):
            wanted, given = len(parameters), len(arguments)
            raise RuntimeError(f"function requires {wanted} arguments but you supplied {given}")
        result = function(*map(as_c, parameters, arguments))
        return result.decode() if isinstance(result, bytes) else result

    return call
