"""The menu's waltz, and the tunes for winning and losing, which both open with its first notes."""

from art.tools import instruments
from art.tools.audio import save_music
from art.tools.score import Tune, Voice, accompany, transposed

THEME = """
    A4:2 D5:3 E5   | F#5:4 E5 D5    | G5:3 F#5 E5 D5 | E5:4 A4:2
    B4:2 D5:3 E5   | F#5:2 A5:3 F#5 | G5:2 F#5 E5 D5:2 | E5:5 -
    A4:2 D5:3 E5   | F#5:4 E5 D5    | G5:3 A5 B5:2   | A5:4 F#5:2
    G5:3 F#5 E5:2  | E5:3 D5 C5:2   | E5:2 A4:2 C#5:2 | D5:5 -
"""
THEME_CHORDS = "D | D | G | A | Bm | F#m | G | A | D | Bm | G | D | Em | C | A | D"
UNDER_THEME = """
    F#4:6 | A4:4 F#4:2 | B4:4 G4:2 | C#5:2 B4:2 E4:2 | F#4:6 | A4:4 C#5:2 | B4:6 | A4:2 G4:2 E4:2
    F#4:6 | B4:6       | B4:3 C#5 D5:2 | D5:4 A4:2   | B4:6  | G4:6       | E4:6 | F#4:5 -
"""
DUSK = """
    F#4:2 B4:3 C#5 | D5:3 C#5 B4:2 | A4:3 B4 A4 G4 | F#4:4 D4:2
    E4:2 G4:3 A4   | B4:3 C#5 D5:2 | D5:2 B4:2 G4:2 | A4:3 B4 C#5:2
"""
DUSK_CHORDS = "Bm | G | D | D | Em | Bm | G | A"


def menu() -> Tune:
    flute = Voice(instruments.flute, 0, pan=0.1, reverb=0.5)
    fiddle = Voice(instruments.fiddle, -2, pan=-0.15, reverb=0.5)
    second_fiddle = Voice(instruments.fiddle, -8, pan=-0.4, reverb=0.5)
    harp = Voice(instruments.harp, -6, pan=0.35)
    lute = Voice(instruments.lute, -9, pan=-0.35)
    chime = Voice(instruments.chime, -14, pan=0.5, reverb=0.7)
    pad = Voice(instruments.pad, -13, pan=-0.2, reverb=0.6)
    bass = Voice(instruments.bass, -6, reverb=0.05)
    drum = Voice(instruments.drum, -15, reverb=0.2)
    shaker = Voice(instruments.shaker, -24, pan=0.4)
    sections = [
        {
            flute: THEME,
            harp: accompany(THEME_CHORDS, "1 5? 8 10 8? 5?", "C3"),
            bass: accompany(THEME_CHORDS, "1:6", "C2"),
        },
        {
            fiddle: DUSK,
            chime: accompany(DUSK_CHORDS, "-:2 5:2 8?:2", "D5"),
            lute: accompany(DUSK_CHORDS, "1 5? 8 5? 8 5?", "C3"),
            pad: accompany(DUSK_CHORDS, "c:6", "G3"),
            bass: accompany(DUSK_CHORDS, "1:4 5?:2", "C2"),
        },
        {
            flute: THEME,
            second_fiddle: UNDER_THEME,
            lute: accompany(THEME_CHORDS, "-:2 c?:2 c?:2", "G3"),
            harp: accompany(THEME_CHORDS, "1? 5? 8? 10? 12? 10?", "C3"),
            bass: accompany(THEME_CHORDS, "1:4 5?:2", "C2"),
            drum: "x:4 x?:2 | x:3 x? x?:2",
            shaker: "-:2 x x? x:2",
        },
    ]
    return Tune(tempo=252, bar=6, sections=sections, room=2)


def victory() -> Tune:
    melody = """
        A4 A4:.5 A4:.5 D5:3 E5 F#5:2 | G5:3 F#5 E5 D5 E5:2
        F5:2 F5 F5 G5:2 G5 G5        | A5!:8
    """
    harmony = """
        F#4 F#4:.5 F#4:.5 A4:3 A4 D5:2 | D5:3 D5 C#5 A4 C#5:2
        D5:2 D5 D5 E5:2 E5 E5          | D5+F#5:8
    """
    chords = "D | G A | Bb C | D"
    ripple = "1:.5 5:.5 8:.5 10:.5 " * 4
    harp = accompany("D | G A | Bb C", ripple, "G3") + "D4:.5 F#4:.5 A4:.5 D5:.5 F#5:.5 A5:.5 D6:5"
    section = {
        Voice(instruments.brass, 0, pan=0.1): melody,
        Voice(instruments.brass, -5, pan=-0.3): harmony,
        Voice(instruments.chime, -13, pan=0.4): transposed(melody, 12),
        Voice(instruments.harp, -7, pan=0.3): harp,
        Voice(instruments.pad, -10, pan=-0.2): accompany(chords, "c:4 c:4", "A3"),
        Voice(instruments.bass, -5, reverb=0.05): "D2:4 D2:4 | G2:4 A2:4 | Bb2:4 C3:4 | D2:8",
        Voice(instruments.timpani, -9): "D3:6 A2 A2 | G2:4 A2:4 | Bb2:4 C3:2 C3 C3 | D3!:8",
        Voice(instruments.cymbal, -17, pan=-0.3): "x?:8 | -:8 | -:8 | x:8",
    }
    return Tune(tempo=232, bar=8, sections=[section], room=2.4)


def defeat() -> Tune:
    melody = "A4:2 D5:3 E5 | F5:3 E5 D5:2 | Bb4:3 A4:2 C#5 | D5:6"
    harp = "D3 A3 D4 F4 D4 A3 | Bb2 F3 Bb3 D4 Bb3 F3 | G3 Bb3 D4 A3 E4 G4 | D3 A3 F4:4"
    chords = "Dm | Bb | Gm A | Dm"
    section = {
        Voice(instruments.fiddle, 0, reverb=0.6): melody,
        Voice(instruments.harp, -6, pan=0.3): harp,
        Voice(instruments.choir, -10, pan=-0.3, reverb=0.6): accompany(chords, "c:3 c?:3", "A3"),
        Voice(instruments.bass, -7, reverb=0.05): "D2:6 | Bb1:6 | G2:3 A2:3 | D2:6",
        Voice(instruments.bell, -10, reverb=0.6): "D4:6 | -:6 | -:6 | D4:6",
    }
    return Tune(tempo=160, bar=6, sections=[section], room=2.4)


def build() -> None:
    save_music("common/menu", menu())
    save_music("common/victory", victory(), loop=False)
    save_music("common/defeat", defeat(), loop=False)
