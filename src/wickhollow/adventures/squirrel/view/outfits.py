"""What the player in each seat looks like."""

from dataclasses import dataclass, replace

from wickhollow.adventures.squirrel.view.names import Sheet
from wickhollow.core.adventure import Setup
from wickhollow.media import palette
from wickhollow.media.palette import Color


@dataclass(frozen=True)
class Outfit:
    name: str  # of its figure's sheet, and of its frame among the pieces and the portraits
    color: Color  # as it shows on a dark panel
    ink: Color  # and on paper
    pieces: str = Sheet.PIECES
    portrait: str = ""  # for a hero from the Town
    colors: str = ""  # for `Sprites.dressed`

    @property
    def figure(self) -> str:
        return f"squirrel/heroes/{self.name}"


SEATS = [
    Outfit("seat_1", palette.RED, palette.BLOOD),
    Outfit("seat_2", palette.SKY, palette.BLUE),
    Outfit("seat_3", palette.LIME, palette.MOSS),
    Outfit("seat_4", palette.AMBER, palette.WOOD),
]
CLASSES = {  # the Town's, by their colours
    "town/colors/knight": Outfit("knight", palette.SKY, palette.BLUE, Sheet.CLASS_PIECES),
    "town/colors/ranger": Outfit("ranger", palette.LIME, palette.MOSS, Sheet.CLASS_PIECES),
    "town/colors/mage": Outfit("mage", palette.RED, palette.BLOOD, Sheet.CLASS_PIECES),
}


def outfits(setup: Setup) -> list[Outfit]:
    """A hero from the Town has seat 1, and the others wear the three colours that are left."""
    hero = CLASSES.get(setup.colors) or replace(SEATS[0], colors=setup.colors)
    others = [outfit for outfit in SEATS if outfit.color != hero.color]
    return [replace(hero, portrait=setup.portrait), *others]
