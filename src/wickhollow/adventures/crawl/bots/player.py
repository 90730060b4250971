"""What both bots share: slow human reflexes, and the way that a player handles a fight."""

from wickhollow.adventures.crawl.bots.explorer import Explorer
from wickhollow.adventures.crawl.rules.commands import (
    ClickThing,
    CloseInventory,
    Command,
    OpenInventory,
)
from wickhollow.adventures.crawl.rules.content import Content
from wickhollow.adventures.crawl.rules.sight import monsters_in_view
from wickhollow.adventures.crawl.rules.state import Monster, State
from wickhollow.core.dice import Dice
from wickhollow.core.reflexes import Reflexes
from wickhollow.core.ticks import REACTION_TICKS, ticks

GLANCE_EVERY = ticks(0.1)
PATIENCE = ticks(20)  # for a fight in which the enemy takes no damage
SULK = ticks(20)  # how long that enemy is then left alone

Progress = tuple[int, int]  # an enemy's health, and how many the hero has slain


class Player:
    """Looks, decides, and only then, 0.2 s later, acts. A bot fills in `decide`."""

    def __init__(self, content: Content, seed: int) -> None:
        self.content = content
        self.dice = Dice(seed)  # its own, so that thinking never changes the game's luck
        self.explorer = Explorer(content, self.dice)
        self.explorers: dict[str, Explorer] = {}  # one for each floor, in case it comes back
        self.file = ""
        self.reflexes: Reflexes[list[Command]] = Reflexes()
        self.last_progress: dict[int, tuple[Progress, int]] = {}  # by enemy, with its tick

    def commands(self, state: State) -> list[Command]:
        if self.reflexes.are_busy():
            return []
        due = self.reflexes.release()
        if state.floor.file != self.file:  # what it planned upstairs is no use here
            self.file, self.last_progress = state.floor.file, {}
            self.explorer = self.explorers.setdefault(self.file, Explorer(self.content, self.dice))
        elif due:
            return due
        for boss in state.floor.withdrawn:  # waiting for him is no reason to give up on him
            self.last_progress.pop(boss.id, None)
        enemies = monsters_in_view(state.floor)
        self.explorer.remember(state, enemies)
        plan: list[Command]
        plan = [CloseInventory()] if state.inventory_open else self.decide(state, enemies)
        self.reflexes.hold(plan, REACTION_TICKS if plan else GLANCE_EVERY)
        return []

    def decide(self, state: State, enemies: list[Monster]) -> list[Command]:
        raise NotImplementedError

    def gave_up_on(self, state: State, enemy: Monster) -> bool:
        """Some enemies cannot be reached or hurt. Do something else, and try again later.

        Slaying another counts as progress too: this one may only have been waiting its turn.
        """
        progress = enemy.health, state.kills
        before, since = self.last_progress.get(enemy.id, (None, 0))
        if progress != before or state.tick - since > PATIENCE + SULK:
            self.last_progress[enemy.id] = progress, state.tick
            return False
        return state.tick - since > PATIENCE


def click(state: State, enemy: Monster) -> list[Command]:
    return [] if state.hero.target == enemy.id else [ClickThing(enemy.id)]


def in_the_inventory(*commands: Command) -> list[Command]:
    """The world waits while the inventory is open, so a whole visit fits into one tick."""
    return [OpenInventory(), *commands, CloseInventory()]
