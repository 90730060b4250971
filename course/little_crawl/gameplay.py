"""All the rules of the game. Nothing here draws, or looks at the mouse."""

import random

import pyray as rl

from game import Game, Shot, Spark
from items import Item, Kind, roll_loot
from level import DOORS, SOLID, Drop, Prop
from monsters import Monster
from player import Creature, fits
from resources import Sound, play

ARM_LENGTH = 22  # how near the hero must be to open or take something
SIGHT = 140
REACH = {Kind.MELEE: 24, Kind.RANGED: 120}


def click(game: Game, point: rl.Vector2) -> None:
    game.hero.goal = point
    game.target = thing_at(game, point)
    if game.target is None:
        game.show(Spark.MARKER, point)
    monster = nearest_monster(game)
    if monster and game.hero.weapon.kind == Kind.MELEE and can_hit(game, game.hero, monster):
        attack(game, game.hero, monster)


def update(game: Game, seconds: float) -> None:
    game.hero.add_up_gear()
    if game.inventory_open:
        return
    game.clock += seconds
    game.effects = [effect for effect in game.effects if game.clock < effect.began_at + 1]
    if game.ending:
        return
    go_to_target(game)
    walk(game, game.hero, seconds)
    update_props(game)
    for monster in game.level.living_monsters():
        think(game, monster)
        walk(game, monster, seconds)
    move_shots(game, seconds)
    wear_off_buffs(game)


def walk(game: Game, creature: Creature, seconds: float) -> None:
    old = creature.position
    new = rl.vector2_move_towards(old, creature.goal, creature.speed * seconds)
    # Trying each direction on its own is what makes a creature slide along a wall.
    if not game.level.has_room(new.x, old.y):
        new.x = old.x
    if not game.level.has_room(new.x, new.y):
        new.y = old.y
    creature.position = new
    creature.walking = rl.vector2_distance(old, new) > creature.speed * seconds / 10
    if new.x != old.x:
        creature.facing_left = new.x < old.x


def thing_at(game: Game, point: rl.Vector2) -> Prop | Drop | Monster | None:
    for monster in game.level.living_monsters():
        half = monster.species.height / 2
        middle = rl.Vector2(monster.position.x, monster.position.y - half)
        if rl.vector2_distance(point, middle) < half + 6:
            return monster
    for drop in reversed(game.level.drops):  # the last one drawn is the one on top
        if rl.vector2_distance(point, drop.position) < 8:
            return drop
    for prop in game.level.props:
        can_be_used = prop.name in [*SOLID, "sign", "stairs"] and not prop.done
        if can_be_used and rl.vector2_distance(point, prop.position) < 14:
            return prop
    return None


def go_to_target(game: Game) -> None:
    hero, target = game.hero, game.target
    if target is None:
        return
    hero.goal = target.position
    if isinstance(target, Monster):
        if can_hit(game, hero, target):
            hero.goal = hero.position
            attack(game, hero, target)
        return
    if rl.vector2_distance(hero.position, target.position) <= ARM_LENGTH:
        hero.goal = hero.position
        game.target = None
        if isinstance(target, Drop):
            pick_up(game, target)
        else:
            use_prop(game, target)


def use_prop(game: Game, prop: Prop) -> None:
    if game.level.is_locked(prop):
        refuse(game, "It is locked.")
    elif prop.name == "stairs":
        game.enter_floor(game.level.number + 1)
        play(Sound.STAIRS)
    elif prop.name == "sign":
        game.say(prop.text)
    else:
        finish_prop(game, prop)


def finish_prop(game: Game, prop: Prop) -> None:
    prop.done = True
    prop.done_at = game.clock
    if prop.name in SOLID:
        game.level.open_squares.add(prop.square)
    if prop.text:
        game.say(prop.text)
    if prop.name in DOORS:
        play(Sound.DOOR)
    elif prop.name in SOLID:
        play(Sound.BARREL if prop.name == "barrel" else Sound.CHEST)
        game.show(Spark.SPARKLE, prop.position)
        for item in roll_loot(prop.loot):
            drop_near(game, item, prop.position)
    if prop.name == "final chest":
        game.hero.gold += 100
        game.end("The treasure is yours!")


def drop_near(game: Game, item: Item, point: rl.Vector2) -> None:
    """Tries a few spots around the point, and settles for the point itself if none will do."""
    for _ in range(20):
        spot = rl.vector2_add(point, rl.vector2_rotate((18, 0), random.uniform(0, 6.28)))
        if game.level.has_room(spot.x, spot.y) and game.level.is_clear_between(point, spot):
            game.level.drops.append(Drop(item, spot))
            return
    game.level.drops.append(Drop(item, point))


def refuse(game: Game, reason: str) -> None:
    game.say(reason)
    play(Sound.REFUSE)


def pick_up(game: Game, drop: Drop) -> None:
    hero = game.hero
    game.level.drops.remove(drop)
    slot = hero.free_slot()
    if drop.item.kind == Kind.COINS:
        coins = random.randint(1, 10)
        hero.gold += coins
        game.show(Spark.SPARKLE, drop.position, f"+{coins}", rl.GOLD)
        play(Sound.COIN)
    elif slot is None:
        drop_near(game, drop.item, hero.position)
        refuse(game, "Your backpack is full.")
    else:
        hero.slots[slot] = drop.item
        game.show(Spark.SPARKLE, drop.position, drop.item.name)
        play(Sound.PICK_UP)


