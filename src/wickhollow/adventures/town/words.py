"""Wording that the window and the terminal share."""

import math

from wickhollow.adventures.town.rules.campaign import cost_of_a_fall, damage_boon, health_boon
from wickhollow.adventures.town.rules.content import Content
from wickhollow.adventures.town.rules.events import BossStruck, Drank, HeroStruck
from wickhollow.adventures.town.rules.hero import (
    average_blow,
    critical_chance,
    damage_range,
    most_hit_points,
    relic_of,
)
from wickhollow.adventures.town.rules.potion import could_kill
from wickhollow.adventures.town.rules.state import Hero, Place, State
from wickhollow.adventures.town.rules.story import listed
from wickhollow.core.relics import Relic

Stats = dict[str, str]

# The adventures that a dungeon can be.
DUNGEON_GAMES = {"crawl": "the Crawl", "tower": "the Wizard’s Tower", "duel": "Battle of Magic"}


def hero_stats(hero: Hero, content: Content) -> Stats:
    return {
        "Hit points": f"{hero.hit_points} of {most_hit_points(hero, content)}",
        "Damage": str(damage_range(hero, content)),
        "Damage type": content.classes[hero.name].damage_type,
        "Critical chance": f"{critical_chance(hero, content)}%",
    }


def class_stats(name: str, content: Content) -> Stats:
    hit_points = content.classes[name].hit_points
    return hero_stats(Hero(name, hit_points), content) | {"Hit points": str(hit_points)}


def side_by_side(state: State, content: Content) -> tuple[Stats, Stats]:
    """The hero's figures and the boss's, row for row. They leave out what relics will do."""
    hero, boss, assist = state.hero, content.bosses[state.boss], state.setup.damage_taken
    their_blow = (boss.damage.min + boss.damage.max) / 2 * assist / 100
    our_blow = average_blow(hero, content, boss.weak_to)
    ours = hero_stats(hero, content) | {"Weak to": "nothing"}
    ours["Blows to win"] = f"about {math.ceil(boss.hit_points / our_blow)}"
    return ours, {
        "Hit points": str(boss.hit_points),
        "Damage": f"{boss.damage} × {assist}%" if assist < 100 else str(boss.damage),
        "Damage type": boss.damage_type,
        "Critical chance": "0%",
        "Weak to": boss.weak_to,
        "Blows to win": f"about {math.ceil(hero.hit_points / max(1, their_blow))}",
    }


def arithmetic(blow: HeroStruck | BossStruck) -> str:
    """Such as "roll 12 + critical 6 + weakness 3 = 21"."""
    text = f"roll {blow.roll}"
    if isinstance(blow, HeroStruck):
        text += f" + critical {blow.critical_bonus}" if blow.is_critical else ""
        text += f" + weakness {blow.weakness_bonus}" if blow.weakness_bonus else ""
    elif blow.damage != blow.roll:
        text += f" - assist {blow.roll - blow.damage}"
    text += "" if blow.damage == blow.roll else f" = {blow.damage}"
    if isinstance(blow, HeroStruck):
        return f"{text}, thanks to the {blow.thanks_to}" if blow.thanks_to else text
    return f"{text}, but the {blow.saved.relic.name} saves you" if blow.saved else text


def changes(drank: Drank) -> str:
    """Such as "+30 hit points"."""
    amounts = {
        " hit points": drank.hit_points,
        " damage": drank.damage,
        "% critical chance": drank.critical,
    }
    made = [f"{amount:+}{what}" for what, amount in amounts.items() if amount]
    return ", ".join(made) or "You are no better and no worse"


def brewers_words(state: State, content: Content) -> str:
    if state.draughts == 0:
        return "Not a drop left for you, dear."
    if could_kill(state, content):
        return f"{content.warning} In your state, it would!"
    return content.warning


def boon(state: State, content: Content, is_armed: bool = True) -> str:
    """Such as "30% more health and 15% weaker blows", next to an adventure's own hero."""
    parts = []
    if health := health_boon(state, content):
        parts.append(f"{abs(health)}% {'more' if health > 0 else 'less'} health")
    if is_armed and (damage := damage_boon(state, content)):
        parts.append(f"{abs(damage)}% {'stronger' if damage > 0 else 'weaker'} blows")
    return listed(parts) or "the usual health and strength"


def power(relic: Relic) -> str:
    """What follows "It", such as "turns aside the first blow of each fight"."""
    return listed(relic.powers.in_words()) or "shines"


def prize(boss: str, content: Content) -> str:
    relic = relic_of(boss, content)
    return f"the {relic.name}, which {power(relic)}"


def stakes(state: State, content: Content) -> str:
    """What going in means, told before the player decides."""
    cost = cost_of_a_fall(state, content)
    loss = "the run ends" if cost >= state.hero.hit_points else f"lose {cost} hit points"
    game = content.bosses[state.boss].dungeon.adventure
    gain = boon(state, content, is_armed=game != "tower")  # there the hero has no weapon
    win = prize(state.boss, content)
    return f"Play {DUNGEON_GAMES[game]} with {gain}.\nWin {win}.\nFall, and {loss}."


def giving_up(state: State, content: Content) -> str:
    if state.place is not Place.LAIR:
        return "You will go back to town. It costs you nothing."
    cost, left = cost_of_a_fall(state, content), state.hero.hit_points
    if cost < left:
        return f"You will go back to town, and lose {cost} of your {left} hit points."
    return f"This will kill you and end the run: it costs {cost} hit points, and you have {left}."


def invitation(state: State, content: Content) -> str:
    text = "Save the Princess Squirrel, anyone? The regulars have the dice out."
    count = 0 if state.has_won_at_tavern else content.draughts.for_the_tavern
    return f"{text} Win, and I’ll stand you {draughts(count)}." if count else text


def draughts(count: int) -> str:
    return "1 potion" if count == 1 else f"{count} potions"
