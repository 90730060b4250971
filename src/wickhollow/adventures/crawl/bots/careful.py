"""A good player: explores and loots it all, suits the weapon to the enemy, heals and dodges."""

import math

from wickhollow.adventures.crawl.bots import dodging
from wickhollow.adventures.crawl.bots.crossing import Crossing
from wickhollow.adventures.crawl.bots.dodging import Danger, risk
from wickhollow.adventures.crawl.bots.explorer import is_busy
from wickhollow.adventures.crawl.bots.judgement import (
    best_weapon,
    free_slots,
    length_of_fight,
    spares,
)
from wickhollow.adventures.crawl.bots.player import Player, click, in_the_inventory
from wickhollow.adventures.crawl.rules.attacks import within_range
from wickhollow.adventures.crawl.rules.commands import Command, Drop, Equip, Use, WalkTo
from wickhollow.adventures.crawl.rules.content import Content, Item, Prop
from wickhollow.adventures.crawl.rules.gear import (
    armor_defense,
    doll_slot,
    held_weapon,
    max_health,
    odds_from,
    takes_no_slot,
)
from wickhollow.adventures.crawl.rules.inventory import action_bar, refusal_to_use
from wickhollow.adventures.crawl.rules.state import GroundItem, Monster, State
from wickhollow.core.ticks import REACTION_TICKS

ALERTNESS = 85  # percent of wind-ups that it notices
FREE_SLOTS = 2  # kept for what it finds next
MOST_SPARE_WEAPONS = 5
LONGEST_FIGHT = 45  # seconds; an enemy that would take longer waits for a better weapon
WORTH_DODGING = 1 / 12  # of the hero's health, in an average hit
WORTH_A_BUFF = 2  # times the hero's health, in `harm_ahead`
WORTH_A_SPELL = 0.3  # of the hero's health, in an average hit
LOOK_AHEAD = (10, 20, 30)  # pixels
LOYALTY = 0.6  # the present target's cost is multiplied by this, so that the bot does not dither


