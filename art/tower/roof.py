"""The top of the tower: a floor of ringed flagstones, its battlements, and the wall below."""

import numpy as np
from PIL import ImageDraw

from art.tools import scenery
from art.tools.painter import Material, Painter, ball, drape, slab, speckle
from art.tools.pixels import LETTERS, Picture, blank, grid, outlined
from art.tools.scenery import Field, Mask, fill, noise, plant, relight, rim, shade
from art.tools.sheets import save_picture
from wickhollow.adventures.tower.rules.arena import CENTER, SQUASH, WHITE_RINGS, around
from wickhollow.adventures.tower.view.places import BRAZIERS, ROOF
from wickhollow.core.geometry import Vec

SIZE = (640, 360)
FLOOR, WALL = 230, 250  # radii
COURSES = [0, 52, 64, 88, 112, 136, 160, 184, 208, 217, FLOOR + 9]  # where each ring of stones ends
X, Y = scenery.coordinates(SIZE)
RUNES = ["x.x.x .xxx. ..x..", "xxxx. x..x. x.xxx", ".xxx. x.x.x x...x", "x...x .xxx. x...x"]


def reach(center: Vec) -> Field:
    return np.hypot(X - center.x, (Y - center.y) / SQUASH)


OUT = reach(CENTER)
TURN = np.arctan2((Y - CENTER.y) / SQUASH, X - CENTER.x) / (2 * np.pi) % 1  # 0.75 is the back


def chance(number: Field) -> Field:
    return np.asarray(np.random.default_rng(4).random(997)[number.astype(int) % 997])


def changes(field: Field, dx: int, dy: int) -> Mask:
    return np.asarray(field != np.roll(field, (dy, dx), axis=(0, 1)))


def flagstones() -> Picture:
    course = np.digitize(OUT, COURSES)
    count = np.array([1, 1, 12, 14, 18, 22, 26, 30, 34, 72, 40, 1])[course]
    stone = course * 83 + np.floor((TURN + course * 0.137) % 1 * count)
    # Whole stones change tone, not single pixels, which keeps the floor quiet.
    is_pale = chance(stone) * 0.3 + course / 11 < 0.84
    light = np.where(is_pale, 0.7, 0.55) + (noise(SIZE, (12, 5), 3) - 0.5) * 0.24
    light[(course == 2) | (course == 9)] = 0.42
    joints = changes(stone, 1, 0) | changes(stone, 0, 1)
    light[np.roll(joints, 1, axis=0) & (noise(SIZE, (9, 4), 5) > 0.55)] += 0.22
    light[joints] -= 0.27
    light[noise(SIZE, (3, 1.5), 8, 1) > 0.95] -= 0.18  # pits
    cracks = abs(noise(SIZE, (46, 22), 11) - 0.5) < 0.006
    light[cracks & (chance(stone + 5) > 0.6)] -= 0.25
    light[(OUT > FLOOR - 16) & (CENTER.y > Y)] -= 0.12  # the wall's shade
    floor = shade(light, "kndst", OUT <= FLOOR + 2, dither=0.15)
    damp = noise(SIZE, (30, 14), 6) + (OUT - FLOOR) / 260
    fill(floor, joints & (damp > 0.42) & (OUT < FLOOR), "e")
    fill(floor, (damp > 0.63) & (noise(SIZE, (3, 2), 2, 1) > 0.55) & (OUT < FLOOR), "g")
    return floor


def inlay(floor: Picture) -> None:
    """A brass star in the middle, and the six white rings."""
    pen = ImageDraw.Draw(floor)
    fill(floor, OUT < 51, "n")
    fill(floor, OUT < 47, "N")
    for radius in (51, 64):
        fill(floor, abs(OUT - radius) < 1, "h")
    for point in (1, 3, 5, 7, 0, 2, 4, 6):
        angle = point * np.pi / 4
        tip = around(CENTER, angle, 32 if point % 2 else 48)
        for side, letter in ((-1, "h" if point % 2 else "H"), (1, "u")):
            corners = (CENTER, around(CENTER, angle + side * np.pi / 4, 11), tip)
            pen.polygon([(corner.x, corner.y) for corner in corners], LETTERS[letter])
    for ring in WHITE_RINGS:
        out = reach(ring.center)
        band = (out <= ring.radius) & (out > ring.radius - 3.5)
        fill(floor, np.roll(band, 1, axis=0), "n")
        floor.alpha_composite(shade(noise(SIZE, (16, 8), 9) * 1.2, "mvw", band, 0.2))
        for number in range(12):
            at = around(ring.center, number * np.pi / 6, ring.radius - 13)
            plant(floor, grid(RUNES[number % 4].replace("x", "m")), round(at.x), round(at.y) + 2)


def lifted(picture: Picture, height: int) -> Picture:
    layer = blank(*SIZE)
    layer.paste(picture, (0, -height))
    return layer


def masonry(height: int, count: int) -> Field:
    """The light on one row of pixels of a round brick wall."""
    row = height // 6
    brick = np.floor(TURN * count + row % 2 / 2)
    light = (chance(brick * 7 + row * 31 + 500) - 0.5) * 0.2 + (height % 6 == 5) * 0.1
    return np.asarray(light - 0.25 * (changes(brick, 1, 0) | (height % 6 == 0)))


