"""A hasty player: makes for the exit, trades blows with what is in the way, and never dodges."""

from wickhollow.adventures.crawl.bots.explorer import is_busy
from wickhollow.adventures.crawl.bots.player import Player, click, in_the_inventory
from wickhollow.adventures.crawl.rules.commands import Command, Equip, Use
from wickhollow.adventures.crawl.rules.content import Content, Item, Prop
from wickhollow.adventures.crawl.rules.gear import doll_slot, free_slot, max_health
from wickhollow.adventures.crawl.rules.inventory import action_bar
from wickhollow.adventures.crawl.rules.state import BACKPACK, GroundItem, Monster, State

IN_THE_WAY = 40  # pixels
NEARLY_DEAD = 0.25  # of the hero's maximum health


class CarelessBot(Player):
    def __init__(self, content: Content, seed: int) -> None:
        super().__init__(content, seed)
        self.tried: set[Item] = set()

    def decide(self, state: State, enemies: list[Monster]) -> list[Command]:
        care = self.heal(state) or self.put_on_new_gear(state)
        enemy = self.choose_enemy(state, enemies)
        return care + (click(state, enemy) if enemy else self.hurry_on(state))

    def heal(self, state: State) -> list[Command]:
        if state.hero.health > max_health(state, self.content) * NEARLY_DEAD:
            return []
        food = [kind for kind in action_bar(state, self.content) if self.content.usables[kind].heal]
        return [Use(food[-1])] if food else []

    def put_on_new_gear(self, state: State) -> list[Command]:
        """The newest must be the best."""
        for slot in BACKPACK:
            item = state.hero.slots[slot]
            if item and doll_slot(item, self.content) and item not in self.tried:
                self.tried.add(item)
                return in_the_inventory(Equip(slot))
        return []

    def choose_enemy(self, state: State, enemies: list[Monster]) -> Monster | None:
        """The nearest that is in the way. Once the exit proves to be shut, they all are."""
        here = state.hero.position
        for enemy in sorted(enemies, key=lambda enemy: here.distance_to(enemy.position)):
            near = here.distance_to(enemy.position) < IN_THE_WAY or enemy.id == state.hero.target
            if (near or self.explorer.stalled) and not self.gave_up_on(state, enemy):
                return enemy
        return None

    def hurry_on(self, state: State) -> list[Command]:
        if is_busy(state) and state.floor.monster(state.hero.target) is None:
            return []

        def wants(thing: Prop | GroundItem) -> bool:
            if isinstance(thing, Prop):
                return thing.kind.is_tempting or self.explorer.stalled
            is_key = thing.item.kind in self.content.keys
            return is_key or (thing.item.kind not in self.content.treasure and has_room)

        has_room, explorer = free_slot(state.hero) is not None, self.explorer
        errand = explorer.way_out(state) or explorer.next_errand(state, wants)
        return [errand or explorer.search(state)]
