"""What a blow does when it lands. The formula itself is in blows.py."""

from wickhollow.adventures.crawl.rules.blows import Blow, Force
from wickhollow.adventures.crawl.rules.content import Content
from wickhollow.adventures.crawl.rules.doors import mark_done
from wickhollow.adventures.crawl.rules.events import (
    Event,
    HeroDied,
    HeroHit,
    MonsterDied,
    MonsterHit,
)
from wickhollow.adventures.crawl.rules.gear import hero_defense
from wickhollow.adventures.crawl.rules.loot import spill_loot
from wickhollow.adventures.crawl.rules.state import Corpse, Monster, State, floor_plan


def roll_blow(state: State, content: Content, force: Force, defense: int, percent: int) -> Blow:
    if force.magic:
        return Blow(force, luck=0, defense=0, percent=percent)
    luck = state.dice.roll(content.luck.worst, content.luck.best)
    return Blow(force, luck, defense, percent)


def hit_monster(state: State, content: Content, monster: Monster, force: Force) -> list[Event]:
    defense = content.monsters[monster.kind].defense
    blow = roll_blow(state, content, force, defense, percent=100 + state.setup.damage_boon)
    monster.awake = True
    monster.health = max(0, monster.health - blow.damage)
    events: list[Event] = [MonsterHit(monster.id, monster.kind, monster.position, blow)]
    if monster.health == 0:
        events += slay(state, content, monster)
    return events


def slay(state: State, content: Content, monster: Monster) -> list[Event]:
    """A dead monster leaves a corpse, drops its loot and lets go of any door that it held."""
    state.kills += 1
    state.floor.monsters.remove(monster)
    state.floor.corpses.append(Corpse(monster.id, monster.kind, monster.position, monster.facing))
    loot = floor_plan(state, content).monsters[monster.id].loot
    return [
        MonsterDied(monster.id, monster.kind, monster.position),
        *spill_loot(state, loot, monster.position),
        *mark_done(state, content, monster.id),  # which opens any gate that waited for this
    ]


def hit_hero(state: State, content: Content, force: Force) -> list[Event]:
    if state.over:  # another blow in this same tick came first
        return []
    hero = state.hero
    defense = hero_defense(state, content)
    blow = roll_blow(state, content, force, defense, percent=state.setup.damage_taken)
    hero.health = max(0, hero.health - blow.damage)
    events: list[Event] = [HeroHit(hero.position, blow)]
    if hero.health == 0:
        state.killed_by = force.source
        events.append(HeroDied(force.source))
    return events
