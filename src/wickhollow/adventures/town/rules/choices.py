"""What the player may do in each place. The window and the terminal both list these."""

from wickhollow.adventures.town.rules import commands
from wickhollow.adventures.town.rules.content import Content
from wickhollow.adventures.town.rules.dungeons import bosses_left
from wickhollow.adventures.town.rules.state import Place, State
from wickhollow.core.adventure import OutingEnded
from wickhollow.core.dialogue import Choice

INSPECT_HERO = Choice("Inspect your character", commands.InspectHero())
RETURN = Choice("Return to town", commands.ReturnToTown())
GO_IN = Choice("Go in yourself", commands.GoInYourself())

IN_THE_SQUARE = [
    Choice("Enter a dungeon", commands.GoToGate()),
    Choice("Chat with townsfolk", commands.Chat()),
    Choice("Drink mystery potion", commands.Drink()),
    INSPECT_HERO,
    Choice("Play at the tavern", commands.PlayAtTavern()),
]
IN_A_LAIR = [
    Choice("Fight the boss", commands.Fight()),
    Choice("Inspect the boss", commands.InspectBoss()),
    INSPECT_HERO,
    RETURN,
]


def choices(state: State, content: Content) -> list[Choice]:
    match state.place:
        case Place.ARRIVAL:
            return [Choice(name, commands.PickClass(name)) for name in content.classes]
        case Place.SQUARE:
            return IN_THE_SQUARE
        case Place.GATE:
            dungeons = [
                Choice(content.bosses[boss].dungeon.name, commands.EnterDungeon(boss))
                for boss in bosses_left(state, content)
            ]
            return [*dungeons, RETURN]
        case Place.LAIR:
            has_adventure = content.bosses[state.boss].dungeon.adventure
            return [*IN_A_LAIR, GO_IN] if has_adventure else IN_A_LAIR


def is_allowed(state: State, content: Content, command: commands.Command) -> bool:
    if state.over:
        return False
    if state.outing:
        return isinstance(command, OutingEnded)
    return any(command == choice.command for choice in choices(state, content))
