"""Where a pack's files lie. Players and saves name a folder or a zip; readers need a folder."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from wickhollow.core.names import find_name, plain
from wickhollow.core.problems import Caution, Problem
from wickhollow.files.reading import find_file
from wickhollow.files.zips import unpacked

OUR_PACKAGE = Path(__file__).parents[1]
ABOUT_FILE = "pack.toml"
ASSET_FOLDERS = ("sprites", "sounds", "music")
SET_ASIDE = (".", "_")  # files and folders whose names start with these are ignored
MOST_WRAPPERS = 3


@cache
def our_content() -> dict[str, Path]:
    """Our content folders, by adventure."""
    return {it.parent.name: it for it in sorted(OUR_PACKAGE.glob("adventures/*/content"))}


def pack_name(pack: Path) -> str:
    """What a pack is known by, wherever it is moved: its folder's name, or its zip's."""
    return plain(pack.resolve().name).removesuffix(".zip")


def pack_folder(pack: Path) -> Path:
    """Zipping a folder, and unzipping one, often leave the pack inside one more folder."""
    try:
        str(pack.resolve()).encode()  # a save has to store this path as text
    except UnicodeEncodeError:
        raise Problem("its path is not UTF-8 text; rename the folder", pack.resolve()) from None
    outer = folder = unpacked(pack) if is_zip(pack) else pack
    for _ in range(MOST_WRAPPERS):
        inner = [it for it in folder.glob("*") if it.is_dir() and not it.name.startswith(SET_ASIDE)]
        if len(inner) != 1 or is_part(inner[0]):
            break
        folder = inner[0]
    return folder if is_pack(folder) else outer


def is_zip(path: Path) -> bool:
    return plain(path.suffix) == ".zip" and os.path.isfile(path)  # noqa: PTH113 (it never raises)


def is_part(folder: Path) -> bool:
    """Whether it is, say, a pack's own `tower/`, rather than a whole pack that is called Tower."""
    if find_name(folder.name, our_content()):
        return not any(find_file(folder, name) for name in our_content())
    return bool(find_name(folder.name, ASSET_FOLDERS)) and not find_file(folder, ABOUT_FILE)


def is_pack(folder: Path) -> bool:
    return any(find_file(folder, name) for name in (*our_content(), *ASSET_FOLDERS, ABOUT_FILE))


def strays(files: Iterable[Path], pack: Path | None) -> list[Caution]:
    """A warning for each file that is neither the pack's nor ours."""
    if pack is None:
        return []
    homes = pack.resolve(), OUR_PACKAGE.resolve()
    cause = "lies outside the pack, so others who get the pack will lack it; move it in"
    return [Caution(cause, it) for it in files if not any(map(it.resolve().is_relative_to, homes))]
