"""The card of an adventure that has none of its own: the town's candle against the night."""

from PIL import ImageDraw

from art.common.emblems import burning
from art.tools.pixels import LETTERS, blank, compose
from art.tools.sheets import save_picture

SIZE = (108, 132)
STARS = [(12, 14), (33, 27), (58, 9), (84, 21), (97, 44), (8, 52), (74, 35), (21, 104), (91, 112)]


def build() -> None:
    night = blank(*SIZE)
    brush = ImageDraw.Draw(night)
    brush.rectangle((0, 0, *SIZE), LETTERS["n"])
    for radius, letter in ((50, "d"), (34, "z")):
        brush.ellipse((54 - radius, 60 - radius, 54 + radius, 60 + radius), LETTERS[letter])
    brush.point(STARS, LETTERS["v"])
    save_picture("common/card", compose(SIZE, (night, 0, 0), (burning(0), 10, 38)))
