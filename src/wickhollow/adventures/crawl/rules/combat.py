"""All that changes anyone's health: blows, healing and effects. The formula is in blows.py."""

from wickhollow.adventures.crawl.rules import events as happened
from wickhollow.adventures.crawl.rules.blows import Blow, Force
from wickhollow.adventures.crawl.rules.content import Content
from wickhollow.adventures.crawl.rules.doors import mark_done
from wickhollow.adventures.crawl.rules.events import Event
from wickhollow.adventures.crawl.rules.gear import damage_taken, defense_of, max_health
from wickhollow.adventures.crawl.rules.loot import spill_loot
from wickhollow.adventures.crawl.rules.stages import begin_stage, health_at, next_stage
from wickhollow.adventures.crawl.rules.state import Body, Corpse, Hero, Monster, State, floor_plan
from wickhollow.core.relics import protect
from wickhollow.core.ticks import ticks, timer


def roll_blow(state: State, content: Content, force: Force, defense: int, percent: int) -> Blow:
    if force.magic:
        return Blow(force, luck=0, defense=0, percent=percent)
    luck = state.dice.roll(content.luck.worst, content.luck.best)
    return Blow(force, luck, defense, percent)


def hit_monster(state: State, content: Content, monster: Monster, force: Force) -> list[Event]:
    defense = defense_of(monster, content)
    blow = roll_blow(state, content, force, defense, percent=100 + state.setup.damage_boon)
    monster.awake = True
    stage = next_stage(state, content, monster)
    lowest = health_at(stage, monster) if stage else 0  # no blow can skip a boss's stage
    monster.health = max(lowest, monster.health - blow.damage)
    events: list[Event] = [happened.MonsterHit(monster.id, monster.kind, monster.position, blow)]
    if monster.health == 0:
        events += slay(state, content, monster)
    elif stage and blow.damage and monster.health == lowest:
        events += begin_stage(state, content, monster, stage)
    elif blow.damage:
        events += give_effect(state, content, monster, force.effect)
    return events


def slay(state: State, content: Content, monster: Monster) -> list[Event]:
    """A dead monster leaves a corpse and drops its loot."""
    state.kills += 1
    state.floor.monsters.remove(monster)
    state.floor.corpses.append(Corpse(monster.id, monster.kind, monster.position, monster.facing))
    loot = floor_plan(state, content).monsters[monster.id].loot
    return [
        happened.MonsterDied(monster.id, monster.kind, monster.position),
        *spill_loot(state, content, loot, monster.position),
        *mark_done(state, content, monster.id),  # which opens any gate that waited for this
    ]


def hit_hero(state: State, content: Content, force: Force) -> list[Event]:
    if state.over:  # another blow in this same tick came first
        return []
    hero = state.hero
    defense = defense_of(hero, content)
    blow = roll_blow(state, content, force, defense, percent=damage_taken(state, content))
    most = max_health(state, content)
    if saved := protect(state.setup.relics, state.spent, blow.damage, hero.health, most):
        hero.health = saved.health
        return [saved]
    hero.health = max(0, hero.health - blow.damage)
    events: list[Event] = [happened.HeroHit(hero.position, blow)]
    if hero.health == 0:
        state.killed_by = force.source
        events.append(happened.HeroDied(force.source))
    elif blow.damage:
        events += give_effect(state, content, hero, force.effect)
    return events


def notice_fights(state: State) -> None:
    """A fight lasts for as long as any monster is awake. A relic has new blocks for each."""
    in_a_fight = any(monster.awake for monster in state.floor.monsters)
    if in_a_fight != state.in_a_fight:
        state.in_a_fight, state.spent.blocks = in_a_fight, 0


def heal(state: State, content: Content, body: Body, amount: int) -> list[Event]:
    most = max_health(state, content) if isinstance(body, Hero) else body.max_health
    gained = min(amount, most - body.health)
    body.health += gained
    return [happened.Healed(gained, body.position)] if gained else []


# Effects. What they do to defense, fury and speed is in gear.py.


def give_effect(state: State, content: Content, body: Body, name: str) -> list[Event]:
    """An effect that is running already starts afresh. It does not add up."""
    effect = content.effects.get(name)
    if effect is None:
        return []
    events: list[Event] = []
    if effect.duration:
        body.buffs[name] = timer(effect.duration)
        events.append(happened.BuffBegan(name, body.position))
    if not effect.every:
        events += change_health(state, content, body, name)
    return events


def run_effects(state: State, content: Content) -> list[Event]:
    events: list[Event] = []
    bodies: list[Body] = [state.hero, *state.floor.monsters]
    for body in bodies:
        for name in list(body.buffs):  # a copy, because effects that end are removed
            every = ticks(content.effects[name].every)
            if every and state.tick % every == 0:
                events += change_health(state, content, body, name)
            body.buffs[name].tick()
            if not body.buffs[name].is_running:
                del body.buffs[name]
                if body is state.hero:
                    events.append(happened.BuffEnded(name))
    return events


def change_health(state: State, content: Content, body: Body, name: str) -> list[Event]:
    if body.health == 0 or body in state.floor.withdrawn:  # it happened earlier in this tick
        return []
    effect = content.effects[name]
    events = heal(state, content, body, effect.heal) if effect.heal else []
    if not effect.harm:
        return events
    force = Force(name, effect.harm, magic=True)
    if isinstance(body, Hero):
        return events + hit_hero(state, content, force)
    return events + hit_monster(state, content, body, force)
