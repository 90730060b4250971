"""The hero's attacks. Unlike a monster's they have no wind-up, so a click is answered at once."""

from wickhollow.adventures.crawl.rules.blows import Force
from wickhollow.adventures.crawl.rules.combat import hit_monster
from wickhollow.adventures.crawl.rules.content import Content, Weapon
from wickhollow.adventures.crawl.rules.effects import name_of
from wickhollow.adventures.crawl.rules.events import Event, HeroAttacked
from wickhollow.adventures.crawl.rules.gear import fury_of, held_weapon
from wickhollow.adventures.crawl.rules.props import use_prop
from wickhollow.adventures.crawl.rules.shots import launch
from wickhollow.adventures.crawl.rules.sight import nearest_enemy, nothing_between
from wickhollow.adventures.crawl.rules.state import Monster, State, floor_plan
from wickhollow.core.adventure import Refused
from wickhollow.core.geometry import Vec


def weapon_in_hand(state: State, content: Content) -> Weapon:
    return content.weapons[held_weapon(state.hero).kind]


def within_range(state: State, content: Content, monster: Monster) -> bool:
    """Whether the weapon in hand can hit this monster from where the hero stands."""
    here = state.hero.position
    gap = here.distance_to(monster.position) - content.monsters[monster.kind].radius
    if gap > weapon_in_hand(state, content).range:
        return False
    return nothing_between(state.floor, here, monster.position)


def attack_in_place(
    state: State, content: Content, aim: Vec | None, target_id: int | None
) -> list[Event]:
    hero = state.hero
    if hero.cooldown.is_running:
        return [Refused("Not ready yet", quiet=True)]
    target = state.floor.monster(target_id)
    if target is None and aim is None:
        target = nearest_enemy(state)
    if target:
        return attack(state, content, target.position, target)
    return attack(state, content, aim or hero.position + hero.facing)


def swing_if_threatened(state: State, content: Content) -> list[Event]:
    """The left button attacks as well as walks, when a melee weapon has something to hit."""
    if state.hero.cooldown.is_running or weapon_in_hand(state, content).is_ranged:
        return []
    for monster in state.floor.monsters:
        if within_range(state, content, monster):
            return attack(state, content, monster.position)
    return []


def attack(state: State, content: Content, aim: Vec, target: Monster | None = None) -> list[Event]:
    hero, weapon = state.hero, weapon_in_hand(state, content)
    hero.cooldown.start(weapon.cooldown)
    if aim != hero.position:
        hero.facing = (aim - hero.position).direction()
    events: list[Event] = [HeroAttacked(held_weapon(hero).kind, hero.position, hero.facing)]
    if weapon.is_melee:
        events += swing(state, content, weapon)
    else:
        force = roll_force(state, content)
        launch(state, hero, force, weapon.shot, weapon.shot_speed, weapon.range, target)
    return events


def swing(state: State, content: Content, weapon: Weapon) -> list[Event]:
    """A swing hits every enemy within the weapon's range, and breaks every barrel."""
    floor, here = state.floor, state.hero.position
    events: list[Event] = []
    victims = [monster for monster in floor.monsters if within_range(state, content, monster)]
    for monster in victims:
        events += hit_monster(state, content, monster, roll_force(state, content))
    for prop in floor_plan(state, content).props.values():
        if prop.kind.is_breakable and prop.id not in floor.done:
            near = here.distance_to(prop.position) <= weapon.range
            if near and nothing_between(floor, here, prop.position):
                events += use_prop(state, content, prop)
    return events


def roll_force(state: State, content: Content) -> Force:
    item = held_weapon(state.hero)
    weapon, fury = content.weapons[item.kind], fury_of(state.hero, content)
    roll = state.dice.roll(weapon.damage.min, weapon.damage.max)
    return Force(item.kind, roll, item.bonus, fury, effect=name_of(weapon.on_hit))
