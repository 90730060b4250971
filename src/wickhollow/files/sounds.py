"""Checks a sound file without decoding it, so that `wickhollow check` needs no audio device."""

import struct
from pathlib import Path

from wickhollow.core.problems import Problem
from wickhollow.files.assets import MOST_MEGABYTES
from wickhollow.files.reading import read_bytes

OGG_HEADER = 27  # bytes; the last of them counts the segments of the page
OGG_FLAGS, LAST_PAGE = 5, 0b100
MP3_SYNC = 0xFFE0  # every frame begins with these bits set
UNKNOWN_LENGTH = 0xFFFFFFFF  # a WAV that was written as it was recorded


def check_sound(file: Path) -> None:
    """The game goes by the file's ending, so an MP3 that was renamed to .ogg cannot be played."""
    data, ending = read_bytes(file, MOST_MEGABYTES), file.suffix.lower()
    if not {".ogg": is_whole_ogg, ".wav": is_whole_wav, ".mp3": is_mp3}[ending](data):
        cause = f"is damaged, half written, or not really a {ending} file"
        raise Problem(f"{cause}; export it again as Ogg Vorbis or WAV", file)


def is_whole_ogg(data: bytes) -> bool:
    """An Ogg file is a chain of pages, of which the last is marked."""
    at, is_last = 0, False
    while data.startswith(b"OggS", at) and at + OGG_HEADER <= len(data):
        is_last = bool(data[at + OGG_FLAGS] & LAST_PAGE)
        segments = data[at + OGG_HEADER - 1]
        at += OGG_HEADER
        at += segments + sum(data[at : at + segments])
    return is_last and at <= len(data) and b"\x01vorbis" in data[:100]


def is_whole_wav(data: bytes) -> bool:
    at = data.find(b"data", 12)
    if not (data[:4] == b"RIFF" and data[8:12] == b"WAVE" and 0 < at < len(data) - 8):
        return False
    (length,) = struct.unpack_from("<I", data, at + 4)
    return bool(length == UNKNOWN_LENGTH or at + 8 + length <= len(data))


def is_mp3(data: bytes) -> bool:
    return data.startswith(b"ID3") or int.from_bytes(data[:2]) & MP3_SYNC == MP3_SYNC
