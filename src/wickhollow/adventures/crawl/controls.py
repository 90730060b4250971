"""Turns the player's input into the Crawl's commands."""

from wickhollow.adventures.crawl.inventory_controls import InventoryControls
from wickhollow.adventures.crawl.rules.commands import (
    Attack,
    ClickGround,
    ClickThing,
    CloseInventory,
    Command,
    Interact,
    OpenInventory,
    Steer,
    Use,
)
from wickhollow.adventures.crawl.rules.state import Monster
from wickhollow.adventures.crawl.view import bar, keys
from wickhollow.adventures.crawl.view.creatures import CHEST_HEIGHT
from wickhollow.adventures.crawl.view.view import CrawlView
from wickhollow.adventures.crawl.view.xray import CrawlXRay
from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.ticks import ticks
from wickhollow.media.inputs import MOUSE, Input
from wickhollow.media.stage import Controls, Stage

HOLD_AFTER = ticks(0.2)  # a button that is down for longer than this is being held, and steers
STEER_EVERY = ticks(0.1)
ATTACK_PATIENCE = ticks(0.15)  # a tap this early, before the cooldown ends, still counts


class CrawlControls(Controls[Command]):
    def __init__(self, view: CrawlView) -> None:
        self.view, self.state = view, view.state
        self.inventory = InventoryControls(view.inventory)
        self.is_steering = False  # the button went down on open ground, and is still down
        self.wanted_attack = Attack()
        self.attack_wanted = 0  # for this many more ticks

    def commands(self, inputs: Input) -> list[Command]:
        self.track_mouse(inputs)
        commands = self.use_bar(inputs)
        if self.state.inventory_open:
            self.is_steering = False
            return commands or self.inventory.commands(inputs)
        self.inventory.interrupt()
        return commands + self.use_mouse(inputs) + self.attack(inputs) + self.use_keys(inputs)

    def track_mouse(self, inputs: Input) -> None:
        """Tells the view what the mouse is on. It is put aside when the player walks by key."""
        view = self.view
        if inputs.mouse_moved or inputs.mouse_down:
            view.mouse = inputs.mouse
        elif inputs.bindings.pad_in_use or self.walking_direction(inputs) != Vec():
            view.mouse = None
        view.mouse_down = inputs.mouse_down
        view.pointed_at = None
        if view.mouse and not view.is_on_interface(view.mouse):
            view.pointed_at = view.world.thing_at(view.world.camera.to_world(view.mouse))

    def use_bar(self, inputs: Input) -> list[Command]:
        def is_clicked(button: Rect) -> bool:
            return inputs.clicked and button.contains(inputs.mouse)

        if inputs.pressed(keys.INVENTORY) or is_clicked(bar.BACKPACK_BUTTON):
            return [CloseInventory() if self.state.inventory_open else OpenInventory()]
        if is_clicked(bar.ATTACK_BUTTON):
            return [Attack()]
        # In the inventory, the pad's cross moves between slots instead.
        keys_work = not (self.state.inventory_open and inputs.bindings.pad_in_use)
        for number, (action, button) in enumerate(zip(keys.USE, bar.ITEM_BUTTONS, strict=True)):
            if is_clicked(button) or (keys_work and inputs.pressed(action)):
                kind = self.view.bar.kinds()[number]
                return [Use(kind)] if kind else []
        return []

    def use_mouse(self, inputs: Input) -> list[Command]:
        view = self.view
        if not inputs.mouse_down:
            self.is_steering = False
        if view.is_on_interface(inputs.mouse):
            return []
        point = view.world.camera.to_world(inputs.mouse)
        if inputs.clicked and view.pointed_at:
            view.mark(view.pointed_at.position)
            return [ClickThing(view.pointed_at.id)]
        if inputs.clicked:
            self.is_steering = True
            view.mark(point)
            return [ClickGround(point)]
        # Steering is clicking again and again, so it finds its way round walls as a click does.
        held_for = inputs.down.get(MOUSE, 0)
        if self.is_steering and held_for >= HOLD_AFTER and held_for % STEER_EVERY == 0:
            return [ClickGround(point)]
        return []

    def attack(self, inputs: Input) -> list[Command]:
        buttons = inputs.buttons_down(keys.ATTACK)
        by_mouse = any(button.startswith("mouse ") for button in buttons)
        if buttons and not (by_mouse and self.view.is_on_interface(inputs.mouse)):
            self.attack_wanted = ATTACK_PATIENCE
            self.wanted_attack = self.aimed_attack(inputs, by_mouse)
        if self.attack_wanted and not self.state.hero.cooldown.left:
            self.attack_wanted = 0
            return [self.wanted_attack]
        self.attack_wanted = max(0, self.attack_wanted - 1)
        return []

    def aimed_attack(self, inputs: Input, by_mouse: bool) -> Attack:
        camera, hero = self.view.world.camera, self.state.hero
        point = camera.to_world(inputs.mouse)
        target = self.view.world.thing_at(point) if by_mouse else self.view.pointed_at
        if isinstance(target, Monster):
            return Attack(target=target.id)
        if by_mouse:
            return Attack(aim=point - CHEST_HEIGHT)  # shots are drawn that far above the ground
        if inputs.right_stick != Vec():
            return Attack(aim=hero.position + inputs.right_stick)
        return Attack()

    def use_keys(self, inputs: Input) -> list[Command]:
        commands: list[Command] = []
        direction = self.walking_direction(inputs)
        if direction != Vec():
            commands.append(Steer(direction))
        if inputs.pressed(keys.INTERACT):
            commands.append(Interact())
        return commands

    def walking_direction(self, inputs: Input) -> Vec:
        return inputs.direction(keys.UP, keys.DOWN, keys.LEFT, keys.RIGHT)

    def can_go_back(self) -> bool:
        return self.state.inventory_open

    def interrupt(self) -> None:
        self.is_steering = False
        self.attack_wanted = 0
        self.inventory.interrupt()


STAGE = Stage(
    view=CrawlView,
    controls=CrawlControls,
    xray=CrawlXRay,
    actions=keys.ACTIONS,
    goal="Go down through the dungeon, defeat the Moderator and loot his chest. "
    "Quick weapons suit soft monsters; armored ones need something heavy.",
    help=[
        ("Click", "Walk, attack, open or take. Hold to steer"),
        ("{up}  {left}  {down}  {right}", "Walk"),
        ("{attack}  Right click", "Attack without moving"),
        ("{interact}", "Open, take or read what is near"),
        ("{use_1}  {use_2}  {use_3}  {use_4}  {use_5}", "Use an item on the action bar"),
        ("{inventory}", "Inventory: drag gear onto the hero"),
    ],
    pad_help=[
        ("Left stick", "Walk"),
        ("{attack}  RT", "Attack the nearest enemy, or aim with the right stick"),
        ("{interact}", "Open, take or read what is near"),
        ("D-pad  {use_5}", "Use an item on the action bar"),
        ("{inventory}", "Inventory"),
    ],
)
