"""The Crawl's tunes: one for each look of the dungeon, and one for the Moderator."""

from art.tools import instruments
from art.tools.audio import save_music
from art.tools.score import Tune, Voice, accompany, transposed
from art.tools.synth import Samples, sine, struck

TIPTOE = """
    A4 - C5 D5 E5:2 - E5 | G5 E5 D5 C5 E5:2 -:2 | D5 - F#5 E5 D5:2 A4 B4 | C5 B4 A4 G4 A4:2 -:2
    G4 - C5 D5 E5:2 - G5 | G5:2 D5 B4 D5:2 - B4 | C5:2 A4 C5 B4:2 G4 B4  | A4:4 -:4
"""
TIPTOE_CHORDS = "Am | Am | D | Am | C | G | F G | Am"
LANTERN = """
    A5:3 G5 F5:2 C5:2 | E5:3 F5 G5:4 | D5:3 E5 D5:2 B4:2   | C5:2 E5:5 -
    A5:3 G5 F5:2 A5:2 | G5:3 E5 C5:4 | D5:2 F5:2 E5:2 D5:2 | B4:4 G#4:2 B4:2
"""
LANTERN_CHORDS = "F | C | G | Am | F | C | Dm | E"

STILL_WATER = """
    B5:3 G5:2 F#5 | E5:3 G5:3    | A5:2 C6 B5:2 A5 | F#5:6
    B5:3 G5:2 F#5 | G5:2 B5 D6:3 | C6:2 A5 F5:3    | E5:6
"""
STILL_WATER_CHORDS = "Em | C | Am | B | Em | G | F | Em"
LAMENT = """
    C5:3 B4:2 A4    | B4:3 E4:3 | G4:2 C5 E5:3 | D5:3 B4:2 -
    C5:2 D5 E5:2 C5 | B4:3 G4:3 | A4:3 C5:2 A4 | B4:3 D#5:3
"""
LAMENT_CHORDS = "Am | Em | C | G | Am | Em | F | B"

# The Moderator's theme: a leap of a fifth, then a sneer on the way down.
DECREE = """
    C4:2 G4:3 F4:.5 Eb4:.5 D4 Eb4 | C4:4 G3:2 C4 D4   | Eb4:2 Ab4:3 G4 F4 Eb4 | D4:5 - G3:2
    C4:2 G4:3 F4:.5 Eb4:.5 F4 G4  | Ab4:3 G4 F4:2 C5:2 | Db5:3 Ab4 B4:3 G4     | C5:6 -:2
"""
DECREE_CHORDS = "Cm | Cm | Ab | G | Cm | Fm | Db G | Cm"
BANNERS = """
    C5:3 Bb4 Ab4:2 C5:2 | Bb4:3 G4 Eb5:4 | F5:3 Eb5 C5:2 Ab4:2 | G4:2 C5:2 Eb5:4
    Eb5:3 F5 Eb5:2 C5:2 | D5:3 Eb5 F5:4  | Ab5:3 G5 F5:2 C5:2  | D5:4 B4:3 -
"""
BANNERS_CHORDS = "Ab | Eb | Fm | Cm | Ab | Bb | Fm | G"

FURY = """
    D4:2 A4:3 G4:.5 F4:.5 E4 F4 | D4:3 F4:3 A4:2  | Bb4:3 A4 G4 F4 G4 Bb4 | A4:3 E4:3 A4:2
    D4:2 A4:3 G4:.5 F4:.5 G4 A4 | Bb4:3 D5:3 G4:2 | Eb5:3 Bb4 C#5:3 A4    | D5:5 -:3
"""
FURY_CHORDS = "Dm | Dm | Gm | A | Dm | Gm | Eb A | Dm"
COURAGE = """
    D5:3 F5:3 D5:2 | E5:3 G5:3 E5:2 | F5:2 G5 A5:3 G5 F5 | D5:6 E5 F5
    G5:3 Bb5:3 G5:2 | F5:3 A5:3 F5:2 | G5:2 F5:2 D5:2 F5:2 | E5:4 C#5:2 E5:2
"""
COURAGE_CHORDS = "Bb | C | F | Dm | Gm | Dm | Bb | A"
CIRCLING_CHORDS = "Dm | Eb | Dm | Eb | Gm | Bb | Asus4 | A"


