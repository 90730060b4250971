"""Sound effects and music. With no audio device, all of this quietly does nothing."""

import io
import random
from collections.abc import Iterable
from pathlib import Path
from wave import Wave_write

from wickhollow.core.problems import Problem
from wickhollow.files.assets import OUR_ASSETS, Assets
from wickhollow.files.settings import Settings
from wickhollow.files.sounds import EXPORT, check_sound
from wickhollow.media.binding import ffi, quiet_terminal, rl

VOICES = 3  # how many copies of one effect can sound at once
PITCH_SPREAD = 0.06  # the ear tires of a sound that is exactly the same each time
UNREADABLE = f"is not a sound that can be played; {EXPORT}"


class Audio:
    def __init__(self, assets: Assets, settings: Settings) -> None:
        self.assets = assets
        self.settings = settings
        self.effects: dict[str, list[rl.Sound]] = {}
        self.just_played: set[str] = set()
        self.tune: str | None = None
        self.music: rl.Music | None = None
        self.music_bytes = b""
        with quiet_terminal():
            rl.InitAudioDevice()
        self.is_on = rl.IsAudioDeviceReady()

    def play(self, name: str, volume: float = 1, pitch: float = 1) -> None:
        if name in self.just_played:  # ten coins in one frame are one clink, not a blast
            return
        self.just_played.add(name)
        self.prepare([name])
        voice = next((voice for voice in self.effects[name] if not rl.IsSoundPlaying(voice)), None)
        if voice is not None:
            rl.SetSoundVolume(voice, volume * self.settings.effects / 100)
            # Not the game's dice: a sound must never change what happens next.
            rl.SetSoundPitch(voice, pitch + random.uniform(-PITCH_SPREAD, PITCH_SPREAD))
            rl.PlaySound(voice)

    def prepare(self, names: Iterable[str]) -> None:
        """Loads effects ahead of need, so that their first use does not delay a frame."""
        for name in names:
            if name not in self.effects:
                self.effects[name] = self.load_effect(name)

    def load_effect(self, name: str) -> "list[rl.Sound]":
        file = self.assets.sound(name)  # even in silence, so that a wrong name is always noticed
        if not self.is_on:
            return []
        wave = load_wave(file)
        sound = rl.LoadSoundFromWave(wave)
        rl.UnloadWave(wave)
        return [sound] + [rl.LoadSoundAlias(sound) for _ in range(VOICES - 1)]

    def play_tune(self, name: str, loop: bool = True) -> None:
        """Replaces the music, unless this tune is already playing."""
        if name == self.tune:
            return
        file = self.assets.tune(name)
        self.stop_tune()
        self.tune = name
        if not self.is_on:
            return
        # raylib reads from these bytes while it plays, and crashes if Python has freed them.
        self.music_bytes = data = music_from(file)
        music = rl.LoadMusicStreamFromMemory(file.suffix.lower().encode(), data, len(data))
        if not rl.IsMusicValid(music):
            raise Problem(UNREADABLE, file)
        music.looping = loop
        self.music = music
        rl.PlayMusicStream(music)

    def stop_tune(self) -> None:
        if self.music is not None:
            rl.UnloadMusicStream(self.music)
        self.tune = self.music = None

    def update(self) -> None:
        """Once a frame: music is decoded a little at a time."""
        self.just_played.clear()
        if self.is_on:
            rl.SetMasterVolume(self.settings.volume / 100)
        if self.music is not None:
            rl.SetMusicVolume(self.music, self.settings.music / 100)
            rl.UpdateMusicStream(self.music)

    def unload_effects(self) -> None:
        for voices in self.effects.values():
            for alias in voices[1:]:
                rl.UnloadSoundAlias(alias)
            if voices:
                rl.UnloadSound(voices[0])
        self.effects.clear()

    def close(self) -> None:
        self.stop_tune()
        self.unload_effects()
        if self.is_on:
            rl.CloseAudioDevice()


def read_sound(file: Path) -> bytes:
    return file.read_bytes() if file.is_relative_to(OUR_ASSETS) else check_sound(file)


def load_wave(file: Path) -> "rl.Wave":
    data = read_sound(file)
    wave = rl.LoadWaveFromMemory(file.suffix.lower().encode(), data, len(data))
    if not rl.IsWaveValid(wave):
        raise Problem(UNREADABLE, file)
    return wave


def music_from(file: Path) -> bytes:
    """raylib can load any kind of WAV whole, as 16-bit samples, but can stream only a few kinds."""
    if file.suffix.lower() != ".wav" or (wave := load_wave(file)).sampleSize != 16:
        return read_sound(file)
    rewritten = io.BytesIO()
    with Wave_write(rewritten) as writer:
        writer.setparams((wave.channels, 2, wave.sampleRate, 0, "NONE", ""))
        writer.writeframes(ffi.buffer(wave.data, wave.frameCount * wave.channels * 2))
    rl.UnloadWave(wave)
    return rewritten.getvalue()
