"""The pictures and sounds that the view asks for. Those of the fighters are in the TOML."""

from enum import StrEnum


class Sheet(StrEnum):
    SQUARE = "town/square"
    SQUARE_AT_DAWN = "town/square_at_dawn"
    WICK = "town/wick"
    CAULDRON = "town/cauldron"
    FIRE = "town/fire"
    ICONS = "town/icons"
    RELICS = "town/relics"
    SHOTS = "town/shots"
    BREWER = "town/folk/brewer"
    INNKEEPER = "town/folk/innkeeper"
    BARD = "town/folk/bard"
    BAKER = "town/folk/baker"
    CHILD = "town/folk/child"
    WATCHMAN = "town/folk/watchman"
    SMOKE = "title/smoke"
    CAT = "title/cat"
    BAT = "title/bat"
    STAR = "title/star"
    SQUIRREL = "title/squirrel"
    EFFECTS = "crawl/effects"


class Sound(StrEnum):
    CHATTER = "town/chatter"
    BREW = "town/brew"
    GOOD_POTION = "town/good_potion"
    BAD_POTION = "town/bad_potion"
    FANFARE = "town/fanfare"
    RELIC = "town/relic"
    BELL = "town/bell"
    FIREWORK = "town/firework"
    CRITICAL = "town/critical"
    STEP = "crawl/step"
    DRINK = "crawl/drink"
    DOOR = "crawl/door"
    GATE = "crawl/gate"
    STAIRS = "crawl/stairs"
    PAGE = "crawl/inventory"
    PICKUP = "crawl/pickup"
    HIT = "crawl/hit"
    HURT = "crawl/hurt"
    BLAST = "crawl/blast"
    HERO_DIES = "crawl/hero_dies"


class Tune(StrEnum):
    SQUARE = "town/square"
    FIGHT = "town/fight"
