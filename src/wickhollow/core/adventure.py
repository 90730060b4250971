"""What an adventure provides. The menus, the game loop and the workshop know only this.

Controls turn input into commands.
Rules apply commands to state and report events.
Views draw the state and react to the events.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Never, NoReturn, Protocol, TypeVar

from wickhollow.core.dialogue import Narrator
from wickhollow.core.geometry import Vec
from wickhollow.core.numbers import within
from wickhollow.core.problems import Problem, Problems
from wickhollow.core.relics import Relic

if TYPE_CHECKING:  # true only for mypy, so that running the rules never loads raylib
    from wickhollow.media.stage import Stage

# Each adventure has classes of its own for these four. A TypeVar is a blank for such a class:
# mypy fills it in from an adventure's `step`, and then checks that all the other parts agree.
Content = TypeVar("Content")  # the numbers and maps, read from files and never changed by play
State = TypeVar("State")  # everything that changes in one run; it keeps its Setup in `setup`
Command = TypeVar("Command")  # something that the player asks for
Event = TypeVar("Event")  # something that happened
Seen = TypeVar("Seen", contravariant=True)  # a State, for something that only reads it

# For `wickhollow rules`: each table is a list of rows, and each row has a "name".
Row = dict[str, Any]
Tables = dict[str, list[Row]]

SMALLEST_BOON, LARGEST_BOON = -50, 10_000  # percent; a bad potion makes a boon negative


@dataclass(frozen=True)
class Setup:
    """All that decides how a run begins."""

    seed: int
    health_boon: int = 0  # percent more health, for a hero who comes from the Town
    damage_boon: int = 0  # percent more damage, likewise
    damage_taken: int = 100  # percent; the assist in Options lowers it
    practice: str = ""  # start from here, one of the places that `Adventure.reached` has named
    company: tuple[str, ...] = ()  # who else is at the table, when the tavern starts a game
    modes: tuple[str, ...] = ()  # those of `Adventure.modes` that the player has chosen

    # Who has come from the Town. Without them, an adventure has its own hero.
    hero_name: str = ""
    portrait: str = ""  # a picture, for `hud.hero`
    colors: str = ""  # a picture, for `Sprites.dressed`
    relics: tuple[Relic, ...] = ()

    def __post_init__(self) -> None:
        """A save is checked as it is read, by methods like this one. See `Keeper.find_save`."""
        within(SMALLEST_BOON, LARGEST_BOON, health_boon=self.health_boon)
        within(SMALLEST_BOON, LARGEST_BOON, damage_boon=self.damage_boon)
        within(0, 100, damage_taken=self.damage_taken)


@dataclass(frozen=True)
class Glance:
    """How a run stands, in terms that fit every adventure."""

    place: str  # the floor, level, phase or turn; the game is saved whenever this changes
    health: float  # from 0 to 1
    gear: str = ""  # the weapon or tool in hand
    hurt_by: str = ""  # what last hurt the player
    position: Vec | None = None  # in pixels, where there is a map
    map_file: Path | None = None


@dataclass(frozen=True)
class Ending:
    won: bool
    headline: str  # "Victory!"
    story: str  # a sentence or two on how it ended
    score: int
    figures: dict[str, str] = field(default_factory=dict)  # {"Gold": "312"}, for the end screen
    picture: str = ""  # a sheet of 108x132 pixels, for the same; without one, it shows the card


@dataclass(frozen=True)
class Outing:
    """One adventure asks for another to be played, as the Town does at a dungeon's gate."""

    adventure: str
    setup: Setup


@dataclass(frozen=True)
class OutingEnded:
    """The command that answers an Outing."""

    won: bool


@dataclass(frozen=True)
class Refused:
    """The event that answers a command which cannot be obeyed."""

    reason: str  # in words for the player
    position: Vec | None = None  # of the thing that would not give, such as a locked door
    quiet: bool = False  # for a click that is only early: a buzz on each one would grate