def outer_wall() -> Picture:
    """Built up a row of pixels at a time: the shaft, then the corbels that carry the roof."""
    wall = blank(*SIZE)
    moonlit = 0.56 - (X - CENTER.x) / 1800
    for height in range(-134, 0):
        radius = WALL - 16 if height < -8 else WALL
        edge = (radius - 8 < OUT) & (radius >= OUT) & (CENTER.y - 1 <= Y)
        light = moonlit + masonry(height, 76) + height / 900 - 0.22 * (-34 < height < -8)
        wall.alpha_composite(lifted(shade(light, "kndst", edge, 0.2), height))
        if -28 < height < -8:
            jut = WALL + (height + 8) // 5 * 4
            corbels = (jut >= OUT) & (jut - 12 < OUT) & (TURN * 60 % 1 < 0.45) & (CENTER.y <= Y)
            light = moonlit + 0.05 + 0.2 * rim(corbels, -1, 0) - 0.2 * (height % 5 == 3)
            wall.alpha_composite(lifted(shade(light, "kndst", corbels, 0.2), height))
    return wall


def battlements() -> Picture:
    """Tall at the back, and low in front, where they would hide the hero."""
    picture = blank(*SIZE)
    ring = (OUT > FLOOR) & (OUT <= WALL)
    block = np.floor(TURN * 64 + 0.5)
    backness = np.clip(0.35 - np.sin(block / 64 * 2 * np.pi) * 2, 0, 1)
    tall = np.round(1 + backness * 6 + (block % 2) * (3 + backness * 5))
    facing = np.where(CENTER.y > Y, X - CENTER.x, CENTER.x - X) / 1800
    for height in range(int(tall.max()) + 1):
        face = shade(0.4 + facing + masonry(height, 96), "kndst", ring & (tall > height), 0.2)
        top = ring & (tall == height)
        light = 0.5 + block % 2 * 0.18 + (noise(SIZE, (6, 3), 7) - 0.5) * 0.25
        light += 0.25 * (rim(top, 0, 1) | rim(top, -1, 0))
        face.alpha_composite(shade(light, "ndstm", top, 0.2))
        picture.alpha_composite(lifted(face, height))
    return picture


def column(height: int) -> Picture:
    """A stone post with an iron bowl; tall ones wear the Archwizard's banner."""
    painter = Painter(30, height + 2)
    stone = Material("ndstm", texture=speckle(2, 0.2))
    painter.paint(stone, drape([(8, 10), (22, 10), (23, height - 4), (7, height - 4)]))
    for y in range(18, height - 8, 8):
        painter.crease([(7, y), (15, y + 1), (23, y)])
    painter.paint(stone, slab([(5, height - 7), (25, height - 7), (26, height), (4, height)], 2))
    if height > 40:
        hem = height - 14
        cloth = slab([(9, 14), (21, 14), (21, hem), (15, hem - 5), (9, hem)], 2)
        painter.paint(Material("zzpP"), cloth)
        painter.stamp(grid("..a.. ..y.. aywya ..y.. ..a.. ..... ..a.."), (13, 20))
    painter.paint(stone, slab([(5, 9), (25, 9), (24, 14), (6, 14)], 2))
    painter.paint(Material("xuhH"), ball((15, 2), 11, 8).without(ball((15, -2), 30, 4)))
    painter.stamp(grid("hHSSaayyyyaaaooaaHHhhu"), (4, 2))
    return painter.picture()


def garland(picture: Picture, start: Vec, end: Vec) -> None:
    """Bottled stars, hung on a chain between two posts."""
    jar = outlined(grid("....... ...h... ..tmt.. .bBiBb. .BiwiB. .bBiBb. ..bbb.. ......."))
    links = [
        start.toward(end, share) + Vec(0, 12 + 44 * share * (1 - share))
        for share in np.linspace(0.14, 0.86, 13)
    ]
    ImageDraw.Draw(picture).line([(link.x, link.y) for link in links], LETTERS["k"])
    for link in links[2:-1:4]:
        plant(picture, jar, round(link.x), round(link.y) + 8)


def roof() -> Picture:
    picture = outer_wall()
    floor = flagstones()
    inlay(floor)
    picture.alpha_composite(floor)
    picture.alpha_composite(battlements())
    garland(picture, BRAZIERS[0][0], BRAZIERS[1][0])
    garland(picture, BRAZIERS[2][0], BRAZIERS[3][0])
    warmth = np.zeros_like(X)
    for flame, height in sorted(BRAZIERS, key=lambda post: post[0].y):
        plant(picture, column(height), round(flame.x), round(flame.y) + height)
        near = scenery.distance(SIZE, (flame.x, flame.y + 6))
        warmth = np.maximum(warmth, 1.1 - near / 30)
    relight(picture, warmth, "ndstm", "xuhHS")
    return outlined(picture)


def build() -> None:
    save_picture("tower/roof", roof().crop((ROOF.x, ROOF.y, ROOF.right, ROOF.bottom)))
