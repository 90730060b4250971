"""A sky for each phase: a moonlit night, a storm, and a whirlpool of fire."""

import random
from dataclasses import dataclass

import numpy as np

from art.tools import scenery
from art.tools.pixels import Picture, blank, grid
from art.tools.scenery import distance, noise, plant, shade
from art.tools.sheets import save_picture, save_sheet

SIZE = (640, 360)
X, Y = scenery.coordinates(SIZE)
MOON = (568, 78)
HOUSE = grid("...r... ..rrq.. .rrqqq. rrqqqqq .dydan. .dadyn. .ddnnn.")
SPIRE = grid("..c.. ..c.. .Ccc. .Ccc. Ccccc .dyn. .dan. .ddn. .ddn. .dyn. .ddn. .ddn.")
HOMES = [(614, 313), (603, 318), (625, 314), (635, 316), (591, 326), (611, 326), (628, 327)]
HOMES += [(579, 335), (600, 334), (619, 336), (636, 337)]


@dataclass(frozen=True)
class Weather:
    """Ramps, from dark to light."""

    sky: str
    peaks: str
    clouds: str


NIGHT = Weather("knNNbB", "ndsm", "nNNbbB")
STORM = Weather("knzzpP", "knsm", "knzzpP")
INFERNO = Weather("kxqrRoa", "knxR", "kxxqrR")


def moon(picture: Picture, ramp: str) -> None:
    craters = noise(SIZE, (11, 10), 21)
    light = 1.1 - distance(SIZE, (MOON[0] - 9, MOON[1] - 9)) / 75 - 0.28 * (craters > 0.56)
    picture.alpha_composite(shade(light, ramp, distance(SIZE, MOON) < 27, 0.4))


def whirl(center: tuple[int, int], seed: int) -> scenery.Field:
    """Ragged arms that spiral into a point."""
    out = distance(SIZE, center, 1.9) + 1
    angle = np.arctan2(Y - center[1], (X - center[0]) / 1.9)
    wave = (angle * 3 / (2 * np.pi) + np.log(out) * 3.4 + noise(SIZE, (34, 14), seed) * 0.55) % 1
    return np.asarray(wave - 0.5)


def night() -> Picture:
    halo = np.exp(-distance(SIZE, MOON) / 60) * 0.6
    milky_way = np.exp(-(((Y - 95 + X * 0.28) / 26) ** 2)) * noise(SIZE, (26, 14), 2) * 0.45
    picture = shade(0.08 + (Y / 190) ** 2 * 0.75 + halo + milky_way, NIGHT.sky, dither=0.8)
    scenery.stars(picture, 260, 170, seed=3)
    moon(picture, "tmvw")
    return picture


def storm() -> Picture:
    glow = np.exp(-distance(SIZE, (320, 40), 1.9) / 90) * 0.55
    picture = shade(0.22 + glow + Y / 700 + whirl((320, 40), 5) * 0.36, STORM.sky, dither=0.5)
    moon(picture, "pPKw")
    plant(picture, scenery.cloud((150, 20), "knzp", 4), MOON[0] + 14, MOON[1] + 26)
    return picture


def inferno() -> Picture:
    glow = np.exp(-distance(SIZE, (320, 55), 1.9) / 85) * 1.35
    return shade(glow + Y / 1300 + whirl((320, 55), 8) * 0.24, INFERNO.sky, dither=0.5)


def billows(picture: Picture, ramp: str, top: int, size: float, seed: int) -> None:
    """One row of the sea of cloud: round heads, lit on top, that sink into shadow."""
    dice = random.Random(seed)
    crest = np.full(SIZE[0], float(SIZE[1]))
    for middle in np.arange(0, SIZE[0] + size, size * 1.35):
        radius = size * dice.uniform(0.75, 1.25)
        rise = np.sqrt(np.maximum(0, radius**2 - (X[0] - middle) ** 2)) * 0.8
        heave = np.sin(middle / 37 + seed * 2) * size * 0.6
        crest = np.minimum(crest, np.where(rise > 0, top + heave - rise, SIZE[1]))
    depth = Y - crest
    light = 1.02 - (top - 185) / 480 - np.clip(depth / size, 0, 1.5) ** 0.7 * 0.52
    picture.alpha_composite(shade(light, ramp, depth >= 0, 0.45))


def land(picture: Picture, weather: Weather) -> None:
    """Mountains in a sea of cloud and, on a hill that rises through it, Wickhollow."""
    for seed, summit in enumerate([(112, 146), (532, 150), (606, 128), (30, 122)]):
        shape, right = scenery.peak(SIZE, summit, 0.95, seed)
        snow = summit[1] + 10 + noise(SIZE, (5, 30), seed) * 24 > Y
        light = 0.22 * right + 0.55 * snow + (noise(SIZE, (7, 12), seed) - 0.5) * 0.25 + 0.1
        picture.alpha_composite(shade(light, weather.peaks, shape, 0.2))
    for row, top in enumerate((184, 194, 208, 227, 251, 282, 318)):
        billows(picture, weather.clouds, top, 6 + row * 1.8, row)
    line = [(0, 400), (540, 400), (566, 336), (600, 314), (640, 308)]
    hill = scenery.ridge(SIZE[0], line, 2, 3) < Y
    picture.alpha_composite(shade(noise(SIZE, (6, 4), 1) * 0.8, "kne", hill, 0.2))
    for number, (x, y) in enumerate(HOMES):
        plant(picture, SPIRE if number == 0 else HOUSE, x, y)
    billows(picture, weather.clouds, 360, 18, 9)


def wisps(weather: Weather) -> Picture:
    """A strip that drifts behind the tower."""
    strip = blank(640, 26)
    for seed, (x, width, y) in enumerate([(80, 130, 20), (290, 90, 26), (490, 160, 23)]):
        plant(strip, scenery.cloud((width, 10 + width // 20), weather.clouds[1:5], seed), x, y)
    return strip


def skies() -> dict[str, Picture]:
    pictures = {"phase_1": night(), "phase_2": storm(), "phase_3": inferno()}
    for picture, weather in zip(pictures.values(), (NIGHT, STORM, INFERNO), strict=True):
        land(picture, weather)
    return pictures


def build() -> None:
    for name, picture in skies().items():
        save_picture(f"tower/sky_{name}", picture)
    save_sheet(
        "tower/clouds",
        {"phase_1": wisps(NIGHT), "phase_2": wisps(STORM), "phase_3": wisps(INFERNO)},
    )
