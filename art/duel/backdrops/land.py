"""What the four places share: their layers, and ground that runs away to the horizon."""

import random
from collections.abc import Iterator

import numpy as np

from art.tools.pixels import Picture, blank
from art.tools.scenery import Field, coordinates, distance, noise, plant, shade, solid
from art.tools.sheets import save_picture

SIZE = WIDTH, HEIGHT = (640, 360)
FAR = (656, 208)  # wider than the screen, so that it can slide a little as the wand moves
VANISHING = 160  # the y at which lines on the ground would meet


def floor_plan() -> tuple[Field, Field]:
    """For each pixel, the spot on the ground that it shows: how far to the right, and how deep."""
    x, y = coordinates(SIZE)
    shrink = 100 / np.maximum(y - VANISHING, 8)
    return (x - WIDTH / 2) * shrink, 300 * shrink


def laid_flat(pattern: Field) -> Field:
    """A pattern as it looks on the ground: large near by, and small and squashed far away."""
    across, deep = floor_plan()
    rows, columns = pattern.shape
    return np.asarray(
        pattern[deep.astype(int) % rows, (across + columns / 2).astype(int) % columns]
    )


def spotlight() -> Field:
    """1 where the creature stands, falling to 0 in the corners, to draw the eye there."""
    return (1 - distance(SIZE, (340, 222), 2.9) / 165).clip(0, 1)


def scattered(count: int, top: int, seed: int) -> Iterator[tuple[int, int, float]]:
    """Spots on the ground from back to front, each with how large a thing looks there."""
    dice = random.Random(seed)
    for y in sorted(int(top + (HEIGHT - top) * dice.random() ** 1.5) for _ in range(count)):
        yield dice.randrange(WIDTH), y, (y - VANISHING) / 100


def cloud_strip(height: int, clouds: list[tuple[Picture, int, int]]) -> Picture:
    strip = blank(WIDTH, height)
    for cloud, x, y in clouds:
        plant(strip, cloud, x, y)
    return strip


def haze() -> Picture:
    """Pale wisps, which the game tints as mist, blown sand or spindrift."""
    size = (WIDTH, 44)
    thickness = np.sin(coordinates(size)[1] / size[1] * np.pi) * noise(size, (130, 9), seed=3)
    picture = shade(thickness * 2.4 - 0.7, ".ww", dither=0.3)
    dense = shade(thickness * 2.4 - 1.1, ".ww", dither=0.3)
    picture.putalpha(picture.getchannel("A").point(lambda alpha: alpha // 2))
    picture.alpha_composite(dense)
    return picture


def save_backdrop(name: str, far: Picture, drift: Picture, near: Picture) -> None:
    """Clear pixels cost as much to draw as any, so the near picture loses its empty top rows."""
    near = near.crop((0, int(solid(near).any(axis=1).argmax()), WIDTH, HEIGHT))
    for layer, picture in (("far", far), ("drift", drift), ("near", near)):
        save_picture(f"duel/{name}_{layer}", picture)


def build() -> None:
    save_picture("duel/haze", haze())
