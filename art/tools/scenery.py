"""Tools for painting backdrops in code.

Most of them work on a *field*: a numpy array with one number for each pixel, indexed [y, x].
Add and multiply fields to say how bright each place is, from 0 to 1, then `shade` turns that
into palette colours. A *mask* is a field of True and False, and a *ramp* is a string of palette
letters from dark to light. The same seed always gives the same picture.

    x, y = coordinates(size)
    picture = gradient(size, "nNzp")
    hill = y >= ridge(size[0], [(0, 200), (300, 150), (640, 220)], roughness=6, seed=1)
    picture.alpha_composite(shade(noise(size, (40, 10), seed=2), "eg", hill))
    plant(picture, pine(40, "keg", seed=3), 300, 155)
"""

import random
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from art.tools.pixels import LETTERS, Picture, blank, recolored

Field = NDArray[np.float64]
Mask = NDArray[np.bool_]
Size = tuple[int, int]
Point = tuple[float, float]

# The order in which a 4x4 block's pixels change to the next colour, spread as evenly as can be.
BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16


def coordinates(size: Size) -> tuple[Field, Field]:
    """Two fields: the x and the y of every pixel."""
    y, x = np.indices((size[1], size[0]), dtype=np.float64)
    return x, y


def distance(size: Size, centre: Point, stretch: float = 1) -> Field:
    """How far each pixel is from `centre`. A `stretch` above 1 widens circles into ovals."""
    x, y = coordinates(size)
    return np.hypot((x - centre[0]) / stretch, y - centre[1])


def noise(size: Size, cell: Point, seed: int, octaves: int = 3) -> Field:
    """Smooth random blobs from 0 to 1, about `cell` wide and high. It tiles left to right."""
    dice = np.random.default_rng(seed)
    x, y = coordinates(size)
    total = np.zeros_like(x)
    for octave in range(octaves):
        columns = max(1, round(size[0] / cell[0])) * 2**octave
        across, down = x * columns / size[0], y * 2**octave / cell[1]
        corners = dice.random((int(down.max()) + 2, columns))
        left, top = across.astype(int), down.astype(int)
        u, v = (share * share * (3 - 2 * share) for share in (across - left, down - top))
        for row, weight in ((top, 1 - v), (top + 1, v)):
            blend = corners[row, left] * (1 - u) + corners[row, (left + 1) % columns] * u
            total += blend * weight / 2**octave
    return np.asarray(total / (2 - 2 ** (1 - octaves)))


def ridge(width: int, points: Sequence[Point], roughness: float, seed: int) -> Field:
    """The y of a skyline at every x: through `points`, give or take `roughness` pixels."""
    xs, ys = np.transpose(points)
    line = np.interp(np.arange(width), xs, ys)
    return np.asarray(line + (noise((width, 1), (24, 1), seed, 4)[0] - 0.5) * 2 * roughness)


def polygon(size: Size, corners: Sequence[Point]) -> Mask:
    shape = Image.new("1", size)
    ImageDraw.Draw(shape).polygon(list(corners), 1)
    return np.asarray(shape.convert("L")) > 0


def rim(mask: Mask, dx: int, dy: int) -> Mask:
    """The edge of a shape that faces (dx, dy): (0, -2) is its top two pixels."""
    return mask & ~np.roll(mask, (-dy, -dx), axis=(0, 1))


def stepped(levels: Field, dither: float) -> NDArray[np.int_]:
    """Rounds each level. `dither` (0 to 1) is how much of each step is a woven blend."""
    y, x = np.indices(levels.shape)
    return np.asarray(np.floor(levels + 0.5 + (BAYER[y % 4, x % 4] - 0.5) * dither), dtype=int)


def shade(light: Field, ramp: str, mask: Mask | None = None, dither: float = 0.5) -> Picture:
    """Light from 0 to 1 as the colours of `ramp`, which may hold "."; clear outside `mask`."""
    steps = stepped(light * (len(ramp) - 1), dither).clip(0, len(ramp) - 1)
    pixels = np.array([LETTERS[letter] for letter in ramp], dtype=np.uint8)[steps]
    if mask is not None:
        pixels[~mask] = 0
    return Image.fromarray(pixels)


