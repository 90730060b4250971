"""Stands in for raylib, which has no build for Pyodide. In the page, `import raylib` gives this.

Functions that keep track of something, such as the keys, are in the files beside this one. Those
that draw are in web/scripts/raylib/, under the same names, and a call of one is passed on.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec

from web.browser import host
from web.browser.raylib import audio, ffi, inputs, maths, pictures, structs, window
from web.browser.raylib.facts import CONSTANTS, SIGNATURES

__all__ = ["ffi"]

globals().update(CONSTANTS)
for part in (audio, inputs, maths, pictures, window):
    globals().update({name: it for name, it in vars(part).items() if name in SIGNATURES})


def __getattr__(name: str) -> Callable[..., Any]:
    """Python calls this when someone asks for a name that the module does not have yet."""
    if name not in SIGNATURES:
        raise AttributeError(f"module 'raylib' has no attribute {name!r}")
    if name not in host.NAMES:
        raise AttributeError(lacking(name))
    function = globals()[name] = passed_on(name)
    return function


def lacking(name: str) -> str:
    return f"raylib has {name}, but this page does not. It works on the desktop."


def passed_on(name: str) -> Callable[..., Any]:
    result, *parameters = SIGNATURES[name]
    if result == "void" and "char *" not in parameters:
        return partial(host.tell, name)  # most drawing takes this short way

    def call(*arguments: Any) -> Any:
        pairs = zip(parameters, arguments, strict=True)
        values = [value.decode() if kind == "char *" else value for kind, value in pairs]
        if result == "void":
            return host.tell(name, *values)
        answer = host.ask(name, *values)
        if result in structs.HANDLES:
            return msgspec.convert(answer, structs.HANDLES[result])
        return structs.as_c(result, answer)

    return call
