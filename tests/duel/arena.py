"""A duel set up for one test: the creature of one's choice, standing still if wanted."""

from dataclasses import replace

from wickhollow.adventures.duel import ADVENTURE
from wickhollow.adventures.duel.rules.commands import MoveTo, Select, Use
from wickhollow.adventures.duel.rules.movement import body
from wickhollow.core.adventure import Setup

CONTENT = ADVENTURE.load_content(None)
ELEMENTS = list(CONTENT.spells)
NEVER = 10**6  # ticks


class Arena:
    def __init__(self, creature="Goblin", seed=1, lively=False, **setup):
        kind = CONTENT.creatures[creature]
        self.kind = kind if lively else replace(kind, moves=replace(kind.moves, step=0))
        self.content = replace(CONTENT, creatures=CONTENT.creatures | {creature: self.kind})
        self.state = ADVENTURE.new_game(self.content, Setup(seed, practice=creature, **setup))
        self.hero, self.creature = self.state.hero, self.state.creature
        if not lively:
            for clock in (self.creature.attack_in, self.hero.regain_in, self.state.triangle_in):
                clock.left = NEVER
            self.creature.guard_in.left = NEVER

    def do(self, *commands):
        return ADVENTURE.step(self.state, self.content, list(commands))

    def wait(self, ticks):
        return [event for _ in range(ticks) for event in self.do()]

    def cast(self, element):
        """From right under the creature, and on until the swirl is spent."""
        self.hero.spell_points = 100
        events = self.do(Select(element), MoveTo(self.creature.feet), Use())
        while self.state.cast:
            events += self.do()
        return events

    def swing(self, tool, at=None):
        self.hero.swing_left.stop()
        return self.do(Select(tool), MoveTo(at or body(self.creature, self.kind).center), Use())

    def take_blow(self):
        self.hero.health, self.creature.attack_in.left = 100, 1
        return self.do()

    def finish_creature(self, element):
        self.state.creature.health = 1
        self.creature = self.state.creature
        return self.cast(element)


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]