def gradient(size: Size, ramp: str, dither: float = 0.7) -> Picture:
    """`ramp` from top to bottom. Repeat a letter to give it more room."""
    return shade(coordinates(size)[1] / (size[1] - 1), ramp, dither=dither)


def fill(picture: Picture, mask: Mask, letter: str) -> None:
    picture.paste(LETTERS[letter], mask=Image.fromarray(mask))


def solid(picture: Picture) -> Mask:
    return np.asarray(picture.getchannel("A")) > 0


def plant(picture: Picture, thing: Picture, x: int, y: int) -> None:
    """Stands `thing` on `picture` with the middle of its bottom edge at (x, y)."""
    picture.alpha_composite(thing, (x - thing.width // 2, y - thing.height))


def reduced(picture: Picture, letters: str = "") -> Picture:
    """Each pixel as the nearest of `letters` (or of the whole palette), and solid or clear."""
    colors = np.array([LETTERS[letter] for letter in letters or LETTERS if letter != "."])
    pixels = np.asarray(picture.convert("RGBA")).astype(int)
    gaps = [((pixels - color)[..., :3] ** 2 * (3, 4, 2)).sum(axis=2) for color in colors]
    nearest = colors[np.argmin(gaps, axis=0)]
    nearest[pixels[..., 3] < 128] = 0
    return Image.fromarray(nearest.astype(np.uint8))


def relight(picture: Picture, light: Field, old: str, new: str, dither: float = 0.6) -> None:
    """Swaps the colours `old` for `new`: once where `light` is 1, twice where it is 2..."""
    steps = stepped(light, dither)
    for step in range(steps.max()):
        picture.paste(recolored(picture, old, new), mask=Image.fromarray(steps > step))


def rock(size: Size, cell: Size, seed: int) -> Field:
    """Light on broken stone: flat faces of about `cell`, with bright tops and dark cracks."""
    dice = np.random.default_rng(seed)
    x, y = coordinates(size)
    across, down = x / cell[0] + 1, y / cell[1] + 1
    seeds = dice.random((3, int(down.max()) + 2, int(across.max()) + 2))
    gaps, tones = [], []
    for dx, dy in np.ndindex(3, 3):
        column, row = across.astype(int) + dx - 1, down.astype(int) + dy - 1
        sideways, below = (
            across - column - seeds[0, row, column],
            down - row - seeds[1, row, column],
        )
        gaps.append(abs(sideways) + abs(below))
        tones.append(np.stack([seeds[2, row, column], sideways, below]))
    tone, sideways, below = np.take_along_axis(np.array(tones), np.argmin(gaps, 0)[None, None], 0)[
        0
    ]
    light = 0.35 + tone * 0.25 - sideways * 0.2 - below * 0.25
    light[tone != np.roll(tone, 1, axis=0)] += 0.2
    light[tone != np.roll(tone, -1, axis=1)] -= 0.25
    return np.asarray(light)


def peak(size: Size, summit: Point, slope: float, seed: int) -> tuple[Mask, Mask]:
    """A jagged mountain's shape, and the part of it that faces right."""
    x, y = coordinates(size)
    dice = np.random.default_rng(seed)
    aside, down = x - summit[0], y - summit[1]

    def zigzag(along: Field, step: float, reach: float) -> Field:
        knots = np.cumsum(dice.uniform(0.5, 1.5, 400)) * step - 200 * step
        swings = dice.uniform(0.2, 1, 400) * np.resize([-reach, reach], 400)
        return np.asarray(np.interp(along, knots, swings))

    shape = down > abs(aside) * slope + zigzag(aside, 8, 3) * np.minimum(1, abs(aside) / 12)
    spine = zigzag(down, 7, 7) * np.minimum(1, down / 25) + down * dice.uniform(-0.2, 0.3)
    return shape, shape & (aside > spine)


def pine(height: int, ramp: str, seed: int) -> Picture:
    """A fir of drooping boughs, in three colours: shadow, needles and lit tips."""
    dice = random.Random(seed)
    middle = height // 3 + 2
    picture = blank(middle * 2 + 1, height)
    pen = ImageDraw.Draw(picture)
    shadow, needles, tips = (LETTERS[letter] for letter in ramp)
    pen.line([(middle, 0), (middle, height)], shadow, 1 + height // 40)
    step = max(2, round(height**0.5 * 0.75))
    for y in range(height - step, step // 2, -step):
        left, right = (middle + side * y * dice.uniform(0.2, 0.32) for side in (-1, 1))
        top = (middle, max(0, y - step * 2))
        pen.polygon([top, (left, y), (middle, y - 1), (right, y + dice.randint(-1, 1))], shadow)
        pen.polygon(
            [top, (left, y - 1), (middle - 1, y - step * 0.6), (middle + 1, y - step)], needles
        )
        pen.line([(left, y - 1), ((left + middle) / 2, y - step)], tips)
    return picture


def foliage(size: Size, ramp: str, seed: int) -> Picture:
    """A bush or a tree's crown: clumps of leaves, lit from the top left."""
    dice = random.Random(seed)
    picture = blank(*size)
    leaves = noise(size, (3, 2), seed, 1) - 0.5
    reach = min(size) / 5
    for number in range(22):
        turn, out = number * 2.4, (1 - number / 22) ** 0.5
        x = size[0] / 2 + np.cos(turn) * out * (size[0] / 2 - reach * 1.5)
        y = size[1] / 2 + np.sin(turn) * out * (size[1] / 2 - reach * 1.2)
        clump = distance(size, (x, y), 1.25) + leaves * 4 < reach * dice.uniform(0.8, 1.1)
        light = 1.3 - distance(size, (x - reach / 3, y - reach * 0.7), 1.25) / reach * 0.55
        picture.alpha_composite(shade(light + leaves * 0.5 - y / size[1] * 0.6, ramp, clump, 0))
    return picture


def cloud(size: Size, ramp: str, seed: int) -> Picture:
    """A long cloud of billows. `ramp` runs from their shadows to the cloud's lit underside."""
    dice = random.Random(seed)
    width, height = size
    picture = blank(*size)
    y = coordinates(size)[1]
    above_floor = y < height - 1 - noise(size, (16, 99), seed, 2) * 3
    for row in (1.0, 0.5):
        bank = np.zeros_like(above_floor)
        for x in np.linspace(0.1, 0.9, max(3, width // 9)):
            rise = 3 + np.sin(x * np.pi) ** 2 * (height - 5) * row * dice.uniform(0.4, 1)
            radius = min(rise, dice.uniform(4, 7))
            billow = distance(size, (x * width, height - 2 - rise + radius), 1.5) < radius
            bank |= np.logical_or.accumulate(billow)
        bank |= distance(size, (width / 2, height - 4), width / 6) < 3
        light = 0.25 + (1 - row) * 0.5 + (y / height) ** 5 * 0.28
        picture.alpha_composite(shade(light, ramp, bank & above_floor, 0.3))
    fill(picture, rim(solid(picture), 0, 1), ramp[-1])
    return picture


def stars(picture: Picture, count: int, lowest: int, seed: int) -> None:
    """Scatters stars above the row `lowest`, thickest at the top."""
    dice = random.Random(seed)
    pen = ImageDraw.Draw(picture)
    for number in range(count):
        x, y = dice.randrange(picture.width), int(dice.random() ** 1.4 * lowest)
        if number % 22 == 0:
            pen.point([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)], LETTERS["b"])
        pen.point((x, y), LETTERS["w" if number % 11 == 0 else dice.choice("bbbstm")])


def reflection(picture: Picture, shore: int, squash: float, seed: int) -> Picture:
    """What stands above the row `shore`, upside down and rippled below it."""
    x, y = coordinates(picture.size)
    depth = y - shore
    ripple = noise(picture.size, (26, 1.3), seed, 2) - 0.5
    across = (x + ripple * (4 + depth.clip(0, 40) * 0.35)).astype(int).clip(0, picture.width - 1)
    up = (shore - 1 - depth * squash + ripple * 4).astype(int).clip(0, shore - 1)
    pixels = np.asarray(picture)[up, across]
    pixels[depth < 0] = 0
    return Image.fromarray(pixels)
