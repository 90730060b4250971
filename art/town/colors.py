"""Each class's colours, for the other adventures' heroes. See `Sprites.dressed`.

Those heroes wear red (qrRo) over teal (cC). The swaps are made from left to right.
"""

from art.tools.pixels import grid
from art.tools.sheets import save_picture

SWAPS = {
    "knight": "qrRocC NbBitv",
    "ranger": "qrRocC egGluh",
    "mage": "cCHf rohH",
}


def build() -> None:
    for name, rows in SWAPS.items():
        save_picture(f"town/colors/{name}", grid(rows))
