"""A tileset of things to place in Tiled. Each tile hands its class and properties to its objects.

The game never draws these tiles. They are there so that a maker sees a chest, not a grey box.
"""

from dataclasses import dataclass, field
from xml.etree import ElementTree

from PIL import Image

from art.crawl.items import icon
from art.crawl.items.signs import SIGNS
from art.starter_pack import sprites
from art.starter_pack.project import as_xml, member, save_xml
from art.tools.pixels import LETTERS, Picture, compose, grid, outlined
from art.tools.sheets import frame_of
from wickhollow.adventures.crawl.load import load_content
from wickhollow.adventures.crawl.map_objects import PROP_KINDS
from wickhollow.adventures.crawl.placing import FIXTURES
from wickhollow.core.names import plain
from wickhollow.workshop.new_pack import STARTER_PACK

SIDE = 16
COLUMNS = 10
ITEMS = ("Fud", "Potion", "Shield", "Fury Potion", "Fireballs", "Monies")
KEYS = ("Brass Key", "Silver Key", "Bone Key")
QUERY = ".####. ##..## ....## ...##. ..##.. ...... ..##.."
MORE = "crawl/more_props"
FLAG = grid(". .vPPPPPPPP .vPKKPPPp .vPPPPPp .vPPPPPpp .vpppppppp .v .v .m .m .t. .")
GLOW = grid("...a... .a.y.a. ..yyy.. ayywyya ..yyy.. .a.y.a. ...a...")


@dataclass
class Thing:
    class_name: str
    picture: Picture
    properties: dict[str, object] = field(default_factory=dict)
    is_typed_in: bool = False  # its kind is plain text, for one that the project does not list


def shown(sheet: str, animation: str) -> Picture:
    return frame_of(sheet, animation)[0]


def unknown(class_name: str, letter: str) -> Thing:
    """On a card, since Tiled lets a click through wherever a tile is see-through."""
    card = Image.new("RGBA", (SIDE - 2, SIDE - 2), LETTERS["w"])
    mark = outlined(compose((SIDE, SIDE), (card, 1, 1), (grid(QUERY.replace("#", letter)), 5, 4)))
    return Thing(class_name, mark, {"kind": ""}, is_typed_in=True)


def key(name: str) -> Picture:
    return icon(SIGNS[plain(name).replace(" ", "_")])


def keyed_door(name: str) -> Picture:
    return compose((SIDE, SIDE), (fitted(shown("crawl/props", "door")), 0, 0), (key(name), 0, 0))


def things() -> list[Thing]:
    """Maps count on this order, so add new ones at the end."""
    content = load_content()
    props = ("stairs", "door", "chest", "barrel", "sign")
    return [
        Thing("start", shown(content.hero.sprite, "idle")),
        *(Thing(name, shown("crawl/props", name)) for name in props),
        Thing("chest", shown("crawl/props", "final_chest"), {"final": True}),
        Thing("trigger", shown("crawl/props", "plate"), {"plate": True}),
        unknown("monster", "R"),
        unknown("item", "C"),
        Thing("monster", sprites.frames()[0], {"kind": "Shroom"}),
        *(
            Thing("monster", shown(kind.sprite, "idle"), {"kind": name})
            for name, kind in content.monsters.items()
        ),
        *(Thing("light", shown("crawl/props", name), {"fixture": name}) for name in FIXTURES),
        Thing("light", GLOW),
        *(
            Thing("item", shown("crawl/items", content.items[it].icon), {"kind": it})
            for it in ITEMS
        ),
        Thing("stairs", shown(MORE, "stairs_up"), {"up": True}),
        Thing("lever", shown(MORE, "lever")),
        Thing("secret door", outlined(shown(MORE, "crack"), "y")),
        Thing("portal", shown(MORE, "portal")),
        Thing("stage", outlined(FLAG)),
        *(Thing("item", key(it), {"kind": it}) for it in KEYS),
        *(Thing("door", keyed_door(it), {"key": it}) for it in KEYS),
        *(Thing("person", shown(MORE, it), {"look": it}) for it in PROP_KINDS["person"].looks),
        *(
            Thing("trap", shown(MORE, f"{plain(it)}_out"), {"effect": it})
            for it in content.named_effects
            if plain(it) in PROP_KINDS["trap"].looks
        ),
    ]


def fitted(picture: Picture) -> Picture:
    """One tile in size, so that a thing stands on the very tile that it seems to."""
    body = picture.crop(picture.getbbox())
    body.thumbnail((SIDE, SIDE), Image.Resampling.BOX)
    return compose((SIDE, SIDE), (body, (SIDE - body.width) // 2, (SIDE - body.height) // 2))


def describe(tile: ElementTree.Element, thing: Thing) -> None:
    properties = ElementTree.SubElement(tile, "properties")
    for name, value in thing.properties.items():
        facts = member(thing.class_name, name)
        words = {"name": name, "type": facts["type"], "value": as_xml(value)}
        if "propertyType" in facts and not thing.is_typed_in:
            words["propertytype"] = facts["propertyType"]
        ElementTree.SubElement(properties, "property", words)


def build() -> None:
    folder, everything = STARTER_PACK / "crawl" / "floors", things()
    rows = -(-len(everything) // COLUMNS)
    cells = [
        (fitted(thing.picture), number % COLUMNS * SIDE, number // COLUMNS * SIDE)
        for number, thing in enumerate(everything)
    ]
    sheet = compose((COLUMNS * SIDE, rows * SIDE), *cells)
    sheet.save(folder / "things.png", optimize=True)

    numbers = {
        "tilewidth": SIDE,
        "tileheight": SIDE,
        "tilecount": rows * COLUMNS,
        "columns": COLUMNS,
    }
    facts = {"version": "1.8", "name": "things", **{key: str(it) for key, it in numbers.items()}}
    root = ElementTree.Element("tileset", facts)
    size = {"width": str(sheet.width), "height": str(sheet.height)}
    ElementTree.SubElement(root, "image", {"source": "things.png", **size})
    for id, thing in enumerate(everything):
        tile = ElementTree.SubElement(root, "tile", id=str(id), type=thing.class_name)
        if thing.properties:
            describe(tile, thing)
    save_xml(root, folder / "things.tsx")