def cellar() -> Tune:
    """Curious rather than frightened, since this is where the player learns."""
    reed = Voice(instruments.reed, -1, pan=-0.1)
    flute = Voice(instruments.flute, 0, pan=0.1, reverb=0.5)
    marimba = Voice(instruments.marimba, -1, pan=0.2, echo=1.5)
    low_reed = Voice(instruments.reed, -9, pan=-0.35)
    plucks = Voice(instruments.pizzicato, -8, pan=0.35)
    lute = Voice(instruments.lute, -7, pan=-0.35)
    pad = Voice(instruments.pad, -13, pan=0.2, reverb=0.6)
    bass = Voice(instruments.bass, -5, reverb=0.05)
    drum = Voice(instruments.drum, -14, reverb=0.2)
    block = Voice(instruments.woodblock, -22, pan=0.5, reverb=0.6)
    shaker = Voice(instruments.shaker, -25, pan=-0.4)
    creeping = {
        bass: accompany(TIPTOE_CHORDS, "1:1.5 -:1.5 5? 1:1.5 -:.5 5? -", "E2"),
        plucks: accompany(TIPTOE_CHORDS, "-:2 c -:2 c? c -", "G3"),
        drum: "x:3 x? x:4 | x:3 x? x:2 x? x?",
    }
    opening_out = {
        flute: LANTERN,
        lute: accompany(LANTERN_CHORDS, "1 5? 8 10 8? 5? 8 5?", "C3"),
        pad: accompany(LANTERN_CHORDS, "c:8", "G3"),
        bass: accompany(LANTERN_CHORDS, "1:4 5?:2 1?:2", "D2"),
        shaker: "x? x? x x? x? x? x x?",
    }
    answer = (
        "E4:6 C4:2 | C4:4 E4:4 | F#4:6 D4:2 | E4:7 - | E4:4 G4:4 | D4:7 - | F4:4 D4:4 | E4:6 -:2"
    )
    sections = [
        creeping | {reed: TIPTOE},
        opening_out,
        creeping | {marimba: TIPTOE, low_reed: answer, block: "-:2 x:4 G3:2 | -:2 x:3 x? G3:2"},
    ]
    return Tune(tempo=216, bar=8, sections=sections, room=1.4)


def drip(pitch: float, seconds: float) -> Samples:
    return struck(sine((0.6 * pitch, pitch, 1.05 * pitch), 0.09))


def crypt() -> Tune:
    """A music box in a flooded vault."""
    chime = Voice(instruments.chime, -1, pan=0.15, reverb=0.8)
    flute = Voice(instruments.flute, 0, pan=-0.1, reverb=0.7)
    harp = Voice(instruments.harp, -6, pan=-0.35, reverb=0.5)
    choir = Voice(instruments.choir, -11, pan=0.3, reverb=0.8)
    bass = Voice(instruments.bass, -6, reverb=0.05)
    drips = Voice(drip, -24, pan=0.6, reverb=1.2, echo=1.5)
    heart = Voice(instruments.drum, -16, reverb=0.5)
    water = {drips: "-:4.5 B6:1.5 | -:6 | -:1.5 E6:3.5 A6? | -:6"}
    sections = [
        {
            chime: STILL_WATER,
            harp: accompany(STILL_WATER_CHORDS, "1 5? 8? 10:2 8?", "C3"),
            choir: accompany(STILL_WATER_CHORDS, "c?:6", "A3"),
            bass: accompany(STILL_WATER_CHORDS, "1:6", "C2"),
        },
        {
            flute: LAMENT,
            harp: accompany(LAMENT_CHORDS, "1 5? 8 10 8? 5?", "A2"),
            choir: accompany(LAMENT_CHORDS, "c:6", "G3"),
            bass: accompany(LAMENT_CHORDS, "1:3 1?:3", "C2"),
            heart: "A3:.5 A3?:2.5 A3:.5 A3?:2.5",
        },
    ]
    return Tune(tempo=116, bar=6, sections=[each | water for each in sections], room=3)


