"""The Crawl's sound effects. Each layers a body, for weight, with a detail that names it."""

from art.tools import instruments
from art.tools.audio import save_sound
from art.tools.score import hz
from art.tools.synth import (
    Curve,
    Samples,
    bandpass,
    crackle,
    faded,
    hiss,
    later,
    lowpass,
    mix,
    overdriven,
    reverb,
    ring,
    saw,
    series,
    shaped,
    sine,
    spoken,
    square,
    struck,
    tremolo,
    triangle,
    vibrato,
)

Effects = dict[str, tuple[Samples, float]]  # each with its level, in decibels


def thud(pitch: float, seconds: float) -> Samples:
    body = sine((2 * pitch, pitch, 0.7 * pitch, 0.6 * pitch), seconds)
    return mix(struck(body), 0.4 * struck(hiss(3.5 * pitch, seconds / 2)))


def knock(pitch: float, seconds: float = 0.1) -> Samples:
    wood = ring(pitch, seconds, {1: 1, 1.58: 0.7, 2.4: 0.5, 3.7: 0.3})
    return mix(wood, 0.4 * struck(hiss(5 * pitch, 0.02)))


def metal(pitch: float, seconds: float) -> Samples:
    partials = {1: 1, 1.012: 0.4, 1.51: 0.6, 2.32: 0.5, 2.91: 0.3, 4.17: 0.15}
    return mix(ring(pitch, seconds, partials, 0.7), 0.5 * struck(hiss(2500, 0.015)))


def whoosh(pitch: Curve, seconds: float) -> Samples:
    return shaped(hiss(pitch, seconds, 2.5), 0.25, 1, 0.55, 0.15, 0)


def creak(pitch: Curve, seconds: float) -> Samples:
    """A hinge slips in slow jerks, and each one rings the wood."""
    jerks = saw(vibrato(pitch, seconds, 11, 0.08), seconds)
    return shaped(2 * bandpass(jerks, 620, 7) + 3 * bandpass(jerks, 1150, 9), 0.3, 1, 0.8, 0)


def bubble(pitch: float, seconds: float = 0.09) -> Samples:
    return struck(sine((pitch, 1.3 * pitch, 2.4 * pitch), seconds), 0.006)


def cry(pitch: Curve, seconds: float, vowels: str, size: float = 1) -> Samples:
    throat = saw(vibrato(pitch, seconds, 7, 0.015), seconds) + 0.1 * hiss(1200, seconds, 0.7)
    return faded(shaped(spoken(throat, vowels, size), 1, 1, 0.7, 0.2), 0.015, seconds / 4)


def chimes(notes: str, gap: float, seconds: float = 0.5) -> Samples:
    partials = {1: 1, 2: 0.25, 3.01: 0.08}
    return series(gap, *(ring(hz(note), seconds, partials) for note in notes.split()))


def attacks() -> Effects:
    string = struck(lowpass(saw((260, 196, 190, 188), 0.16), (3000, 500)))
    crack = struck(hiss((2400, 900), 0.07, 1))
    crunch = overdriven(mix(thud(85, 0.32), 0.5 * struck(hiss((1500, 300), 0.2, 1))), 2.5)
    flames = shaped(tremolo(hiss((350, 1300, 500), 0.5, 1), 28, 0.4), 0.4, 1, 0.6, 0.2, 0)
    boom = overdriven(mix(thud(65, 0.6), 0.8 * struck(hiss((1400, 250, 110), 0.8, 0.8))), 2)
    return {
        "swing": (whoosh((600, 1900, 800), 0.17), -7),
        "swing_heavy": (mix(whoosh((240, 850, 260), 0.32), 0.5 * whoosh((110, 190, 90), 0.3)), -4),
        "throw": (tremolo(whoosh((1400, 2600, 1700), 0.19), 32, 0.7), -9),
        "bow": (mix(string, 0.4 * knock(380, 0.04), 0.2 * whoosh((2600, 1500), 0.14)), -7),
        "hit": (overdriven(mix(thud(150, 0.15), 0.7 * crack, 0.6 * knock(360)), 1.6), -2),
        "hit_heavy": (mix(crunch, 0.6 * crack, knock(240, 0.2), 0.4 * crackle(900, 0.12, 5)), 2),
        "clang": (mix(metal(830, 0.42), 0.6 * knock(310, 0.05)), -3),
        "windup": (shaped(tremolo(triangle((260, 330, 560), 0.22), 30, 0.5), 0.4, 0.7, 1, 0), -7),
        "fireball": (mix(flames, 0.5 * thud(110, 0.15), 0.3 * crackle(2200, 0.4, 9)), -2),
        "blast": (mix(boom, 0.15 * later(0.1, crackle(1400, 0.55, 14))), 3),
    }


