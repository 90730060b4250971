"""Turns the player's input into the Crawl's commands."""

from wickhollow.adventures.crawl.rules import commands as ask
from wickhollow.adventures.crawl.rules.commands import Command
from wickhollow.adventures.crawl.rules.content import Item
from wickhollow.adventures.crawl.rules.gear import better_weapon, weapons_carried
from wickhollow.adventures.crawl.rules.state import BACKPACK, Monster
from wickhollow.adventures.crawl.view import bar, keys
from wickhollow.adventures.crawl.view.creatures import CHEST_HEIGHT
from wickhollow.adventures.crawl.view.inventory import ALCOVE, CLOSE_BUTTON, slot_at, would_drop
from wickhollow.adventures.crawl.view.talk import talk_box
from wickhollow.adventures.crawl.view.view import CrawlView
from wickhollow.adventures.crawl.view.xray import CrawlXRay
from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.ticks import Timer, ticks
from wickhollow.media import bindings
from wickhollow.media.inputs import MOUSE, Input
from wickhollow.media.stage import Controls, Stage

HOLD_AFTER = ticks(0.2)  # a button that is down for longer than this is being held, and steers
STEER_EVERY = ticks(0.1)
ATTACK_PATIENCE = 0.15  # seconds; a tap this early, before the cooldown ends, still counts


