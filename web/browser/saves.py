"""Moves saves, settings and records in and out of the browser, as a zip of the game's folder."""

import io
import zipfile
import zlib
from pathlib import Path, PurePosixPath

import msgspec

from wickhollow.core.problems import Problem
from wickhollow.files.home import MOST_MEGABYTES, Envelope, Home, usual_folder

MOST_BYTES = MOST_MEGABYTES * 2**20
OURS = ("settings", "records", "saves", "packs")  # what lies at the top of the folder
KEPT = (".json", ".zip")
NOT_SAVES = "holds no saves; choose a zip of Wickhollow's folder, or one .json file from it"

Files = dict[PurePosixPath, bytes]


def export_saves() -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in sorted(usual_folder().rglob("*")):
            if file.suffix in KEPT and file.is_file():
                archive.write(file, file.relative_to(usual_folder()))
    return packed.getvalue()


def import_saves(file: Path) -> None:
    """Takes all of them or, if one is wrong, none. What they replace is kept beside them."""
    if file.stat().st_size > MOST_BYTES:
        raise Problem(f"is past the limit of {MOST_MEGABYTES} MB", file.name)
    files = from_zip(file) if zipfile.is_zipfile(file) else from_one_file(file)
    if not files:
        raise Problem(NOT_SAVES, file.name)
    home = Home(usual_folder())
    for name, data in files.items():
        place = home.folder / name
        if place.suffix == ".json" and place.exists() and place.read_bytes() != data:
            home.set_aside(place, "replaced", "was replaced")
        place.parent.mkdir(parents=True, exist_ok=True)
        place.write_bytes(data)


def from_zip(file: Path) -> Files:
    try:
        with zipfile.ZipFile(file) as archive:
            members = {name: it for it in archive.infolist() if (name := place_of(it.filename))}
            if sum(member.file_size for member in members.values()) > MOST_BYTES:
                raise Problem(f"unpacks to more than the limit of {MOST_MEGABYTES} MB", file.name)
            files = {name: archive.read(member) for name, member in members.items()}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
        raise Problem("is damaged, or has a password; zip the folder again", file.name) from None
    for name, data in files.items():
        is_the_newest_copy = name.suffixes == [".json"]  # not, say, "crawl.damaged-1.json"
        if is_the_newest_copy and contents_of(data) is None:
            raise Problem("is damaged, so nothing was imported", file.name, str(name))
    return files


def place_of(member: str) -> PurePosixPath | None:
    """Where a zip's file belongs. The zip may hold the folder itself, or only what is in it."""
    path = PurePosixPath(member.replace("\\", "/"))
    if path.suffix not in KEPT or any(part.startswith(".") for part in path.parts):
        return None
    for depth, part in enumerate(path.parts):
        if part.partition(".")[0] in OURS:
            return PurePosixPath(*path.parts[depth:])
    return None


def from_one_file(file: Path) -> Files:
    """Its name may have changed on the way, so this goes by what it holds."""
    data = file.read_bytes()
    match contents_of(data):
        case {"adventure": str(adventure)} if adventure.isidentifier():
            return {PurePosixPath(f"saves/{adventure}.json"): data}
        case {"runs": _}:
            return {PurePosixPath("records.json"): data}
        case {"volume": _}:
            return {PurePosixPath("settings.json"): data}
    return {}


def contents_of(data: bytes) -> object:
    try:
        return msgspec.json.decode(data.decode("utf-8-sig"), type=Envelope).data
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return None
