"""Opening a user's file, with a plain message for each way in which that can fail."""

import os
from pathlib import Path

from wickhollow.core.names import find_name
from wickhollow.core.problems import Problem, unpacked_root
from wickhollow.files.system import patiently

MEGABYTE = 1024 * 1024


def read_bytes(file: Path, most_megabytes: int) -> bytes:
    try:
        with patiently(lambda: file.open("rb")) as stream:
            data = stream.read(MEGABYTE)  # `read` sets aside all that it is asked for
            if len(data) == MEGABYTE:
                data += stream.read(most_megabytes * MEGABYTE)
    except FileNotFoundError:
        raise Problem("there is no such file; check its name and folder", file) from None
    except OSError as error:
        raise unreadable(file, error) from None
    if len(data) > most_megabytes * MEGABYTE:
        raise Problem(f"is larger than the limit of {most_megabytes} MB", file)
    return data


def read_text(file: Path, most_megabytes: int) -> str:
    try:
        return read_bytes(file, most_megabytes).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Problem("is not UTF-8 text; save it again with the UTF-8 encoding", file) from None


def find_file(folder: Path, name: str) -> Path | None:
    """`folder/name` in any letter case, so that a pack made on Windows works on Linux too."""
    root = unpacked_root(folder)
    if root and not Path(os.path.abspath(folder / name)).is_relative_to(root):  # noqa: PTH100
        cause = f"{name[:200]!r} lies outside the zip; move it into the pack, and zip that again"
        raise Problem(cause, folder)
    if os.path.exists(folder / name):  # noqa: PTH110 (unlike Path.exists, it never raises)
        return folder / name
    for part in Path(name).parts:
        if Path(part).drive and part != Path(name).anchor:
            return None  # on Windows, the "C:" of "sprites/C:/x" would leave `folder` behind
        try:
            is_there = (folder / part).exists()
        except OSError as error:
            raise unreadable(folder / part, error) from None
        if not is_there:
            spelling = find_name(part, sorted(entry.name for entry in folder.glob("*")))
            if spelling is None:
                return None
            part = spelling
        folder = folder / part
    return folder


def unreadable(file: Path, error: OSError) -> Problem:
    return Problem(f"cannot be read ({error.strerror})", file)


def unwritable(file: Path, error: OSError) -> Problem:
    return Problem(f"cannot be written ({error.strerror}); choose another name or folder", file)
