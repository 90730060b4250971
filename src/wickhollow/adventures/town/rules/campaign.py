"""Outings: the hero goes into a dungeon in person, or sits down at the tavern's table.

The Town only asks for an adventure by name, in `state.outing`. The shell plays it, and answers
with the command `OutingEnded`. So these rules know nothing of the other four adventures.
"""

import math
from dataclasses import replace

from wickhollow.adventures.town.rules import dungeons
from wickhollow.adventures.town.rules import events as happened
from wickhollow.adventures.town.rules.content import Content
from wickhollow.adventures.town.rules.events import Event
from wickhollow.adventures.town.rules.hero import average_blow, hurt, most_hit_points, relics
from wickhollow.adventures.town.rules.state import Hero, Place, State
from wickhollow.core.adventure import LARGEST_BOON, SMALLEST_BOON, Outing, Setup
from wickhollow.core.geometry import clamp

TAVERN_GAME = "squirrel"
LARGEST_SEED = 999_999


def go_in(state: State, content: Content, modes: tuple[str, ...]) -> list[Event]:
    setup = replace(
        set_out(state, content),
        health_boon=health_boon(state, content),
        damage_boon=damage_boon(state, content),
        modes=modes,
        relics=relics(state, content),
    )
    state.outing = Outing(content.bosses[state.boss].dungeon.adventure, setup)
    return [happened.WentIn(state.boss)]


def sit_down(state: State, content: Content) -> list[Event]:
    setup = replace(set_out(state, content), company=tuple(content.campaign.regulars))
    state.outing = Outing(TAVERN_GAME, setup)
    return [happened.SatDown()]


def set_out(state: State, content: Content) -> Setup:
    """What goes along on every outing."""
    hero_class = content.classes[state.hero.name]
    return Setup(
        seed=state.dice.roll(0, LARGEST_SEED),
        damage_taken=state.setup.damage_taken,
        hero_name=state.hero.name,
        portrait=hero_class.portrait,
        colors=hero_class.colors,
    )


def come_back(state: State, content: Content, won: bool) -> list[Event]:
    state.outing = None
    if state.place is Place.SQUARE:
        return leave_table(state, content, won)
    if state.place is Place.GATE:  # the dungeon is gone from the content; see refit.py
        return dungeons.return_to_town(state)
    return earn_relic(state, content) if won else fall(state, content)


def earn_relic(state: State, content: Content) -> list[Event]:
    boss = state.boss
    state.relics.append(boss)
    return [*dungeons.clear(state), happened.RelicEarned(boss), *dungeons.reward(state, content)]


def fall(state: State, content: Content) -> list[Event]:
    damage = min(cost_of_a_fall(state, content), state.hero.hit_points)
    hurt(state.hero, damage, f"fall in {content.bosses[state.boss].dungeon.name}")
    state.falls.append(state.boss)
    events = [*dungeons.return_to_town(state), happened.Wounded(damage)]
    return [*events, happened.HeroDied()] if state.hero.hit_points == 0 else events


def leave_table(state: State, content: Content, won: bool) -> list[Event]:
    events: list[Event] = [happened.LeftTable(won)]
    if won and not state.has_won_at_tavern:
        state.has_won_at_tavern = True
        events += dungeons.earn_draughts(state, content.draughts.for_the_tavern)
    return events


def health_boon(state: State, content: Content) -> int:
    """In percent. A potion that healed a fifth of the hero's hit points adds a fifth here."""
    hero_class = content.classes[state.hero.name]
    from_relics = len(state.relics) * content.campaign.relic_boon
    from_potions = 100 * state.potion_hit_points / hero_class.hit_points
    return within_limits(hero_class.health_boon + from_relics + from_potions)


def damage_boon(state: State, content: Content) -> int:
    """In percent. Potions change it by as much as they have changed the hero's average blow."""
    hero, hero_class = state.hero, content.classes[state.hero.name]
    untouched = Hero(hero.name, hero.hit_points)
    from_potions = 100 * (average_blow(hero, content) / average_blow(untouched, content) - 1)
    return within_limits(hero_class.damage_boon + from_potions)


def within_limits(boon: float) -> int:
    return round(clamp(boon, SMALLEST_BOON, LARGEST_BOON))


def cost_of_a_fall(state: State, content: Content) -> int:
    """Rounded up, so that `campaign.falls` falls always use up all of the hero's hit points."""
    return math.ceil(most_hit_points(state.hero, content) / content.campaign.falls)
