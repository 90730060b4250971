"""The sounds of buttons and menus: small pieces of wood, tuned to the menu's key of D."""

from art.tools.audio import save_sound
from art.tools.score import hz
from art.tools.synth import Samples, hiss, lowpass, mix, reverb, ring, series, square, struck


def tap(note: str, seconds: float) -> Samples:
    return mix(ring(hz(note), seconds, {1: 1, 2: 0.2, 4: 0.15}), 0.12 * struck(hiss(2000, 0.012)))


def buzz(note: str, seconds: float) -> Samples:
    return mix(tap(note, seconds), 0.7 * struck(lowpass(square(hz(note), seconds), 900), 0.005))


def build() -> None:
    save_sound("common/hover", tap("A5", 0.05), level=-14)
    click = series(0.045, 0.7 * tap("A4", 0.07), tap("D5", 0.16))
    save_sound("common/click", reverb(click, 0.2, 0.12), level=-5)
    back = series(0.055, tap("A4", 0.08), 0.8 * tap("D4", 0.16))
    save_sound("common/back", reverb(back, 0.2, 0.12), level=-6)
    pop = mix(struck(lowpass(hiss(300, 0.3), 700)), 0.25 * struck(hiss(4000, 0.5)))
    save_sound("common/firework", reverb(pop, 0.5, 0.3), level=-12)
    save_sound("common/refuse", series(0.1, buzz("G3", 0.11), buzz("E3", 0.2)), level=-5)
