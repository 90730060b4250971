"""Writes a large floor with a crowd round the hero, once or many times side by side."""

import copy
import shutil
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image

from wickhollow.adventures import crawl

FLOOR = Path(__file__).with_name("floor.tmx")  # the release's floor 6, so that both can play it
OUR_FLOORS = Path(crawl.__file__).parent / "content" / "floors"  # for the tileset
TILE_SIZE = 16
MIDDLE = (29, 25)  # its best-lit open place, in tiles
CROWD = [(28, 22), (27, 27), (26, 26), (30, 22), (31, 23)]
CROWD += [(32, 24), (33, 25), (28, 23), (27, 24), (26, 25)]


def size_in_tiles(across: int, down: int) -> tuple[int, int]:
    root = ElementTree.parse(FLOOR).getroot()
    return int(root.attrib["width"]) * across, int(root.attrib["height"]) * down


def write_crowded_floor(folder: Path, across: int, down: int, tile_size: int = TILE_SIZE) -> Path:
    file = Path(shutil.copytree(OUR_FLOORS, folder / "floors")) / FLOOR.name
    root = ElementTree.parse(FLOOR).getroot()
    start = root.findall(".//object[@type='start']")
    monsters = root.findall(".//object[@type='monster']")[-len(CROWD) :]
    for thing, (x, y) in zip(start + monsters, [MIDDLE, *CROWD], strict=True):
        thing.attrib |= {"x": str(x * TILE_SIZE), "y": str(y * TILE_SIZE)}
    repeat(root, across, down)
    ElementTree.ElementTree(root).write(file)
    if tile_size != TILE_SIZE:
        for each in (file, *file.parent.glob("*.tsx")):
            resize(each, tile_size / TILE_SIZE)
    return file


def resize(file: Path, times: float) -> None:
    """Multiplies all that a map or a tileset measures in pixels, and its pictures too."""
    tree = ElementTree.parse(file)
    for part in tree.iter():
        keys = {"tilewidth", "tileheight", "offsetx", "offsety"}
        if part.tag in ("object", "image"):
            keys = {"x", "y", "width", "height"}
        for key in keys & part.attrib.keys():
            part.set(key, str(round(float(part.attrib[key]) * times)))
        if part.tag == "image":
            picture = file.parent / part.attrib["source"]
            size = int(part.attrib["width"]), int(part.attrib["height"])
            Image.open(picture).resize(size, Image.Resampling.NEAREST).save(picture)
    tree.write(file)


def repeat(root: ElementTree.Element, across: int, down: int) -> None:
    """Lays the floor side by side with itself, with one start, and stairs that lead nowhere."""
    width, height = int(root.attrib["width"]), int(root.attrib["height"])
    for part in (root, *root.iter("layer")):
        part.attrib |= {"width": str(width * across), "height": str(height * down)}
    for data in root.iter("data"):
        rows = [row.strip(",") for row in (data.text or "").split()]
        data.text = ",\n".join([",".join([row] * across) for row in rows] * down)
    for group in root.iter("objectgroup"):
        originals, group[:] = list(group), []
        for number in range(across * down):
            row, column = divmod(number, across)
            shift = {"x": column * width * TILE_SIZE, "y": row * height * TILE_SIZE}
            wanted = [it for it in originals if number == 0 or it.get("type") != "start"]
            group.extend(
                [moved(it, shift, int(root.attrib["nextobjectid"]) * number) for it in wanted]
            )


def moved(original: ElementTree.Element, shift: dict[str, int], ids: int) -> ElementTree.Element:
    thing = copy.deepcopy(original)
    for key, amount in {**shift, "id": ids}.items():
        thing.set(key, str(round(float(thing.attrib[key])) + amount))
    for entry in thing.iter("property"):
        if entry.get("type") == "object":
            entry.set("value", str(int(entry.attrib["value"]) + ids))
        elif entry.get("name") == "to":
            entry.set("value", "")
    return thing
