"""The bar and the inventory window. Clicks come here first, and are passed on to the rules."""

from dataclasses import dataclass

import pyray as rl

import gameplay
from drawing import EDGE, VIEW_HEIGHT, draw_box, draw_icon, draw_label, draw_meter, draw_text
from game import Game
from items import ITEMS, Item, Kind, describe
from level import Drop
from monsters import Monster
from player import ARMOR_SLOT, WEAPON_SLOT
from resources import HEIGHT, WIDTH, Sheet, texture

# Numbers in icons.png.
BACKPACK, HEART, SHIELD, COIN, ARROW, CROSSHAIR = 20, 24, 25, 26, 27, 28
GHOST_ICONS = {WEAPON_SLOT: 21, ARMOR_SLOT: 22}

BAR = rl.Rectangle(0, VIEW_HEIGHT, WIDTH, HEIGHT - VIEW_HEIGHT)
WINDOW = rl.Rectangle(128, 46, 224, 140)


def draw_bar(game: Game) -> None:
    hero, y = game.hero, BAR.y + BAR.height / 2
    draw_box(BAR)
    draw_meter(rl.Rectangle(20, y - 7, 100, 14), hero.health / hero.max_health)
    draw_text(f"{hero.health} / {hero.max_health}", 70, y)
    draw_icon(HEART, rl.Vector2(16, y))
    draw_icon(SHIELD, rl.Vector2(138, y))
    draw_text(str(hero.defense), 156, y)
    draw_icon(COIN, rl.Vector2(398, y))
    draw_text(str(hero.gold), 416, y, rl.GOLD)
    draw_text(f"Floor {game.level.number}", 454, y, rl.LIGHTGRAY)
    for place, (name, until) in enumerate(hero.buffs.items()):
        draw_label(f"{name}: {until - game.clock:.0f} s", 0, BAR.y - 2 - 22 * place)


@dataclass
class Button:
    name: str
    area: rl.Rectangle
    icon: int
    tip: str
    greyed: bool = False
    item: Item | None = None
    caption: str = ""


def square(x: float, y: float) -> rl.Rectangle:
    return rl.Rectangle(x, y, 24, 24)


def middle(area: rl.Rectangle) -> rl.Vector2:
    return rl.Vector2(area.x + area.width / 2, area.y + area.height / 2)


def bar_buttons(game: Game) -> list[Button]:
    hero, y = game.hero, BAR.y + 3
    tip = "Attack the nearest monster with your\n" + describe(hero.weapon)
    buttons = [
        Button("attack", square(180, y), hero.weapon.icon, tip, game.clock < hero.ready_at),
        Button("inventory", square(356, y), BACKPACK, "Open your inventory (I)"),
    ]
    # Each usable item has a place of its own, so that no button slides under the mouse.
    usables = [item for item in ITEMS if item.kind == Kind.USABLE]
    for place, item in enumerate(usables):
        count = hero.slots.count(item)
        if count > 0:
            area, tip = square(216 + 26 * place, y), "Use one " + describe(item)
            buttons.append(Button("use", area, item.icon, tip, item=item, caption=str(count)))
    return buttons


def button_at(game: Game, mouse: rl.Vector2) -> Button | None:
    for button in bar_buttons(game):
        if rl.check_collision_point_rec(mouse, button.area):
            return button
    return None


