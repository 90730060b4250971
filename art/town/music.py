"""The Town's tunes: a waltz for the square, and a jig for the fights."""

from art.tools import instruments
from art.tools.audio import save_music
from art.tools.score import Tune, Voice, accompany, transposed

LAMPLIGHTER = """
    D5:2 G5:3 A5 | B5:3 A5 G5:2 | E5:2 G5:2 C6:2  | B5:4 A5 G5
    A5:3 G5 E5:2 | G5:3 E5 B4:2 | C5:2 E5:2 G5:2  | F#5:2 E5:2 D5:2
    D5:2 G5:3 A5 | B5:3 C6 D6:2 | E6:2 C6:2 G5:2  | B5:4 G5:2
    A5:2 C6:3 A5 | F#5:2 D5:2 A5:2 | G5:6         | -:6
"""
LAMPLIGHTER_CHORDS = "G | G | C | G | Am | Em | C | D | G | G | C | Em | Am | D | G | G"
FAR_SHORE = """
    B4:4 E5:2    | G5:3 F#5 E5:2 | F#5:4 D5:2     | B4:6
    C5:2 E5:2 G5:2 | D5:3 C5 B4:2 | A4:2 C5:2 E5:2 | D#5:4 B4:2
    B4:4 E5:2    | G5:3 A5 B5:2  | A5:3 F5 C5:2   | E5:6
    C5:2 E5:2 A5:2 | G5:3 E5 C5:2 | D5:4 E5:2      | F#5:4 -:2
"""
FAR_SHORE_CHORDS = "Em | Em | Bm | Bm | C | G | Am | B | Em | Em | F | C | Am | C | D | D"

BLOW_FOR_BLOW = """
    E5:2 B4 E5 F#5 G5 | F#5:2 D5 A4:2 D5 | E5:2 B4 E5 G5 B5 | A5 G5 F#5 D5:3
    G5:2 E5 C5 E5 G5  | A5:2 E5 C5:2 A4  | B4 D#5 F#5 B5:2 F#5 | E5:3 -:3
"""
BLOW_CHORDS = "Em | D | Em | D | C | Am | B | Em"
STAND_FAST = """
    G4:3 C5:3 | B4:2 C5 D5:3 | A4:3 D5:2 E5 | B4:6
    C5:3 E5:3 | D5:2 B4 G4:3 | A4:2 B4 C5:3 | B4:3 D#5:3
"""
STAND_CHORDS = "C | G | D | Em | C | G | Am | B"


def square() -> Tune:
    """What the bard is playing, more or less."""
    flute = Voice(instruments.flute, 0, pan=0.1, reverb=0.5)
    fiddle = Voice(instruments.fiddle, -1, pan=-0.1, reverb=0.5)
    lute = Voice(instruments.lute, -7, pan=-0.35)
    harp = Voice(instruments.harp, -7, pan=0.35, reverb=0.5)
    pad = Voice(instruments.pad, -13, pan=0.2, reverb=0.6)
    bass = Voice(instruments.bass, -5, reverb=0.05)
    jingle = Voice(instruments.tambourine, -23, pan=0.4)
    dancing = {
        flute: LAMPLIGHTER,
        lute: accompany(LAMPLIGHTER_CHORDS, "-:2 c:2 c?:2", "G3"),
        bass: accompany(LAMPLIGHTER_CHORDS, "1:4 5?:2", "E2"),
        jingle: "-:2 x:2 x?:2",
    }
    gazing = {
        fiddle: FAR_SHORE,
        harp: accompany(FAR_SHORE_CHORDS, "1 5? 8 10 8? 5?", "C3"),
        pad: accompany(FAR_SHORE_CHORDS, "c:6", "G3"),
        bass: accompany(FAR_SHORE_CHORDS, "1:6", "E2"),
    }
    return Tune(tempo=240, bar=6, sections=[dancing, gazing], room=1.4)


def fight() -> Tune:
    fiddle = Voice(instruments.fiddle, 0, pan=0.1)
    brass = Voice(instruments.brass, 0, pan=-0.1, reverb=0.4)
    low_brass = Voice(instruments.brass, -6, pan=-0.3)
    lute = Voice(instruments.lute, -7, pan=0.35)
    bass = Voice(instruments.bass, -4, reverb=0.05)
    drum = Voice(instruments.drum, -9, reverb=0.2)
    snare = Voice(instruments.snare, -17, pan=0.2)

    def backing(chords: str) -> dict[Voice, str]:
        return {
            lute: accompany(chords, "c:2 c? c:2 c?", "G3"),
            bass: accompany(chords, "1:2 1? 5:2 1?", "E2"),
            drum: "x!:2 x? x x? x?",
            snare: "-:3 x:3 | -:3 x x? x?",
        }

    jig = backing(BLOW_CHORDS) | {fiddle: BLOW_FOR_BLOW}
    stand = backing(STAND_CHORDS) | {brass: STAND_FAST}
    doubled = jig | {low_brass: transposed(BLOW_FOR_BLOW, -12)}
    return Tune(tempo=345, bar=6, sections=[jig, doubled, stand, doubled, stand], room=1.2)


def build() -> None:
    for tune in (square, fight):
        save_music(f"town/{tune.__name__}", tune())
