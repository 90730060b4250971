"""The band. Each instrument takes a pitch in hertz and the seconds for which the note is held.

A note may ring on after that. Any function of this shape can be a voice in a tune.
"""

from collections.abc import Callable

import numpy as np

from art.tools import synth
from art.tools.synth import Samples, faded, hiss, lowpass, mix, ring, saw, sine, struck, tone

Instrument = Callable[[float, float], Samples]


# Plucked and struck


def _string(pitch: float, seconds: float, place: float, softness: float) -> Samples:
    """Plucking a string at `place` along it silences the harmonics that are still there."""
    partials = {float(n): np.sin(np.pi * n * place) / n**softness for n in range(1, 17)}
    return ring(pitch, seconds, partials, damping=0.7)


def _damped(sound: Samples, seconds: float, release: float) -> Samples:
    return faded(sound[: round((seconds + release) * synth.RATE)], 0, release)


def harp(pitch: float, seconds: float) -> Samples:
    """Round and ringing. Best from C3 to C6."""
    return _damped(_string(pitch, 2.4 * (220 / pitch) ** 0.4, 0.3, 1.7), seconds, 0.9)


def lute(pitch: float, seconds: float) -> Samples:
    """Bright and dry, with two strings to a note. Best from G2 to G5."""
    pair = mix(_string(pitch, 1.5, 0.17, 1.3), 0.5 * _string(pitch * 1.003, 1.3, 0.22, 1.3))
    return _damped(mix(pair, 0.08 * struck(hiss(1800, 0.02))), seconds, 0.18)


def pizzicato(pitch: float, seconds: float) -> Samples:
    """A short, tiptoeing pluck. Best from C3 to C5."""
    return _damped(_string(pitch, 0.5, 0.27, 1.4), seconds, 0.3)


def bass(pitch: float, seconds: float) -> Samples:
    """Plucked, with enough overtones for small speakers. Best from E1 to E3."""
    partials = {1.0: 1, 2: 0.7, 3: 0.4, 4: 0.2, 5: 0.1, 6: 0.05}
    return _damped(ring(pitch, 3, partials, damping=0.8), seconds, 0.06)


def bell(pitch: float, seconds: float) -> Samples:
    """A large bell, whose overtones make a minor chord. Best from C3 to C5."""
    partials = {0.5: 0.3, 1: 1, 1.003: 0.4, 1.19: 0.3, 1.5: 0.2, 2: 0.6, 3.01: 0.25, 4.1: 0.12}
    return _damped(ring(pitch, 3.5, partials, damping=0.6), seconds, 2)


def chime(pitch: float, seconds: float) -> Samples:
    """A music box. Best from C5 to C7."""
    partials = {1: 1, 1.002: 0.3, 2: 0.2, 4: 0.12, 5.4: 0.04}
    return _damped(ring(pitch, 1.8, partials), seconds, 0.8)


def marimba(pitch: float, seconds: float) -> Samples:
    """Wooden bars. Best from C3 to C6."""
    return _damped(ring(pitch, 0.7, {1: 1, 4: 0.3, 9.9: 0.06}), seconds, 0.4)


# Blown and bowed


def _sung(pitch: float, seconds: float, depth: float, scoop: float = 0) -> Samples:
    """A player slides up into a note, and lets it waver only once it has settled."""
    moments = synth.times(seconds)
    waver = depth * np.clip(moments * 2.5 - 0.4, 0, 1) * np.sin(2 * np.pi * 5.2 * moments)
    return np.asarray(pitch * (1 + waver - scoop * np.exp(-moments / 0.025)))


def flute(pitch: float, seconds: float) -> Samples:
    """Wooden and breathy. Best from C4 to C6."""
    length = seconds + 0.06
    body = tone(_sung(pitch, length, 0.006, 0.012), length, [1, 0.28, 0.16, 0.04, 0.02])
    breath = mix(0.03 * hiss(2 * pitch, length, 3), 0.12 * struck(hiss(3 * pitch, 0.06)))
    return faded(synth.shaped(mix(body, breath), 0.9, 1, 0.9, 0.75), 0.03, 0.1)


def reed(pitch: float, seconds: float) -> Samples:
    """Hollow, like a clarinet. Best from D3 to G5."""
    length = seconds + 0.04
    harmonics = [1, 0.15, 0.6, 0.15, 0.32, 0.08, 0.14, 0.03, 0.05]
    body = lowpass(tone(_sung(pitch, length, 0.004, 0.01), length, harmonics), 2800)
    return faded(synth.shaped(body, 1, 0.95, 0.75), 0.02, 0.08)


