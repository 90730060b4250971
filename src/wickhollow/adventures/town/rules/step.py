"""One turn of the Town: take a command, change the state, and report what happened.

This is the whole idea of the game's code, at its smallest. Nothing here knows of a window or a
keyboard, so the same rules serve the window, the terminal, the bots and the tests.
"""

from wickhollow.adventures.town.rules import (
    campaign,
    commands,
    dungeons,
    fight,
    hero,
    potion,
    story,
)
from wickhollow.adventures.town.rules.commands import Command, choices
from wickhollow.adventures.town.rules.content import Content
from wickhollow.adventures.town.rules.events import BossInspected, Event, HeroInspected
from wickhollow.adventures.town.rules.state import State
from wickhollow.core.adventure import OutingEnded, Refused, forgotten


def step(state: State, content: Content, asked: list[Command]) -> list[Event]:
    events: list[Event] = []
    for command in asked:
        if is_allowed(state, content, command):
            events += obey(state, content, command)
        else:
            events.append(Refused("You cannot do that here."))
    return events


def is_allowed(state: State, content: Content, command: Command) -> bool:
    if state.over:
        return False
    if state.outing:
        return isinstance(command, OutingEnded)
    return any(command == choice.command for choice in choices(state, content))


def obey(state: State, content: Content, command: Command) -> list[Event]:
    # `match` picks the case with the command's class, and gives names to what the command holds.
    match command:
        case commands.PickClass(name):
            return hero.pick_class(state, content, name)
        case commands.InspectHero():
            return [HeroInspected()]
        case commands.Chat():
            return story.chat(state, content)
        case commands.Drink():
            return potion.drink(state, content)
        case commands.GoToGate():
            return dungeons.go_to_gate(state)
        case commands.EnterDungeon(boss):
            return dungeons.enter(state, boss)
        case commands.InspectBoss():
            return [BossInspected(state.boss)]
        case commands.Fight():
            return fight.fight(state, content)
        case commands.ReturnToTown():
            return dungeons.return_to_town(state)
        case commands.GoInYourself(modes):
            return campaign.go_in(state, content, modes)
        case commands.PlayAtTavern():
            return campaign.sit_down(state, content)
        case OutingEnded(won):
            return campaign.come_back(state, content, won)
        case _:
            forgotten(command)
