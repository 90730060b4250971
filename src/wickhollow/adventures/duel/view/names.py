"""The pictures and sounds that the view asks for. Each creature's own are named in the TOML."""

from enum import StrEnum


class Sheet(StrEnum):
    WAND = "duel/wand"
    SWORD = "duel/sword"
    MAGIC = "duel/magic"
    BLOWS = "duel/blows"
    GUARD = "duel/guard"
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
    GUARD = "duel/guard_up"
    SHATTER = "duel/guard_broken"
    BEATEN = "duel/beaten"
    HEARTBEAT = "duel/heartbeat"
