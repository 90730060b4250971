"""The duel's tunes, one for each place. Each has a theme, an answer, and the theme again."""

from art.tools import instruments
from art.tools.audio import save_music
from art.tools.score import Tune, Voice, accompany, transposed

CAPER = """
    E4:2 G4 B4:2 Bb4 | B4:2 G4 E4:3   | A4:2 C5 E5:2 C5 | B4:2 A4 F#4:3
    E4:2 G4 B4:2 E5  | D5:2 B4 G4:2 B4 | C5 B4 A4 B4:2 D#4 | E4:4 -:2
"""
CAPER_CHORDS = "Em | Em | Am | B | Em | G | Am B | Em"
THICKET = """
    G5:3 E5:2 C5 | D5:3 B4:2 G4 | A4 B4 C5 E5:2 C5 | B4:5 -
    G5:3 E5:2 G5 | F#5:3 D5:2 A4 | C5:2 E5 A5:2 G5 | F#5:3 D#5:2 B4
"""
THICKET_CHORDS = "C | G | Am | Em | C | D | Am | B"

# The step and a half from Eb to F# is what makes it sound like sand.
CHARMER = """
    D5:3 Eb5 F#5:2 Eb5 D5 | Eb5:.5 D5:.5 C5 D5:5 - | G5:2 F#5 G5 Bb5:2 A5 G5 | F#5:2 Eb5:2 D5:3 -
    C5:3 D5 Eb5:2 G5:2 | G5 F#5 Eb5 D5 Eb5:4 | C5:2 Eb5 D5 C5:2 Bb4 C5 | D5:6 -:2
"""
CHARMER_CHORDS = "D | D | Gm | D | Cm | Eb | Cm | D"
CARAVAN = """
    G4:3 A4 Bb4:2 D5:2 | C5 Bb4 A4 Bb4 G4:4 | Eb5:3 D5 C5:2 Eb5:2 | D5:3 A4 F#4:4
    G4:3 Bb4 D5:2 G5:2 | G5:3 Eb5 Bb4:4 | C5 D5 Eb5 D5 C5:2 G4:2 | A4:4 F#4:2 A4:2
"""
CARAVAN_CHORDS = "Gm | Gm | Cm | D | Gm | Eb | Cm | D"

TOCCATA = """
    G5 D5 Bb4 D5 G5:2 A5 Bb5 | A5 F#5 D5 F#5 A5:4 | G5 Eb5 C5 Eb5 G5:2 F5 Eb5 | D5:3 Bb4 G4:4
    Eb5 Bb4 G4 Bb4 Eb5:2 F5 G5 | Ab5:3 Eb5 C5:4 | D5:2 F#5:2 A5:2 F#5:2 | G5:6 -:2
"""
TOCCATA_CHORDS = "Gm | D | Cm | Gm | Eb | Ab | D | Gm"
MIDNIGHT = """
    Bb4:4 D5:2 F5:2 | F5:3 C5 A4:4 | G4:2 C5:2 Eb5:3 D5 | D5:6 -:2
    G5:4 Eb5:2 Bb4:2 | F5:4 D5:2 Bb4:2 | C5:2 Eb5:2 G5:2 Eb5:2 | D5:4 F#5:4
"""
MIDNIGHT_CHORDS = "Bb | F | Cm | Gm | Eb | Bb | Cm | D"

WYRM = """
    B3:3 F#4:3 B4:2 | B4:3 A4 G4:2 D4:2 | F#4:3 A4:3 D5:2 | C#5:6 A4:2
    B4:3 D5:3 F#5:2 | E5:3 D5 B4:2 G4:2 | G4:2 B4:2 A#4:2 C#5:2 | B4:6 -:2
"""
WYRM_CHORDS = "Bm | G | D | A | Bm | Em | G F# | Bm"
AURORA = """
    G5:6 F#5 E5 | F#5:4 D5:4 | E5:3 F#5 G5:2 B5:2 | F#5:7 -
    B5:6 A5 G5 | A5:4 E5:4 | G5:3 E5 C5:2 E5:2 | F#5:4 A#4:2 C#5:2
"""
AURORA_CHORDS = "G | D | Em | Bm | G | A | C | F#"


def forest() -> Tune:
    """A jig with a limp."""
    reed = Voice(instruments.reed, 0, pan=-0.1)
    fiddle = Voice(instruments.fiddle, -1, pan=0.15)
    flute = Voice(instruments.flute, -1, pan=0.1, reverb=0.5)
    marimba = Voice(instruments.marimba, -8, pan=-0.35)
    plucks = Voice(instruments.pizzicato, -7, pan=0.35)
    bass = Voice(instruments.bass, -5, reverb=0.05)
    drum = Voice(instruments.drum, -10, reverb=0.2)
    block = Voice(instruments.woodblock, -19, pan=0.5)
    caper = {
        bass: accompany(CAPER_CHORDS, "1:2 - 5:2 -", "E2"),
        plucks: accompany(CAPER_CHORDS, "- c? c - c? c", "G3"),
        drum: "x:2 x? x:3 | x:2 x? x x? x?",
    }
    thicket = {
        marimba: accompany(THICKET_CHORDS, "1 5? 8 10 8? 5?", "C3"),
        bass: accompany(THICKET_CHORDS, "1:3 5:2 1?", "E2"),
        drum: "x:3 x?:3",
        block: "-:2 x -:2 x?",
    }
    sections = [
        caper | {reed: CAPER},
        thicket | {flute: THICKET},
        caper | {fiddle: CAPER, marimba: transposed(CAPER, 12), block: "-:3 x:3"},
        thicket | {flute: THICKET, reed: accompany(THICKET_CHORDS, "3?:6", "A3")},
    ]
    return Tune(tempo=270, bar=6, sections=sections, room=1.3)


