"""All that flies, falls or crackles. Shots are drawn heading down; the game turns them."""

import math
import random

import numpy as np
from PIL import ImageDraw

from art.tools import scenery
from art.tools.painter import Material, Painter, slab, speckle
from art.tools.pixels import LETTERS, Picture, blank, compose, grid, outlined
from art.tools.scenery import noise, shade
from art.tools.sheets import Animation, save_sheet

SIZE, HEAD = (48, 64), (24, 44)
ROCK_BOX = (6, 30, 42, 58)  # the part of a frame that a falling rock needs
FRAMES = 6
FIRE, BLUE_FIRE, WITCH_FIRE = ".rRoayw", ".NbBiww", ".egGllw"
STONE = "stmvw"
SKULL = grid(".wwwwwww. wwwwwwwww wkkwwwkkw wkkwwwkkw wwwwkwwww .lwwwwwl. ..wkwkw..")
SCOWL = grid("kk......kk kkkk..kkkk .kkk..kkk. .......... .......... ..k.kk.k.. ..kkkkkk..")


def flame(radius: float, tail: float, ramp: str, frame: int, wave: float = 0) -> Picture:
    """A hot ball whose tail is eaten by noise. The noise scrolls, and so the flame licks."""
    x, y = scenery.coordinates(SIZE)
    behind = np.clip((HEAD[1] - 0.5 - y) / tail, 0, 1)
    aside = x + 0.5 - HEAD[0] + np.sin(behind * 7 - frame / FRAMES * math.tau) * behind * wave
    out = np.hypot(aside, np.maximum(0, y + 0.5 - HEAD[1])) / radius
    licks = np.roll(noise((36, SIZE[0]), (9, 3), 5, 2), -frame * 36 // FRAMES, axis=1).T
    heat = 1 - out**1.6 - behind * 0.95 + (np.resize(licks, SIZE[::-1]) - 0.5) * behind**0.6 * 1.3
    return shade(0.17 + heat * 0.85, ramp, (heat > 0) & (behind < 1), dither=0)


def fireball(frame: int) -> Picture:
    """A round head and an outline, so that it is not taken for one of the braziers."""
    head = flame(8, 5, FIRE, frame)
    return outlined(compose(SIZE, (flame(6, 42, FIRE[:-1], frame), 0, 0), (head, 0, 0)), "q")


def brazier(ramp: str, frame: int) -> Picture:
    """Three low tongues, cut off where they meet the bowl."""
    fire = blank(*SIZE)
    for number, (x, tail) in enumerate(((-5, 11), (5, 13), (0, 19))):
        tongue = flame(5, tail, ramp, (frame + number * 2) % FRAMES, wave=2)
        fire.paste(tongue, (x, 4), tongue)
    fire.paste(LETTERS["."], (0, HEAD[1] + 6, *SIZE))
    return fire


def wisp(frame: int) -> Picture:
    fire = flame(9, 24, WITCH_FIRE[:-1] + "l", frame, wave=5)
    return outlined(compose(SIZE, (fire, 0, 0), (SKULL, HEAD[0] - 4, HEAD[1] - 3)), "e")


def seeker(radius: float, tail: float, frame: int) -> Picture:
    """Dark-rimmed and scowling, so that nobody takes it for the blue potion."""
    fire = compose(
        SIZE,
        (flame(radius, tail, ".bbBBii", frame, 4), 0, 0),
        (flame(radius + 1, 6, ".bBBiii", frame), 0, 0),
    )
    scowl = SCOWL if radius > 7 else grid("kk...kk .kk.kk.")
    fire.alpha_composite(scowl, (HEAD[0] - scowl.width // 2, HEAD[1] - 3))
    return outlined(outlined(fire, "k"), "R")


def charge(frame: int) -> Picture:
    """A blue fireball, swelling in his hand."""
    return flame(2.5 + frame * 1.2, 4 + frame * 2, BLUE_FIRE, frame)


def boulder(radius: float, degrees: float, ramp: str = "xuhHS", seed: int = 1) -> Picture:
    dice = random.Random(seed)
    painter = Painter(*SIZE)
    corners = []
    for number in range(8):
        angle, out = number * math.tau / 8 + math.radians(degrees), radius * dice.uniform(1, 1.15)
        corners.append((HEAD[0] + math.cos(angle) * out, HEAD[1] + math.sin(angle) * out))
    painter.paint(Material(ramp, texture=speckle(2, 0.2)), slab(corners, radius * 0.7))
    heart = ((corners[0][0] + HEAD[0] * 3) / 4, (corners[0][1] + HEAD[1] * 3) / 4)
    for corner in corners[1::3]:
        painter.crease([heart, corner], curved=False)
    return painter.picture()


def crumbling(frame: int) -> Picture:
    """A fallen rock sits for as long as it hurts, and then breaks up."""
    if frame < 3:
        return boulder(11, 0, STONE)
    picture = blank(*SIZE)
    for number in range(5):
        chip = boulder(7.5 - frame * 0.8, number * 40, STONE, number)
        out = (frame - 1.5) * 2.6
        place = (round(math.cos(number * 1.3) * out), round(math.sin(number * 1.3) * out / 2) + 3)
        picture.paste(chip, place, chip)
    return picture


def shadow(radius: float) -> Picture:
    return shade(np.zeros(SIZE[::-1]), "k", scenery.distance(SIZE, HEAD, 2) < radius / 2)


def pop(ramp: str, frame: int) -> Picture:
    out = scenery.distance(SIZE, HEAD) + (noise(SIZE, (5, 5), 3) - 0.5) * (4 + frame * 2)
    radius = 8 + frame * 2
    shell = (out < radius) & (out > frame * 3.6 - 3)
    return shade(1.15 - frame * 0.13 - out / radius * 0.35, ramp, shell, 0)


def bolt(size: tuple[int, int], width: int, seed: int) -> Picture:
    """Lightning, from the top of the picture to the middle of its bottom edge."""
    dice = random.Random(seed)
    picture = blank(*size)
    pen, middle = ImageDraw.Draw(picture), size[0] / 2
    heights = range(size[1] - 1, -8, -max(5, size[1] // 20))
    trunk = [(middle + dice.uniform(-0.5, 0.5) * middle * (y < size[1] - 1), y) for y in heights]
    forks = []
    for x, y in trunk[3::4]:
        side = dice.choice((-1, 1)) * middle * 0.2
        forks.append([(x, y), (x + side * 1.6, y + 4), (x + side, y + 9), (x + side * 2.2, y + 15)])
    for letter, extra in (("b", 4), ("i", 2), ("w", 0)):
        pen.line(trunk, LETTERS[letter], max(1, width + extra - (width == 1)))
    for fork in forks:
        pen.line(fork, LETTERS["i"])
    return picture


def build() -> None:
    frames = range(FRAMES)
    shots: dict[str, Animation | Picture] = {
        "rain": Animation([fireball(frame) for frame in frames], 18),
        "homing": Animation([seeker(7.5, 38, frame) for frame in frames], 18),
        "half": Animation([seeker(5.5, 26, frame) for frame in frames], 18),
        "charge": Animation([charge(frame) for frame in frames], 12, loop=False),
        "drizzle": Animation([wisp(frame) for frame in frames], 10),
        "throw": Animation([boulder(14.5, step * 45) for step in range(8)], 16),
        "brazier": Animation([brazier(FIRE[:-1], frame) for frame in frames], 10),
        "violet_brazier": Animation([brazier(".zpPKw", frame) for frame in frames], 12),
    }
    for name, ramp in (("rain", FIRE), ("homing", BLUE_FIRE), ("drizzle", WITCH_FIRE)):
        shots[f"{name}_pop"] = Animation([pop(ramp, frame) for frame in frames], 20, loop=False)
    shots["throw_pop"] = Animation([pop(".xuhHS", frame) for frame in frames], 20, loop=False)
    save_sheet("tower/shots", shots, HEAD)
    rocks: dict[str, Animation | Picture] = {
        "rock": boulder(11, 0, STONE).crop(ROCK_BOX),
        "crumble": Animation([crumbling(n).crop(ROCK_BOX) for n in range(8)], 15, loop=False),
        "shadow": Animation([shadow(4 + n).crop(ROCK_BOX) for n in range(8)], 8, loop=False),
    }
    save_sheet("tower/rocks", rocks, (HEAD[0] - ROCK_BOX[0], HEAD[1] - ROCK_BOX[1]))
    for name, size, width in (("bolt", (56, 320), 3), ("spark", (24, 34), 1)):
        flickers = Animation([bolt(size, width, seed) for seed in frames], 15)
        save_sheet(f"tower/{name}", {"idle": flickers}, (size[0] // 2, size[1]))
