"""The race's sound effects: wood and bone on a table, and squirrels."""

from art.crawl.sounds import Effects, bubble, chimes, knock, metal, thud, whoosh
from art.tools import instruments
from art.tools.audio import save_sound
from art.tools.score import hz
from art.tools.synth import (
    Samples,
    crackle,
    hiss,
    later,
    mix,
    overdriven,
    reverb,
    saw,
    series,
    shaped,
    spoken,
    struck,
    tremolo,
    triangle,
)


def horns(notes: str, gap: float, last: float) -> Samples:
    *run, end = notes.split()
    calls = [instruments.brass(hz(note), gap * 0.8) for note in run]
    return series(gap, *calls, instruments.brass(hz(end), last))


def chatter(pitch: float, count: int, gap: float) -> Samples:
    """A squirrel scolds in quick chirps, each a little lower than the last."""
    pitches = (pitch * 0.96**number for number in range(count))
    chirps = (shaped(triangle((p, 1.5 * p, 0.9 * p), gap * 0.7), 0.3, 1, 0) for p in pitches)
    return series(gap, *chirps)


def on_the_board() -> Effects:
    bounces = [(0, 900), (0.07, 1150), (0.17, 820), (0.24, 1240), (0.36, 960), (0.43, 1100)]
    rattle = mix(*(later(at, (1 - at) * knock(pitch, 0.05)) for at, pitch in bounces))
    drops = series(0.06, *(bubble(pitch) for pitch in (520, 700, 610, 880, 760, 1040)))
    gulps = series(0.13, *(bubble(pitch, 0.12) for pitch in (210, 250, 300)))
    return {
        "dice": (rattle, -6),
        "land": (mix(knock(620, 0.07), 0.6 * thud(150, 0.07)), -6),
        "hop": (mix(knock(430, 0.07), 0.3 * bubble(480, 0.05)), -9),
        "tunnel": (mix(whoosh((700, 180, 600), 0.45), 0.4 * crackle(700, 0.4, 9)), -6),
        "turn": (chimes("G5 D6", 0.09, 0.4), -9),
        "safe": (chimes("D5 G5", 0.1, 0.3), -8),
        "treasure": (chimes("G5 B5 D6 G6 B6", 0.06, 0.6), -4),
        "fountain": (mix(drops, 0.4 * later(0.2, chimes("E5 B5 E6", 0.09))), -5),
        "drink": (mix(gulps, 0.4 * later(0.38, chimes("G5 B5 D6", 0.05))), -4),
        "upgrade": (mix(horns("G4 B4 D5 G5", 0.07, 0.25), 0.3 * chimes("G6", 0, 0.6)), -5),
    }


def in_a_fight() -> Effects:
    roar = spoken(saw((90, 150, 130, 70), 0.9), "uh ah ah oh", 1.3)
    roar = overdriven(shaped(tremolo(roar, 24, 0.7), 0.3, 1, 0.8, 0), 1.6)
    snap = series(0.05, struck(hiss(2400, 0.04)), mix(knock(260, 0.1), thud(110, 0.16)))
    scamper = series(0.06, *(0.85**n * knock(500 + 60 * n, 0.04) for n in range(7)))
    return {
        "chatter": (mix(chatter(1500, 6, 0.07), 0.8 * thud(100, 0.2)), -4),
        "roar": (mix(roar, 0.25 * chatter(520, 7, 0.11), thud(65, 0.5)), 1),
        "swing": (whoosh((500, 2100, 900), 0.15), -8),
        "hit": (mix(thud(160, 0.14), knock(400), later(0.05, 0.3 * chatter(1800, 1, 0.14))), -2),
        "bite": (overdriven(snap, 1.8), -1),
        "poof": (mix(struck(hiss((1800, 300), 0.3)), later(0.1, chimes("D5 G5 B5", 0.07))), -4),
        "flee": (mix(scamper, 0.5 * whoosh((500, 1800), 0.4)), -6),
        "knockout": (mix(thud(80, 0.3), 0.6 * later(0.15, horns("D4 C#4 C4 B3", 0.24, 0.6))), -2),
        "unlock": (mix(metal(620, 0.5), later(0.12, metal(930, 0.7)), thud(120, 0.2)), -2),
    }


def build() -> None:
    for name, (sound, level) in (on_the_board() | in_a_fight()).items():
        save_sound(f"squirrel/{name}", reverb(sound, 0.25, 0.1), level)
