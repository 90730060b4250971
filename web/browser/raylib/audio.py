"""Sound. A wave is a recording, and a sound is a voice that can play one.

The page decodes and plays them, in web/scripts/speakers.ts.
"""

import itertools
from pathlib import Path

from web.browser import host
from web.browser.raylib.pictures import is_valid, read_file
from web.browser.raylib.structs import Music, Sound, Wave

# The menu does not wait for our music and sounds. The build puts this, and a name, in their files.
FETCH_LATER = b"fetch later: "

numbers = itertools.count(1)
playing: set[int] = set()  # the page says when a voice falls silent
volumes = {"master": 1.0}


def nothing_to_do(*_arguments: object) -> None:
    pass


InitAudioDevice = CloseAudioDevice = UpdateMusicStream = UnloadWave = nothing_to_do
IsWaveValid = IsSoundValid = IsMusicValid = is_valid


def IsAudioDeviceReady() -> bool:
    return True


def SetMasterVolume(volume: float) -> None:
    if volume != volumes["master"]:
        volumes["master"] = volume
        host.tell("SetMasterVolume", volume)


def GetMasterVolume() -> float:
    return volumes["master"]


def LoadWaveFromMemory(_ending: bytes, data: bytes, length: int) -> Wave:
    wave = Wave(next(numbers))
    if data.startswith(FETCH_LATER):
        host.tell("FetchRecording", wave.id, data.removeprefix(FETCH_LATER).decode())
    else:
        host.tell("KeepRecording", wave.id, data[:length])
    return wave


def LoadSoundFromWave(wave: Wave) -> Sound:
    return Sound(next(numbers), wave)


def LoadSound(name: bytes) -> Sound:
    return LoadSoundFromWave(load_wave(name))


def load_wave(name: bytes) -> Wave:
    data = read_file(name)
    return LoadWaveFromMemory(Path(name.decode()).suffix.encode(), data, len(data))


def LoadSoundAlias(sound: Sound) -> Sound:
    return LoadSoundFromWave(sound.wave)


def LoadMusicStreamFromMemory(ending: bytes, data: bytes, length: int) -> Music:
    return Music(next(numbers), LoadWaveFromMemory(ending, data, length), looping=True)


def LoadMusicStream(name: bytes) -> Music:
    return Music(next(numbers), load_wave(name), looping=True)


def PlaySound(sound: Sound) -> None:
    playing.add(sound.id)
    host.tell("StartVoice", sound.id, sound.wave.id, sound.volume, sound.pitch, sound.looping)


def StopSound(sound: Sound) -> None:
    playing.discard(sound.id)
    host.tell("StopVoice", sound.id)


def IsSoundPlaying(sound: Sound) -> bool:
    return sound.id in playing


def SetSoundVolume(sound: Sound, volume: float) -> None:
    if volume != sound.volume:
        sound.volume = volume
        host.tell("SetVoiceVolume", sound.id, volume)


def SetSoundPitch(sound: Sound, pitch: float) -> None:
    sound.pitch = pitch


def UnloadSound(sound: Sound) -> None:
    StopSound(sound)
    host.tell("DropRecording", sound.wave.id)


UnloadSoundAlias = StopMusicStream = StopSound
PlayMusicStream = PlaySound
IsMusicStreamPlaying = IsSoundPlaying
SetMusicVolume = SetSoundVolume
UnloadMusicStream = UnloadSound
