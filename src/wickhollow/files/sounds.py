"""Checks a sound file without decoding it, so that `wickhollow check` needs no audio device.

The decoders are written in C. Given damaged data, they can end the game with no message.
"""

import struct
import zlib
from contextlib import suppress
from pathlib import Path

from wickhollow.core.problems import Problem
from wickhollow.files.assets import MOST_MEGABYTES
from wickhollow.files.reading import read_bytes

OGG_HEADER = 27  # bytes; the last of them counts the segments of the page
OGG_FLAGS, LAST_PAGE = 5, 0b100
MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))  # each with its bits reversed
ALL_BITS = 0xFFFFFFFF
MP3_SYNC = 0xFFE0  # every frame begins with these bits set
UNKNOWN_LENGTH = ALL_BITS  # a WAV that was written as it was recorded

# The kinds of WAV that raylib decodes, with the bits that a sample may have: whole numbers, floats,
# two kinds of ADPCM, A-law and µ-law. An "extensible" file states its kind further on.
WAV_BITS = {1: (8, 16, 24, 32), 3: (32, 64), 2: (4,), 17: (4,), 6: (8,), 7: (8,)}
EXTENSIBLE = 0xFFFE

CHANNELS, RATES = range(1, 9), range(1000, 384_001)
EXPORT = "export it again as Ogg Vorbis, or as a 16-bit WAV"


def check_sound(file: Path) -> bytes:
    """Returns its bytes. The game goes by the ending, so an MP3 renamed to .ogg is refused."""
    data, ending = read_bytes(file, MOST_MEGABYTES), file.suffix.lower()
    with suppress(struct.error):  # it ends in the middle of a header
        if {".ogg": is_whole_ogg, ".wav": is_whole_wav, ".mp3": is_mp3}[ending](data):
            return data
    cause = f"is damaged, half written, of a rare kind, or not really a {ending} file"
    raise Problem(f"{cause}; {EXPORT}", file)


def is_whole_ogg(data: bytes) -> bool:
    """An Ogg file is a chain of pages, of which the last is marked."""
    kind, channels, rate = struct.unpack_from("<7s4xBI", data, OGG_HEADER + 1)
    at, is_last = 0, False
    while data.startswith(b"OggS", at) and at + OGG_HEADER <= len(data):
        is_last = bool(data[at + OGG_FLAGS] & LAST_PAGE)
        body = at + OGG_HEADER + data[at + OGG_HEADER - 1]
        end = body + sum(data[at + OGG_HEADER : body])
        if not has_its_checksum(data[at:end]):
            return False
        at = end
    return is_last and kind == b"\x01vorbis" and channels in CHANNELS and rate in RATES


def has_its_checksum(page: bytes) -> bool:
    """Ogg's checksum is zlib's, seen in a mirror. It is worked out with its own place blank."""
    blanked = (page[:22] + bytes(4) + page[26:]).translate(MIRRORED)
    checksum = zlib.crc32(blanked, ALL_BITS) ^ ALL_BITS
    return checksum.to_bytes(4).translate(MIRRORED) == page[22:26]


def is_whole_wav(data: bytes) -> bool:
    """A WAV is a chain of chunks, each with a name and a length. "fmt " describes "data"."""
    at, is_playable = 12, False
    while data[:4] == b"RIFF" and data[8:12] == b"WAVE":
        name, length = struct.unpack_from("<4sI", data, at)
        at += 8
        if name == b"fmt ":
            kind, channels, rate, bits = struct.unpack_from("<HHI6xH", data, at)
            if kind == EXTENSIBLE:
                (kind,) = struct.unpack_from("<H", data, at + 24)
            is_playable = bits in WAV_BITS.get(kind, ()) and channels in CHANNELS and rate in RATES
        elif name == b"data":
            return is_playable and (length == UNKNOWN_LENGTH or 0 < length <= len(data) - at)
        at += length + length % 2
    return False


def is_mp3(data: bytes) -> bool:
    return data.startswith(b"ID3") or int.from_bytes(data[:2]) & MP3_SYNC == MP3_SYNC
