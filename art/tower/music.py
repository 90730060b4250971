"""One theme in three tempers: a sly waltz, a gallop through the storm, and the giant's march."""

from art.tools import instruments
from art.tools.audio import save_music
from art.tools.score import Tune, Voice, accompany, transposed

# The Archwizard's theme climbs like his stairs, and trips on a sharp fourth.
WALTZ = """
    E4 G4 B4 A#4:2 B4 | E5:3 B4:2 G4  | A4 C5 E5 D#5:2 E5 | F#5:3 B4:3
    G5:2 F#5 E5:2 B4  | C5:2 E5 G5:3 | F#5 E5 C5 B4:2 D#5 | E5:5 -
"""
WALTZ_CHORDS = "Em | Em | Am | B | Em | C | Am B | Em"
STARS = """
    G5:3 E5:2 G5 | A5:3 F#5:2 D5 | B5:2 A5 G5:2 D5 | E5:5 -
    C5:2 E5 A5:3 | G5:2 F#5 E5:3 | F5:2 A5 C6:2 A5 | B5:3 D#5:2 F#5
"""
STARS_CHORDS = "C | D | G | Em | Am | Em | F | B"

GALLOP = """
    E4 G4 B4:2 A#4 B4 -:1 B4 | E5:3 B4:3 G4:2   | A4 C5 E5:2 D#5 E5 - E5 | F#5:3 D#5:3 B4:2
    G5:2 F#5 E5:3 B4:2       | C5:2 E5 G5:3 E5:2 | F#5 E5 C5:2 B4:2 D#5:2 | E5:6 -:2
"""
LANTERN = """
    G5:3 E5:3 G5:2 | A5:3 F#5:3 D5:2 | B5:2 A5 G5:3 D5:2 | E5:6 -:2
    C5:3 E5:3 A5:2 | G5:3 F#5 E5:4   | F5:3 A5:3 F5:2    | F#5:4 D#5:2 B4:2
"""
MARCH = """
    E3:2 G3:2 B3:2 A#3 B3 | E4:4 B3:2 G3:2 | F3:2 A3:2 C4:2 B3 C4 | F4:4 E4:4
    G4:3 F#4 E4:2 B3:2    | C4:2 E4:2 G4:4 | F4:2 C4:2 D#4:2 B3:2 | E4:6 -:2
"""
MARCH_CHORDS = "Em | Em | F | F Em | Em | C | F B | Em"


def thief() -> Tune:
    reed = Voice(instruments.reed, 0, pan=-0.1)
    fiddle = Voice(instruments.fiddle, -1, pan=0.15)
    flute = Voice(instruments.flute, 0, pan=0.1, reverb=0.5)
    chime = Voice(instruments.chime, -7, pan=0.4, reverb=0.6)
    plucks = Voice(instruments.pizzicato, -7, pan=0.3)
    harp = Voice(instruments.harp, -7, pan=-0.35)
    pad = Voice(instruments.pad, -12, pan=-0.2, reverb=0.6)
    bass = Voice(instruments.bass, -5, reverb=0.05)
    drum = Voice(instruments.drum, -11)
    jingles = Voice(instruments.tambourine, -22, pan=0.4)
    beat = {drum: "x!:2 x? x:2 x?", jingles: "- x? x? - x x?"}
    dance = beat | {
        plucks: accompany(WALTZ_CHORDS, "- c c? - c c?", "G3"),
        bass: accompany(WALTZ_CHORDS, "1:2 - 1:2 5?", "E2"),
    }
    skyward = beat | {
        harp: accompany(STARS_CHORDS, "1 5 8 10 8 5", "C3"),
        pad: accompany(STARS_CHORDS, "c:6", "G3"),
        bass: accompany(STARS_CHORDS, "1:3 5:2 1?", "E2"),
    }
    sections = [
        dance | {reed: WALTZ},
        skyward | {flute: STARS},
        dance | {fiddle: WALTZ, chime: transposed(WALTZ, 12)},
        skyward | {fiddle: transposed(STARS, -12), chime: STARS},
    ]
    return Tune(tempo=264, bar=6, sections=sections, room=1.6)


def storm() -> Tune:
    horn = Voice(instruments.brass, 0, pan=-0.1)
    fiddle = Voice(instruments.fiddle, -1, pan=0.2)
    organ = Voice(instruments.organ, -7, pan=0.3, reverb=0.4)
    choir = Voice(instruments.choir, -10, pan=-0.3, reverb=0.6)
    bass = Voice(instruments.bass, -4, reverb=0)
    beat = {
        Voice(instruments.kick, -8, reverb=0.05): "x:3 x:3 x:2",
        Voice(instruments.snare, -12, reverb=0.25): "-:2 x:4 x:2 |" * 3 + "-:2 x:2 x? x x x!",
        Voice(instruments.shaker, -22, pan=-0.4): "x x? x x? x x? x x?",
        Voice(instruments.cymbal, -17, pan=0.4): "x:8" + "| -:8" * 7,
    }
    chase, answer = (
        beat
        | {
            organ: accompany(chords, "1 5 8 5 1 5 8 5", "G3"),
            bass: accompany(chords, "1! 1? 1? 1! 1? 1? 1 8?", "C2"),
        }
        for chords in (WALTZ_CHORDS, STARS_CHORDS)
    )
    sections = [
        chase | {horn: GALLOP},
        answer | {fiddle: LANTERN},
        chase | {fiddle: GALLOP, choir: accompany(WALTZ_CHORDS, "c:4 c:4", "G3")},
        answer | {horn: transposed(LANTERN, -12), fiddle: LANTERN},
    ]
    return Tune(tempo=336, bar=8, sections=sections, room=1.4)


def giant() -> Tune:
    horn = Voice(instruments.brass, 0, pan=-0.1, reverb=0.4)
    organ = Voice(instruments.organ, -3, pan=0.15, reverb=0.6)
    fiddle = Voice(instruments.fiddle, -7, pan=0.35)
    choir = Voice(instruments.choir, -7, pan=-0.3, reverb=0.7)
    timpani = Voice(instruments.timpani, -8)
    bell = Voice(instruments.bell, -12, pan=0.3, reverb=0.7)
    bass = Voice(instruments.bass, -4, reverb=0)
    beat = {
        Voice(instruments.snare, -13, reverb=0.4): "-:2 x! x?:.5 x?:.5 - x? x! x?",
        Voice(instruments.cymbal, -16, pan=-0.4): "x:8" + "| -:8" * 3,
    }
    tread, hope = (
        beat
        | {
            choir: accompany(chords, "c:4 c:4", "G3"),
            timpani: accompany(chords, "1!:3 1 1:2 1 1?", "D2"),
            fiddle: accompany(chords, "8 5? 3? 5? 8 5? 3? 5?", "C4"),
            bass: accompany(chords, "1! 1? 1 1? 1! 1? 1 1?", "C2"),
        }
        for chords in (MARCH_CHORDS, STARS_CHORDS)
    )
    sections = [
        tread | {horn: MARCH, bell: "E4:8 | -:8 | -:8 | -:8"},
        hope | {organ: transposed(LANTERN, -12)},
        tread | {horn: transposed(MARCH, 12), organ: MARCH},
        hope | {horn: LANTERN, organ: transposed(LANTERN, -12)},
    ]
    return Tune(tempo=304, bar=8, sections=sections, room=2)


def build() -> None:
    for tune in (thief, storm, giant):
        save_music(f"tower/{tune.__name__}", tune())
