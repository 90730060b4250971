"""Moving, turning and choosing the tool in hand."""

from wickhollow.adventures.duel.rules.content import Tool
from wickhollow.adventures.duel.rules.events import Event, Selected, Turned
from wickhollow.adventures.duel.rules.state import Aim, Hero
from wickhollow.core.geometry import CANVAS, Rect, Vec

# The bottom third of the screen, but for a strip in which the wand would be out of sight.
WAND_AREA = Rect(0, CANVAS.height * 2 / 3, CANVAS.width, CANVAS.height / 3 - 40)


def reach(tool: Tool) -> Rect:
    return CANVAS if tool is Tool.SWORD else WAND_AREA


def move_to(hero: Hero, point: Vec) -> list[Event]:
    hero.tip = reach(hero.tool).nearest_to(point)
    return []


def turn(hero: Hero, way: int) -> list[Event]:
    if not Aim.NORTH_WEST <= hero.aim + way <= Aim.NORTH_EAST:
        return []
    hero.aim = Aim(hero.aim + way)
    return [Turned()]


def select(hero: Hero, tool: Tool) -> list[Event]:
    if tool is hero.tool:
        return []
    hero.tool = tool
    move_to(hero, hero.tip)  # the wand may not stay where the sword was
    return [Selected(tool)]
