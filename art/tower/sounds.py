"""The tower's sound effects. Each attack has a voice of its own, so it can be heard coming."""

from art.crawl.sounds import Effects, bubble, chimes, cry, knock, metal, thud, whoosh
from art.tools.audio import save_sound
from art.tools.synth import (
    Samples,
    crackle,
    hiss,
    later,
    lowpass,
    mix,
    overdriven,
    reverb,
    saw,
    series,
    shaped,
    sine,
    struck,
    tremolo,
    triangle,
)


def swell(sound: Samples) -> Samples:
    return shaped(sound, 0.2, 0.45, 0.7, 1, 1, 0)


def rumble(seconds: float) -> Samples:
    return mix(tremolo(hiss((110, 170, 120), seconds, 1), 13, 0.5), 0.4 * crackle(700, seconds, 20))


def thunder(seconds: float) -> Samples:
    crack = struck(hiss((3200, 900), 0.16, 0.8))
    return overdriven(mix(crack, struck(hiss((700, 150, 100), seconds, 0.8)), thud(70, 0.3)), 2)


def warnings() -> Effects:
    """Named for the pattern of attack that each announces."""
    flames = (struck(hiss((pitch, pitch / 3), 0.35, 2), 0.03) for pitch in (1500, 1200, 1000))
    return {
        "rain": (mix(series(0.11, *flames), 0.3 * crackle(2200, 0.5, 10)), -4),
        "homing": (swell(tremolo(mix(sine((330, 660), 0.55), sine((495, 990), 0.55)), 16)), -8),
        "ring": (swell(tremolo(lowpass(saw((110, 330), 0.75), 1800), (14, 40), 0.8)), -7),
        "drizzle": (shaped(sine((900, 760, 520), 0.4), 0, 1, 0.4, 0), -14),
        "pillar": (mix(0.6 * chimes("B5 F6", 0.14, 0.4), 0.2 * swell(hiss(3000, 0.7, 6))), -9),
        "slide": (swell(rumble(0.8)), -4),
        "hand": (cry((95, 110, 80), 0.45, "uh ah", 1.3), -3),
        "beam": (swell(tremolo(triangle((400, 700, 1700), 0.65), 34, 0.5)), -8),
        "throw": (
            mix(series(0.07, knock(150), knock(190), knock(130)), 0.5 * swell(rumble(0.4))),
            -5,
        ),
    }


def blows() -> Effects:
    buzz = tremolo(lowpass(saw((190, 150), 0.45), 2600), 47, 0.7)
    stones = series(
        0.05, *(mix(thud(70 + 13 * n, 0.3), 0.5 * knock(180 + 40 * n)) for n in range(4))
    )
    lance = mix(saw((1400, 300, 200, 180), 0.5), saw((1390, 310, 204, 183), 0.5))
    return {
        "launch": (mix(whoosh((500, 1500, 600), 0.3), 0.5 * thud(130, 0.12)), -6),
        "split": (series(0.05, bubble(520), bubble(780)), -8),
        "smack": (mix(whoosh((160, 620, 180), 0.9), 0.6 * whoosh((90, 170, 80), 0.9)), -1),
        "shock": (
            mix(shaped(buzz, 1, 0.8, 0.5, 0), 0.7 * crackle(2600, 0.4, 24), thunder(0.2)),
            -2,
        ),
        "thunder": (thunder(1.0), 0),
        "rocks": (overdriven(mix(stones, 0.5 * crackle(1100, 0.6, 22)), 2), 1),
        "laser": (mix(shaped(lowpass(lance, 3000), 1, 0.8, 0.6, 0), thud(90, 0.2)), -2),
    }


def hero() -> Effects:
    glass = mix(metal(1900, 0.2), 0.6 * crackle(3200, 0.15, 9))
    return {
        "dash": (whoosh((700, 2400, 1100), 0.18), -5),
        "teleport": (
            mix(struck(sine((1500, 300), 0.12)), later(0.07, chimes("E5 B5 E6", 0.03))),
            -5,
        ),
        "shield": (mix(0.5 * metal(520, 0.14), struck(triangle((260, 390), 0.14), 0.01)), -8),
        "absorb": (
            mix(swell(tremolo(sine((220, 880), 0.3), 30)), later(0.2, chimes("A5 E6", 0))),
            -4,
        ),
        "absorbed": (struck(tremolo(sine((1300, 650), 0.18), 45)), -9),
        "ready": (chimes("E5 A5 E6", 0.07, 0.4), -7),
        "potion": (series(0.06, bubble(400), bubble(560), 0.6 * chimes("B5", 0, 0.3)), -8),
        "star": (mix(0.6 * glass, later(0.04, chimes("E5 G#5 B5 E6 G#6", 0.05))), -2),
    }


def wizard() -> Effects:
    laugh = series(
        0.17, *(cry((pitch, pitch * 0.85), 0.15, "ah ah") for pitch in (200, 190, 170, 150))
    )
    roar = overdriven(mix(cry((70, 100, 92, 60), 1.6, "oh ah ah uh", 1.4), 0.4 * rumble(1.5)), 2.5)
    freed = later(0.5, chimes("E5 G#5 B5 E6 B5 E6 G#6 B6", 0.16, 0.9))
    return {
        "word": (cry((150, 135), 0.08, "ah uh"), -13),
        "wince": (mix(thud(110, 0.2), cry((230, 270, 170), 0.35, "ah oo")), 0),
        "laugh": (reverb(laugh, 1.2, 0.4), -2),
        "gather": (swell(mix(rumble(1.5), 0.4 * tremolo(triangle((110, 440), 1.5), (6, 30)))), -2),
        "roar": (reverb(shaped(roar, 1, 1, 0.8, 0), 1.2, 0.3), 3),
        "downfall": (
            mix(thunder(1.8), 0.8 * cry((120, 100, 50), 1.8, "ah oh oo", 1.3), 0.5 * freed),
            2,
        ),
    }


def build() -> None:
    for group in (warnings, blows, hero, wizard):
        for name, (sound, level) in group().items():
            save_sound(f"tower/{name}", reverb(sound, 0.6, 0.12), level)