def wounds() -> Effects:
    sinking = series(0.2, *(instruments.harp(hz(note), 0.1) for note in ("A3", "F3", "D3")))
    fall = series(0.16, thud(80, 0.3), 0.5 * thud(95, 0.2))
    last_cry = 0.7 * cry((250, 230, 170, 110), 0.6, "ah uh oh")
    puff = mix(struck(hiss((1500, 300), 0.3)), struck(triangle((440, 200, 70), 0.3)))
    beats = series(0.19, thud(80, 0.2), 0.7 * thud(92, 0.17))
    return {
        "hurt": (mix(thud(110, 0.14), 0.8 * cry((260, 230, 160), 0.2, "uh oo")), 1),
        "hero_dies": (mix(thud(110, 0.2), last_cry, later(0.45, mix(fall, 0.6 * sinking))), 2),
        "monster_dies": (mix(puff, 0.8 * later(0.13, thud(90, 0.18))), -3),
        "heartbeat": (lowpass(overdriven(beats, 1.8), 380), -5),
    }


def dungeon() -> Effects:
    lid = mix(metal(1250, 0.06), later(0.04, creak((55, 95), 0.25)))
    treasure = 0.4 * later(0.2, chimes("D5 A5 D6 F#6", 0.06, 0.6))
    staves = series(0.055, knock(190, 0.16), 0.6 * knock(310), 0.5 * knock(250), 0.3 * knock(370))
    chain = series(0.06, *(metal(430 + 14 * link + link % 2 * 50, 0.07) for link in range(9)))
    grinding = shaped(hiss((130, 220), 0.6), 0.7, 1, 1, 0.3)
    stop = later(0.56, mix(thud(90, 0.22), 0.5 * metal(260, 0.35)))
    rattle = (mix(knock(pitch, 0.08), 0.5 * metal(3 * pitch, 0.06)) for pitch in (230, 205, 220))
    slab = mix(knock(520, 0.04), 0.3 * shaped(hiss(420, 0.12), 1, 1, 0))
    descent = (0.78**n * mix(thud(150 - 14 * n, 0.1), 0.5 * knock(420 - 45 * n)) for n in range(5))
    return {
        "step": (mix(thud(130, 0.06), 0.3 * struck(hiss(1100, 0.05), 0.008)), -14),
        "chest": (mix(0.6 * lid, 0.6 * later(0.24, knock(170)), treasure), -2),
        "barrel": (mix(staves, thud(110, 0.15), 0.6 * crackle(1500, 0.22, 12)), -1),
        "door": (mix(knock(480, 0.05), creak((42, 80, 62), 0.4), later(0.36, knock(130, 0.2))), -4),
        "gate": (mix(0.35 * chain, 0.3 * grinding, stop), -2),
        "locked": (series(0.085, *rattle), -5),
        "plate": (mix(0.6 * slab, later(0.1, mix(thud(100, 0.2), 0.3 * metal(700, 0.08)))), -4),
        "stairs": (reverb(series(0.14, *descent), 0.9, 0.5), -4),
        "sign": (mix(0.6 * knock(400, 0.06), 0.5 * chimes("E5 A5", 0.07, 0.25)), -8),
    }


def workings() -> Effects:
    ratchet = series(0.045, *(0.5 * metal(620 + 70 * tooth, 0.04) for tooth in range(4)))
    rumble = shaped(tremolo(hiss((110, 190, 90), 0.7, 1), 17, 0.5), 0.6, 1, 0.8, 0)
    stones = series(0.11, *(thud(pitch, 0.16) for pitch in (120, 90, 140, 75)))
    warp = shaped(sine(vibrato((220, 520, 1300), 0.5, 14, 0.06), 0.5), 0.3, 1, 0.6, 0)
    blades = shaped(hiss((2000, 4200), 0.09, 6), 0.5, 1, 0.2)
    bolt = series(0.12, 0.5 * metal(1500, 0.05), mix(knock(260), 0.6 * metal(940, 0.2)))
    looming = shaped(lowpass(saw((70, 104), 0.4) + saw((99, 147), 0.4), (300, 1400)), 0.3, 1, 0)
    return {
        "lever": (mix(ratchet, later(0.19, mix(thud(105, 0.2), 0.6 * knock(230)))), -3),
        "toll": (mix(metal(196, 1.6), 0.5 * metal(98, 1.6)), -1),
        "secret": (mix(0.6 * rumble, stones, 0.3 * later(0.4, chimes("G5 F#5 D6 A6", 0.1))), -1),
        "portal": (mix(0.5 * warp, 0.6 * whoosh((400, 2400), 0.45)), -4),
        "spikes": (mix(0.5 * blades, later(0.05, mix(metal(1320, 0.22), knock(200)))), -4),
        "vent": (mix(shaped(hiss((2600, 1200), 0.4, 1), 1, 0.7, 0), 0.4 * thud(130, 0.1)), -7),
        "unlock": (mix(bolt, 0.3 * later(0.22, chimes("A5 E6", 0.07, 0.3))), -4),
        "talk": (series(0.09, cry((210, 240), 0.08, "uh oh"), cry((235, 190), 0.11, "eh uh")), -9),
        "appear": (mix(0.5 * looming, whoosh((1500, 300), 0.35), later(0.2, thud(75, 0.3))), -2),
        "kindle": (mix(whoosh((250, 900, 500), 0.3), 0.4 * crackle(1900, 0.35, 8)), -6),
    }


