"""Draws the world. It looks at the game, and changes nothing in it but the camera."""

import math
import textwrap

import pyray as rl

from game import Effect, Game, Shot
from level import PROPS, TILE, Level, Prop
from player import Creature
from resources import HEIGHT, WIDTH, Sheet, canvas, font, texture

COLUMNS = 6  # every sprite sheet is six square frames wide
IDLE, WALK, ATTACK, DIE = 0, 1, 2, 3  # the rows of a creature's sheet
NIGHT = rl.Color(13, 11, 26, 255)
VIEW_HEIGHT = HEIGHT - 30  # the bar takes the rest
CAMERA_BOX = rl.Rectangle(170, 95, 140, 50)
PANEL = rl.Color(30, 27, 51, 255)
EDGE = rl.Color(74, 80, 117, 255)
PADLOCK = 23  # its number in icons.png
SHOT_ROWS = {"Bow": 0, "Throwing Daggers": 1, "Scare": 2, "Chant": 3, "Ray": 4}


def draw_frame(
    sheet: Sheet,
    row: int,
    column: int,
    position: rl.Vector2,
    flip: bool = False,
    tint: rl.Color = rl.WHITE,
    angle: float = 0,
) -> None:
    """Draws one frame of a sheet, with the middle of the frame at the position."""
    size = texture(sheet).width // COLUMNS
    source = (column * size, row * size, -size if flip else size, size)
    destination = (round(position.x), round(position.y), size, size)
    rl.draw_texture_pro(texture(sheet), source, destination, (size / 2, size / 2), angle, tint)


def canvas_area() -> rl.Rectangle:
    """Where the canvas goes: as large as will fit, in the middle of the window."""
    width, height = rl.get_screen_width(), rl.get_screen_height()
    scale = min(width / WIDTH, height / HEIGHT)
    left, top = (width - WIDTH * scale) / 2, (height - HEIGHT * scale) / 2
    return rl.Rectangle(left, top, WIDTH * scale, HEIGHT * scale)


def show_canvas() -> None:
    source = (0, 0, WIDTH, -HEIGHT)  # the graphics card keeps a canvas upside down
    rl.draw_texture_pro(canvas().texture, source, canvas_area(), (0, 0), 0, rl.WHITE)


def mouse_on_canvas() -> rl.Vector2:
    area, mouse = canvas_area(), rl.get_mouse_position()
    x = rl.remap(mouse.x, area.x, area.x + area.width, 0, WIDTH)
    y = rl.remap(mouse.y, area.y, area.y + area.height, 0, HEIGHT)
    return rl.Vector2(x, y)


def looping(seconds: float, frames_a_second: int) -> int:
    """The column to show, in an animation that goes round and round."""
    return int(seconds * frames_a_second) % COLUMNS


def once(seconds: float) -> int:
    """The column to show, in an animation that stops on its last frame."""
    return min(int(seconds * 16), COLUMNS - 1)


def draw_creature(creature: Creature, clock: float) -> None:
    row, column = IDLE, looping(clock, 6)
    if creature.walking:
        row, column = WALK, looping(clock, 12)
    if clock < creature.attacked_at + 0.35:
        row, column = ATTACK, once(clock - creature.attacked_at)
    if creature.health == 0:
        row, column = DIE, once(clock - creature.hurt_at)
    x, y = round(creature.position.x), round(creature.position.y)
    rl.draw_ellipse(x, y, 7, 3, rl.fade(rl.BLACK, 0.25))
    draw_frame(creature.sheet, row, column, creature.position, creature.facing_left)
    if clock < creature.hurt_at + 0.15:
        rl.begin_blend_mode(rl.BlendMode.BLEND_ADDITIVE)
        for _ in range(3):
            draw_frame(creature.sheet, row, column, creature.position, creature.facing_left)
        rl.end_blend_mode()
    if 0 < creature.health < creature.max_health:
        draw_meter(rl.Rectangle(x - 9, y + 4, 18, 4), creature.health / creature.max_health)


