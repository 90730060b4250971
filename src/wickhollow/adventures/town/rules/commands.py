"""Everything that a player can ask for. The window, the terminal and the bots all send these."""

from dataclasses import dataclass

from wickhollow.core.adventure import OutingEnded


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
    pass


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