def forgotten(value: Never) -> NoReturn:
    """The last case of a `match` that must handle every command, or every event.

    `Never` tells mypy that nothing may get this far, so it points at the `match` that lacks one.
    """
    raise NotImplementedError(f"nothing handles {value!r}: add a case above `forgotten(...)`")


class Bot(Protocol[Seen, Command]):
    def commands(self, state: Seen) -> list[Command]:
        """What the bot does now. It must leave the state and its dice alone."""


@dataclass(frozen=True)
class Adventure(Generic[Content, State, Command, Event]):
    name: str  # on the command line
    title: str
    blurb: str  # one line for the menu

    # Real-time rules step sixty times a second, with or without commands.
    # Turn-based rules step once for each command.
    real_time: bool

    load_content: Callable[[Path | None], Content]  # given a pack, if there is one
    state_class: type[State]  # what a save is read back into
    new_game: Callable[[Content, Setup], State]
    step: Callable[[State, Content, list[Command]], list[Event]]
    ending: Callable[[State, Content], Ending | None]  # None while the run goes on

    # Brings a state in line with content that has changed since the state was made. It returns
    # any progress that this cost, such as ["the Axe"], so that the player can be asked first.
    refit: Callable[[State, Content], list[str] | None]

    tables: Callable[[Content], Tables]
    # "careful" and "careless". Each is made from the content and a seed.
    bots: Mapping[str, Callable[[Content, int], Bot[State, Command]]]
    most_steps: int  # a bot that has not finished by then is stuck

    # It imports the view only when called, so that commands with no window never load raylib.
    stage: Callable[[], Stage[Content, State, Command, Event]]

    # The rest is for the adventures that need it.
    load_map: Callable[[Content, Path], Content] | None = None  # for `play --map`
    check: Callable[[Content], list[Problem]] | None = None  # dead ends, for `wickhollow check`
    narrator: Callable[[State, Content], Narrator[Command, Event]] | None = None  # for `--text`
    outing: Callable[[State], Outing | None] | None = None
    glance: Callable[[State, Content], Glance] | None = None
    reached: Callable[[State], list[str]] | None = None  # places that may now be practised
    # Labels that `simulate` counts over all runs, such as {"wins_by_seat": "2"}.
    tally: Callable[[State], dict[str, str]] | None = None

    # A run's own numbers for `simulate --json --each`, such as {"rounds": 14}.
    figures: Callable[[State], dict[str, Any]] | None = None
    # Ways to play, such as "Hard", and what each means. The menu offers those that were earned.
    modes: dict[str, str] = field(default_factory=dict)
    earned: Callable[[State, Content], list[str]] | None = None

    # For an adventure with outings: the button that ends one, and what giving one up will mean.
    way_back: str = "Go back"
    giving_up: Callable[[State, Content], str] = lambda state, content: "It counts as a defeat."

    # For `wickhollow check`. `load_content` and `load_map` raise the first problem that they meet;
    # these two do the same work, but add each problem to a list and go on.
    read_content: Callable[[Path | None, Problems], Content] | None = None
    read_level: Callable[[Content, Path, Problems], Content] | None = None
    map_files: Callable[[Content], list[Path]] | None = None  # any other map in a pack is unused

    card: str = ""  # the sheet for its card in the menu, if it is not "NAME/card"

    def play(self, state: State, content: Content, commands: list[Command]) -> list[Event]:
        """Calls `step`: once in real time, or else once for each command."""
        if self.real_time:
            return self.step(state, content, commands)
        events: list[Event] = []
        for command in commands:
            events += self.step(state, content, [command])
        return events

    def glance_at(self, state: State, content: Content) -> Glance:
        """An adventure that gives no `glance` counts as one place, where nobody is hurt."""
        return self.glance(state, content) if self.glance else Glance(self.title, health=1)


# The shell and the workshop serve every adventure, so they leave the four blanks open.
AnyAdventure = Adventure[Any, Any, Any, Any]
Adventures = Mapping[str, AnyAdventure]  # by name, in the order of the menu
