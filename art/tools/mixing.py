"""Plays a tune's notes into stereo samples, and measures and evens out loudness."""

import functools

import numpy as np

from art.tools import synth
from art.tools.score import Note, Tune, Voice, hz
from art.tools.synth import RATE, Samples

BLOCK = 1024  # samples that are measured together
LONGEST_RING = 4  # seconds that a tune's last note may go on sounding
CEILING = 0.8  # Vorbis makes peaks a little higher than they were


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def _powers(sound: Samples, blocks: int) -> Samples:
    """The power of each stretch of `blocks` blocks, weighted roughly as ears weigh pitches."""
    channels = sound.reshape(len(sound), -1).T.astype(np.float32)
    channels = np.pad(channels, ((0, 0), (0, -len(sound) % BLOCK)))
    spectra = np.abs(np.fft.rfft(channels.reshape(len(channels), -1, BLOCK))) ** 2
    squares = np.fft.rfftfreq(BLOCK, 1 / RATE) ** 2
    weights = squares / (squares + 80**2) * (1 + 1.5 * squares / (squares + 1800**2))
    powers = (spectra.mean(axis=0) * weights).sum(axis=1) * 2 / BLOCK**2
    return np.convolve(powers, np.ones(blocks) / blocks)


def loudest(sound: Samples) -> float:
    """In decibels below full scale, the loudest tenth of a second: how an effect is heard."""
    return float(10 * np.log10(_powers(sound, 4).max()))


def loudness(sound: Samples) -> float:
    """In decibels below full scale, the average that leaves out pauses: how music is heard."""
    powers = _powers(sound, 16)
    return float(10 * np.log10(powers[powers > powers.max() / 30].mean()))


def seam_click(loop: Samples) -> float:
    """How much more sharply the wave bends where its end meets its start than anywhere near."""
    joined = np.concatenate([loop[-BLOCK:], loop[:BLOCK]])
    bends = np.abs(np.diff(joined, 2, axis=0))
    seam = [BLOCK - 2, BLOCK - 1]
    return float(bends[seam].max() - np.delete(bends, seam, axis=0).max())


def limited(sound: Samples) -> Samples:
    """Rounds off the few peaks that come near the ceiling, and leaves the rest alone."""
    knee = 0.7 * CEILING
    plain = np.clip(sound, -knee, knee)
    return np.asarray(plain + (CEILING - knee) * np.tanh((sound - plain) / (CEILING - knee)))


def _track(tune: Tune, voice: Voice, notes: list[Note]) -> Samples:
    play = functools.cache(voice.instrument)
    luck = np.random.default_rng(len(notes))
    track: Samples = np.zeros(round((tune.seconds + LONGEST_RING) * RATE))
    for note in notes:
        # No player is exactly on time or equally strong twice, and that sounds alive.
        start = round((note.start + luck.uniform(0, 0.007)) * RATE)
        sound = play(hz(note.key), note.seconds)[: len(track) - start]
        track[start : start + len(sound)] += sound * note.strength * luck.uniform(0.88, 1)
    if voice.echo:
        track = synth.echo(track, voice.echo * 60 / tune.tempo)[: len(track)]
    return track * gain(voice.level - loudness(track))


def performed(tune: Tune, loop: bool) -> Samples:
    """Rows of left and right. In a loop, what rings on past the end is heard at the start."""
    notes = tune.notes()
    length = round(tune.seconds * RATE)
    dry = np.zeros((2, round((tune.seconds + LONGEST_RING) * RATE)))
    to_room = np.zeros(dry.shape[1])
    for voice in dict.fromkeys(note.voice for note in notes):
        track = _track(tune, voice, [note for note in notes if note.voice is voice])
        dry[0] += track * np.sqrt((1 - voice.pan) / 2)
        dry[1] += track * np.sqrt((1 + voice.pan) / 2)
        to_room += track * voice.reverb
    # Each ear hears different reflections, which is what makes a room sound wide.
    ears = [
        synth.highpass(synth.mix(side, synth.reflections(to_room, tune.room, seed)), 35)
        for seed, side in enumerate(dry)
    ]
    stereo = np.stack(ears, axis=1)
    if loop:
        laps = np.pad(stereo, ((0, -len(stereo) % length), (0, 0))).reshape(-1, length, 2)
        return np.asarray(laps.sum(axis=0))
    return stereo