def move_item(game: Game, source: int, destination: int) -> None:
    """Swaps what is in two slots, but only if each thing fits where it would land."""
    slots = game.hero.slots
    if fits(slots[source], destination) and fits(slots[destination], source):
        slots[source], slots[destination] = slots[destination], slots[source]
        play(Sound.PICK_UP)
    else:
        play(Sound.REFUSE)


def throw_away(game: Game, slot: int) -> None:
    item = game.hero.slots[slot]
    if item:
        game.hero.slots[slot] = None
        drop_near(game, item, game.hero.position)


def can_see(game: Game, one: Creature, other: Creature, distance: float) -> bool:
    is_near = rl.vector2_distance(one.position, other.position) <= distance
    return is_near and game.level.is_clear_between(one.position, other.position)


def can_hit(game: Game, attacker: Creature, victim: Creature) -> bool:
    return can_see(game, attacker, victim, REACH[attacker.weapon.kind])


def think(game: Game, monster: Monster) -> None:
    """The whole mind of every monster."""
    if can_hit(game, monster, game.hero):
        monster.goal = monster.position
        attack(game, monster, game.hero)
    elif can_see(game, monster, game.hero, SIGHT):
        monster.goal = game.hero.position


def roll_damage(attacker: Creature, victim: Creature) -> int:
    weapon = attacker.weapon
    damage = random.randint(weapon.low, weapon.high) + weapon.bonus
    damage += attacker.fury
    luck = random.randint(-3, 6)
    return max(0, damage + luck - victim.defense)


def attack(game: Game, attacker: Creature, victim: Creature) -> None:
    if game.clock < attacker.ready_at or game.ending:
        return
    attacker.ready_at = game.clock + attacker.weapon.cooldown
    attacker.attacked_at = game.clock
    attacker.facing_left = victim.position.x < attacker.position.x
    play(Sound.SWING)
    if attacker.weapon.kind == Kind.RANGED:
        name, damage = attacker.weapon.name, roll_damage(attacker, victim)
        game.shots.append(Shot(name, attacker.position, victim.position, victim, damage))
    elif attacker is game.hero:
        game.show(Spark.SWING, attacker.position)
        for monster in game.level.living_monsters():
            if can_hit(game, attacker, monster):
                hurt(game, monster, roll_damage(attacker, monster))
    else:
        hurt(game, victim, roll_damage(attacker, victim))


def hurt(game: Game, victim: Creature, damage: int) -> None:
    if damage == 0:
        game.show(Spark.CLANG, victim.position, "Clang!", rl.SKYBLUE)
        play(Sound.CLANG)
        return
    victim.health = max(0, victim.health - damage)
    victim.hurt_at = game.clock
    game.show(Spark.HIT, victim.position, str(damage), rl.RED if victim is game.hero else rl.WHITE)
    play(Sound.HIT)
    if victim.health == 0:
        die(game, victim)


def die(game: Game, victim: Creature) -> None:
    play(Sound.DIE)
    if game.target is victim:
        game.target = None
        game.hero.goal = game.hero.position
    if isinstance(victim, Monster):
        for item in roll_loot(victim.species.loot):
            drop_near(game, item, victim.position)
    else:
        game.end("You have died.")


def nearest_monster(game: Game) -> Monster | None:
    """The nearest one that the hero can see, if there is one."""
    nearest, distance = None, float(SIGHT)
    for monster in game.level.living_monsters():
        if can_see(game, game.hero, monster, distance):
            nearest = monster
            distance = rl.vector2_distance(game.hero.position, monster.position)
    return nearest


def move_shots(game: Game, seconds: float) -> None:
    """A shot flies to where its victim was standing, so a quick step aside dodges it."""
    flying = []
    for shot in game.shots:
        shot.position = rl.vector2_move_towards(shot.position, shot.goal, 180 * seconds)
        if shot.victim.health > 0 and rl.vector2_distance(shot.position, shot.victim.position) < 10:
            hurt(game, shot.victim, shot.damage)
        elif rl.vector2_distance(shot.position, shot.goal) > 0:
            flying.append(shot)
    game.shots = flying


def use_item(game: Game, item: Item) -> None:
    hero, monster = game.hero, nearest_monster(game)
    if item.heal and hero.health == hero.max_health:
        refuse(game, "You are not hurt.")
    elif item.blast and monster is None:
        refuse(game, "There is no monster in sight.")
    elif item.name in hero.buffs:
        refuse(game, "The last one is still working.")
    else:
        hero.slots[hero.slots.index(item)] = None
        hero.health = min(hero.health + item.heal, hero.max_health)
        if item.seconds:
            hero.buffs[item.name] = game.clock + item.seconds
        if item.blast and monster:
            hurt(game, monster, item.blast)
            game.show(Spark.BLAST, monster.position)
        game.show(Spark.SPARKLE, hero.position, item.name, rl.GREEN)
        play(Sound.MAGIC)


def wear_off_buffs(game: Game) -> None:
    buffs = game.hero.buffs
    game.hero.buffs = {name: until for name, until in buffs.items() if game.clock < until}


def update_props(game: Game) -> None:
    """Two kinds of prop need no click: a trigger, and a door that something has unlocked."""
    level = game.level
    lock_ids = [prop.opens for prop in level.props]
    lock_ids += [monster.opens for monster in level.monsters]
    for prop in level.props:
        if prop.done:
            continue
        if prop.name == "trigger" and rl.check_collision_point_rec(game.hero.position, prop.area):
            finish_prop(game, prop)
        if prop.name in DOORS and prop.id in lock_ids and not level.is_locked(prop):
            finish_prop(game, prop)
