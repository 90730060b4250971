"""Writes sounds and tunes into the game's assets, as Ogg Vorbis files of even loudness."""

import io
import zlib
from pathlib import Path

import numpy as np
import soundfile

from art.tools import synth
from art.tools.mixing import gain, limited, loudest, loudness, performed, seam_click
from art.tools.score import Tune
from art.tools.sheets import PACKAGE
from art.tools.synth import RATE, Samples

ASSETS = PACKAGE / "assets"
SOUND_LOUDNESS = -15  # decibels below full scale
MUSIC_LOUDNESS = -22
SOFTEST, STRONGEST = -14, 3  # the range of a sound's `level`
SOUND_COMPRESSION, MUSIC_COMPRESSION = 0.6, 0.93  # 0 is the best and largest
SEAM_SHIFTS = range(0, 300, 50)  # samples
SMOOTH_SEAM = 0.003
MIRRORED_BYTES = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def save_sound(name: str, sound: Samples, level: float = 0) -> None:
    """`name` is such as "crawl/hit". `level` is in decibels: -12 for a step, 3 for a blast."""
    if not SOFTEST <= level <= STRONGEST:
        raise ValueError(f"the level of {name} must be from {SOFTEST} to {STRONGEST}")
    sound = _trimmed(synth.highpass(sound, 35), start=-30, end=-52)
    for _ in range(3):  # rounding off the peaks costs loudness, which the next pass gives back
        sound = limited(sound * gain(SOUND_LOUDNESS + level - loudest(sound)))
    _write(ASSETS / "sounds" / f"{name}.ogg", _encoded(sound, SOUND_COMPRESSION))


def save_music(name: str, tune: Tune, loop: bool = True) -> None:
    """`name` is such as "crawl/boss". A tune that does not loop is left to ring out."""
    music = performed(tune, loop)
    if not loop:
        music = _trimmed(music, start=-60, end=-55)
    music = limited(music * gain(MUSIC_LOUDNESS - loudness(music)))
    ogg = _encoded_loop(music) if loop else _encoded(music, MUSIC_COMPRESSION)
    _write(ASSETS / "music" / f"{name}.ogg", ogg)


def _trimmed(sound: Samples, start: float, end: float) -> Samples:
    """Cuts off a head and a tail that are so many decibels below the peak, without a click."""
    heights = np.abs(sound).reshape(len(sound), -1).max(axis=1)
    first = np.flatnonzero(heights > heights.max() * gain(start))[0]
    last = np.flatnonzero(heights > heights.max() * gain(end))[-1]
    kept = sound[first : last + 1]
    eased = (kept.T * synth.faded(np.ones(len(kept)), 0.001, 0.015)).T
    return np.concatenate([eased, np.zeros((RATE // 100, *sound.shape[1:]))])


def _encoded(sound: Samples, compression: float) -> bytes:
    encoded = io.BytesIO()
    with soundfile.SoundFile(
        encoded, "w", RATE, sound.ndim, "VORBIS", format="OGG", compression_level=compression
    ) as ogg:
        for start in range(0, len(sound), RATE):  # libsndfile can crash on one long write
            ogg.write(sound[start : start + RATE])
    return encoded.getvalue()


def _encoded_loop(music: Samples) -> bytes:
    """Vorbis changes each end a little, by chance. Tries a few cuts for ends that still meet."""
    tries = {}
    for shift in SEAM_SHIFTS:
        ogg = _encoded(np.roll(music, shift, axis=0), MUSIC_COMPRESSION)
        tries[ogg] = seam_click(soundfile.read(io.BytesIO(ogg))[0])
        if tries[ogg] < SMOOTH_SEAM:
            break
    return min(tries, key=tries.__getitem__)


def _write(file: Path, ogg: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(_repeatable(ogg))


def _repeatable(ogg: bytes) -> bytes:
    """Sets each page's random serial number to 1, so that two builds give the same file."""
    pages = bytearray()
    while (start := len(pages)) < len(ogg):
        body = start + 27 + ogg[start + 26]  # after the header and its table of packet sizes
        page = bytearray(ogg[start : body + sum(ogg[start + 27 : body])])
        page[14:18] = (1).to_bytes(4, "little")
        page[22:26] = bytes(4)
        # Ogg's checksum is zlib's with the bits in the other order, and not inverted.
        checksum = zlib.crc32(page.translate(MIRRORED_BYTES), 0xFFFFFFFF) ^ 0xFFFFFFFF
        page[22:26] = checksum.to_bytes(4, "big").translate(MIRRORED_BYTES)
        pages += page
    return bytes(pages)
