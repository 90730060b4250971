"""How Python talks to the page's JavaScript.

Crossing from one language to the other is slow, and a frame makes hundreds of calls. So calls that
need no answer are written down, as JSON, and go over together. Bytes travel as base64 text.
"""

from typing import Any

import msgspec
import page  # web/scripts/python.ts makes this module
from pyodide.ffi import to_js

MOST_WAITING = 10_000  # so that a loop that draws, and never ends its frame, cannot fill memory

NAMES = set(page.names)  # of the functions that the page has
waiting: list[bytes] = []
encode = msgspec.json.Encoder(enc_hook=lambda struct: list(vars(struct).values())).encode


def tell(*call: object) -> None:
    """Has the page call one of its functions, soon: `tell("DrawCircle", 10, 10, 5, RED)`."""
    waiting.append(encode(call))
    if len(waiting) > MOST_WAITING:
        send()


def ask(*call: object) -> Any:
    """The same, but at once, and it returns the answer."""
    waiting.append(encode(call))
    return send()


def send() -> Any:
    calls = b"[" + b",".join(waiting) + b"]"
    waiting.clear()
    return msgspec.json.decode(page.run(to_js(calls)))
