"""The Town's sound effects. The fights borrow their blows from the Crawl."""

from art.crawl.sounds import Effects, bubble, chimes, cry, knock, metal, thud, whoosh
from art.tools import instruments
from art.tools.audio import save_sound
from art.tools.score import hz
from art.tools.synth import (
    crackle,
    hiss,
    later,
    mix,
    overdriven,
    reverb,
    saw,
    series,
    shaped,
    struck,
    tremolo,
    triangle,
    vibrato,
)


def square() -> Effects:
    syllables = ((210, "eh ah"), (250, "oo ee"), (190, "ah oh"), (225, "uh eh"))
    chatter = series(0.1, *(cry((pitch, pitch * 1.1), 0.09, vowels) for pitch, vowels in syllables))
    brew = series(0.07, *(bubble(pitch, 0.12) for pitch in (240, 330, 200, 410, 290, 480)))
    souring = struck(triangle(vibrato((330, 290, 150), 0.6, 9, 0.06), 0.6))
    horns = (
        instruments.brass(hz(note), length)
        for note, length in (("D4", 0.1), ("G4", 0.1), ("B4", 0.4))
    )
    peal = series(0.4, *(instruments.bell(hz(note), 0.5) for note in ("D5", "B4", "G4")))
    return {
        "chatter": (chatter, -7),
        "brew": (brew, -6),
        "good_potion": (chimes("G5 B5 D6 G6", 0.07), -4),
        "bad_potion": (mix(souring, 0.6 * bubble(110, 0.3)), -3),
        "fanfare": (series(0.13, *horns), -3),
        "relic": (reverb(chimes("G4 D5 G5 A5 B5 D6 G6", 0.09, 0.8), 1.2, 0.5), -2),
        "bell": (shaped(peal[:150_000], 1, 1, 1, 0), -2),
        "firework": (mix(thud(90, 0.25), 0.5 * later(0.06, crackle(2000, 0.5, 22))), -7),
    }


def fights() -> Effects:
    arc = overdriven(tremolo(saw((900, 220, 140), 0.35), 55, 0.8), 2)
    gust = shaped(hiss((900, 2600, 1400), 0.5, 2), 0.3, 1, 0.6, 0)
    return {
        "sword": (mix(whoosh((700, 2200, 900), 0.18), 0.25 * later(0.08, metal(1400, 0.2))), -5),
        "critical": (mix(overdriven(thud(90, 0.3), 2), knock(260), 0.6 * metal(1050, 0.5)), 2),
        "relic_saves": (mix(0.7 * metal(784, 0.35), chimes("G5 D6 G6", 0.05, 0.35)), -2),
        "zap": (mix(0.5 * struck(arc), crackle(2200, 0.3, 12)), -4),
        "frost": (mix(gust, 0.2 * chimes("E6 B5 G6 D6", 0.06, 0.25)), -4),
    }


def build() -> None:
    for group in (square, fights):
        for name, (sound, level) in group().items():
            save_sound(f"town/{name}", reverb(sound, 0.4, 0.15), level)
