"""The race's tunes: a tavern jig for the board, and a stamping march for the Big Enemy Squirrel."""

from art.tools import instruments
from art.tools.audio import save_music
from art.tools.score import Tune, Voice, accompany, transposed

SCAMPER = """
    G4 B4 D5 G5:2 D5 | E5 G5 E5 D5:2 B4 | C5 E5 C5 B4 D5 B4 | A4:2 B4 A4:2 D4
    G4 B4 D5 G5:2 D5 | E5 G5 A5 B5:2 G5 | A5 G5 E5 D5 E5 F#5 | G5:4 -:2
"""
SCAMPER_CHORDS = "G | C G | C G | D | G | C G | Am D | G"
BYWAYS = """
    B4:2 E5 G5:2 E5 | F#5:2 D5 B4:3 | C5:2 E5 G5:2 A5 | B5:3 G5:2 -
    A5:2 G5 E5:2 C5 | D5:2 G5 B4:3  | C5 D5 E5 A4:2 C5 | D5:3 F#5:2 -
"""
BYWAYS_CHORDS = "Em | Bm | C | G | Am | G | Am | D"
PRINCESS = """
    E5:3 G5:3 | D5:5 B4 | C5:3 E5:2 C5 | B4:5 - | E5:3 G5:2 A5 | B5:3 G5:3 | A5:3 E5:2 G5 | F#5:5 -
"""
PRINCESS_CHORDS = "C | G | Am | G | C | Em | Am | D"

# The jig's own opening, turned minor and made heavy.
TYRANT = """
    G3:2 Bb3 D4 G4:3 D4 | Eb4:2 G4 Eb4 D4:4 | C4:2 Eb4 C4 Bb3:2 D4 Bb3 | A3:3 Bb3 A3:2 D4:2
    G3:2 Bb3 D4 G4:3 D4 | Eb4:2 G4 A4 Bb4:4 | A4:2 G4 Eb4 D4:2 F#4:2   | G4:6 -:2
"""
TYRANT_CHORDS = "Gm | Eb Gm | Cm Gm | D | Gm | Eb | Cm D | Gm"
DARING = """
    Eb5:3 G5:3 Eb5:2 | F5:3 D5:3 Bb4:2 | C5 D5 Eb5:2 G5:2 Eb5:2 | D5:7 -
    Eb5:3 G5:3 Bb5:2 | A5:3 F5:3 C5:2  | Eb5:2 D5:2 C5:2 Eb5:2  | D5:4 F#5:3 -
"""
DARING_CHORDS = "Eb | Bb | Cm | Gm | Eb | F | Cm | D"


def board() -> Tune:
    """Long and light, since it is heard for twenty minutes."""
    flute = Voice(instruments.flute, 0, pan=0.1)
    fiddle = Voice(instruments.fiddle, -2, pan=-0.2)
    marimba = Voice(instruments.marimba, -1, pan=0.2)
    chime = Voice(instruments.chime, -3, pan=0.15, reverb=0.6)
    lute = Voice(instruments.lute, -8, pan=-0.35)
    harp = Voice(instruments.harp, -7, pan=0.35)
    pad = Voice(instruments.pad, -13, reverb=0.6)
    bass = Voice(instruments.bass, -5, reverb=0.05)
    drum = Voice(instruments.drum, -14, reverb=0.2)
    jingles = Voice(instruments.tambourine, -24, pan=0.4)

    def dancing(chords: str) -> dict[Voice, str]:
        return {
            bass: accompany(chords, "1:2 - 1?:2 -", "D2"),
            lute: accompany(chords, "- c? c - c? c", "G3"),
            drum: "x:2 x? x:3",
        }

    dreaming = {
        chime: PRINCESS,
        harp: accompany(PRINCESS_CHORDS, "1 5? 8? 10 8? 5?", "C3"),
        pad: accompany(PRINCESS_CHORDS, "c:6", "G3"),
        bass: accompany(PRINCESS_CHORDS, "1:6", "D2"),
    }
    sections = [
        dancing(SCAMPER_CHORDS) | {flute: SCAMPER},
        dancing(BYWAYS_CHORDS) | {fiddle: BYWAYS, jingles: "-:3 x:2 x?"},
        dancing(SCAMPER_CHORDS) | {marimba: SCAMPER},
        dreaming,
        dancing(BYWAYS_CHORDS) | {flute: BYWAYS},
        dancing(SCAMPER_CHORDS) | {fiddle: SCAMPER, jingles: "x:2 x? x:2 x?"},
    ]
    return Tune(tempo=270, bar=6, sections=sections, room=1.2)


def boss() -> Tune:
    brass = Voice(instruments.brass, 0, pan=-0.1)
    fiddle = Voice(instruments.fiddle, -1, pan=0.2)
    plucks = Voice(instruments.pizzicato, -8, pan=0.35)
    choir = Voice(instruments.choir, -11, pan=-0.3, reverb=0.6)
    bass = Voice(instruments.bass, -4, reverb=0.05)
    kick = Voice(instruments.kick, -9, reverb=0.1)
    snare = Voice(instruments.snare, -15, pan=0.2)

    def stamping(chords: str) -> dict[Voice, str]:
        return {
            bass: accompany(chords, "1:2 1? 1? 1:2 5? 1?", "D2"),
            plucks: accompany(chords, "- c? - c - c? - c", "G3"),
            choir: accompany(chords, "c:4 c:4", "G3"),
            kick: "x:4 x:3 x?",
            snare: "-:2 x:4 x:2 | -:2 x:3 x? x x",
        }

    sections = [
        stamping(TYRANT_CHORDS) | {brass: TYRANT},
        stamping(DARING_CHORDS) | {fiddle: DARING},
        stamping(TYRANT_CHORDS) | {brass: TYRANT, fiddle: transposed(TYRANT, 12)},
    ]
    return Tune(tempo=276, bar=8, sections=sections, room=1.5)


def build() -> None:
    save_music("squirrel/board", board())
    save_music("squirrel/boss", boss())
