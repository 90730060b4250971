"""Music written as text.

Time is counted in steps, and a tune says how many make a bar. Bars are set apart by | or by a
new line, and one that does not add up is an error.

    D4 F#4 Bb3   notes, one step each; C4 is middle C
    D4:3  D4:.5  a note of three steps, and one of half a step
    D4+F4+A4:2   notes that sound together
    -  -:4       rests
    x            a drum beat
    D4!  x?:2    louder and softer

`accompany` writes the backing from chord names, so only melodies need to be spelled out.
"""

import re
from dataclasses import dataclass

from art.tools.instruments import Instrument

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
SIGNS = {"": 0, "#": 1, "b": -1}
NAMES = ["C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"]
STRENGTHS = {"": 1.0, "!": 1.4, "?": 0.55}
# Semitones above the root of a chord's 3, 5 and 7. A plain chord's 7 is the octave.
CHORDS = {
    "": (4, 7, 12),
    "m": (3, 7, 12),
    "7": (4, 7, 10),
    "m7": (3, 7, 10),
    "maj7": (4, 7, 11),
    "sus2": (2, 7, 12),
    "sus4": (5, 7, 12),
    "dim": (3, 6, 12),
}


@dataclass(frozen=True, eq=False)
class Voice:
    """One player. All voices are first made equally loud, so `level` alone sets the balance."""

    instrument: Instrument
    level: float = 0  # decibels: a melody 0, a bass -4, backing -7, a pad -11, a shaker -20
    pan: float = 0  # from -1, left, to 1, right
    reverb: float = 0.35  # keep it near 0 for a bass
    echo: float = 0  # steps between repeats, if any


@dataclass(frozen=True)
class Note:
    voice: Voice
    key: int  # as on a keyboard: middle C is 60
    start: float  # seconds
    seconds: float
    strength: float


@dataclass
class Tune:
    """Sections play in turn. In each, a part shorter than the longest repeats to fill it."""

    tempo: float  # steps a minute
    bar: int  # steps
    sections: list[dict[Voice, str]]
    room: float = 1.8  # seconds of reverb

    @property
    def seconds(self) -> float:
        return sum(map(_bars_in, self.sections)) * self.bar * 60 / self.tempo

    def notes(self) -> list[Note]:
        notes: list[Note] = []
        first = 0
        for section in self.sections:
            count = _bars_in(section)
            for voice, part in section.items():
                bars = _bars(part)
                if count % len(bars):
                    raise ValueError(f"{len(bars)} bars cannot fill {count}: {bars[0]} | ...")
                for number in range(count):
                    notes += self._read(voice, bars[number % len(bars)], first + number)
            first += count
        return notes

    def _read(self, voice: Voice, bar: str, number: int) -> list[Note]:
        notes = []
        step, at = 60 / self.tempo, 0.0
        for word in bar.split():
            names, mark, steps = _parts(word)
            start = (number * self.bar + at) * step
            notes += [
                Note(voice, key(name), start, steps * step, STRENGTHS[mark])
                for name in names
                if name != "-"
            ]
            at += steps
        if abs(at - self.bar) > 0.02:  # three notes of .33 may pass for one step
            raise ValueError(f"this bar has {at:g} steps, not {self.bar}: {bar}")
        return notes


def _bars(part: str) -> list[str]:
    return [bar.strip() for bar in re.split(r"[|\n]", part) if bar.strip()]


def _bars_in(section: dict[Voice, str]) -> int:
    return max(len(_bars(part)) for part in section.values())


def _parts(word: str) -> tuple[list[str], str, float]:
    """C4+E4!:2 is two names, a mark of strength and a length."""
    marked, _, steps = word.partition(":")
    names = marked.rstrip("!?")
    return names.split("+"), marked.removeprefix(names), float(steps or 1)


def key(name: str) -> int:
    if name == "x":
        return key("C4")
    if not (found := re.fullmatch(r"([A-G])([#b]?)(\d)", name)):
        raise ValueError(f"{name} is not a note such as C4, F#3 or Bb5")
    return LETTERS[found[1]] + SIGNS[found[2]] + 12 * (int(found[3]) + 1)


def hz(note: str | int) -> float:
    """The pitch of a note, given by its name or its key: hz("A4") is 440."""
    return 440 * 2 ** (((key(note) if isinstance(note, str) else note) - key("A4")) / 12)


def _name(number: int) -> str:
    return f"{NAMES[number % 12]}{number // 12 - 1}"


def transposed(part: str, semitones: int) -> str:
    return re.sub(r"[A-G][#b]?\d", lambda found: _name(key(found[0]) + semitones), part)


def _chord_keys(chord: str, lowest: int) -> dict[str, list[int]]:
    found = re.fullmatch(r"([A-G][#b]?)(.*)", chord)
    if not found or found[2] not in CHORDS:
        raise ValueError(f"{chord} is not a chord such as C, F#m or Bbmaj7")
    root = lowest + (key(f"{found[1]}4") - lowest) % 12
    third, fifth, seventh = CHORDS[found[2]]
    degrees = {"1": 0, "3": third, "5": fifth, "7": seventh, "8": 12}
    degrees |= {"9": 14, "10": third + 12, "12": fifth + 12, "15": 24}
    keys = {degree: [root + rise] for degree, rise in degrees.items()}
    keys["c"] = sorted({lowest + (root + rise - lowest) % 12 for rise in (0, *CHORDS[found[2]])})
    return keys


def accompany(chords: str, pattern: str, lowest: str) -> str:
    """Plays one bar's `pattern` on each bar of `chords`, such as "Dm | C | Bb C | Dm".

    The pattern's notes are 1 3 5 7 8 9 10 12 15, counted up from the chord's root, or c for
    the whole chord. Roots and whole chords lie in the octave that starts at `lowest`. Chords in
    one bar share it equally, and a note takes the chord that it starts on.
    """
    words = [_parts(word) for word in pattern.split()]
    length = sum(steps for _, _, steps in words)
    bars = []
    for bar in _bars(chords):
        shares, written, at = bar.split(), [], 0.0
        for degrees, mark, steps in words:
            keys = _chord_keys(shares[int(at * len(shares) / length)], key(lowest))
            names = [_name(n) for degree in degrees if degree != "-" for n in keys[degree]]
            written.append(f"{'+'.join(names) or '-'}{mark}:{steps:g}")
            at += steps
        bars.append(" ".join(written))
    return "\n".join(bars) + "\n"
