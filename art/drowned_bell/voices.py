"""One croak, at three pitches."""

from art.drowned_bell.frogs import FOLDER
from art.tools.audio import save_sound
from art.tools.synth import Samples, faded, reverb, saw, series, spoken, tremolo


def croak(pitch: float, seconds: float) -> Samples:
    """Two syllables. The tremolo chops each into the rattle of a throat."""

    def syllable(rise: float, length: float) -> Samples:
        voice = spoken(saw((pitch, pitch * rise), length), "oh ah")
        return faded(tremolo(voice, 18 + pitch / 10, 0.9), 0.01, length / 3)

    return series(seconds * 0.5, syllable(0.9, seconds * 0.4), syllable(1.35, seconds * 0.5))


def build() -> None:
    for name, pitch, seconds, level in (
        ("peep", 420, 0.22, -7),
        ("croak", 130, 0.42, -4),
        ("bellow", 68, 0.7, -1),
    ):
        sound = reverb(croak(pitch, seconds), 0.35, 0.15)
        save_sound(str(FOLDER.parent / "sounds" / "bell" / name), sound, level)
