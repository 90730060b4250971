"""The bell, as a tile and in the two large pictures, and the quest's small things."""

import numpy as np

from art.drowned_bell.frogs import FOLDER, GOLD, KING, Frog, draw
from art.tools.painter import Material, Painter, Point, ball, drape, slab, tube
from art.tools.pixels import Picture, compose, grid, mirrored, outlined
from art.tools.scenery import coordinates, distance, fill, gradient, plant, polygon, rim, shade
from art.tools.sheets import save_picture

CARD = (108, 132)
X, Y = coordinates(CARD)
OAK = Material("xuhH")
LADLE = grid("........vww. .......vmmmw huhhvvvvttmw xuuummmmttmv .......tmmmv ........ttm.")
CLAPPER = grid(
    ".........yww. aya.....yyway a.ayyyyyaaaao oaooooooaaaao ........oaaoo .........ooh."
)
SPIT = grid("...Gll. g.GGlwl .gGGGll g.gGGGG ...ggG.")
SOUP = grid("..GllGGlG.. HGGGlGGGGGH hHHHHHHHHHu .hhhhhhhhu. ..uhhhhuu.. ...uuuuu...")


def bell(size: float, swing: float = 0) -> Picture:
    """It fills a square of 32 pixels times `size`."""
    painter = Painter(round(32 * size), round(32 * size))

    def at(x: float, y: float) -> Point:
        return (16 + x) * size, y * size

    side = [(3, 6), (6, 9), (7, 16), (8.5, 21), (11, 25)]
    outline = [at(x, y) for x, y in side] + [at(-x, y) for x, y in reversed(side)]
    for material, shape in (
        (Material("hoa"), ball(at(-swing / 6, 27), 2.4 * size)),
        (GOLD, ball(at(0, 4.5), 2.8 * size).without(ball(at(0, 4.5), 1.2 * size))),
        (Material("hoayw"), drape(outline, curved=True)),
        (GOLD, tube([at(-10.5, 24.5), at(0, 25.5), at(10.5, 24.5)], 1.3 * size)),
    ):
        painter.paint(material, shape.turned(swing, at(0, 14)), shade=1)
    return painter.picture()


def hanging_bell() -> Picture:
    frame = Painter(48, 48)
    for x in (6, 42):
        frame.paint(OAK, tube([(x, 7), (x, 42)], 2.5))
        frame.paint(Material("stmv"), slab([(x - 4, 41), (x + 4, 41), (x + 4, 46), (x - 4, 46)]))
    frame.paint(OAK, tube([(4, 6), (44, 6)], 3))
    return compose((48, 48), (frame.picture(), 0, 0), (bell(1.2), 5, 5))


def card() -> Picture:
    picture = shade(1.05 - distance(CARD, (54, 44)) / 84, "knecCG")
    picture.alpha_composite(bell(2.5, swing=-10), (14, 0))
    ripples = np.sin(distance(CARD, (54, 118), 4) * 0.5) * 0.16
    picture.alpha_composite(shade(0.5 + ripples - abs(X - 54) / 190, "nNcC", Y > 100))
    pad = distance(CARD, (54, 121), 5) < 46
    picture.alpha_composite(shade(0.3 + (Y - 112) / 50, "egG", pad))
    fill(picture, rim(pad, 0, 1), "k")
    plant(picture, mirrored(draw(Frog(3.4, KING.skin, KING.eye, is_king=True))), 42, 131)
    return picture


def sunrise() -> Picture:
    picture = gradient(CARD, "NbPKfay")
    fill(picture, distance(CARD, (54, 116)) < 17, "w")
    for left, top in ((8, 112), (26, 118), (62, 119), (80, 110)):
        roof = [
            (left, 132),
            (left, top + 8),
            (left + 10, top),
            (left + 20, top + 8),
            (left + 20, 132),
        ]
        fill(picture, polygon(CARD, roof), "z")
    opening = np.where(Y > 50, abs(X - 53.5), distance(CARD, (53.5, 50))) < 45
    wall, mortar = ~opening | (Y > 126), (Y % 7 == 0) | ((X + Y // 7 * 6) % 12 == 0)
    picture.alpha_composite(shade(0.3 + Y / 260 - 0.3 * mortar, "ndshH", wall))
    beam = Painter(*CARD)
    beam.paint(OAK, tube([(14, 24), (94, 24)], 4))
    picture.alpha_composite(beam.picture())
    picture.alpha_composite(bell(2.5, swing=16), (8, 18))
    return picture


def build() -> None:
    pictures = {"bell/card": card(), "crawl/victory": sunrise()}
    for name, small in {"ladle": LADLE, "clapper": CLAPPER, "spit": SPIT, "soup": SOUP}.items():
        pictures[f"bell/{name}"] = outlined(compose((16, 16), (small, 8 - small.width // 2, 5)))
    for name, picture in pictures.items():
        save_picture(str(FOLDER / name), picture)
    hanging_bell().save(FOLDER.parent / "crawl" / "floors" / "bell.png", optimize=True)
