"""Joins each passage to its lair, in one picture that the view slides along."""

from art.title.sky import HEIGHT, WIDTH
from art.tools.pixels import compose
from art.tools.sheets import save_picture
from art.town import glacier, halls

DUNGEONS = {
    "court": (halls.court_passage, halls.court),
    "tower": (halls.tower_passage, halls.tower),
    "glacier": (glacier.passage, glacier.cave),
}


def build() -> None:
    for name, (passage, lair) in DUNGEONS.items():
        picture = compose((WIDTH * 2, HEIGHT), (passage(), 0, 0), (lair(), WIDTH, 0))
        if name == "glacier":
            picture.alpha_composite(glacier.threshold(), (WIDTH // 2, 0))
        save_picture(f"town/dungeons/{name}", picture)
