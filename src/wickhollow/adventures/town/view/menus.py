"""What can be chosen: cards for classes and dungeons, the dock's buttons, and the picture."""

from dataclasses import dataclass

from wickhollow.adventures.town.rules import commands
from wickhollow.adventures.town.rules.commands import RETURN, Command, Offer, choices
from wickhollow.adventures.town.rules.content import Content
from wickhollow.adventures.town.rules.dungeons import bosses_left
from wickhollow.adventures.town.rules.state import Place, State
from wickhollow.adventures.town.view import cards, dock, square
from wickhollow.adventures.town.view.actor import Actor
from wickhollow.adventures.town.view.scene import Scene
from wickhollow.core.adventure import forgotten
from wickhollow.core.geometry import CANVAS, Rect, Vec
from wickhollow.media import menu
from wickhollow.media.menu import Button

# In the square, the buttons stand in the same order as the places that they lead to.
LEFT_TO_RIGHT = [
    commands.PlayAtTavern(),
    commands.Drink(),
    commands.Chat(),
    commands.InspectHero(),
    commands.GoToGate(),
]


def buttons(state: State, content: Content) -> list[Button]:
    match state.place:
        case Place.ARRIVAL:
            return [class_card(name, content) for name in content.classes]
        case Place.GATE:
            left = bosses_left(state, content)
            back = menu.column([(RETURN.label, RETURN.command)], CANVAS.center.x, 262, 120)
            return [*(dungeon_card(boss, left, content) for boss in left), *back]
        case Place.SQUARE:
            return dock.buttons(sorted(choices(state, content), key=place_in_row), state.draughts)
        case Place.LAIR:
            return dock.buttons(choices(state, content), state.draughts)
        case _:
            forgotten(state.place)


def place_in_row(choice: Offer) -> int:
    """A choice that leads to no place in the picture comes after those that do."""
    has_place = choice.command in LEFT_TO_RIGHT
    return LEFT_TO_RIGHT.index(choice.command) if has_place else len(LEFT_TO_RIGHT)


def class_card(name: str, content: Content) -> Button:
    area = cards.card_area(name, list(content.classes), top=44, height=216)
    figure = Actor(content.classes[name].look.sprite, cards.standing_place(name, content))
    return cards.ClassCard(name, area, commands.PickClass(name), content=content, figure=figure)


def dungeon_card(name: str, row: list[str], content: Content) -> Button:
    boss, command = content.bosses[name], commands.EnterDungeon(name)
    area = cards.card_area(name, row, top=68, height=184)
    figure = Actor(boss.look.sprite, Vec(), boss.look.height)
    return cards.DungeonCard(boss.dungeon.name, area, command, content=content, figure=figure)


@dataclass(frozen=True)
class Spot:
    """A part of the picture that stands for a command."""

    area: Rect
    command: Command
    actor: Actor | None = None


def spot_at(point: Vec, scene: Scene) -> Spot | None:
    return next((spot for spot in spots(scene) if spot.area.contains(point)), None)


def spots(scene: Scene) -> list[Spot]:
    """Those in front come first."""
    hero, town = scene.hero, scene.square
    inspect = [Spot(area, commands.InspectHero(), hero) for area in (hero.area, dock.STATUS)]
    if scene.lair:
        return [*inspect, Spot(scene.lair.boss.area, commands.InspectBoss(), scene.lair.boss)]
    if scene.state.place is not Place.SQUARE:
        return []
    return [
        *(Spot(person.area, commands.Chat(), person) for person in town.townsfolk),
        *inspect,
        Spot(square.STALL, commands.Drink(), town.brewer),
        Spot(square.TAVERN, commands.PlayAtTavern(), town.innkeeper),
        Spot(square.GATE, commands.GoToGate()),
    ]
