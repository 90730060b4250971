"""Finds pictures and sounds: in the pack if it has them, or else among ours."""

from dataclasses import dataclass, field
from pathlib import Path

from wickhollow.core.names import nearest_name
from wickhollow.core.numbers import at_least, within
from wickhollow.core.problems import Problem, Problems, strictly
from wickhollow.core.tilemap import LARGEST_TILE, SMALLEST_TILE, TILE_UNITS
from wickhollow.files.pack_folders import pack_folder
from wickhollow.files.reading import find_file
from wickhollow.files.shapes import into_shape, parse_toml

OUR_ASSETS = Path(__file__).parents[1] / "assets"
AUDIO_ENDINGS = (".ogg", ".wav", ".mp3")
ENDINGS = {"sprites": (".png",), "sounds": AUDIO_ENDINGS, "music": AUDIO_ENDINGS}  # by folder
MOST_MEGABYTES = 32  # of one sound or tune
LONGEST_NAME = 200


@dataclass(frozen=True)
class Size:
    width: int
    height: int

    def __post_init__(self) -> None:
        at_least(1, width=self.width, height=self.height)


@dataclass(frozen=True)
class Anchor:
    x: int = 0
    y: int = 0


@dataclass(frozen=True)
class Animation:
    """A run of frames. They are counted from 0, left to right and then down the sheet."""

    first: int = 0
    frames: int = 1
    fps: float = 8
    loop: bool = True

    def __post_init__(self) -> None:
        at_least(0, first=self.first)
        at_least(1, frames=self.frames)
        at_least(0.1, fps=self.fps)

    def frame_at(self, seconds: float) -> int:
        count = max(0, int(seconds * self.fps))
        return self.first + (count % self.frames if self.loop else min(count, self.frames - 1))

    @property
    def seconds(self) -> float:
        return self.frames / self.fps


@dataclass(frozen=True)
class SheetLayout:
    """The TOML file beside a sheet's PNG. Without one, the whole picture is a single frame."""

    frame: Size | None = None
    anchor: Anchor | None = None  # the pixel of a frame that is placed: a creature's feet
    animations: dict[str, Animation] = field(default_factory=dict)
    tile_size: int = TILE_UNITS  # this many of its pixels are as wide as a tile

    def __post_init__(self) -> None:
        within(SMALLEST_TILE, LARGEST_TILE, tile_size=self.tile_size)


class Assets:
    def __init__(self, pack: Path | None = None) -> None:
        self.folders = [pack_folder(pack), OUR_ASSETS] if pack else [OUR_ASSETS]

    def find(self, name: str, endings: tuple[str, ...]) -> Path | None:
        for folder in self.folders:
            for ending in endings:
                if file := find_file(folder, name + ending):
                    return file
        return None

    def require(self, name: str, endings: tuple[str, ...]) -> Path:
        file = self.find(name, endings)
        if file is None:
            missing = self.folders[0] / (name + endings[0])
            raise Problem(
                "there is no such file; add it, or mend the name that asks for it", missing
            )
        return file

    def names(self, folder: str) -> list[str]:
        """All that content may ask for from "sprites", "sounds" or "music"."""
        return sorted(
            file.relative_to(root).with_suffix("").as_posix()
            for root in filter(None, (find_file(top, folder) for top in self.folders))
            for file in root.rglob("*")
            if file.suffix.lower() in ENDINGS[folder]
        )

    def check_name(self, folder: str, name: str) -> Path:
        """Raises a ValueError if there is no such file. The caller knows who asked for it."""
        if not name:
            raise ValueError('it is empty; name a file without its ending, such as "mine/bat"')
        if len(name) > LONGEST_NAME:
            raise ValueError(f"the name is past the limit of {LONGEST_NAME} letters")
        if file := self.find(f"{folder}/{name}", ENDINGS[folder]):
            return file
        if name.lower().endswith(ENDINGS[folder]):
            raise ValueError(f"leave the ending off {name!r}; the game adds it")
        meant = nearest_name(name, self.names(folder))
        fix = f"add it, or did you mean {meant!r}?" if meant else "add it to the pack"
        raise ValueError(f"there is no file {folder}/{name}{ENDINGS[folder][0]}; {fix}")

    def picture(self, sheet: str) -> Path:
        return self.require(f"sprites/{sheet}", (".png",))

    def layout(self, sheet: str) -> SheetLayout:
        return strictly(self.read_layout, sheet)

    def read_layout(self, sheet: str, problems: Problems) -> SheetLayout:
        file = self.find(f"sprites/{sheet}", (".toml",))
        return into_shape(parse_toml(file), SheetLayout, file, problems) if file else SheetLayout()

    def sound(self, name: str) -> Path:
        return self.require(f"sounds/{name}", AUDIO_ENDINGS)

    def tune(self, name: str) -> Path:
        return self.require(f"music/{name}", AUDIO_ENDINGS)