class CarefulBot(Player):
    def __init__(self, content: Content, seed: int) -> None:
        super().__init__(content, seed)
        self.noticed: dict[int, bool] = {}  # by enemy, for its present wind-up
        self.discarded: set[Item] = set()
        self.crossing = Crossing(content)

    def decide(self, state: State, enemies: list[Monster]) -> list[Command]:
        if enemies:
            self.crossing.path = []
        elif (steps := self.crossing.mind_the_traps(state)) is not None:
            return steps
        if not enemies and not state.floor.shots and is_busy(state):
            return []
        care = self.use_item(state, enemies) or self.tidy_backpack(state)
        for tactic in (self.dodge, self.fight):
            moves = tactic(state, enemies)
            if moves is not None:
                return care + moves
        return care + self.explore(state)

    # Fighting

    def dodge(self, state: State, enemies: list[Monster]) -> list[Command] | None:
        """None if there is nothing to dodge. An empty list means: carry on as you are."""
        hero = state.hero
        threats = [
            danger
            for danger in dodging.dangers(state, self.content, self.watched(enemies))
            if odds_from(state, self.content, danger.source).average > hero.health * WORTH_DODGING
        ]
        if not risk(hero.position, threats):
            return [] if self.must_wait(state, threats, enemies) else None
        on_its_way = hero.target is None and hero.path and hero.moved
        if on_its_way and not risk(hero.path[-1], threats):
            return []
        place = dodging.safest_place(state, self.content, threats, enemies)
        return [WalkTo(place or dodging.way_out_of_a_corner(state, enemies))]

    def must_wait(self, state: State, threats: list[Danger], enemies: list[Monster]) -> bool:
        """After a dodge, stepping back in too soon would walk into the blow."""
        hero = state.hero
        enemy = self.choose_enemy(state, enemies) if threats and hero.target is None else None
        if enemy is None:
            return bool(threats) and hero.target is None
        if within_range(state, self.content, enemy):
            return bool(hero.path)  # finish the sidestep first
        way = (enemy.position - hero.position).direction()
        return any(risk(hero.position + way * ahead, threats) for ahead in LOOK_AHEAD)

    def watched(self, enemies: list[Monster]) -> list[Monster]:
        """Nobody catches every wind-up. A bot that did would get the game tuned far too hard."""
        for enemy in enemies:
            if not enemy.windup.is_running:
                self.noticed.pop(enemy.id, None)
            elif enemy.id not in self.noticed:
                self.noticed[enemy.id] = self.dice.chance(ALERTNESS)
        return [enemy for enemy in enemies if self.noticed.get(enemy.id)]

    def fight(self, state: State, enemies: list[Monster]) -> list[Command] | None:
        """None if there is nobody worth fighting."""
        hero = state.hero
        enemy = self.choose_enemy(state, enemies)
        if enemy is None:
            return None
        if hero.target is None and hero.cooldown.left > 2 * REACTION_TICKS:
            return []  # no use stepping up before the weapon is ready
        weapon = best_weapon(state, self.content, enemy)
        if weapon != held_weapon(hero):
            return in_the_inventory(Equip(hero.slots.index(weapon))) + click(state, enemy)
        if self.crossing.should_let_it_come(state, enemy):
            return [WalkTo(hero.position)] if is_busy(state) else []
        return click(state, enemy)

    def choose_enemy(self, state: State, enemies: list[Monster]) -> Monster | None:
        """The one whose death spares the most harm for the least time."""
        hero = state.hero
        costs = {}
        if hero.path and not hero.moved:  # hemmed in, so those in the way must come first
            enemies = [it for it in enemies if within_range(state, self.content, it)] or enemies
        for enemy in enemies:
            fight = length_of_fight(state, self.content, enemy)
            hopeless = fight == math.inf or (fight > LONGEST_FIGHT and not self.explorer.stalled)
            if not hopeless and not self.gave_up_on(state, enemy):
                walk = hero.position.distance_to(enemy.position) / self.content.hero.speed
                harm = odds_from(state, self.content, enemy.kind).per_second
                cost = (fight + 4 * walk) / (0.5 + harm)
                costs[enemy.id] = cost * (LOYALTY if enemy.id == hero.target else 1)
        return state.floor.monster(min(costs, key=costs.__getitem__, default=None))

    # Items

    def use_item(self, state: State, enemies: list[Monster]) -> list[Command]:
        kinds = list(action_bar(state, self.content))
        if enemies:  # there is no time for snacks: the strongest medicine comes first
            kinds.sort(key=lambda kind: -self.content.usables[kind].heal)
        for kind in kinds:
            wanted = self.is_time_for(state, kind, enemies)
            if wanted and refusal_to_use(state, self.content, kind) is None:
                return [Use(kind)]
        return []

    def is_time_for(self, state: State, kind: str, enemies: list[Monster]) -> bool:
        hero, usable = state.hero, self.content.usables[kind]
        hurts = [odds_from(state, self.content, enemy.kind) for enemy in enemies]
        if usable.heal:
            missing = max_health(state, self.content) - hero.health
            in_peril = any(hurt.most >= hero.health for hurt in hurts)
            return missing >= min(usable.heal, 2 * hero.health) or (in_peril and missing > 0)
        if usable.damage:
            return any(hurt.average > hero.health * WORTH_A_SPELL for hurt in hurts)
        return not usable.harm and self.harm_ahead(state, enemies) > hero.health * WORTH_A_BUFF

    def harm_ahead(self, state: State, enemies: list[Monster]) -> float:
        """What these enemies would do, one by one, to a hero who never dodged."""
        harm = 0.0
        for enemy in enemies:
            fight = length_of_fight(state, self.content, enemy)
            rate = odds_from(state, self.content, enemy.kind).per_second
            harm += min(fight, LONGEST_FIGHT) * rate
        return harm

    def tidy_backpack(self, state: State) -> list[Command]:
        """Wear the best armor, and leave behind what is outgrown."""
        hero, content = state.hero, self.content
        for armor in spares(hero, content.armor):
            if armor_defense(armor, content) > armor_defense(hero.armor, content):
                return in_the_inventory(Equip(hero.slots.index(armor)))
            return self.discard(state, armor)
        weapons = spares(hero, content.weapons)
        if weapons and hero.weapon is None:
            return in_the_inventory(Equip(hero.slots.index(weapons[0])))
        if len(weapons) > MOST_SPARE_WEAPONS:
            return self.discard(state, min(weapons, key=self.hardest_hit))
        food = [item for item in spares(hero, content.usables) if content.usables[item.kind].heal]
        if food and free_slots(hero) < FREE_SLOTS:
            least = min(food, key=lambda item: content.usables[item.kind].heal)
            return in_the_inventory(Drop(hero.slots.index(least)))
        return []

    def hardest_hit(self, weapon: Item) -> int:
        return self.content.weapons[weapon.kind].damage.max + weapon.bonus

    def discard(self, state: State, item: Item) -> list[Command]:
        self.discarded.add(item)
        return in_the_inventory(Drop(state.hero.slots.index(item)))

    # Exploring

    def explore(self, state: State) -> list[Command]:
        if is_busy(state) and state.floor.monster(state.hero.target) is None:
            return []

        def wants(thing: Prop | GroundItem) -> bool:
            if isinstance(thing, Prop) or takes_no_slot(thing.item, self.content):
                return True
            is_gear = doll_slot(thing.item, self.content) is not None
            room = free_slots(state.hero) - (0 if is_gear else FREE_SLOTS)
            return room > 0 and thing.item not in self.discarded

        explorer = self.explorer
        errand = explorer.next_errand(state, lambda it: wants(it) and not is_a_lever(it))
        errand = errand or explorer.next_errand(state, wants) or explorer.way_out(state)
        return [errand or explorer.search(state)]


def is_a_lever(thing: Prop | GroundItem) -> bool:
    """Who knows what one sets off? They are left until all else is done."""
    return isinstance(thing, Prop) and thing.kind.name == "lever"
