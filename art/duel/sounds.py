"""The duel's sound effects. Fire roars, ice tinkles, magic sings and poison bubbles."""

from art.crawl.sounds import Effects, bubble, chimes, cry, knock, metal, thud, whoosh
from art.tools import instruments
from art.tools.audio import save_sound
from art.tools.score import hz
from art.tools.synth import (
    Samples,
    crackle,
    echo,
    hiss,
    later,
    lowpass,
    mix,
    overdriven,
    reverb,
    ring,
    series,
    shaped,
    sine,
    square,
    struck,
    tremolo,
    triangle,
    vibrato,
)


def glass(pitch: float, seconds: float) -> Samples:
    return ring(pitch, seconds, {1: 1, 2.32: 0.4, 4.25: 0.15})


def tools() -> Effects:
    roar = shaped(tremolo(hiss((220, 900, 380), 0.7, 1), 24, 0.45), 0.6, 1, 0.6, 0.25, 0)
    tinkle = series(0.04, *(glass(pitch, 0.3) for pitch in (2640, 1980, 2350, 1760, 2090, 1570)))
    frost = shaped(hiss((4200, 2400), 0.45, 6), 0.3, 1, 0.3, 0)
    song = mix(*(triangle(vibrato((p, 2 * p, 1.5 * p), 0.6, 11, 0.04), 0.6) for p in (294, 441)))
    brew = series(0.055, *(bubble(pitch, 0.12) for pitch in (190, 310, 150, 380, 230, 450, 280)))
    harp = series(0.07, *(instruments.harp(hz(note), 0.3) for note in ("C5", "E5", "G5", "C6")))
    glow = shaped(instruments.choir(hz("G4"), 0.6), 0.3, 1, 0.4, 0)
    return {
        "fire": (mix(roar, 0.7 * thud(95, 0.2), 0.35 * crackle(2000, 0.6, 16)), -2),
        "ice": (mix(0.6 * tinkle, 0.35 * frost), -5),
        "magic": (echo(shaped(song, 0.5, 1, 0.6, 0), 0.11), -3),
        "poison": (mix(brew, 0.2 * shaped(hiss((900, 2600), 0.45, 2), 1, 0.5, 0)), -4),
        "healing": (mix(harp, 0.3 * glow), -3),
        "sword": (mix(whoosh((700, 2400, 900), 0.18), 0.1 * metal(1900, 0.15)), -7),
        "catcher": (mix(chimes("B5 F#6", 0.05, 0.25), 0.6 * bubble(520)), -7),
        "select": (mix(knock(620, 0.04), 0.5 * glass(880, 0.12)), -12),
        "fizzle": (
            mix(struck(lowpass(square((190, 90), 0.2), 900)), 0.3 * crackle(1500, 0.15, 5)),
            -8,
        ),
    }


def impacts() -> Effects:
    shield = mix(*(glass(hz(note), 0.7) for note in ("A4", "E5", "A5")))
    rising = shaped(tremolo(triangle((220, 260, 520), 0.9), (9, 26), 0.7), 0.5, 0.7, 1, 0.8)
    boom = overdriven(mix(thud(60, 0.7), 0.7 * struck(hiss((1200, 200, 100), 0.9, 0.8))), 2)
    splinters = series(0.03, *(glass(pitch, 0.35) for pitch in (2200, 1480, 1870, 1100, 830)))
    beats = series(0.19, thud(80, 0.2), 0.7 * thud(92, 0.17))
    return {
        "fire_hit": (mix(thud(130, 0.12), 0.6 * struck(hiss((1600, 500), 0.16, 1))), -9),
        "ice_hit": (mix(glass(1900, 0.12), 0.7 * crackle(3200, 0.06, 5)), -11),
        "magic_hit": (mix(struck(sine((1300, 260), 0.16)), 0.5 * thud(150, 0.08)), -9),
        "poison_hit": (mix(bubble(170), 0.6 * struck(hiss((500, 1500), 0.12, 4))), -10),
        "sword_hit": (
            overdriven(mix(thud(150, 0.13), 0.7 * struck(hiss((2800, 900), 0.08))), 1.6),
            -4,
        ),
        "immune": (knock(760, 0.06), -12),
        "parry": (mix(metal(990, 0.4), 0.5 * knock(330, 0.05)), -3),
        "windup": (rising, -11),
        "miss": (whoosh((260, 1100, 240), 0.4), -4),
        "hurt": (mix(overdriven(thud(85, 0.3), 2.5), 0.7 * cry((250, 220, 150), 0.24, "uh oo")), 1),
        "ward": (mix(thud(110, 0.2), 0.45 * shield), -1),
        "guard_up": (mix(thud(70, 0.3), 0.6 * metal(330, 0.6), 0.4 * whoosh((200, 900), 0.25)), -3),
        "guard_broken": (mix(0.7 * thud(120, 0.15), splinters, 0.6 * crackle(3000, 0.35, 14)), -2),
        "beaten": (mix(boom, 0.4 * later(0.45, chimes("G4 C5 E5 G5 C6", 0.09, 0.7))), 2),
        "heartbeat": (lowpass(overdriven(beats, 1.8), 380), -5),
    }


def voices() -> Effects:
    cackle = series(
        0.11, *(cry((1.2 * p, p), 0.09, "eh ee", 0.8) for p in (380, 420, 400, 350, 300))
    )
    rattle = shaped(tremolo(hiss(2100, 0.9, 3), 27, 1), 0.6, 1, 1, 0)
    spit = shaped(hiss((2800, 4800, 3600), 0.8, 2.5), 0.2, 0.6, 1, 0)
    words = (
        ((130, 138), 0.2, "ah oo"),
        ((146, 155), 0.2, "eh ee"),
        ((174, 196, 185), 0.5, "ah oh"),
    )
    spell = series(0.2, *(cry(pitch, time, vowels, 1.1) for pitch, time, vowels in words))
    throats = mix(*(cry((p, 1.7 * p, 1.5 * p, 0.8 * p), 1.1, "uh ah ah oh", 1.6) for p in (62, 95)))
    gale = shaped(hiss((500, 1700, 900), 1.1, 4), 0.2, 1, 0.6, 0)
    return {
        "goblin": (cackle, -4),
        "snake": (mix(spit, 0.7 * rattle), -6),
        "wizard": (echo(spell, 0.14), -3),
        "dragon": (mix(overdriven(tremolo(throats, 31, 0.5), 1.6), 0.3 * gale), 0),
    }


def build() -> None:
    for group in (tools, impacts, voices):
        for name, (sound, level) in group().items():
            save_sound(f"duel/{name}", reverb(sound, 0.5, 0.15), level)
