"""Turns the rules' list of choices into buttons: cards for classes and dungeons, or the dock."""

from wickhollow.adventures.town import words
from wickhollow.adventures.town.rules import commands
from wickhollow.adventures.town.rules.choices import RETURN, choices
from wickhollow.adventures.town.rules.content import Content
from wickhollow.adventures.town.rules.state import Place, State
from wickhollow.adventures.town.view import cards, dock
from wickhollow.adventures.town.view.actor import Actor
from wickhollow.core.dialogue import Choice
from wickhollow.core.geometry import CANVAS, Vec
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
            in_order = sorted(offered, key=lambda choice: LEFT_TO_RIGHT.index(choice.command))
            return dock.buttons(in_order, state.draughts)
        case Place.LAIR:
            return dock.buttons(offered, state.draughts)


def class_card(content: Content, choice: Choice, number: int, count: int) -> Button:
    hero_class = content.classes[choice.label]
    return cards.ClassCard(
        choice.label,
        cards.card_area(number, count, top=44, height=216),
        choice.command,
        hero_class=hero_class,
        stats=words.class_stats(choice.label, content),
        figure=Actor(hero_class.look.sprite, cards.standing_place(number, count)),
    )


def dungeon_card(content: Content, choice: Choice, number: int, count: int) -> Button:
    boss = content.bosses[choice.command.boss]
    return cards.DungeonCard(
        choice.label,
        cards.card_area(number, count, top=68, height=184),
        choice.command,
        boss_name=choice.command.boss,
        boss=boss,
        figure=Actor(boss.look.sprite, Vec(), boss.look.height),
    )