def desert() -> Tune:
    flute = Voice(instruments.flute, 0, pan=0.1, reverb=0.5)
    reed = Voice(instruments.reed, -1, pan=-0.1, reverb=0.4)
    lute = Voice(instruments.lute, -6, pan=-0.35)
    drone = Voice(instruments.pad, -13, pan=0.3, reverb=0.6)
    bass = Voice(instruments.bass, -5, reverb=0.05)
    drum = Voice(instruments.drum, -9, reverb=0.2)
    jingles = Voice(instruments.tambourine, -20, pan=0.45)

    def backing(chords: str) -> dict[Voice, str]:
        return {
            lute: accompany(chords, "1 5? 8? 1 5? 8? 5 8?", "C3"),
            drone: accompany(chords, "c:8", "G3"),
            bass: accompany(chords, "1:3 1:3 5:2", "C2"),
            drum: "x! x? - x? x - x? - | x! x? - x? x x?:.5 x?:.5 x? x?",
            jingles: "- x - x? - - x x?",
        }

    sections = [
        backing(CHARMER_CHORDS) | {flute: CHARMER},
        backing(CARAVAN_CHORDS) | {reed: CARAVAN},
        backing(CHARMER_CHORDS) | {flute: CHARMER, reed: transposed(CHARMER, -12)},
    ]
    return Tune(tempo=232, bar=8, sections=sections, room=1.6)


def castle() -> Tune:
    keys = Voice(instruments.lute, 0, pan=0.15, reverb=0.4)
    fiddle = Voice(instruments.fiddle, 0, pan=-0.1, reverb=0.5)
    chime = Voice(instruments.chime, -7, pan=0.4, reverb=0.7)
    organ = Voice(instruments.organ, -9, pan=-0.25, reverb=0.6)
    bell = Voice(instruments.bell, -13, pan=0.3, reverb=0.8)
    bass = Voice(instruments.bass, -5, reverb=0.05)
    kick = Voice(instruments.kick, -12, reverb=0.1)
    snare = Voice(instruments.snare, -18, pan=0.2)
    toccata = {
        keys: transposed(TOCCATA, -12),
        organ: accompany(TOCCATA_CHORDS, "c:3 c?:1 c:4", "D3"),
        bass: accompany(TOCCATA_CHORDS, "1 8? 1 8? 1 8? 5 8?", "C2"),
        bell: "G3:8 | -:8 | -:8 | -:8",
        kick: "x:4 x:3 x?",
    }
    midnight = {
        fiddle: MIDNIGHT,
        organ: accompany(MIDNIGHT_CHORDS, "c:8", "D3"),
        chime: accompany(MIDNIGHT_CHORDS, "1 3? 5? 8 5? 3? 5? 8?", "G4"),
        bass: accompany(MIDNIGHT_CHORDS, "1:3 1? 5:2 1:2", "C2"),
        kick: "x:8",
    }
    sections = [toccata, midnight, toccata | {chime: TOCCATA, snare: "-:2 x:4 x x?"}]
    return Tune(tempo=252, bar=8, sections=sections, room=1.9)


def glacier() -> Tune:
    horn = Voice(instruments.brass, 0, pan=-0.1, reverb=0.5)
    flute = Voice(instruments.flute, -1, pan=0.15, reverb=0.7)
    strings = Voice(instruments.pizzicato, -7, pan=0.35)
    icicles = Voice(instruments.chime, -11, pan=-0.4, reverb=0.8)
    choir = Voice(instruments.choir, -9, pan=0.2, reverb=0.8)
    bass = Voice(instruments.bass, -5, reverb=0.05)
    timpani = Voice(instruments.timpani, -10, reverb=0.4)
    snare = Voice(instruments.snare, -17, pan=0.2)
    cymbal = Voice(instruments.cymbal, -22, pan=-0.3)
    wyrm = {
        horn: WYRM,
        strings: accompany(WYRM_CHORDS, "1 5? 8? 1 5? 8? 1 5?", "D3"),
        bass: accompany(WYRM_CHORDS, "1:3 1:3 1:2", "E2"),
        timpani: accompany(WYRM_CHORDS, "1:3 1?:3 1? 1?", "D2"),
        cymbal: "x:8 | -:8 | -:8 | -:8",
    }
    aurora = {
        flute: AURORA,
        icicles: accompany(AURORA_CHORDS, "8 5? 3? 1 3? 5? 8 5?", "C5"),
        choir: accompany(AURORA_CHORDS, "c:8", "G3"),
        bass: accompany(AURORA_CHORDS, "1:6 5?:2", "E2"),
    }
    marching = {snare: "x:2 x? x:2 x? x x?:.5 x?:.5"}
    sections = [
        wyrm,
        aurora,
        wyrm | marching | {choir: accompany(WYRM_CHORDS, "c:8", "A3")},
        aurora | marching | {horn: transposed(AURORA, -12)},
    ]
    return Tune(tempo=288, bar=8, sections=sections, room=2)


def build() -> None:
    for tune in (forest, desert, castle, glacier):
        save_music(f"duel/{tune.__name__}", tune())
