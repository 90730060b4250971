"""Images and textures live in the page. These are the calls that need something of Python too."""

from pathlib import Path

import msgspec

from web.browser import host
from web.browser.raylib.structs import Font, Handle, Image, Shader, Texture

BYTES_A_PIXEL = 4


def read_file(name: bytes) -> bytes:
    return Path(name.decode()).read_bytes()


def LoadImageFromMemory(_ending: bytes, data: bytes, length: int) -> Image:
    return msgspec.convert(host.ask("DecodeImage", data[:length]), Image)


def LoadImage(name: bytes) -> Image:
    data = read_file(name)
    return LoadImageFromMemory(b"", data, len(data))


def LoadTexture(name: bytes) -> Texture:
    image = LoadImage(name)
    texture = msgspec.convert(host.ask("LoadTextureFromImage", image), Texture)
    host.tell("UnloadImage", image)
    return texture


def is_valid(thing: Handle) -> bool:
    return thing.id != 0


IsImageValid = IsTextureValid = IsShaderValid = is_valid


def ImageFormat(_image: Image, _format: int) -> None:
    """Every image here already has a byte each for red, green, blue and alpha."""


def ImageResizeNN(image: Image, width: int, height: int) -> None:
    host.tell("ImageResizeNN", image, width, height)
    image.width, image.height = width, height


def ImageRotateCW(image: Image) -> None:
    host.tell("ImageRotateCW", image)
    image.width, image.height = image.height, image.width


def UpdateTextureRec(texture: Texture, area: tuple[int, int, int, int], pixels: memoryview) -> None:
    _x, _y, width, height = area
    host.tell("UpdateTextureRec", texture, area, pixels[: width * height * BYTES_A_PIXEL])


# The page has one shader, which does what the game's flat shader does.


def LoadShaderFromMemory(_for_each_corner: bytes, _for_each_pixel: bytes) -> Shader:
    return Shader(1)


def keep_the_shader(*_shader: Shader) -> None:
    pass


BeginShaderMode = EndShaderMode = UnloadShader = keep_the_shader


# raylib's own font is built into raylib. The Little Crawl's takes its place.

MAGENTA = (255, 0, 255, 255)
SMALLEST_TEXT = 10
default_font: list[Font] = []  # empty until it is first needed


def GetFontDefault() -> Font:
    if not default_font:
        image = LoadImage(bytes(Path(__file__).with_name("font.png")))
        font = host.ask("LoadFontFromImage", image, MAGENTA, ord(" "))
        default_font.append(msgspec.convert(font, Font))
    return default_font[0]


def DrawText(text: bytes, x: int, y: int, size: int, color: object) -> None:
    size = max(size, SMALLEST_TEXT)
    gap = size // SMALLEST_TEXT
    host.tell("DrawTextEx", GetFontDefault(), text.decode(), (x, y), size, gap, color)


def MeasureText(text: bytes, size: int) -> int:
    size = max(size, SMALLEST_TEXT)
    gap = size // SMALLEST_TEXT
    return int(host.ask("MeasureTextEx", GetFontDefault(), text.decode(), size, gap)[0])
