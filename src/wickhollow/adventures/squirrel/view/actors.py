"""The large figures that act out a fight or the rescue."""

from dataclasses import dataclass, field

from wickhollow.adventures.squirrel.rules.content import Content
from wickhollow.adventures.squirrel.rules.state import Player
from wickhollow.adventures.squirrel.view.names import blade_sheet, hero_sheet
from wickhollow.adventures.squirrel.view.timing import Script, arc, over, slowing
from wickhollow.core.geometry import Vec
from wickhollow.media import paint, palette
from wickhollow.media.sprites import FEET
from wickhollow.media.stage import Media

FLASH_SECONDS = 0.07
SHADOW_WIDTH = 20


@dataclass
class Actor:
    sheet: str
    home: Vec  # where its feet are when it is at rest
    mirrored: bool = False
    blade: str = ""  # a second sheet, drawn over the first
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
        for share in over(seconds):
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
        feet, sheet = self.home + self.offset, media.sprites.anchored(self.sheet, FEET)
        paint.oval(Vec(feet.x, self.home.y), SHADOW_WIDTH, 4, paint.SHADOW)
        sheet.draw(feet, self.pose, seconds, mirrored=self.mirrored)
        if self.blade and self.pose != "die":
            media.sprites[self.blade].draw(feet, self.pose, seconds)
        if self.is_flashing and media.settings.flashes:
            white = palette.CREAM
            sheet.draw(feet, self.pose, seconds, mirrored=self.mirrored, tint=white, solid=True)


def hero_actor(seat: int, player: Player, home: Vec, content: Content, media: Media) -> Actor:
    blade = blade_sheet(content.items[player.weapon].icon) if player.weapon else ""
    is_drawn = blade and media.sprites.assets.find(f"sprites/{blade}", (".png",))
    return Actor(hero_sheet(seat), home, blade=blade if is_drawn else "")
