"""Each tool's key, pictures, colours and sounds. The rest of the view looks them up here."""

from dataclasses import dataclass

from wickhollow.adventures.duel.rules.content import Content, Tool
from wickhollow.adventures.duel.view.names import Sound
from wickhollow.core.adventure import forgotten
from wickhollow.media import palette
from wickhollow.media.bindings import Action
from wickhollow.media.palette import Color


@dataclass(frozen=True)
class Look:
    key: Action  # that takes the tool in hand
    icon: str  # an animation of Sheet.MAGIC
    colors: list[Color]  # its own colour, and then lighter ones for its sparks and its text
    sound: Sound


def look_of(tool: Tool) -> Look:
    """On most pads B is red, X blue, A green and Y yellow, like the spells that they stand for."""
    match tool:
        case Tool.FIRE:
            key = Action("duel.fire", "Fire", ("letter f", "1"), ("pad b",))
            return Look(key, "fire", [palette.RED, palette.ORANGE, palette.AMBER], Sound.FIRE)
        case Tool.ICE:
            key = Action("duel.ice", "Ice", ("letter i", "2"), ("pad x",))
            return Look(key, "ice", [palette.BLUE, palette.SKY, palette.ICE], Sound.ICE)
        case Tool.MAGIC:
            key = Action("duel.magic", "Magic", ("letter m", "3"), ("pad up",))
            return Look(key, "magic", [palette.PURPLE, palette.ORCHID, palette.PINK], Sound.MAGIC)
        case Tool.POISON:
            key = Action("duel.poison", "Poison", ("letter p", "4"), ("pad a",))
            return Look(key, "poison", [palette.GREEN, palette.GREEN, palette.LIME], Sound.POISON)
        case Tool.HEALING:
            key = Action("duel.healing", "Healing", ("letter h", "5"), ("pad y",))
            return Look(
                key, "healing", [palette.YELLOW, palette.AMBER, palette.YELLOW], Sound.HEALING
            )
        case Tool.SWORD:
            key = Action("duel.sword", "Sword", ("letter s", "6"), ("pad down",))
            return Look(key, "sword", [palette.STONE, palette.MIST, palette.CREAM], Sound.SWORD)
        case Tool.CATCHER:
            key = Action("duel.catcher", "Catcher", ("letter c", "7"), ("pad lt",))
            return Look(key, "catcher", [palette.TEAL, palette.TEAL, palette.ICE], Sound.CATCHER)
        case _:
            forgotten(tool)


LOOKS = {tool: look_of(tool) for tool in Tool}


@dataclass(frozen=True)
class Pellet:
    flying: str  # two animations of Sheet.MAGIC
    splash: str
    hit_sound: Sound
    gravity: float  # of the sparks that it leaves: embers rise, frost sinks and poison drips


PELLETS = {
    Tool.FIRE: Pellet("fire_pellet", "fire_splash", Sound.FIRE_HIT, -0.05),
    Tool.ICE: Pellet("ice_pellet", "ice_splash", Sound.ICE_HIT, 0.02),
    Tool.MAGIC: Pellet("magic_pellet", "magic_splash", Sound.MAGIC_HIT, 0),
    Tool.POISON: Pellet("poison_pellet", "poison_splash", Sound.POISON_HIT, 0.12),
}


def check_pellets(content: Content) -> None:
    """A spell with no pellet is caught as the duel opens, and not when it is first cast."""
    for spell in content.spells:
        if spell not in PELLETS:
            raise NotImplementedError(f"{spell} has no pellet: add it to PELLETS in {__file__}")
