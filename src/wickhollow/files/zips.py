"""Unpacks a zipped pack into a temporary folder, so that all other code meets only folders.

A zip may come from a stranger. It can claim any size, and name any place on the disk.
"""

import io
import zipfile
import zlib
from contextlib import ExitStack
from functools import cache
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from wickhollow.core.problems import UNPACKED, Problem
from wickhollow.files.limits import MOST_FILES, ZIP_MEGABYTES
from wickhollow.files.reading import MEGABYTE, read_bytes

ENTRY = b"PK\x01\x02"  # each entry in a zip's list of contents starts with this
MAC_EXTRAS = "__MACOSX"  # a Mac adds this folder, with a small twin of every file
LONGEST_PATH = 500
USUAL_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # others cannot be unpacked bit by bit
HAS_PASSWORD = 1  # a bit of an entry's flags
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError)
TOO_MANY = f"holds more than the limit of {MOST_FILES:,} files; zip the pack's folder alone"


def unpacked(file: Path) -> Path:
    facts = file.stat()
    return Path(unpack(file.absolute(), (facts.st_mtime_ns, facts.st_size)).name, file.name)


@cache
def unpack(file: Path, _version: tuple[int, int]) -> TemporaryDirectory[str]:
    """`cache` keeps the folder until the game ends. A zip that has changed is unpacked anew."""
    data = read_bytes(file, ZIP_MEGABYTES)
    if data.count(ENTRY) > 3 * MOST_FILES:  # merely to list millions would take a minute
        raise Problem(TOO_MANY, file)
    with ExitStack() as on_failure:
        temporary = TemporaryDirectory(prefix=UNPACKED, ignore_cleanup_errors=True)
        on_failure.callback(temporary.cleanup)
        try:
            Path(temporary.name, file.name).mkdir()
            with open_zip(data) as archive:
                archive.extractall(Path(temporary.name, file.name), safe_entries(archive, file))
        except DAMAGE:
            raise Problem("is damaged, or is not a zip; fetch it or zip it again", file) from None
        except OSError as error:
            raise Problem(f"cannot be unpacked ({error.strerror})", file) from None
        on_failure.pop_all()
    return temporary


def open_zip(data: bytes) -> zipfile.ZipFile:
    try:  # a Mac writes names in UTF-8, and does not say so
        return zipfile.ZipFile(io.BytesIO(data), metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return zipfile.ZipFile(io.BytesIO(data))


def safe_entries(archive: zipfile.ZipFile, file: Path) -> list[zipfile.ZipInfo]:
    entries = [it for it in archive.infolist() if MAC_EXTRAS not in it.filename]
    # `zipfile` stops each file at the size that it claims, so this sum can be trusted.
    if sum(entry.file_size for entry in entries) > ZIP_MEGABYTES * MEGABYTE:
        raise Problem(f"unpacks to more than the limit of {ZIP_MEGABYTES} MB", file)
    paths = set()
    for entry in entries:
        entry.filename = entry.filename.replace("\\", "/")  # as some Windows programs write them
        path, place = PureWindowsPath(entry.filename), entry.filename[:100]
        if path.anchor or ".." in path.parts or not 0 < len(entry.filename) <= LONGEST_PATH:
            raise Problem("is no place inside the zip; zip the pack's folder again", file, place)
        if entry.flag_bits & HAS_PASSWORD or entry.compress_type not in USUAL_METHODS:
            cause = "has a password, or is packed in a rare way; zip it again in the ordinary way"
            raise Problem(cause, file, place)
        paths |= {path, *path.parents[:-1]}
        if len(paths) > MOST_FILES + 1:  # the one is the pack's own folder
            raise Problem(TOO_MANY, file)
    return entries
