"""What both bots share: slow human reflexes, and a hand that takes time to get somewhere."""

from dataclasses import dataclass

from wickhollow.adventures.duel.rules.commands import Command, MoveTo, Select, Use
from wickhollow.adventures.duel.rules.content import Content, Tool
from wickhollow.adventures.duel.rules.hand import reach
from wickhollow.adventures.duel.rules.state import State
from wickhollow.core.dice import Dice
from wickhollow.core.geometry import Vec
from wickhollow.core.ticks import REACTION_TICKS

HAND_SPEED = 7  # pixels a tick: across the screen in a second and a half


@dataclass
class Plan:
    tool: Tool
    point: Vec
    click: bool = False  # once the hand is there


class Player:
    """Looks, decides, and only then, 0.2 s later, acts. A bot fills in `decide`."""

    def __init__(self, content: Content, seed: int) -> None:
        self.content = content
        self.dice = Dice(seed)  # its own, so that thinking never changes the game's luck
        self.wait = 0
        self.plan: Plan | None = None
        self.decided: Plan | None = None

    def commands(self, state: State) -> list[Command]:
        if self.wait == 0:
            self.plan = self.decided
            self.decided = self.decide(state)
            self.wait = REACTION_TICKS
        self.wait -= 1
        return self.follow(self.plan, state) if self.plan else []

    def decide(self, state: State) -> Plan:
        raise NotImplementedError

    def follow(self, plan: Plan, state: State) -> list[Command]:
        hero = state.hero
        if hero.tool is not plan.tool:
            return [Select(plan.tool)]
        goal = reach(plan.tool).nearest_to(plan.point)
        distance = hero.tip.distance_to(goal)
        if distance > HAND_SPEED:
            return [MoveTo(hero.tip.toward(goal, HAND_SPEED / distance))]
        self.plan = None
        return [MoveTo(goal), Use()] if plan.click else [MoveTo(goal)]
