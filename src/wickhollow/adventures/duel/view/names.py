"""The pictures, sounds and colours that the view asks for. The creatures' own are in the TOML."""

from enum import StrEnum

from wickhollow.adventures.duel.rules.content import Tool
from wickhollow.media import palette


class Sheet(StrEnum):
    WAND = "duel/wand"
    SWORD = "duel/sword"
    MAGIC = "duel/magic"
    BLOWS = "duel/blows"
    FLAME = "duel/flame"
    HAZE = "duel/haze"


class Sound(StrEnum):
    FIRE = "duel/fire"
    ICE = "duel/ice"
    MAGIC = "duel/magic"
    POISON = "duel/poison"
    HEALING = "duel/healing"
    SWORD = "duel/sword"
    CATCHER = "duel/catcher"
    FIRE_HIT = "duel/fire_hit"
    ICE_HIT = "duel/ice_hit"
    MAGIC_HIT = "duel/magic_hit"
    POISON_HIT = "duel/poison_hit"
    SWORD_HIT = "duel/sword_hit"
    IMMUNE = "duel/immune"
    PARRY = "duel/parry"
    SELECT = "duel/select"
    FIZZLE = "duel/fizzle"
    WINDUP = "duel/windup"
    MISS = "duel/miss"
    HURT = "duel/hurt"
    WARD = "duel/ward"
    BEATEN = "duel/beaten"
    HEARTBEAT = "duel/heartbeat"


USE_SOUNDS = {tool: Sound[tool.name] for tool in Tool}
HIT_SOUNDS = {
    Tool.FIRE: Sound.FIRE_HIT,
    Tool.ICE: Sound.ICE_HIT,
    Tool.MAGIC: Sound.MAGIC_HIT,
    Tool.POISON: Sound.POISON_HIT,
    Tool.SWORD: Sound.SWORD_HIT,
}

BEATEN_SPARKS = [palette.YELLOW, palette.CREAM, palette.AMBER]

# Each tool's own colour, and then lighter ones for its sparks and its text.
COLORS = {
    Tool.FIRE: [palette.RED, palette.ORANGE, palette.AMBER],
    Tool.ICE: [palette.BLUE, palette.SKY, palette.ICE],
    Tool.MAGIC: [palette.PURPLE, palette.ORCHID, palette.PINK],
    Tool.POISON: [palette.GREEN, palette.GREEN, palette.LIME],
    Tool.HEALING: [palette.YELLOW, palette.AMBER, palette.YELLOW],
    Tool.SWORD: [palette.STONE, palette.MIST, palette.CREAM],
    Tool.CATCHER: [palette.TEAL, palette.TEAL, palette.ICE],
}
