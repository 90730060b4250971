"""The picture for the Start Game menu."""

from art.squirrel import squirrels, stages, table
from art.squirrel.posing import Pose
from art.tools.pixels import mirrored
from art.tools.scenery import foliage, plant
from art.tools.sheets import save_picture


def build() -> None:
    card = stages.squirrel().crop((186, 52, 294, 184))
    for x, y in ((4, 30), (60, 16), (112, 20)):
        plant(card, foliage((70, 44), "pPKKww", x), x, y)
    card.alpha_composite(mirrored(squirrels.squirrel(squirrels.BREEDS["big"], Pose())), (-20, -6))
    card.alpha_composite(squirrels.squirrel(squirrels.PRINCESS, Pose(reach=-7)), (-36, 19))
    card.alpha_composite(table.tumbling_die(0.8), (68, 96))
    save_picture("squirrel/card", card)
