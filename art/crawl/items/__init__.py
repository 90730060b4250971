"""The icons of everything that the hero can carry."""

from art.crawl.items.goods import GOODS
from art.crawl.items.signs import SIGNS
from art.crawl.items.weapons import WEAPONS
from art.tools.pixels import LETTERS, Picture, blank, compose, outlined
from art.tools.sheets import save_picture, save_sheet

SIZE = 16


def icon(drawing: Picture) -> Picture:
    left, top = (SIZE - drawing.width) // 2, (SIZE - drawing.height) // 2
    return outlined(compose((SIZE, SIZE), (drawing, left, top)))


def ghost(picture: Picture) -> Picture:
    """The faint shape that shows what belongs in an empty slot."""
    shape = blank(SIZE, SIZE)
    shape.paste(LETTERS["d"], mask=picture.getchannel("A"))
    return outlined(shape, "t")


def build() -> None:
    drawings = WEAPONS | GOODS
    icons = {name: icon(drawing) for name, drawing in drawings.items()}
    for slot, name in (("weapon_slot", "sword"), ("armor_slot", "pleather_armor")):
        icons[slot] = ghost(compose((SIZE, SIZE), (drawings[name], 1, 1)))
    save_sheet("crawl/items", {**icons}, anchor=(8, 8))
    # Packs replace that sheet with one of the same size, so it must not grow.
    for name, drawing in SIGNS.items():
        save_picture(f"crawl/icons/{name}", icon(drawing))
