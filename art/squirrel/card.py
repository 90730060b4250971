"""The picture for the Start Game menu."""

from art.squirrel import squirrels, stages, table
from art.squirrel.posing import Pose
from art.tools.pixels import mirrored
from art.tools.scenery import foliage, plant
from art.tools.sheets import save_picture


def build() -> None:
    card = stages.squirrel().crop((186, 52, 294, 184))
    for x, y in ((0, 16), (108, 14)):
        plant(card, foliage((70, 40), stages.BLOSSOM, x), x, y)
    card.alpha_composite(mirrored(squirrels.squirrel(squirrels.BREEDS["big"], Pose())), (-20, -6))
    card.alpha_composite(squirrels.squirrel(squirrels.PRINCESS, Pose(lift=2)), (-34, 18))
    card.alpha_composite(table.tumbling_die(0.8), (68, 96))
    save_picture("squirrel/card", card)
