"""Small Tiled maps for tests, written on the spot."""

import io
import shutil
from pathlib import Path

from PIL import Image

from wickhollow.files.tiled import read_map
from wickhollow.media.tile_painter import picture_as_png

FORMS = Path(__file__).parent / "tiled_forms"


def tileset(inside="", attributes='tilewidth="16" tileheight="16"', image='source="tiles.png"'):
    """Eight tiles, unless the attributes cut the image differently."""
    return f'<tileset firstgid="1" name="t" {attributes}><image {image}/>{inside}</tileset>'


def layer(cells, attributes="", size='width="2" height="2"', form='encoding="csv"'):
    return f'<layer name="floor" {size} {attributes}><data {form}>{cells}</data></layer>'


def objects(inside, attributes=""):
    return f'<objectgroup name="things" {attributes}>{inside}</objectgroup>'


def write_map(folder, inside, tilesets=None, **attributes):
    shutil.copy(FORMS / "tiles.png", folder)
    usual = {"orientation": "orthogonal", "width": 2, "height": 2}
    usual |= {"tilewidth": 16, "tileheight": 16}
    head = " ".join(f'{key}="{value}"' for key, value in (usual | attributes).items())
    file = folder / "map.tmx"
    file.write_text(f"<map {head}>{tilesets or tileset()}{inside}</map>", encoding="utf-8")
    return file


def picture_of(file):
    return Image.open(io.BytesIO(picture_as_png(read_map(file))))