def fiddle(pitch: float, seconds: float) -> Samples:
    """One bowed string on a wooden box. Best from C3 to A5."""
    length = seconds + 0.05
    string = saw(_sung(pitch, length, 0.007, 0.008), length)
    box = mix(string, 0.6 * synth.bandpass(string, 480), 0.7 * synth.bandpass(string, 1500))
    return faded(synth.shaped(lowpass(box, 2600), 0.85, 1, 0.7), min(0.05, seconds / 5), 0.09)


def brass(pitch: float, seconds: float) -> Samples:
    """A horn that brightens as the breath arrives. Best from C3 to A5."""
    length = seconds + 0.05
    path = _sung(pitch, length, 0.003, 0.025)
    body = saw(path, length) + 0.35 * saw(path * 1.004, length)
    moments = synth.times(length)
    blare = np.minimum(1, moments / 0.06) * (0.55 + 0.45 * np.exp(-moments * 4))
    dull, bright = lowpass(body, 1.5 * pitch), lowpass(body, min(3200, 6 * pitch))
    return faded(dull * (1 - blare) + bright * blare, 0.015, 0.09)


def _ensemble(pitch: float, seconds: float) -> Samples:
    """Three players, never quite in tune with each other."""
    players = ((0.996, 4.6, 0.6), (1, 5.3, 1), (1.0045, 5.9, 0.6))
    return mix(
        *(
            strength * saw(synth.vibrato(pitch * tuning, seconds, rate, 0.003), seconds)
            for tuning, rate, strength in players
        )
    )


def pad(pitch: float, seconds: float) -> Samples:
    """Soft strings, for held chords. Best from G3 to C5."""
    return faded(lowpass(_ensemble(pitch, seconds + 0.4), 1300), min(0.3, seconds / 2), 0.55)


def choir(pitch: float, seconds: float) -> Samples:
    """Voices on "oh". Best from C3 to E5."""
    voices = _ensemble(pitch, seconds + 0.35)
    mouth = (synth.bandpass(voices, hertz, 3) for hertz in synth.VOWELS["oh"])
    body = lowpass(mix(0.35 * lowpass(voices, 500), *mouth), 2600)
    return faded(body, min(0.25, seconds / 2), 0.5)


def organ(pitch: float, seconds: float) -> Samples:
    """Pipes in octaves and fifths. Best from C2 to C5."""
    length = seconds + 0.06
    stops = [1, 0.7, 0.3, 0.4, 0, 0.14, 0, 0.12]
    pipes = tone(pitch, length, stops) + 0.25 * tone(pitch * 2.003, length, stops[:4])
    return faded(lowpass(pipes, 3200), 0.025, 0.1)


# Drums. Write their notes as x, which plays at middle C; another note retunes the drum.


def kick(pitch: float, seconds: float) -> Samples:
    skin = struck(sine((0.55 * pitch, 0.25 * pitch, 0.2 * pitch, 0.19 * pitch), 0.26))
    return mix(skin, 0.12 * struck(hiss(900, 0.025)))


def drum(pitch: float, seconds: float) -> Samples:
    """A frame drum, played with the hand."""
    skin = ring(0.42 * pitch, 0.32, {1: 1, 1.59: 0.55, 2.14: 0.35, 2.65: 0.2})
    return mix(skin, 0.25 * struck(hiss(800, 0.05)))


def timpani(pitch: float, seconds: float) -> Samples:
    """Tuned: write real notes, from D2 to A3."""
    skin = ring(pitch, 1.2, {1: 1, 1.5: 0.5, 1.99: 0.35, 2.44: 0.15, 2.9: 0.08})
    return mix(skin, 0.35 * struck(hiss(300, 0.1)))


def snare(pitch: float, seconds: float) -> Samples:
    return mix(0.7 * ring(0.72 * pitch, 0.12, {1: 1, 1.7: 0.5}), struck(hiss(2200, 0.17, 0.7)))


def shaker(pitch: float, seconds: float) -> Samples:
    return struck(hiss(19 * pitch, 0.09, 2), attack=0.012)


def tambourine(pitch: float, seconds: float) -> Samples:
    jingles = ring(15 * pitch, 0.2, {1: 1, 1.13: 0.8, 1.31: 0.7, 1.58: 0.5, 1.83: 0.3})
    return mix(0.25 * synth.tremolo(jingles, 55), struck(hiss(20 * pitch, 0.14)))


def woodblock(pitch: float, seconds: float) -> Samples:
    return mix(ring(3 * pitch, 0.08, {1: 1, 1.6: 0.4, 2.7: 0.2}), 0.2 * struck(hiss(2000, 0.01)))


def cymbal(pitch: float, seconds: float) -> Samples:
    return struck(hiss((18 * pitch, 13 * pitch), 1.6, 0.9), attack=0.006)
