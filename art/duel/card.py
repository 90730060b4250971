"""The picture for the Start Game menu: fire against the Snake."""

import math

from art.duel import hand, magic
from art.duel.backdrops import desert
from art.duel.creatures import snake
from art.tools.pixels import compose
from art.tools.sheets import save_picture

SIZE = (108, 132)


def build() -> None:
    backdrop = desert.sunset().crop((296, 48, 404, 180))
    cobra = snake.paint(snake.REARED)
    wand = hand.holding_wand(45, is_catcher=False)
    card = compose(SIZE, (backdrop, 0, 0), (cobra, -52, -14), (wand, -38, 64))
    for number in range(6):
        angle, radius = number * 0.95 + 2, 10 + number * 2.4
        at = (round(62 + math.cos(angle) * radius), round(62 + math.sin(angle) * radius))
        card.alpha_composite(magic.flame(3.2 + number * 0.3, number / 6), at)
    card.alpha_composite(magic.flame(6.6, 0), (38, 70))
    save_picture("duel/card", card)