def hall() -> Tune:
    """A slow, pompous march."""
    horn = Voice(instruments.brass, 0, pan=-0.1, reverb=0.5)
    fiddle = Voice(instruments.fiddle, -1, pan=0.15, reverb=0.6)
    organ = Voice(instruments.organ, -12, pan=0.3, reverb=0.6)
    choir = Voice(instruments.choir, -10, pan=-0.3, reverb=0.7)
    lute = Voice(instruments.lute, -8, pan=0.4)
    bass = Voice(instruments.bass, -5, reverb=0.05)
    timpani = Voice(instruments.timpani, -11)
    snare = Voice(instruments.snare, -20, pan=-0.3, reverb=0.5)
    bell = Voice(instruments.bell, -12, pan=0.2, reverb=0.7)
    march = {
        horn: DECREE,
        organ: accompany(DECREE_CHORDS, "c:3 c? c:3 -", "G4"),
        bass: accompany(DECREE_CHORDS, "1:2 1?:2 1:2 5?:2", "C2"),
        timpani: accompany(DECREE_CHORDS, "1:4 1?:3 1?:.5 1?:.5", "F2"),
        snare: "-:2 x x?:.5 x?:.5 x:2 x:2",
        bell: "C5:8 | -:8 | -:8 | -:8",
    }
    gallery = {
        fiddle: BANNERS,
        lute: accompany(BANNERS_CHORDS, "1 5? 8 5? 10 5? 8 5?", "C3"),
        choir: accompany(BANNERS_CHORDS, "c:8", "G3"),
        bass: accompany(BANNERS_CHORDS, "1:4 1?:2 5?:2", "C2"),
        snare: "-:6 x? x?:.5 x?:.5",
    }
    return Tune(tempo=164, bar=8, sections=[march, gallery], room=2.4)


def boss() -> Tune:
    """The hall's theme at a gallop, with an answer for the hero."""
    horn = Voice(instruments.brass, 0, pan=-0.1)
    fiddle = Voice(instruments.fiddle, -1, pan=0.15)
    high_fiddle = Voice(instruments.fiddle, -5, pan=0.35)
    stabs = Voice(instruments.brass, -7, pan=-0.35)
    organ = Voice(instruments.organ, -4, pan=0.2, reverb=0.5)
    choir = Voice(instruments.choir, -10, pan=-0.3, reverb=0.6)
    lute = Voice(instruments.lute, -7, pan=0.4, reverb=0.2)
    bass = Voice(instruments.bass, -4, reverb=0)
    kick = Voice(instruments.kick, -8, reverb=0.05)
    snare = Voice(instruments.snare, -12, pan=-0.1, reverb=0.25)
    drum = Voice(instruments.drum, -9, pan=-0.2)
    jingles = Voice(instruments.tambourine, -21, pan=0.4, reverb=0.1)
    cymbal = Voice(instruments.cymbal, -17, pan=-0.4)
    fill = "-:2 x:2 x?:.5 x?:.5 x x:.5 x:.5 x!"
    beat = {
        kick: "x:3 x x:4 | x:3 x?:2 x:3",
        snare: "-:2 x:4 x:2 |" * 7 + fill,
        jingles: "x x? x x? x x? x x?",
        cymbal: "x:8" + "| -:8" * 7,
    }
    gallop = "1!:.8 -:.2 1? 1? 1! 1? 1? 8 1?"
    attack = beat | {
        horn: FURY,
        lute: accompany(FURY_CHORDS, "1+5! 1?:.5 1?:.5 1 1+5! 1?:.5 1?:.5 1 1+5! 1", "C3"),
        bass: accompany(FURY_CHORDS, gallop, "C2"),
    }
    answer = beat | {
        fiddle: COURAGE,
        stabs: accompany(COURAGE_CHORDS, "c -:2 c -:2 c:1.5 -:.5", "G3"),
        lute: accompany(COURAGE_CHORDS, "1 5 8 5 10 5 8 5", "C3"),
        bass: accompany(COURAGE_CHORDS, gallop, "C2"),
    }
    circling = {
        organ: accompany(CIRCLING_CHORDS, "8 5? 3? 8 5? 3? 8 5?", "D4"),
        choir: accompany(CIRCLING_CHORDS, "c:8", "G3"),
        bass: accompany(CIRCLING_CHORDS, "1:3 1:3 1:2", "C2"),
        drum: "x! x? x? x! x? x? F4 F4?",
        snare: "-:8 |" * 6 + "x?:2 x?:2 x? x? x x |" + fill,
    }
    doubled = {high_fiddle: transposed(FURY, 12), choir: accompany(FURY_CHORDS, "c:4 c:4", "G3")}
    return Tune(tempo=316, bar=8, sections=[attack, answer, circling, attack | doubled], room=1.4)


def build() -> None:
    for tune in (cellar, crypt, hall, boss):
        save_music(f"crawl/{tune.__name__}", tune())
