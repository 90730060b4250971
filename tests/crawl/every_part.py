"""The starter pack, with its floor refurnished so that every part is on it."""

import re

from wickhollow.workshop.new_pack import write_pack

LONG_TALE = "Mind the spikes, and press {interact} for more.&#10;&#10;" + "It is a long tale. " * 20
THINGS = {  # by id: class, tile, properties, and perhaps a size in tiles
    1: ("start", (4, 11), {}),
    2: ("person", (5, 8), {"text": LONG_TALE, "wants": "Bone Key", "gives": "Brass Key"}),
    3: ("item", (3, 12), {"kind": "Bone Key"}),
    4: ("door", (11, 10), {"key": "Brass Key"}),
    5: ("secret door", (1, 10), {}),
    6: ("lever", (8, 7), {"opens": 7, "opens_2": 8, "opens_3": 9, "label": "A rusty lever"}),
    7: ("light", (9, 8), {"fixture": "brazier"}),
    8: ("portal", (7, 13), {"to": 16}),
    9: ("trap", (9, 12), {"effect": "Poison"}),
    10: ("trap", (13, 8), {"every": 2}, (1, 5)),
    11: ("trap", (15, 9), {"effect": "Frost", "every": 2, "delay": 1}, (1, 3)),
    12: ("chest", (2, 7), {"loot": "Axe +22", "opens": 13}),
    13: ("monster", (3, 6), {"kind": "Rat"}),
    14: ("monster", (27, 10), {"kind": "Moderator", "opens": 18, "opens_2": 19}),
    15: ("stage", (22, 8), {"monster": 14, "opens": 17, "text": "Guards!"}),
    16: ("light", (17, 13), {"fixture": "crystal"}),
    17: ("monster", (24, 12), {"kind": "Snek", "opens": 15}),
    18: ("door", (30, 10), {}),
    19: ("stairs", (35, 10), {}),
    20: ("stairs", (2, 9), {"to": "my_floor.tmx", "up": "true", "key": "Silver Key"}),
    21: ("item", (6, 11), {"kind": "Silver Key"}),
    22: ("barrel", (8, 9), {"chance": 50}),
}


def as_xml(id, class_name, tile, properties, size=(1, 1)):
    x, y, width, height = (16 * number for number in (*tile, *size))
    name = "Old Wick" if class_name == "person" else ""
    head = f'id="{id}" name="{name}" type="{class_name}" x="{x}" y="{y}"'
    lines = "".join(f'<property name="{key}" value="{it}"/>' for key, it in properties.items())
    box = f'width="{width}" height="{height}"'
    return f"<object {head} {box}><properties>{lines}</properties></object>"


def write_every_part(folder):
    write_pack(folder)
    file = folder / "crawl/floors/my_floor.tmx"
    objects = "".join(as_xml(id, *thing) for id, thing in THINGS.items())
    layer = f"<objectgroup>{objects}</objectgroup>"
    text = re.sub("<objectgroup.*</objectgroup>", layer, file.read_text("utf-8"), flags=re.DOTALL)
    file.write_text(text, "utf-8")
    return folder
