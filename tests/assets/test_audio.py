"""Measures every sound and tune, and the tools that make and measure them."""

import numpy as np
import pytest
import soundfile

from art.tools import audio, instruments, synth
from art.tools.audio import ASSETS
from art.tools.mixing import gain, loudest, loudness, performed, seam_click
from art.tools.score import Tune, Voice, accompany, hz, transposed
from art.tools.synth import RATE

SOUNDS = sorted((ASSETS / "sounds").rglob("*.ogg"))
TUNES = sorted((ASSETS / "music").rglob("*.ogg"))
PLAYED_ONCE = {"victory", "defeat"}
FLUTE = Voice(instruments.flute)


def label(file):
    return f"{file.parent.name}/{file.stem}"


def read_unclipped(file):
    samples, rate = soundfile.read(file, dtype="float32")
    assert rate == RATE
    assert np.abs(samples).max() < 0.98
    return samples


def assert_starts_at_once_and_ends_quietly(samples):
    heights = np.abs(samples)
    assert heights[: RATE // 25].max() > heights.max() * gain(-32)
    assert heights[0].max() < 0.05
    assert heights[-RATE // 500 :].max() < 0.003


def test_there_is_audio_to_measure_and_all_assets_fit_in_15_mb():
    assert SOUNDS
    assert TUNES
    assert sum(file.stat().st_size for file in ASSETS.rglob("*") if file.is_file()) < 15_000_000


@pytest.mark.parametrize("file", SOUNDS, ids=label)
def test_sound(file):
    samples = read_unclipped(file)
    assert 0.02 < len(samples) / RATE <= 4
    assert -30 < loudest(samples) < -11  # from a footstep to a blast
    assert_starts_at_once_and_ends_quietly(samples)


@pytest.mark.parametrize("file", TUNES, ids=label)
def test_tune(file):
    samples = read_unclipped(file)
    assert loudness(samples) == pytest.approx(-22, abs=1)
    if file.stem in PLAYED_ONCE:
        assert 8 <= len(samples) / RATE <= 15
        assert_starts_at_once_and_ends_quietly(samples)
    else:
        assert len(samples) / RATE >= 40
        assert seam_click(samples) < 0.01
        assert np.abs(samples[-RATE // 4 :]).max() > 0.005, "it falls silent before it repeats"


def test_loudness_is_in_decibels_and_leaves_out_pauses():
    note = synth.sine(400, 5)
    assert loudness(note) == pytest.approx(-3, abs=0.5)
    assert loudest(note / 10) == pytest.approx(-23, abs=0.5)
    assert loudness(synth.later(5, note)) == pytest.approx(loudness(note), abs=0.2)


def test_a_wave_that_is_cut_in_mid_swing_clicks():
    assert seam_click(synth.sine(100, 1) / 10) < 0.0001
    assert seam_click(synth.sine(100, 1.0025) / 10) > 0.09


def test_a_high_saw_has_only_its_own_harmonics():
    spectrum = np.abs(np.fft.rfft(synth.saw(3001, 1)))
    assert np.flatnonzero(spectrum > spectrum.max() / 1000).tolist() == [3001, 6002, 9003]


def test_a_moving_filter_that_stands_still_matches_a_fixed_one():
    noise = synth.noise(0.1)
    assert np.allclose(synth.lowpass(noise, (900, 900)), synth.lowpass(noise, 900), atol=0.001)


@pytest.mark.parametrize(
    "name",
    [
        "harp",
        "lute",
        "pizzicato",
        "bass",
        "bell",
        "chime",
        "marimba",
        "flute",
        "reed",
        "fiddle",
        "brass",
        "pad",
        "organ",
    ],
)
def test_instruments_are_in_tune(name):
    spectrum = np.abs(np.fft.rfft(getattr(instruments, name)(hz("A4"), 0.8), RATE))
    assert spectrum.argmax() == pytest.approx(440, abs=2)


def test_a_score_gives_each_note_its_key_and_time():
    low = Voice(instruments.bass)
    tune = Tune(120, 4, [{FLUTE: "C4:2 - F#4+Bb4 | -:3.5 x:.5", low: "A2:4"}, {low: "C2:4"}])
    assert tune.seconds == 6
    assert [(note.key, note.start, note.seconds) for note in tune.notes()] == [
        (60, 0, 1),
        (66, 1.5, 0.5),
        (70, 1.5, 0.5),
        (60, 3.75, 0.25),
        (45, 0, 2),
        (45, 2, 2),
        (36, 4, 2),
    ]


@pytest.mark.parametrize(
    ("part", "message"),
    [("C4:3", "has 3 steps, not 4"), ("H4:4", "H4 is not a note"), ("C4:4 | D4:4", "cannot fill")],
)
def test_a_slip_in_a_score_is_named(part, message):
    with pytest.raises(ValueError, match=message):
        Tune(120, 4, [{FLUTE: part, Voice(instruments.drum): "x:4 | x:4 | x:4"}]).notes()


def test_backing_follows_the_chords():
    backing = accompany("Dm | Bb A7", "1 5? c:2", "C3")
    assert backing == "D3:1 A3?:1 D3+F3+A3:2\nBb3:1 F4?:1 C#3+E3+G3+A3:2\n"
    assert transposed("B3:2 - Eb4!", 1) == "C4:2 - E4!"


def test_the_end_of_a_loop_rings_on_into_its_start():
    loop = performed(Tune(240, 4, [{FLUTE: "-:3 A4"}]), loop=True)
    assert loop.shape == (RATE, 2)
    assert np.abs(loop[: RATE // 10]).max() > np.abs(loop).max() / 10
    assert seam_click(loop) < 0.001


def test_two_builds_give_the_same_readable_file(tmp_path, monkeypatch):
    monkeypatch.setattr(audio, "ASSETS", tmp_path)
    for name in ("first", "second"):
        audio.save_sound(name, synth.struck(synth.hiss(800, 0.3)), level=-5)
    first, second = sorted(tmp_path.rglob("*.ogg"))
    assert first.read_bytes() == second.read_bytes()
    assert loudest(read_unclipped(first)) == pytest.approx(-20, abs=0.5)
