"""Everything that a player can ask for, and where each thing is on offer.

The window, the terminal and the bots all send these commands.
"""

from dataclasses import dataclass

from wickhollow.adventures.town.rules.content import Content
from wickhollow.adventures.town.rules.dungeons import bosses_left
from wickhollow.adventures.town.rules.state import Place, State
from wickhollow.core.adventure import OutingEnded, forgotten
from wickhollow.core.dialogue import Choice


@dataclass(frozen=True)
class PickClass:
    name: str


@dataclass(frozen=True)
class GoToGate:
    pass


@dataclass(frozen=True)
class Chat:
    pass


@dataclass(frozen=True)
class Drink:
    pass


@dataclass(frozen=True)
class InspectHero:
    pass


@dataclass(frozen=True)
class PlayAtTavern:
    pass


@dataclass(frozen=True)
class EnterDungeon:
    boss: str


@dataclass(frozen=True)
class Fight:
    pass


@dataclass(frozen=True)
class InspectBoss:
    pass


@dataclass(frozen=True)
class ReturnToTown:
    pass


@dataclass(frozen=True)
class GoInYourself:
    modes: tuple[str, ...] = ()  # for the adventure's Setup


Command = (
    PickClass
    | GoToGate
    | Chat
    | Drink
    | InspectHero
    | PlayAtTavern
    | EnterDungeon
    | Fight
    | InspectBoss
    | ReturnToTown
    | GoInYourself
    | OutingEnded
)


@dataclass(frozen=True)
class Offer(Choice[Command]):
    """A label and a command. The terminal gives it a number, and the window makes it a button."""

    icon: str  # a frame of the sheet town/icons


INSPECT_HERO = Offer("Inspect your character", InspectHero(), "hero")
RETURN = Offer("Return to town", ReturnToTown(), "home")
GO_IN = Offer("Go in yourself", GoInYourself(), "gate")
SKIP_TRAINING = Offer("Go in and skip training", GoInYourself(("Skip training",)), "stairs")

IN_THE_SQUARE = [
    Offer("Enter a dungeon", GoToGate(), "gate"),
    Offer("Chat with townsfolk", Chat(), "chat"),
    Offer("Drink mystery potion", Drink(), "potion"),
    INSPECT_HERO,
    Offer("Play at the tavern", PlayAtTavern(), "tavern"),
]
IN_A_LAIR = [
    Offer("Fight the boss", Fight(), "fight"),
    Offer("Inspect the boss", InspectBoss(), "eye"),
    INSPECT_HERO,
    RETURN,
]


def choices(state: State, content: Content) -> list[Offer]:
    """What the player may do where they are now. The rules refuse anything else."""
    match state.place:
        case Place.ARRIVAL:
            return [Offer(name, PickClass(name), "hero") for name in content.classes]
        case Place.SQUARE:
            return IN_THE_SQUARE
        case Place.GATE:
            dungeons = [
                Offer(content.bosses[boss].dungeon.name, EnterDungeon(boss), "gate")
                for boss in bosses_left(state, content)
            ]
            return [*dungeons, RETURN]
        case Place.LAIR:
            adventure = content.bosses[state.boss].dungeon.adventure
            if adventure == "crawl":
                return [*IN_A_LAIR, GO_IN, SKIP_TRAINING]
            return [*IN_A_LAIR, GO_IN] if adventure else IN_A_LAIR
        case _:
            forgotten(state.place)
