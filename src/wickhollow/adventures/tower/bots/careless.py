"""Walks straight to the potions, and pays no heed to any attack."""

from wickhollow.adventures.tower.bots.player import MOVES, Player
from wickhollow.adventures.tower.rules.commands import Command, Steer
from wickhollow.adventures.tower.rules.state import State


class CarelessBot(Player):
    def decide(self, state: State) -> list[Command]:
        start, goal = self.walked(state.hero.position, self.move), self.goal(state)
        self.move = min(MOVES, key=lambda move: self.walked(start, move).distance_to(goal))
        return [Steer(self.move)]
