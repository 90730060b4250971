"""What can be chosen: cards for classes and dungeons, the dock's buttons, and the picture."""

from dataclasses import dataclass

from wickhollow.adventures.town import words
from wickhollow.adventures.town.rules import commands
from wickhollow.adventures.town.rules.commands import RETURN, Command, Offer, choices
from wickhollow.adventures.town.rules.content import Content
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
    offered = choices(state, content)
    match state.place:
        case Place.ARRIVAL:
            return [
                class_card(content, choice, number, len(offered))
                for number, choice in enumerate(offered)
            ]
        case Place.GATE:
            dungeons = [choice for choice in offered if choice != RETURN]
            shown = [
                dungeon_card(content, choice, number, len(dungeons))
                for number, choice in enumerate(dungeons)
            ]
            return shown + menu.column([(RETURN.label, RETURN.command)], CANVAS.center.x, 262, 120)
        case Place.SQUARE:
            in_order = sorted(offered, key=place_in_row)
            return dock.buttons(in_order, state.draughts)
        case Place.LAIR:
            return dock.buttons(offered, state.draughts)
        case _:
            forgotten(state.place)


def place_in_row(choice: Offer) -> int:
    """A choice that leads to no place in the picture comes after those that do."""
    has_place = choice.command in LEFT_TO_RIGHT
    return LEFT_TO_RIGHT.index(choice.command) if has_place else len(LEFT_TO_RIGHT)


def class_card(content: Content, choice: Offer, number: int, count: int) -> Button:
    hero_class = content.classes[choice.label]
    return cards.ClassCard(
        choice.label,
        cards.card_area(number, count, top=44, height=216),
        choice.command,
        hero_class=hero_class,
        stats=words.class_stats(choice.label, content),
        figure=Actor(hero_class.look.sprite, cards.standing_place(number, count)),
    )


def dungeon_card(content: Content, choice: Offer, number: int, count: int) -> Button:
    assert isinstance(choice.command, commands.EnterDungeon)
    boss = content.bosses[choice.command.boss]
    return cards.DungeonCard(
        choice.label,
        cards.card_area(number, count, top=68, height=184),
        choice.command,
        boss_name=choice.command.boss,
        boss=boss,
        figure=Actor(boss.look.sprite, Vec(), boss.look.height),
    )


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