class CrawlControls(Controls[Command]):
    def __init__(self, view: CrawlView) -> None:
        self.view, self.state = view, view.state
        self.is_steering = False  # the button went down on open ground, and is still down
        self.wanted_attack = ask.Attack()
        self.patience = Timer()  # runs while that attack waits for the cooldown

    def commands(self, inputs: Input) -> list[Command]:
        if self.view.shows_map:
            return self.use_map(inputs)
        commands = self.use_bar(inputs)
        if self.state.inventory_open:
            self.is_steering = False
            return commands or self.use_inventory(inputs)
        return commands + self.use_mouse(inputs) + self.attack(inputs) + self.use_keys(inputs)

    def use_map(self, inputs: Input) -> list[Command]:
        """To the rules, reading the map is a visit to the inventory: the world waits."""
        if not self.state.inventory_open:
            return [ask.OpenInventory()]
        is_done = any(map(inputs.pressed, (keys.MAP, keys.INVENTORY, bindings.BACK)))
        return [ask.CloseInventory()] if is_done or inputs.clicked else []

    def use_bar(self, inputs: Input) -> list[Command]:
        def is_clicked(button: Rect) -> bool:
            return inputs.clicked and button.contains(inputs.mouse)

        if inputs.pressed(keys.INVENTORY) or is_clicked(bar.BACKPACK_BUTTON):
            return [ask.CloseInventory() if self.state.inventory_open else ask.OpenInventory()]
        if is_clicked(talk_box(self.view.world)) and not self.state.inventory_open:
            return [ask.Interact()]
        if is_clicked(bar.ATTACK_BUTTON):
            return [ask.Attack()]
        kind = self.view.bar.item_asked_for(inputs)
        return [ask.Use(kind)] if kind else []

    def use_mouse(self, inputs: Input) -> list[Command]:
        view = self.view
        if not inputs.mouse_down:
            self.is_steering = False
        if view.is_on_interface(inputs.mouse):
            return []
        point = view.world.camera.to_world(inputs.mouse)
        if inputs.clicked and view.pointed_at:
            return [ask.ClickThing(view.pointed_at.id)]
        if inputs.clicked:
            self.is_steering = True
            return [ask.ClickGround(point)]
        # Steering is clicking again and again, so it finds its way round walls as a click does.
        held_for = inputs.down.get(MOUSE, 0)
        if self.is_steering and held_for >= HOLD_AFTER and held_for % STEER_EVERY == 0:
            return [ask.ClickGround(point)]
        return []

    def attack(self, inputs: Input) -> list[Command]:
        buttons = inputs.buttons_down(keys.ATTACK)
        by_mouse = any(button.startswith("mouse ") for button in buttons)
        if buttons and not (by_mouse and self.view.is_on_interface(inputs.mouse)):
            self.patience.start(ATTACK_PATIENCE)
            self.wanted_attack = self.aimed_attack(inputs, by_mouse)
        if self.patience.is_running and not self.state.hero.cooldown.is_running:
            self.patience.stop()
            return [self.wanted_attack]
        self.patience.tick()
        return []

    def aimed_attack(self, inputs: Input, by_mouse: bool) -> ask.Attack:
        camera, hero = self.view.world.camera, self.state.hero
        point = camera.to_world(inputs.mouse)
        target = self.view.world.thing_at(point) if by_mouse else self.view.pointed_at
        if isinstance(target, Monster):
            return ask.Attack(target=target.id)
        if by_mouse:
            return ask.Attack(aim=point - CHEST_HEIGHT)  # shots are drawn that far above the ground
        if inputs.right_stick != Vec():
            return ask.Attack(aim=hero.position + inputs.right_stick)
        return ask.Attack()

    def use_keys(self, inputs: Input) -> list[Command]:
        commands: list[Command] = []
        direction = inputs.direction(*keys.WALK)
        if direction != Vec():
            commands.append(ask.Steer(direction))
        if inputs.pressed(keys.INTERACT):
            commands.append(ask.Interact())
        weapon = self.weapon_asked_for(inputs)
        if weapon and weapon != self.state.hero.weapon:
            commands.append(ask.Equip(self.state.hero.slots.index(weapon)))
        return commands

    def weapon_asked_for(self, inputs: Input) -> Item | None:
        """The wheel picks the next weapon. So does the key, once it has tried the likeliest."""
        view, hero = self.view, self.state.hero
        if not view.asks_for_weapon:
            return None
        weapons = weapons_carried(hero, view.content)
        if not (inputs.wheel or view.browsing.is_running):
            if enemy := view.enemy():  # a hasty press never trades the best weapon for a worse
                return better_weapon(self.state, view.content, enemy)
            found = [item for item in self.state.story.gear_found if item in weapons]
            if found and found[-1] != hero.weapon:
                return found[-1]
        place = weapons.index(hero.weapon) if hero.weapon else -1
        return weapons[(place + (-inputs.wheel or 1)) % len(weapons)] if weapons else None

    def use_inventory(self, inputs: Input) -> list[Command]:
        """The window follows the mouse and the keys by itself. Here we ask what came of that."""
        window = self.view.inventory
        if inputs.pressed(bindings.BACK):  # it cancels a move if there is one, or else closes
            return [ask.CloseInventory()] if window.let_go is None else []
        if inputs.clicked and CLOSE_BUTTON.contains(inputs.mouse):
            return [ask.CloseInventory()]
        slot = slot_at(inputs.mouse) if window.by_mouse else window.selected
        if window.let_go is not None:
            return self.end_drag(window.let_go, slot, inputs.mouse)
        item = None if slot is None else self.state.hero.slots[slot]
        if slot is None or item is None or window.lifted is not None:
            return []
        if inputs.double_clicked or inputs.pressed(bindings.CONFIRM):
            return self.equip_or_use(slot)
        return [ask.Drop(slot)] if inputs.pressed(keys.DROP_ITEM) else []

    def end_drag(self, from_slot: int, to_slot: int | None, mouse: Vec) -> list[Command]:
        if to_slot is not None:
            return [ask.MoveItem(from_slot, to_slot)]
        if ALCOVE.contains(mouse) and from_slot in BACKPACK:
            return self.equip_or_use(from_slot)
        return [ask.Drop(from_slot)] if would_drop(mouse) else []

    def equip_or_use(self, slot: int) -> list[Command]:
        item = self.state.hero.slots[slot]
        if item and item.kind in self.view.content.usables:
            return [ask.Use(item.kind, slot)]
        return [ask.Equip(slot)]

    def can_go_back(self) -> bool:
        return self.state.inventory_open

    def interrupt(self) -> None:
        self.is_steering = False
        self.patience.stop()


STAGE = Stage(
    view=CrawlView,
    controls=CrawlControls,
    xray=CrawlXRay,
    actions=keys.ACTIONS,
    goal=lambda content: content.goal,
    help=[
        ("Click", "Walk, attack, open or take. Hold to steer"),
        ("{up}  {left}  {down}  {right}", "Walk"),
        ("{attack}  Right click", "Attack without moving"),
        ("{interact}", "Open, take or read what is near"),
        ("{use_1}  {use_2}  {use_3}  {use_4}  {use_5}", "Use an item on the action bar"),
        ("{weapon}  Wheel", "Change weapon"),
        ("{inventory}", "Inventory: drag gear onto the hero"),
        ("{map}", "Map of the floor, and its goal"),
    ],
    pad_help=[
        ("Left stick", "Walk"),
        ("{attack}  RT", "Attack the nearest enemy, or aim with the right stick"),
        ("{interact}", "Open, take or read what is near"),
        ("D-pad  {use_5}", "Use an item on the action bar"),
        ("{weapon}", "Change weapon"),
        ("{inventory}", "Inventory"),
        ("{map}", "Map of the floor, and its goal"),
    ],
)
