"""Walls in three looks. A wall has a rim on top, and a face wherever the ground south is open."""

from dataclasses import dataclass

from art.crawl.tiles.blobs import EAST, MIDDLE, SOUTH, WEST, Joins, gap
from art.crawl.tiles.brush import TILE, chance, fill, oval, over, painted, stonework
from art.tools.pixels import Picture, grid

RIM = 4  # pixels of wall top above a face
FACE = TILE - RIM
SQUASHED = (1, 2, 4, 5)  # the bands of the rim that stay in sight above a face


@dataclass
class Masonry:
    rim: str  # bands, from the outline inward
    joint: str
    rock: str
    faces: list[Picture]  # plain ones first
    plain_faces: int = 4


def rim_band(joins: Joins, x: int, y: int) -> tuple[int, bool]:
    """Which band of the rim a pixel is in, and whether the rim runs left to right there."""
    bands = [(TILE, False)]
    for a, b in MIDDLE - joins:
        if b == 1 and a and not {(a, 0), SOUTH} <= joins:
            continue
        down = gap(y, b)
        if b == 1:  # the edge is not the open ground, but the top of the face before it
            down = SQUASHED[RIM - 1 - y] if y < RIM else 0
        across = gap(x, a)
        bands.append((max(across, down), b != 0 and down >= across))
    return min(bands)


def wall(look: Masonry, joins: Joins, face: int = 0) -> Picture:
    def top(x: int, y: int) -> str:
        band, level = rim_band(joins, x, y)
        if band >= len(look.rim):
            fade = band - len(look.rim)
            return look.rock if fade < 1 or (fade < 3 and (x + y) % 2 and not level) else "k"
        along = x if level else y
        if 1 < band < len(look.rim) - 1 and along % 8 == 7:
            return look.joint
        return look.rim[2] if band == 1 and along % 8 == 7 else look.rim[band]

    picture = painted(top)
    if SOUTH not in joins:
        picture = over(picture, look.faces[face], 0, RIM)
        for side, x in ((WEST, 0), (EAST, TILE - 1)):
            if side not in joins:
                fill(picture, "k", (x, RIM, 1, FACE))
    return picture


def rock(seed: int) -> Picture:
    """The inside of a wall: boulders that are only just to be seen."""
    picture = painted(lambda x, y: "k")
    for number in range(2 + seed % 3):
        x, y = (int(chance(seed, number, axis) * 10) for axis in "xy")
        width = 4 + int(chance(seed, number) * 3)
        oval(picture, "n", (x, y, width, width - 1))
        oval(picture, "k", (x + 1, y + 2, width, width - 1))
    return picture


def _courses(height: int, tones: str, seed: int) -> Picture:
    stones = [
        (left - row % 2 * 4, top, 8, height)
        for row, top in enumerate(range(1, FACE, height))
        for left in (0, 8)
    ]
    return stonework(stones, tones, seed, FACE)


def _cellar() -> Masonry:
    faces = [_courses(3, "xhuH", seed) for seed in range(4)]
    for face in faces:
        fill(face, "s", (0, 9, TILE, 2))
        fill(face, "t", (0, 9, 6, 1), (8, 9, 5, 1))
        fill(face, "n", (7, 9, 1, 2), (15, 9, 1, 2), (0, 11, TILE, 1))
    post = """
        xxxxxxxxxxxx xHHxHHhuxhhx .xHxHhhuxhx. ..xxHhhuxx.. ...xHshux... ...xHhhux...
        ...xHhuux... ...xHhhux... ...xhhhux... ...xtttsx... ...xssddx... ...kkkkkk..."""
    hole = "..xxx.. .xkkkx. xkykykx xkkkkkx xkkkkkx"
    patch = "..HHHH.... .HSSHHHH.. HHHHHHHHHh HHHHhHHHh. .hHHHxhh.. ..hh......"
    faces += [
        over(faces[0], grid(post), 2, 0),
        over(faces[1], grid(hole), 4, 7),
        over(faces[2], grid(patch), 3, 2),
    ]
    return Masonry("kvmmtx", "s", "x", faces)


def _crypt() -> Masonry:
    faces = [_courses(4, "ecsC", seed) for seed in range(4)]
    for number, face in enumerate(faces):
        for x in range(TILE):
            damp = int(chance(number, x // 2, "moss") * 3.4)
            fill(face, "g", (x, FACE - 1 - damp, 1, damp))
        fill(face, "e", (0, 11, TILE, 1))
    pier = "nnnnnnnn mmttttsn ntsssdn. " + "ntmtssn. " * 6 + "mmttttsn tgsssgdn eeeeeeee"
    niche = """
        ...tttt... .ttkkkkss. .tkkkkkks. tkkkvvkkks tkkvvvmkks tkkkvkmkks tkkkvmkkks mmttttttss"""
    crack = "..n.... ..nn... ...nk.. ..nkkn. .nn..nn .n....n nn....."
    faces += [
        over(faces[0], grid(pier), 4, 0),
        over(faces[1], grid(niche), 3, 2),
        over(faces[2], grid(crack), 4, 2),
    ]
    return Masonry("kvmtce", "c", "e", faces)


def _hall() -> Masonry:
    faces = []
    for seed in range(4):
        face = painted(lambda x, y: "nappppppHzzn"[y], TILE, FACE)
        fill(face, "z", (15, 2, 1, 6), (0, 2, TILE, 1))
        fill(face, "H", *((x, 1, 1, 1) for x in range(1, TILE, 2)))
        fill(face, "n", (3, 9, 1, 2), (11, 9, 1, 2))
        vein = grid(["...P .PP. P...", "P... .P.. ..PP", "..z .z. z..", "PP"][seed])
        faces.append(over(face, vein, 2 + seed * 3, 4))
    pier = "nnnnnnnn yaaaaaHh nvmmmtsn " + "nvtmtmsn " * 5 + "yaaaaaHh vmmmmtts mtttttsd nnnnnnnn"
    panel = "HHHHHHHHH HzzzazzzH HzzayazzH HzzzazzzH HHHHHHHHH"
    vent = "zzzzzzzz zHkHkHkz zHkHkHkz zhkhkhkz PPPPPPPP"
    faces += [
        over(faces[0], grid(pier), 4, 0),
        over(faces[3], grid(panel), 3, 3),
        over(faces[3], grid(vent), 4, 3),
    ]
    return Masonry("kvmmHz", "t", "n", faces)


def looks() -> dict[str, Masonry]:
    return {"cellar": _cellar(), "crypt": _crypt(), "hall": _hall()}
