"""Writes pictures into the game's assets, as PNG sheets with a TOML file that names the frames."""

import math
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from art.tools.pixels import Picture, blank
from wickhollow.files.assets import Assets

PACKAGE = Path(__file__).parents[2] / "src" / "wickhollow"
SPRITES = PACKAGE / "assets" / "sprites"
WIDEST_SHEET = 1024


@dataclass
class Animation:
    frames: list[Picture]
    fps: float = 8
    loop: bool = True  # one that does not loop stays on its last frame


def save_picture(name: str, picture: Picture) -> Path:
    """A sheet of one frame, such as a backdrop, placed by its top left corner."""
    file = SPRITES / f"{name}.png"
    file.parent.mkdir(parents=True, exist_ok=True)
    picture.save(file, optimize=True)
    return file


def save_sheet(
    name: str, animations: dict[str, Animation | Picture], anchor: tuple[int, int] = (0, 0)
) -> None:
    """All frames have one size. `anchor` is the pixel that is placed: a creature's feet."""
    frames: list[Picture] = []
    lines = []
    for label, entry in animations.items():
        animation = entry if isinstance(entry, Animation) else Animation([entry])
        facts = f"first = {len(frames)}"
        if len(animation.frames) > 1:
            facts += f", frames = {len(animation.frames)}, fps = {animation.fps}"
            facts += "" if animation.loop else ", loop = false"
        lines.append(f"{label} = {{ {facts} }}")
        frames += animation.frames

    width, height = frames[0].size
    if any(frame.size != (width, height) for frame in frames):
        raise ValueError(f"the frames of {name} are not all {width}x{height}")
    columns = max(1, min(len(frames), 8, WIDEST_SHEET // width))
    sheet = blank(columns * width, math.ceil(len(frames) / columns) * height)
    for number, frame in enumerate(frames):
        sheet.paste(frame, (number % columns * width, number // columns * height))

    head = [
        f"frame = {{ width = {width}, height = {height} }}",
        f"anchor = {{ x = {anchor[0]}, y = {anchor[1]} }}",
        "",
        "[animations]",
    ]
    toml = save_picture(name, sheet).with_suffix(".toml")
    toml.write_text("\n".join(head + lines) + "\n", encoding="utf-8", newline="\n")


def frame_of(sheet: str, animation: str, frame: int = 0) -> tuple[Picture, tuple[int, int]]:
    """One frame of a sheet that is already built, and its anchor."""
    layout, picture = Assets().layout(sheet), Image.open(Assets().picture(sheet)).convert("RGBA")
    assert layout.frame and layout.anchor
    width, height = layout.frame.width, layout.frame.height
    row, column = divmod(layout.animations[animation].first + frame, picture.width // width)
    box = (column * width, row * height, (column + 1) * width, (row + 1) * height)
    return picture.crop(box), (layout.anchor.x, layout.anchor.y)
