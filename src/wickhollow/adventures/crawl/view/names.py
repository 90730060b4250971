"""The pictures and sounds that the view asks for. Those of monsters and items are in the TOML."""

from enum import StrEnum

from wickhollow.media.sprites import FEET, MIDDLE
from wickhollow.media.sprites import Sheet as LoadedSheet
from wickhollow.media.stage import Media


class Sheet(StrEnum):
    ITEMS = "crawl/items"
    HELD = "crawl/held"
    SHOTS = "crawl/shots"
    EFFECTS = "crawl/effects"
    PROPS = "crawl/props"
    MORE_PROPS = "crawl/more_props"
    SYMBOLS = "common/symbols"


class Sound(StrEnum):
    STEP = "crawl/step"
    HIT = "crawl/hit"
    HIT_HEAVY = "crawl/hit_heavy"
    CLANG = "crawl/clang"
    HURT = "crawl/hurt"
    HERO_DIES = "crawl/hero_dies"
    MONSTER_DIES = "crawl/monster_dies"
    WINDUP = "crawl/windup"
    CHEST = "crawl/chest"
    BARREL = "crawl/barrel"
    DOOR = "crawl/door"
    GATE = "crawl/gate"
    LOCKED = "crawl/locked"
    PLATE = "crawl/plate"
    STAIRS = "crawl/stairs"
    SIGN = "crawl/sign"
    LEVER = "crawl/lever"
    TOLL = "crawl/toll"
    SECRET = "crawl/secret"
    PORTAL = "crawl/portal"
    SPIKES = "crawl/spikes"
    VENT = "crawl/vent"
    UNLOCK = "crawl/unlock"
    TALK = "crawl/talk"
    APPEAR = "crawl/appear"
    KINDLE = "crawl/kindle"
    COIN = "crawl/coin"
    PICKUP = "crawl/pickup"
    DROP = "crawl/drop"
    EQUIP = "crawl/equip"
    BLAST = "crawl/blast"
    BUFF_ENDS = "crawl/buff_ends"
    INVENTORY = "crawl/inventory"
    HEARTBEAT = "crawl/heartbeat"


class Tune(StrEnum):
    CELLAR = "crawl/cellar"
    BOSS = "crawl/boss"


def creature(media: Media, sprite: str) -> LoadedSheet:
    return media.sprites.anchored(sprite, FEET)


def picture(media: Media, sheet: Sheet, name: str) -> LoadedSheet:
    """The sheet to draw `name` from: ours or, for a name with a folder in it, a maker's own."""
    return media.sprites.anchored(name, MIDDLE) if "/" in name else media.sprites[sheet]


def prop_sheet(media: Media, animation: str) -> LoadedSheet:
    more = media.sprites[Sheet.MORE_PROPS]
    return more if animation in more.animations else media.sprites[Sheet.PROPS]
