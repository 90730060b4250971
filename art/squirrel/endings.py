"""The pictures for the end screen, which must suit a player of any seat or class."""

import random

from art.squirrel import heroes, squirrels, stages, table
from art.squirrel.posing import Pose, toppled
from art.tools.pixels import LETTERS, Picture, grid, outlined, recolored
from art.tools.scenery import coordinates, distance, fill, foliage, plant, shade, stars
from art.tools.sheets import save_picture

SIZE = (108, 132)
HEART = outlined(
    grid("......... ..RR.RR.. .RKRRRRr. .RRRRRRr. ..RRRRr.. ...RRr... ....r.... ........."), "q"
)


def trimmed(picture: Picture) -> Picture:
    return picture.crop(picture.getbbox())


def victory() -> Picture:
    """The princess leaps for joy in the dawn, and the die shows a 6."""
    picture = stages.rescue().crop((136, 148, 244, 280))
    for x, y in ((0, 22), (112, 18)):
        plant(picture, foliage((64, 40), stages.BLOSSOM, x), x, y)
    fill(picture, distance(SIZE, (62, 116), 5) < 5, "G")  # her shadow
    princess = squirrels.squirrel(squirrels.PRINCESS, squirrels.cheering()[1])
    plant(picture, trimmed(princess), 46, 109)
    plant(picture, trimmed(table.resting_die(6)), 92, 129)
    for x, y in ((84, 62), (96, 48), (80, 38)):
        plant(picture, HEART, x, y)
    dice = random.Random(4)
    for letter in "RBlaKw" * 6:  # confetti
        x, y = dice.randrange(2, 104), dice.randrange(2, 52)
        picture.paste(LETTERS[letter], (x, y, x + 2, y + dice.choice((1, 2))))
    return picture


def defeat() -> Picture:
    """Too late: night has come, the cage is empty, a racer lies spent, and the die shows a 1."""
    _, y = coordinates(SIZE)
    picture = shade(y / 104, "knNNbp", dither=0.7)
    stars(picture, 26, 70, 3)
    fill(picture, (distance(SIZE, (17, 17)) < 10) & (distance(SIZE, (22, 14)) > 9), "w")
    for x in range(0, 130, 26):
        plant(picture, foliage((44, 34), "knz", x), x, 106 + x % 7)
    picture.alpha_composite(shade(1 - distance(SIZE, (54, 116), 4) / 24, "nndds", y > 100, 0.35))
    plant(picture, foliage((84, 44), "nzzp", 2), 98, 20)
    for top in range(2, 14, 4):
        plant(picture, grid("mvm m.t mtt .t."), 56, top + 4)
    plant(picture, recolored(trimmed(table.cage(is_open=True)), "nst", "tmv"), 56, 112)
    plant(picture, trimmed(table.resting_die(1)), 88, 129)
    fallen = heroes.figure(
        heroes.Hero("ndst", "xuh", "helmet"), Pose(eye="shut", reach=-9, sway=-8)
    )
    plant(picture, trimmed(toppled(fallen, heroes.FEET)), 36, 131)
    return picture


def build() -> None:
    save_picture("squirrel/victory", victory())
    save_picture("squirrel/defeat", defeat())