def draw_tiles(level: Level, corner: rl.Vector2) -> None:
    tiles = texture(Sheet.TILES)
    tiles_across = tiles.width // TILE
    # Only the tiles that the camera can see are worth drawing.
    left, top = int(corner.x // TILE), int(corner.y // TILE)
    columns = range(left, min(left + WIDTH // TILE + 1, level.columns))
    rows = range(top, min(top + HEIGHT // TILE + 2, level.rows))
    for layer in level.layers:
        for row in rows:
            for column in columns:
                # Tiled counts from 1, and adds a huge number to a tile that has been flipped.
                tile = layer[row * level.columns + column] % 2**28 - 1
                if tile >= 0:
                    source = (tile % tiles_across * TILE, tile // tiles_across * TILE, TILE, TILE)
                    rl.draw_texture_rec(tiles, source, (column * TILE, row * TILE), rl.WHITE)


def draw_prop(game: Game, prop: Prop) -> None:
    column = 0
    if prop.name in ("stairs", "torch", "brazier"):
        column = looping(game.clock, 8)
    if prop.done:
        column = once(game.clock - prop.done_at)
    draw_frame(Sheet.PROPS, PROPS.index(prop.name), column, prop.position)
    if game.level.is_locked(prop):
        draw_icon(PADLOCK, prop.position)


def depth(thing: Prop | Creature) -> float:
    return thing.position.y


def draw_world(game: Game) -> None:
    rl.begin_mode_2d(game.camera)
    draw_tiles(game.level, game.camera.target)
    # Whatever is lower on the screen is nearer to us, so it is drawn later, on top.
    things: list[Prop | Creature] = [*game.level.props, game.hero]
    things += game.level.monsters
    for thing in sorted(things, key=depth):
        if isinstance(thing, Prop):
            draw_prop(game, thing)
        else:
            draw_creature(thing, game.clock)
    for drop in game.level.drops:
        draw_icon(drop.item.icon, drop.position)
    for shot in game.shots:
        draw_shot(shot, game.clock)
    for effect in game.effects:
        draw_effect(effect, game.clock - effect.began_at)
    rl.end_mode_2d()
    if game.clock < game.message_until:
        draw_label(textwrap.fill(game.message, 70), WIDTH / 2, 4)


def follow_hero(game: Game) -> None:
    """Moves the camera just far enough to keep the hero in its box, and never off the map."""
    box, corner = CAMERA_BOX, game.camera.target
    hero_x, hero_y = round(game.hero.position.x), round(game.hero.position.y)
    x = rl.clamp(corner.x, hero_x - box.x - box.width, hero_x - box.x)
    y = rl.clamp(corner.y, hero_y - box.y - box.height, hero_y - box.y)
    corner.x = max(0, min(x, game.level.columns * TILE - WIDTH))
    corner.y = max(0, min(y, game.level.rows * TILE - VIEW_HEIGHT))


def measure(text: str, scale: int = 1) -> rl.Vector2:
    return rl.measure_text_ex(font(), text, font().baseSize * scale, -scale)


def draw_text(text: str, x: float, y: float, color: rl.Color = rl.WHITE, scale: int = 1) -> None:
    """Draws text with its middle at x, y."""
    size = measure(text, scale)
    corner = (round(x - size.x / 2), round(y - size.y / 2))
    rl.draw_text_ex(font(), text, corner, font().baseSize * scale, -scale, color)


def draw_box(area: rl.Rectangle, edge: rl.Color = EDGE) -> None:
    rl.draw_rectangle_rec(area, PANEL)
    rl.draw_rectangle_lines_ex(area, 1, edge)


def draw_label(text: str, x: float, bottom: float) -> None:
    """Draws text in a box that stands on x, bottom, or as near as it can on the canvas."""
    size = measure(text)
    width, height = size.x + 12, size.y + 6
    left = round(rl.clamp(x - width / 2, 2, WIDTH - width - 2))
    top = round(max(2, bottom - height))
    draw_box(rl.Rectangle(left, top, width, height), rl.GOLD)
    draw_text(text, left + width / 2, top + height / 2)


def draw_effect(effect: Effect, age: float) -> None:
    if age < 0.4:
        draw_frame(Sheet.SPARKS, effect.spark.value, once(age), effect.position)
    draw_text(effect.words, effect.position.x, effect.position.y - 24 - 20 * age, effect.color)


def draw_icon(number: int, position: rl.Vector2, tint: rl.Color = rl.WHITE) -> None:
    draw_frame(Sheet.ICONS, number // COLUMNS, number % COLUMNS, position, tint=tint)


def draw_meter(area: rl.Rectangle, fraction: float) -> None:
    draw_box(area)
    filled = (area.x + 1, area.y + 1, (area.width - 2) * fraction, area.height - 2)
    rl.draw_rectangle_rec(filled, rl.MAROON)


def draw_shot(shot: Shot, clock: float) -> None:
    way = rl.vector2_subtract(shot.goal, shot.position)
    angle = math.degrees(math.atan2(way.y, way.x))
    chest_high = rl.Vector2(shot.position.x, shot.position.y - 10)
    row = SHOT_ROWS.get(shot.weapon_name, 0)
    draw_frame(Sheet.SHOTS, row, looping(clock, 12), chest_high, angle=angle)