def slot_area(slot: int) -> rl.Rectangle:
    if slot == WEAPON_SLOT:
        return square(WINDOW.x + 12, WINDOW.y + 104)
    if slot == ARMOR_SLOT:
        return square(WINDOW.x + 44, WINDOW.y + 104)
    return square(WINDOW.x + 84 + slot % 5 * 26, WINDOW.y + 26 + slot // 5 * 26)


def slot_at(game: Game, mouse: rl.Vector2) -> int | None:
    for slot in range(len(game.hero.slots)):
        if game.inventory_open and rl.check_collision_point_rec(mouse, slot_area(slot)):
            return slot
    return None


def is_over_interface(game: Game, mouse: rl.Vector2) -> bool:
    return mouse.y >= BAR.y or game.inventory_open


def handle_input(game: Game, mouse: rl.Vector2, clicked: bool, key: int) -> None:
    if game.ending:
        return
    if key == rl.KeyboardKey.KEY_I:
        show_inventory(game, not game.inventory_open)
    if game.inventory_open:
        drag(game, mouse, clicked)
    button = button_at(game, mouse)
    if clicked and button:
        press(game, button)
    elif clicked and not is_over_interface(game, mouse):
        gameplay.click(game, rl.get_screen_to_world_2d(mouse, game.camera))


def press(game: Game, button: Button) -> None:
    if button.name == "inventory":
        show_inventory(game, not game.inventory_open)
    elif button.name == "attack":
        game.target = gameplay.nearest_monster(game)
        if game.target is None:
            gameplay.refuse(game, "There is no monster in sight.")
    elif button.item:
        gameplay.use_item(game, button.item)


def show_inventory(game: Game, is_open: bool) -> None:
    game.inventory_open = is_open
    game.dragged_slot = None


def drag(game: Game, mouse: rl.Vector2, clicked: bool) -> None:
    """A dragged item stays in its slot until it is let go, so a drag can never lose it."""
    slot = slot_at(game, mouse)
    if clicked and slot is not None and game.hero.slots[slot]:
        game.dragged_slot = slot
    is_held = rl.is_mouse_button_down(rl.MouseButton.MOUSE_BUTTON_LEFT)
    if game.dragged_slot is not None and not is_held:
        if slot is not None:
            gameplay.move_item(game, game.dragged_slot, slot)
        elif not rl.check_collision_point_rec(mouse, WINDOW):
            gameplay.throw_away(game, game.dragged_slot)
        game.dragged_slot = None


def draw_buttons(game: Game, mouse: rl.Vector2) -> None:
    for button in bar_buttons(game):
        is_hovered = rl.check_collision_point_rec(mouse, button.area)
        draw_box(button.area, rl.GOLD if is_hovered else EDGE)
        draw_icon(button.icon, middle(button.area), rl.GRAY if button.greyed else rl.WHITE)
        draw_text(button.caption, button.area.x + 19, button.area.y + 18)


def draw_inventory(game: Game, mouse: rl.Vector2) -> None:
    draw_box(WINDOW, rl.GOLD)
    draw_text("Inventory", middle(WINDOW).x, WINDOW.y + 13, rl.GOLD)
    rl.draw_texture(texture(Sheet.DOLL), int(WINDOW.x + 4), int(WINDOW.y + 26), rl.WHITE)
    for slot, item in enumerate(game.hero.slots):
        area = slot_area(slot)
        draw_box(area, rl.GOLD if rl.check_collision_point_rec(mouse, area) else EDGE)
        if item and slot != game.dragged_slot:
            draw_icon(item.icon, middle(area))
        elif slot in GHOST_ICONS:
            draw_icon(GHOST_ICONS[slot], middle(area))
    if game.dragged_slot is not None:
        dragged = game.hero.slots[game.dragged_slot]
        if dragged:
            draw_icon(dragged.icon, mouse)


def tooltip(game: Game, mouse: rl.Vector2) -> str:
    button = button_at(game, mouse)
    if button:
        return button.tip
    slot = slot_at(game, mouse) if game.dragged_slot is None else game.dragged_slot
    if slot is not None:
        item = game.hero.slots[slot]
        return describe(item) if item else ""
    if is_over_interface(game, mouse):
        return ""
    thing = gameplay.thing_at(game, rl.get_screen_to_world_2d(mouse, game.camera))
    if isinstance(thing, Monster):
        return f"{thing.species.name}: {thing.health} health, {thing.defense} defense"
    return describe(thing.item) if isinstance(thing, Drop) else ""


def draw(game: Game, mouse: rl.Vector2) -> None:
    draw_bar(game)
    draw_buttons(game, mouse)
    if game.inventory_open:
        draw_inventory(game, mouse)
    tip = tooltip(game, mouse)
    if tip:
        draw_label(tip, mouse.x, BAR.y - 2)
    is_aiming = game.hero.weapon.kind == Kind.RANGED and not is_over_interface(game, mouse)
    draw_icon(CROSSHAIR if is_aiming else ARROW, mouse)
