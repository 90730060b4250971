"""The large figures that act out a fight or the rescue."""

from dataclasses import dataclass, field

from wickhollow.adventures.squirrel.rules.content import Content
from wickhollow.adventures.squirrel.rules.state import State
from wickhollow.adventures.squirrel.view.names import Sheet, stage_picture
from wickhollow.adventures.squirrel.view.outfits import Outfit, outfits
from wickhollow.core.geometry import Vec
from wickhollow.media import paint, palette
from wickhollow.media.scripts import Script, arc, gradually, slowing
from wickhollow.media.sprites import FEET, TOP_LEFT
from wickhollow.media.stage import Media

FLASH_SECONDS = 0.07
SHADOW_WIDTH = 20


@dataclass
class Actor:
    sheet: str
    home: Vec  # where its feet are when it is at rest
    mirrored: bool = False
    blade: str = ""  # a second sheet, drawn over the first
    colors: str = ""  # for `Sprites.dressed`
    pose: str = "idle"
    offset: Vec = field(default_factory=Vec)
    is_flashing: bool = False
    is_gone: bool = False

    @property
    def chest(self) -> Vec:
        return self.home + self.offset - Vec(0, 32)

    def run(self, to: float, seconds: float, hops: int = 0, height: float = 8) -> Script:
        """To the place `to` pixels ahead of home, or behind it if that is negative."""
        start, end = self.offset.x, -to if self.mirrored else to
        for share in gradually(seconds):
            gone = share if hops else slowing(share)
            self.offset = Vec(start + (end - start) * gone, -arc(share, hops) * height)
            yield

    def reel(self) -> Script:
        self.pose, self.is_flashing = "hurt", True
        yield from self.run(-4, FLASH_SECONDS)
        self.is_flashing = False
        yield from self.run(-14, 0.16)

    def draw(self, media: Media, seconds: float) -> None:
        if self.is_gone:
            return
        feet = self.home + self.offset
        sheet = media.sprites.dressed(self.sheet, self.colors, default_anchor=FEET)
        paint.oval(Vec(feet.x, self.home.y), SHADOW_WIDTH, 4, paint.SHADOW)
        sheet.draw(feet, self.pose, seconds, mirrored=self.mirrored)
        if self.blade and self.pose != "die":
            media.sprites[self.blade].draw(feet, self.pose, seconds)
        if self.is_flashing and media.settings.flashes:
            white = palette.CREAM
            sheet.draw(feet, self.pose, seconds, mirrored=self.mirrored, tint=white, solid=True)


def blade_of(item: str, content: Content, media: Media) -> str:
    """The sheet that shows the item in a hero's hand. A pack's new weapon may have none."""
    sheet = f"squirrel/heroes/{content.items[item].icon}" if item else ""
    return sheet if sheet and media.sprites.has(sheet) else ""


def hero_actor(seat: int, shown: State, home: Vec, content: Content, media: Media) -> Actor:
    outfit, weapon = outfits(shown.setup)[seat], shown.players[seat].weapon
    return Actor(outfit.figure, home, blade=blade_of(weapon, content, media), colors=outfit.colors)


def load_cast(heroes: list[Outfit], content: Content, media: Media) -> None:
    """Loads all the pictures at the start, as loading one during a fight would be a stutter."""
    for outfit in heroes:
        media.sprites.dressed(outfit.figure, outfit.colors, default_anchor=FEET).silhouette()
    for enemy in content.enemies.values():
        media.sprites.anchored(enemy.sprite, FEET).silhouette()
    blades = [blade_of(item, content, media) for item in content.items]
    stages = [stage_picture(area.look) for area in content.areas.values()]
    for name in filter(None, [*Sheet, *blades, *stages]):
        media.sprites.anchored(name, TOP_LEFT)
