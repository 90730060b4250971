"""One turn of the Town: take a command, change the state, and report what happened.

This is the whole idea of the game's code, at its smallest. Nothing here knows of a window or a
keyboard, so the same rules serve the window, the terminal, the bots and the tests.
"""

from wickhollow.adventures.town.rules import campaign, dungeons, fight, hero, potion
from wickhollow.adventures.town.rules.choices import is_allowed
from wickhollow.adventures.town.rules.commands import (
    Chat,
    Command,
    Drink,
    EnterDungeon,
    Fight,
    GoInYourself,
    GoToGate,
    InspectBoss,
    InspectHero,
    PickClass,
    PlayAtTavern,
    ReturnToTown,
)
from wickhollow.adventures.town.rules.content import Content
from wickhollow.adventures.town.rules.events import (
    BossInspected,
    Chatted,
    Event,
    HeroInspected,
    Refused,
)
from wickhollow.adventures.town.rules.state import State
from wickhollow.core.adventure import OutingEnded


def step(state: State, content: Content, commands: list[Command]) -> list[Event]:
    events: list[Event] = []
    for command in commands:
        if is_allowed(state, content, command):
            events += obey(state, content, command)
        else:
            events.append(Refused("You cannot do that here."))
    return events


def obey(state: State, content: Content, command: Command) -> list[Event]:
    # `match` picks the case with the command's class, and gives names to what the command holds.
    match command:
        case PickClass(name):
            return hero.pick_class(state, content, name)
        case InspectHero():
            return [HeroInspected()]
        case Chat():
            return [Chatted(state.dice.pick(content.gossip))]
        case Drink():
            return potion.drink(state, content)
        case GoToGate():
            return dungeons.go_to_gate(state)
        case EnterDungeon(boss):
            return dungeons.enter(state, boss)
        case InspectBoss():
            return [BossInspected(state.boss)]
        case Fight():
            return fight.fight(state, content)
        case ReturnToTown():
            return dungeons.return_to_town(state)
        case GoInYourself():
            return campaign.go_in(state, content)
        case PlayAtTavern():
            return campaign.sit_down(state, content)
        case OutingEnded(won):
            return campaign.come_back(state, content, won)
