"""The race's pictures and sounds, and where things lie on the canvas."""

from enum import StrEnum

from wickhollow.adventures.squirrel.rules.content import Look
from wickhollow.core.geometry import Rect

BOARD = Rect(0, 0, 480, 304)
CARDS = Rect(0, 304, 480, 56)
MASTER = Rect(480, 0, 160, 42)
LOG = Rect(480, 42, 160, 218)
TRAY = Rect(480, 260, 160, 100)
ARENA = Rect(0, 36, 480, 196)  # a fight opens across the board
ARENA_BAR = Rect(0, 232, 480, 36)


class Sheet(StrEnum):
    PIECES = "squirrel/pieces"
    CLASS_PIECES = "squirrel/class_pieces"
    PORTRAITS = "squirrel/portraits"
    PRINCESS = "squirrel/princess"
    CAGE = "squirrel/cage"
    MASTER = "squirrel/master"
    DIE = "squirrel/die"
    ICONS = "squirrel/icons"
    UPGRADES = "squirrel/upgrades"
    HALO = "squirrel/halo"
    SLASH = "squirrel/slash"
    POOF = "squirrel/poof"
    RESCUE = "squirrel/stages/rescue"


class Icon(StrEnum):
    """Frames of the sheet of icons. It also has one for each item and each stat."""

    POINT = "point"
    NO_POINT = "no_point"
    STAR = "star"
    POINTER = "pointer"


class Sound(StrEnum):
    DICE = "squirrel/dice"
    LAND = "squirrel/land"
    HOP = "squirrel/hop"
    TUNNEL = "squirrel/tunnel"
    TURN = "squirrel/turn"
    SAFE = "squirrel/safe"
    TREASURE = "squirrel/treasure"
    FOUNTAIN = "squirrel/fountain"
    DRINK = "squirrel/drink"
    UPGRADE = "squirrel/upgrade"
    CHATTER = "squirrel/chatter"
    ROAR = "squirrel/roar"
    SWING = "squirrel/swing"
    HIT = "squirrel/hit"
    BITE = "squirrel/bite"
    POOF = "squirrel/poof"
    FLEE = "squirrel/flee"
    KNOCKOUT = "squirrel/knockout"
    UNLOCK = "squirrel/unlock"


class Tune(StrEnum):
    BOARD = "squirrel/board"
    BOSS = "squirrel/boss"


def stage_picture(look: Look) -> str:
    return f"squirrel/stages/{look.value}"
