"""Questions that the view and the bots ask. None of them changes anything.

See also gear.py for the hero's defense and maximum health, and things.py for what can be clicked.
"""

import math
from dataclasses import dataclass

from wickhollow.adventures.crawl.rules.blows import Blow, Force
from wickhollow.adventures.crawl.rules.content import Content, Item
from wickhollow.adventures.crawl.rules.gear import held_weapon, hero_defense, hero_fury
from wickhollow.adventures.crawl.rules.state import State


@dataclass(frozen=True)
class Odds:
    """What one attack can do to one target."""

    least: int
    most: int
    chance: float  # from 0 to 1, that it does any damage at all
    average: float
    per_second: float


def action_bar(state: State, content: Content) -> dict[str, int]:
    """How many of each usable kind are carried, in the order of items.toml."""
    carried = [item.kind for item in state.hero.slots if item]
    return {kind: carried.count(kind) for kind in content.usables if kind in carried}


def odds_against(
    state: State, content: Content, monster_kind: str, weapon: Item | None = None
) -> Odds:
    """What a weapon, by default the one in hand, can do to a kind of monster."""
    item = weapon or held_weapon(state.hero)
    kind, fury = content.weapons[item.kind], hero_fury(state, content)
    rolls = range(kind.damage.min, kind.damage.max + 1)
    forces = [Force(item.kind, roll, item.bonus, fury) for roll in rolls]
    defense = content.monsters[monster_kind].defense
    return odds(content, forces, defense, 100 + state.setup.damage_boon, kind.cooldown)


def odds_from(state: State, content: Content, monster_kind: str) -> Odds:
    """What a kind of monster can do to the hero."""
    kind = content.monsters[monster_kind]
    forces = [Force(monster_kind, kind.damage)]
    defense = hero_defense(state, content)
    return odds(content, forces, defense, state.setup.damage_taken, kind.cooldown)


def odds(
    content: Content, forces: list[Force], defense: int, percent: int, cooldown: float
) -> Odds:
    """Every roll with every luck is equally likely, so we simply try them all."""
    lucks = range(content.luck.worst, content.luck.best + 1)
    damages = [Blow(force, luck, defense, percent).damage for force in forces for luck in lucks]
    average = math.fsum(damages) / len(damages)
    chance = 1 - damages.count(0) / len(damages)
    return Odds(min(damages), max(damages), chance, average, average / cooldown)
