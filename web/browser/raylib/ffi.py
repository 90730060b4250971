"""The little that the game needs of cffi, the library that lets Python handle C's values."""

import base64
from typing import Any

import msgspec

from web.browser import host
from web.browser.raylib.structs import Font, Image

NULL = None


def new(kind: str, value: Any = 0) -> Any:
    if kind == "Font *":
        return msgspec.convert(host.ask("MakeFont", *value), Font)
    return [value] if kind in ("int *", "float *") else value


def callback(_kind: str, function: Any = None) -> Any:
    """There is no C to call back, so a function stays as it is. This is also a decorator."""
    return function or (lambda decorated: decorated)


def string(text: bytes) -> bytes:
    return text


def from_buffer(memory: memoryview) -> memoryview:
    return memory


def buffer(image: Image, _length: int) -> bytearray:
    return Pixels(image)


class Pixels(bytearray):
    """A copy of an image's pixels, which tells the page when it is changed."""

    def __init__(self, image: Image) -> None:
        super().__init__(base64.b64decode(host.ask("ReadPixels", image)))
        self.image = image

    def __setitem__(self, place: Any, value: Any) -> None:
        super().__setitem__(place, value)
        host.tell("WritePixels", self.image, bytes(self))
