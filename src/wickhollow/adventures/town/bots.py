"""Two players for `simulate`. Both let the fights play themselves, and stay out of the tavern.

They know what inspecting shows and what the townsfolk say, and never what the dice will do.
"""

from wickhollow.adventures.town.rules import commands
from wickhollow.adventures.town.rules.commands import Command
from wickhollow.adventures.town.rules.content import Content
from wickhollow.adventures.town.rules.dungeons import bosses_left
from wickhollow.adventures.town.rules.hero import average_blow, most_hit_points
from wickhollow.adventures.town.rules.potion import could_kill
from wickhollow.adventures.town.rules.state import Place, State
from wickhollow.core.adventure import forgotten
from wickhollow.core.dice import Dice

SAFETY = 1.1  # the careful bot wants this many times the hit points that it expects to lose


class CarelessBot:
    """Drinks every draught the moment that it can, and takes the dungeons in any order."""

    def __init__(self, content: Content, seed: int) -> None:
        self.content = content
        self.seed = seed
        self.dice = Dice(seed + 1)  # its own, since a bot must leave the game's dice alone

    def commands(self, state: State) -> list[Command]:
        match state.place:
            case Place.ARRIVAL:
                names = list(self.content.classes)
                return [commands.PickClass(names[self.seed % len(names)])]  # each class in turn
            case Place.SQUARE:
                drinks = state.draughts and self.wants_a_drink(state)
                return [commands.Drink() if drinks else commands.GoToGate()]
            case Place.GATE:
                return [commands.EnterDungeon(self.next_boss(state))]
            case Place.LAIR:
                return [commands.Fight()]
            case _:
                forgotten(state.place)

    def wants_a_drink(self, state: State) -> bool:
        return True

    def next_boss(self, state: State) -> str:
        return self.dice.pick(bosses_left(state, self.content))


class CarefulBot(CarelessBot):
    """Takes the easiest boss first, and drinks only when it expects to need the healing."""

    def wants_a_drink(self, state: State) -> bool:
        content, hit_points = self.content, state.hero.hit_points
        costs = [self.likely_cost(state, boss) for boss in bosses_left(state, content)]
        if hit_points < min(costs):
            return True  # the next fight looks lost, so there is nothing to lose
        if hit_points > sum(costs) * SAFETY or could_kill(state, content):
            return False
        best_healing = max(effect.hit_points for effect in content.effects.values())
        return most_hit_points(state.hero, content) - hit_points >= best_healing

    def next_boss(self, state: State) -> str:
        return min(bosses_left(state, self.content), key=lambda boss: self.likely_cost(state, boss))

    def likely_cost(self, state: State, name: str) -> float:
        """The hit points that a fight with this boss takes, on average."""
        boss = self.content.bosses[name]
        our_blow = average_blow(state.hero, self.content, boss.weak_to)
        their_blow = (boss.damage.min + boss.damage.max) / 2
        # The hero strikes first, which saves about half a blow.
        return (boss.hit_points / our_blow - 0.5) * their_blow
