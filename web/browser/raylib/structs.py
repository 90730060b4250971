"""raylib's structs. They are as strict as C's, so that what runs here also runs on the desktop."""

from typing import Any, ClassVar, Self

import msgspec

WHOLE_NUMBERS = ("int", "unsigned int", "unsigned char")


class Value:
    """A small struct, such as a point. `FIELDS` has the C type of each of its parts."""

    FIELDS: ClassVar[dict[str, str]]

    def __init__(self, *values: Any) -> None:
        for place, (name, kind) in enumerate(self.FIELDS.items()):
            nothing = () if kind in VALUES else 0
            setattr(self, name, values[place] if place < len(values) else nothing)

    def __setattr__(self, name: str, value: Any) -> None:
        if name not in self.FIELDS:
            raise AttributeError(f"cdata 'struct {type(self).__name__}' has no field {name!r}")
        vars(self)[name] = as_c(self.FIELDS[name], value)

    def __repr__(self) -> str:
        return f"{type(self).__name__}{tuple(vars(self).values())}"


class Vector2(Value):
    FIELDS: ClassVar = {"x": "float", "y": "float"}
    x: float
    y: float


class Rectangle(Value):
    FIELDS: ClassVar = dict.fromkeys(["x", "y", "width", "height"], "float")
    x: float
    y: float
    width: float
    height: float


class Color(Value):
    FIELDS: ClassVar = dict.fromkeys("rgba", "unsigned char")
    r: int
    g: int
    b: int
    a: int


class Camera2D(Value):
    FIELDS: ClassVar = {
        "offset": "struct Vector2",
        "target": "struct Vector2",
        "rotation": "float",
        "zoom": "float",
    }
    offset: Vector2
    target: Vector2
    rotation: float
    zoom: float


class Handle(msgspec.Struct, array_like=True, eq=False):
    """Something large, which the page keeps. Python has its number; 0 means that loading failed."""

    id: int

    def __getitem__(self, _index: int) -> Self:
        """In C, `pointer[0]` is what a pointer points at. Here a handle is its own pointer."""
        return self


class Texture(Handle):
    width: int
    height: int


class Image(Handle):
    width: int
    height: int

    @property
    def data(self) -> Self:
        """The address of the pixels, for `ffi.buffer`."""
        return self


class RenderTexture(Handle):
    texture: Texture


class Font(Handle):
    baseSize: int
    texture: Texture


class Shader(Handle):
    pass


class Wave(Handle):
    sampleSize = 0  # its samples stay in the browser


class Sound(Handle):
    wave: Wave
    volume: float = 1
    pitch: float = 1
    looping: bool = False


class Music(Sound):
    pass


VALUES = {f"struct {kind.__name__}": kind for kind in (Vector2, Rectangle, Color, Camera2D)}
HANDLES: dict[str, type[Handle]] = {
    f"struct {kind.__name__}": kind
    for kind in (Texture, Image, RenderTexture, Font, Shader, Wave, Sound, Music)
}


def as_c(kind: str, value: Any) -> Any:
    """The value as C would take it, or else the error that the desktop gives."""
    if kind == "float":
        if not isinstance(value, int | float):
            raise TypeError(f"must be real number, not {type(value).__name__}")
        return float(value)
    if kind in WHOLE_NUMBERS:
        if not isinstance(value, int):
            raise TypeError("an integer is required")
        if kind == "unsigned char" and not 0 <= value <= 255:
            raise OverflowError(f"integer {value} does not fit 'unsigned char'")
        return int(value)
    if kind == "char *":
        if not isinstance(value, str | bytes):
            raise wrong_type(kind, "a cdata pointer", value)
        return value.encode() if isinstance(value, str) else value
    if kind in VALUES:  # C copies a struct wherever it is handed over
        if isinstance(value, VALUES[kind]):
            return VALUES[kind](*vars(value).values())
        if isinstance(value, tuple | list):
            return VALUES[kind](*value)
        raise wrong_type(kind, "a list or tuple or dict or struct-cdata", value)
    if kind in HANDLES and not isinstance(value, HANDLES[kind]):
        raise wrong_type(kind, "a list or tuple or dict or struct-cdata", value)
    return value


def wrong_type(kind: str, wanted: str, value: object) -> TypeError:
    name = type(value).__name__
    given = f"cdata 'struct {name}'" if isinstance(value, Value | Handle) else name
    return TypeError(f"initializer for ctype '{kind}' must be {wanted}, not {given}")
