"""The strip along the bottom: how the hero stands, and what they can do."""

from dataclasses import dataclass

from wickhollow.adventures.town.rules.commands import Drink, Offer
from wickhollow.adventures.town.view.names import Sheet
from wickhollow.adventures.town.view.scene import Scene
from wickhollow.core.geometry import Rect, Vec
from wickhollow.media import hud, palette, widgets
from wickhollow.media.menu import Button
from wickhollow.media.palette import Color
from wickhollow.media.stage import Media
from wickhollow.media.widgets import Frame

STATUS = Rect(2, 320, 144, 38)
FACE = Rect(5, 323, 32, 32)
CHOICES = Rect(148, 324, 490, 34)
BUTTON_WIDTH, BUTTON_GAP = 96, 2
IN_A_ROW = 5


@dataclass(eq=False)
class IconButton(Button):
    icon: str = ""

    def draw(self, media: Media, lit: bool, down: bool) -> None:
        color = self.draw_frame(media, lit, down)
        middle = Vec(self.area.x + 13, self.area.center.y - (0 if down else 1))
        tint = palette.NO_TINT if self.enabled else palette.STONE
        media.sprites[Sheet.ICONS].draw(middle, self.icon, tint=tint)
        font, width = media.small, self.area.width - 32
        height = len(font.wrap(self.label, width)) * font.height
        font.draw_wrapped(self.label, Rect(middle.x + 11, middle.y - height // 2, width, 0), color)


def button_area(number: int) -> Rect:
    """Those that do not fit in the row are stacked on top of its last."""
    column = min(number, IN_A_ROW - 1)
    top = CHOICES.y - (number - column) * (CHOICES.height + BUTTON_GAP)
    return Rect(CHOICES.x + column * (BUTTON_WIDTH + BUTTON_GAP), top, BUTTON_WIDTH, CHOICES.height)


def buttons(offered: list[Offer], draughts: int) -> list[Button]:
    return [
        IconButton(
            offer.label,
            button_area(number),
            offer.command,
            enabled=draughts > 0 or offer.command != Drink(),
            icon=offer.icon,
        )
        for number, offer in enumerate(offered)
    ]


def draw_status(scene: Scene) -> None:
    media, hero_class, draughts = scene.media, scene.hero_class, scene.draughts
    font = media.small
    widgets.frame(media, STATUS, Frame.PLATE)
    hud.face(media, FACE, hero_class.portrait)
    left, right = FACE.right + 4, STATUS.right - 5
    font.draw(font.shorten(scene.state.hero.name, 66), Vec(left, STATUS.y + 5), palette.AMBER)
    media.sprites[Sheet.ICONS].draw(Vec(right - 24, STATUS.y + 11), "potion")
    color = palette.PINK if draughts else palette.MIST
    font.draw(f"×{draughts}", Vec(right - 16, STATUS.y + 5), color)
    bar = Rect(left, STATUS.y + 20, right - left, 13)
    hud.health(media, bar, scene.hit_points, hero_class.hit_points, scene.trail.share)


def draw_log(media: Media, log: list[tuple[str, Color]]) -> None:
    """The last two blows, with their arithmetic."""
    widgets.frame(media, CHOICES, Frame.PLATE)
    for row, (text, color) in enumerate(log[-2:]):
        media.small.draw(text, CHOICES.corner + Vec(10, 5 + row * media.small.height), color)
