"""The raw materials of sound: waves, noise, envelopes, filters and rooms.

A sound is an array of samples. Multiply it by a number to set its level, and `mix` the layers:

    thump = struck(sine((160, 50), 0.2))
    crack = struck(hiss(2000, 0.05))
    hit = reverb(mix(thump, 0.5 * later(0.01, crack)))

Every wave and hiss starts out about equally strong. A pitch or a cutoff is a `Curve`, in hertz:
one number, a tuple of numbers to sweep through, or an array such as `vibrato` gives.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]
Curve = float | tuple[float, ...] | Samples

RATE = 44_100  # samples a second
HIGHEST = 12_000  # overtones above this are left out: they would be shrill, or fold back as noise
TABLE = 4096  # samples in one cycle of a wave
SWEEP_HOP = 128  # samples between the settings of a moving filter
# The three resonances of a mouth, in hertz, that make each vowel.
VOWELS = {
    "ah": (730, 1090, 2440),
    "eh": (530, 1840, 2480),
    "ee": (270, 2290, 3010),
    "oh": (480, 820, 2410),
    "oo": (300, 870, 2240),
    "uh": (600, 1190, 2390),
}


# Time


def times(seconds: float) -> Samples:
    """The moment of each sample."""
    return np.arange(round(seconds * RATE)) / RATE


def later(seconds: float, sound: Samples) -> Samples:
    return np.pad(sound, (round(seconds * RATE), 0))


def mix(*layers: Samples) -> Samples:
    """Layers of any lengths, all starting together."""
    total = np.zeros(max(map(len, layers)))
    for layer in layers:
        total[: len(layer)] += layer
    return total


def series(gap: float, *sounds: Samples) -> Samples:
    """Each sound starts `gap` seconds after the one before it."""
    return mix(*(later(number * gap, sound) for number, sound in enumerate(sounds)))


def _through(points: Sequence[float] | Samples, count: int) -> Samples:
    places = np.linspace(0, len(points) - 1, count)
    return np.asarray(np.interp(places, np.arange(len(points)), points))


def _values(curve: Curve, count: int) -> Samples:
    """Ears hear ratios, so a sweep moves by equal ratios rather than by equal steps."""
    if isinstance(curve, tuple | np.ndarray):
        return np.exp(_through(np.log(curve), count))
    return np.full(count, float(curve))


def vibrato(pitch: Curve, seconds: float, rate: float = 5.5, depth: float = 0.01) -> Samples:
    """A pitch that wavers `rate` times a second. A depth of 0.06 is a semitone."""
    moments = times(seconds)
    return _values(pitch, len(moments)) * (1 + depth * np.sin(2 * np.pi * rate * moments))


# Sources


def tone(pitch: Curve, seconds: float, harmonics: Sequence[float]) -> Samples:
    """A wave with the given strengths at 1, 2, 3... times its pitch."""
    pitches = _values(pitch, round(seconds * RATE))
    kept = harmonics[: max(1, int(HIGHEST / pitches.max()))]
    cycle = np.fft.irfft(-1j * np.array([0, *kept]), TABLE)
    cycle /= np.sqrt(2) * cycle.std()
    place = (np.cumsum(pitches) - pitches[0]) / RATE % 1 * TABLE
    return np.asarray(np.interp(place, np.arange(TABLE + 1), np.append(cycle, cycle[0])))


def sine(pitch: Curve, seconds: float) -> Samples:
    return tone(pitch, seconds, [1])


def triangle(pitch: Curve, seconds: float) -> Samples:
    return tone(pitch, seconds, [n % 2 * (-1) ** (n // 2) / n**2 for n in range(1, 32)])


def square(pitch: Curve, seconds: float) -> Samples:
    return tone(pitch, seconds, [n % 2 / n for n in range(1, 128)])


def saw(pitch: Curve, seconds: float) -> Samples:
    return tone(pitch, seconds, [1 / n for n in range(1, 128)])


def noise(seconds: float, seed: int = 0) -> Samples:
    return np.random.default_rng(seed).uniform(-1, 1, round(seconds * RATE))


def _full_strength(sound: Samples) -> Samples:
    return np.asarray(sound / (np.sqrt(2) * sound.std()))


def hiss(pitch: Curve, seconds: float, focus: float = 1.5, seed: int = 0) -> Samples:
    """Noise around a pitch: a rumble at 100, a whoosh at 800. A focus of 10 whistles."""
    band = bandpass(noise(seconds, seed), pitch, focus)
    return _full_strength(lowpass(band, min(HIGHEST, 2.5 * float(np.max(pitch)))))


def ring(pitch: float, seconds: float, partials: dict[float, float], damping: float = 1) -> Samples:
    """Something struck. `partials` gives the strength at each multiple of the pitch.

    Whole multiples sound like a string; others like metal, wood or glass. The more `damping`,
    the sooner the high ones die.
    """
    layers = [
        strength * struck(np.sin(2 * np.pi * pitch * ratio * times(seconds / ratio**damping)))
        for ratio, strength in partials.items()
        if pitch * ratio < HIGHEST
    ]
    return mix(*layers)


def crackle(pitch: float, seconds: float, count: int, seed: int = 0) -> Samples:
    """`count` small ticks at random moments: embers, gravel, splinters, rattling links."""
    luck = np.random.default_rng(seed)
    ticks = (
        later(moment, struck(hiss(pitch * 2**octaves, 0.03, 4, seed + number)) * strength)
        for number, (moment, octaves, strength) in enumerate(
            luck.uniform((0, -0.7, 0.3), (seconds, 0.7, 1), (count, 3))
        )
    )
    return mix(*ticks)


# Envelopes


def faded(sound: Samples, attack: float = 0.005, release: float = 0.05) -> Samples:
    """Rises over its first `attack` seconds and falls over its last `release`."""
    moments = np.arange(len(sound)) / RATE
    rise = np.minimum(1, moments / max(attack, 1 / RATE))
    fall = np.minimum(1, moments[::-1] / max(release, 1 / RATE))
    return np.asarray(sound * rise * fall**2)


def struck(sound: Samples, attack: float = 0.002) -> Samples:
    """Starts at once and dies away over its whole length."""
    dying = np.exp(np.linspace(0, -5, len(sound)))
    return faded(sound * dying, attack, len(sound) / RATE / 5)


def shaped(sound: Samples, *levels: float) -> Samples:
    """Passes through evenly spaced levels: 0, 1, 0 swells and sinks."""
    return faded(sound * _through(levels, len(sound)), 0.003, 0.01)


def tremolo(sound: Samples, rate: Curve, depth: float = 0.5) -> Samples:
    """Flutters `rate` times a second. At about 30 it growls."""
    return sound * (1 - depth * (1 - sine(rate, len(sound) / RATE)) / 2)


# Filters and rooms


def _room_for(count: int) -> int:
    return 1 << (count + TABLE // 2).bit_length()  # transforms are quickest at a power of two


def _filtered(sound: Samples, cutoff: Curve, focus: float, order: int) -> Samples:
    """A resonant filter, applied to the spectrum. Order 0 keeps lows, 1 the middle, 2 highs."""

    def apply(piece: Samples, hertz: float) -> Samples:
        size = _room_for(len(piece))
        ratio = 1j * np.fft.rfftfreq(size, 1 / RATE) / hertz
        response = ratio**order / (ratio**2 + ratio / focus + 1)
        return np.fft.irfft(np.fft.rfft(piece, size) * response, size)

    if not isinstance(cutoff, tuple | np.ndarray):
        return apply(sound, cutoff)[: len(sound)]
    # A moving filter works on short overlapping pieces, each with a cutoff of its own.
    padded = np.pad(sound, (SWEEP_HOP, 2 * SWEEP_HOP))
    window = np.hanning(2 * SWEEP_HOP + 1)[:-1]
    starts = range(0, len(sound) + SWEEP_HOP, SWEEP_HOP)
    total = np.zeros(len(padded) + _room_for(len(window)))
    for start, hertz in zip(starts, _values(cutoff, len(starts)), strict=True):
        piece = apply(padded[start : start + len(window)] * window, hertz)
        total[start : start + len(piece)] += piece
    return total[SWEEP_HOP : SWEEP_HOP + len(sound)]


def lowpass(sound: Samples, cutoff: Curve, focus: float = 0.7) -> Samples:
    return _filtered(sound, cutoff, focus, 0)


def bandpass(sound: Samples, cutoff: Curve, focus: float = 2) -> Samples:
    return _filtered(sound, cutoff, focus, 1) / focus


def highpass(sound: Samples, cutoff: Curve, focus: float = 0.7) -> Samples:
    return _filtered(sound, cutoff, focus, 2)


def spoken(sound: Samples, vowels: str, size: float = 1) -> Samples:
    """A saw or a noise, through a mouth that glides over `vowels`, such as "oo ah".

    A giant's `size` is about 1.5, and a mouse's 0.5.
    """
    paths = zip(*(VOWELS[vowel] for vowel in vowels.split()), strict=True)
    bands = (
        strength * bandpass(sound, tuple(hertz / size for hertz in path), 6)
        for path, strength in zip(paths, (1, 0.7, 0.35), strict=True)
    )
    return _full_strength(mix(*bands))


def overdriven(sound: Samples, drive: float = 3) -> Samples:
    """Squashed peaks, for grit and weight."""
    return lowpass(np.tanh(drive * sound), 6000)


def echo(sound: Samples, delay: float, feedback: float = 0.35, repeats: int = 4) -> Samples:
    dull = lowpass(sound, 3000)
    return series(delay, sound, *(dull * feedback**n for n in range(1, repeats + 1)))


def reflections(sound: Samples, seconds: float, seed: int = 0) -> Samples:
    """Only what the walls of a room send back. High notes die first, and lows are kept out."""
    dull = struck(lowpass(noise(seconds, seed), 1800), 0.02)
    bright = struck(lowpass(noise(seconds / 2, seed + 100), 5000), 0.01)
    room = later(0.012, highpass(mix(dull, 0.6 * bright), 220))
    room /= 2 * np.sqrt(np.sum(room**2))
    length = len(sound) + len(room)
    size = _room_for(length)
    return np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(room, size), size)[:length]


def reverb(sound: Samples, seconds: float = 0.4, wet: float = 0.2) -> Samples:
    return mix(sound, wet * reflections(sound, seconds))
