"""What both bots share: slow human reflexes, eight directions, and a taste for potions."""

import math

from wickhollow.adventures.tower.rules.arena import CENTER, inside_walls
from wickhollow.adventures.tower.rules.commands import Command
from wickhollow.adventures.tower.rules.content import Content
from wickhollow.adventures.tower.rules.state import State
from wickhollow.core.dice import Dice
from wickhollow.core.geometry import Vec, heading
from wickhollow.core.ticks import REACTION_TICKS, TICKS_PER_SECOND

# All that four arrow keys can say.
MOVES = [Vec(), *(heading(math.tau * eighth / 8) for eighth in range(8))]


class Player:
    """Looks, decides, and only then, 0.2 s later, acts. A bot fills in `decide`."""

    def __init__(self, content: Content, seed: int) -> None:
        self.content = content
        self.dice = Dice(seed)  # its own, so that thinking never changes the game's luck
        self.wait = 0
        self.decided: list[Command] = []
        self.move = Vec()  # the last that it chose

    def commands(self, state: State) -> list[Command]:
        self.wait -= 1
        if self.wait > 0:
            return []
        self.wait = REACTION_TICKS
        due, self.decided = self.decided, self.decide(state)
        return due

    def decide(self, state: State) -> list[Command]:
        raise NotImplementedError

    def walked(self, start: Vec, move: Vec, tick_count: int = REACTION_TICKS) -> Vec:
        distance = self.content.hero.speed * tick_count / TICKS_PER_SECOND
        return inside_walls(start + move * distance)

    def goal(self, state: State) -> Vec:
        """The nearest potion that would do some good, or else the middle of the floor."""
        hero, kinds = state.hero, self.content.potions
        is_hurt = hero.health < hero.max_health
        places = [
            potion.position
            for potion in state.potions
            if kinds[potion.kind].wizard_damage or (is_hurt and kinds[potion.kind].heal.max)
        ]
        return min(places, key=hero.position.distance_to, default=CENTER)