def belongings() -> Effects:
    cloth = shaped(tremolo(hiss((900, 1700), 0.16, 1), 38, 0.6), 0.5, 1, 0.3, 0)
    blade = shaped(hiss((2200, 3800), 0.14, 7), 0.4, 1, 0.2)
    bites = (
        mix(0.5 * thud(170, 0.06), crackle(pitch, 0.05, 8, pitch), 0.4 * struck(hiss(pitch, 0.09)))
        for pitch in (1500, 1100, 850)
    )
    gulps = series(0.12, *(mix(bubble(pitch), 0.4 * thud(120, 0.07)) for pitch in (220, 260, 310)))
    dome = mix(*(triangle(vibrato(hz(note), 0.8, 7, 0.006), 0.8) for note in ("D4", "A4", "E5")))
    rising = (0.75, 1, 1, 1)
    roar = mix(*(saw(tuple(pitch * part for part in rising), 0.6) for pitch in (110, 111, 165)))
    roar = shaped(overdriven(lowpass(roar, (300, 2200, 700), 2), 1.2), 0.5, 1, 0.7, 0)
    return {
        "coin": (mix(chimes("A5", 0, 0.09), later(0.06, chimes("E6", 0, 0.35))), -7),
        "pickup": (mix(0.2 * cloth, chimes("E5", 0, 0.1), later(0.05, bubble(620, 0.12))), -5),
        "drop": (series(0.1, mix(thud(140, 0.11), 0.5 * knock(270)), 0.35 * knock(330, 0.06)), -7),
        "equip": (mix(0.3 * blade, later(0.1, mix(0.5 * metal(1180, 0.25), knock(240)))), -4),
        "eat": (series(0.15, *bites), -5),
        "drink": (mix(gulps, 0.3 * later(0.36, chimes("A5 C#6 E6", 0.055))), -4),
        "shield": (mix(0.4 * shaped(dome, 0.4, 1, 0.4, 0), 0.4 * chimes("D5 A5 D6 E6", 0.05)), -3),
        "fury": (mix(0.6 * roar, series(0.15, thud(85, 0.2), thud(100, 0.25))), -1),
        "buff_ends": (chimes("E5 C5 A4", 0.09, 0.35), -7),
        "inventory": (mix(0.5 * cloth, 0.6 * later(0.1, knock(340, 0.06))), -8),
    }


def voices() -> Effects:
    squeaks = (shaped(triangle((p, 1.4 * p, 1.15 * p), 0.08), 0.4, 1, 0) for p in (1700, 1950))
    rattle = shaped(tremolo(hiss(1900, 0.45, 3), 24, 1), 1, 0.6, 0)
    wail = mix(*(sine(vibrato((p, 1.5 * p, 1.35 * p, p), 0.8, 6, 0.025), 0.8) for p in (370, 381)))
    wail = shaped(wail + 0.5 * hiss((700, 1200, 600), 0.8, 8), 0.3, 1, 0.7, 0)
    growl = overdriven(tremolo(cry((75, 98, 85, 58), 0.6, "uh ah oh", 1.45), 27, 0.6), 1.5)
    croak = tremolo(cry((105, 100, 135), 0.35, "oo eh", 1.1), 21, 0.9)
    ooze = series(0.07, *(bubble(pitch, 0.15) for pitch in (130, 210, 105, 260, 160)))
    squelch = shaped(hiss((350, 1100, 300), 0.4, 5), 1, 0.6, 0)
    bro = series(0.2, cry((135, 150), 0.16, "ee oo"), cry((125, 155, 130, 98), 0.42, "uh oh oo"))
    chant = mix(cry(110, 0.8, "oh oh oo", 1.1), 0.6 * cry(165, 0.8, "oh oo oo", 1.1))
    laugh = series(0.23, *(cry((1.2 * p, p), 0.17, "ah uh", 1.25) for p in (124, 110, 98, 82)))
    buzzer = shaped(lowpass(square(73.4, 0.9) + square(103.8, 0.9), 700), 1, 0.7, 0)
    return {
        "rat": (series(0.1, *squeaks), -8),
        "snek": (mix(shaped(hiss((3400, 4600), 0.5, 3), 0.4, 1, 0.7, 0), 0.6 * rattle), -8),
        "ghust": (reverb(wail, 0.9, 0.6), -4),
        "troll": (growl, -1),
        "tortile": (mix(0.7 * knock(290), later(0.05, croak)), -4),
        "blorb": (mix(ooze, 0.25 * squelch), -3),
        "dudebro": (mix(bro, 0.25 * metal(520, 0.2)), -3),
        "munk": (reverb(mix(chant, 0.3 * metal(880, 0.7)), 0.9, 0.5), -3),
        "moderator": (reverb(mix(laugh, 0.12 * buzzer, knock(170, 0.2)), 1.1, 0.25), 0),
    }


def build() -> None:
    for group in (attacks, wounds, dungeon, belongings, voices, workings):
        for name, (sound, level) in group().items():
            save_sound(f"crawl/{name}", reverb(sound, 0.35, 0.15), level)  # all in one stone room
