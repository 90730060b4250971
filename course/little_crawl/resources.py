"""Pictures, letters and sounds. Each is loaded the first time that it is asked for."""

from enum import Enum
from functools import cache
from pathlib import Path

import pyray as rl

ASSETS = Path(__file__).parent / "assets"
WIDTH, HEIGHT = 480, 270  # of the canvas, in pixels


class Sheet(Enum):
    TITLE = "title.png"
    HERO = "hero.png"
    TILES = "dungeon.png"
    PROPS = "props.png"
    SPARKS = "sparks.png"
    ICONS = "icons.png"
    DOLL = "doll.png"
    RAT = "rat.png"
    SNEK = "snek.png"
    GHUST = "ghust.png"
    TROLL = "troll.png"
    TORTILE = "tortile.png"
    BLORB = "blorb.png"
    DUDEBRO = "dudebro.png"
    MUNK = "munk.png"
    MODERATOR = "moderator.png"
    SHOTS = "shots.png"


def load_image(name: str) -> rl.Image:
    # Python reads the file, because raylib would not tell us if it were missing.
    data = (ASSETS / "pictures" / name).read_bytes()
    return rl.load_image_from_memory(".png", data, len(data))


@cache
def texture(sheet: Sheet) -> rl.Texture:
    return rl.load_texture_from_image(load_image(sheet.value))


@cache
def canvas() -> rl.RenderTexture:
    return rl.load_render_texture(WIDTH, HEIGHT)


@cache
def font() -> rl.Font:
    return rl.load_font_from_image(load_image("font.png"), rl.MAGENTA, ord(" "))


class Sound(Enum):
    MUSIC = "cellar.ogg"
    CHEST = "chest.ogg"
    BARREL = "barrel.ogg"
    DOOR = "door.ogg"
    STAIRS = "stairs.ogg"
    REFUSE = "refuse.ogg"
    CLICK = "click.ogg"
    COIN = "coin.ogg"
    PICK_UP = "pickup.ogg"
    SWING = "swing.ogg"
    HIT = "hit.ogg"
    CLANG = "clang.ogg"
    DIE = "monster_dies.ogg"
    MAGIC = "shield.ogg"


@cache
def load_sound(sound: Sound) -> rl.Sound:
    data = (ASSETS / "sounds" / sound.value).read_bytes()
    return rl.load_sound_from_wave(rl.load_wave_from_memory(".ogg", data, len(data)))


def play(sound: Sound) -> None:
    if rl.is_audio_device_ready():  # with no loudspeaker, the game goes on in silence
        rl.play_sound(load_sound(sound))


def keep_playing(sound: Sound) -> None:
    if rl.is_audio_device_ready() and not rl.is_sound_playing(load_sound(sound)):
        play(sound)
