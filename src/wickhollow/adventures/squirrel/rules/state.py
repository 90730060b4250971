"""Everything that changes in one game. A save is this, written out."""

from dataclasses import dataclass, field
from enum import Enum

from wickhollow.adventures.squirrel.rules.content import DIE_SIDES, MOST_SEATS
from wickhollow.core.adventure import Setup
from wickhollow.core.dice import Dice
from wickhollow.core.numbers import at_least, within


class Sitter(Enum):
    HUMAN = "human"
    COMPUTER = "computer"
    BOT = "bot"  # plays in a human's place, as in `simulate`, so its win counts as a victory


class Phase(Enum):
    """What the dungeon master is waiting for."""

    SEATING = "seating"
    UPGRADE = "upgrade"
    START = "start"
    ROLL = "roll"
    MOVE = "move"
    CHALLENGE = "challenge"
    FIGHT = "fight"
    OVER = "over"


class Business(Enum):
    """The things that can happen on the space where a move ends."""

    PROWL = "prowl"  # the area's roll for an attack by its squirrel
    AMBUSH = "ambush"  # a building's or a tunnel's roll for one
    FOUNTAIN = "fountain"
    LOOT = "loot"
    GUARDIAN = "guardian"
    RESCUE = "rescue"


@dataclass
class Player:
    name: str
    sitter: Sitter
    health: int
    upgrades_due: int
    upgrades: list[str] = field(default_factory=list)  # the stat that each one raised
    points: int = 0  # not yet spent on a level
    weapon: str = ""
    shoes: str = ""
    potions: list[str] = field(default_factory=list)
    start: str = ""  # a space; empty until it is chosen
    space: str = ""
    squirrels_beaten: int = 0
    knockouts: int = 0
    hurt_by: str = ""

    def __post_init__(self) -> None:
        at_least(1, health=self.health)  # whoever is knocked out wakes at once
        at_least(0, upgrades_due=self.upgrades_due)


@dataclass
class Fight:
    enemy: str
    health: int
    rounds: int = 0


@dataclass(frozen=True)
class Line:
    """One entry in the dungeon master's log."""

    who: int
    text: str
    is_heading: bool = False


@dataclass
class State:
    setup: Setup
    dice: Dice
    phase: Phase = Phase.SEATING
    seats: int = 0  # how many the table has; 0 until that is settled
    players: list[Player] = field(default_factory=list)  # clockwise
    turn: int = 0  # whose it is: an index into `players`
    opener: int = 0  # the player who moves first in each round
    round: int = 0  # round 0 is for first upgrades and starts
    move_roll: int = 0  # what the die showed for this turn's move, if one was thrown
    steps: int = 0  # how far this turn's move may go
    agenda: list[Business] = field(default_factory=list)  # what is left of this turn
    fight: Fight | None = None
    items: dict[str, list[str]] = field(default_factory=dict)  # what lies on each space
    log: list[Line] = field(default_factory=list)  # only the latest lines
    boss_attempts: int = 0  # fights with the princess's guardian, by all the players together
    last_strikes: int = 0  # how many it took to win the latest fight

    def __post_init__(self) -> None:
        """A damaged save is caught here, rather than in the middle of a turn."""
        seated = len(self.players)
        within(0, MOST_SEATS, seats=self.seats, players=seated)
        if self.phase is Phase.SEATING:
            if self.turn or self.round or seated == MOST_SEATS:
                raise ValueError("seats are being taken after the game has begun")
            return
        named_seats = [self.turn, self.opener, *(line.who for line in self.log)]
        if not all(0 <= seat < seated for seat in named_seats):
            raise ValueError("it names a seat that nobody has")
        is_racing = self.round != 0 or self.phase not in (Phase.UPGRADE, Phase.START)
        if is_racing and not all(player.start for player in self.players):
            raise ValueError("the race is on, but somebody has no camp")
        if not self.has_choice_to_make():
            raise ValueError(f"it waits for a {self.phase.value} that cannot come")

    def has_choice_to_make(self) -> bool:
        if self.fight or self.phase is Phase.FIGHT:
            return bool(self.fight) and self.phase is Phase.FIGHT
        if self.phase is Phase.UPGRADE:
            return self.player.upgrades_due > 0
        return self.phase is not Phase.MOVE or self.steps > 0

    @property
    def player(self) -> Player:
        """The one whose turn it is or, once the game is over, the winner."""
        return self.players[self.turn]

    @property
    def current_fight(self) -> Fight:
        assert self.fight, "there is one whenever the phase is FIGHT"
        return self.fight

    def roll(self) -> int:
        return self.dice.roll(1, DIE_SIDES)

    def roll_if(self, it_matters: bool) -> int:
        """0 stands for no roll. Then every roll would come to the same, so it counts as a 1."""
        return self.roll() if it_matters else 0
