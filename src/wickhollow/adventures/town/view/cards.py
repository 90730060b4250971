"""Large pictures with figures beside them: the classes, the dungeons, and what inspecting shows."""

from dataclasses import dataclass

from wickhollow.adventures.town import words
from wickhollow.adventures.town.rules.content import Boss, Content, HeroClass
from wickhollow.adventures.town.rules.state import State
from wickhollow.adventures.town.view.actor import Actor
from wickhollow.adventures.town.view.lair import BOSS_SPOT
from wickhollow.core.geometry import CANVAS, Rect, Vec
from wickhollow.media import bindings, paint, palette, widgets
from wickhollow.media.menu import Button
from wickhollow.media.stage import Media
from wickhollow.media.text import CENTER, RIGHT
from wickhollow.media.widgets import Frame

CARD_WIDTH, CARD_GAP = 146, 10
PORTRAIT = Rect(0, 0, 96, 88)
LAIR_PICTURE = Rect(0, 0, 134, 140)
ROW_HEIGHT = 13


def card_area(number: int, count: int, top: int, height: int) -> Rect:
    pitch = CARD_WIDTH + CARD_GAP
    left = (CANVAS.width - count * pitch + CARD_GAP) // 2
    return Rect(left + number * pitch, top, CARD_WIDTH, height)


def standing_place(number: int, count: int) -> Vec:
    """Each class waits on the cobbles, below its card."""
    return Vec(card_area(number, count, 0, 0).center.x, 322)


@dataclass(eq=False, kw_only=True)
class ClassCard(Button):
    hero_class: HeroClass
    stats: words.Stats
    figure: Actor

    def draw(self, media: Media, lit: bool, down: bool) -> None:
        area = draw_card(media, self.area, lit, down)
        corner = Vec(area.center.x - PORTRAIT.width // 2, area.y + 8)
        draw_portrait(media, self.hero_class, corner, lit)
        color = palette.YELLOW if lit else palette.AMBER
        name = media.large.shorten(self.label, area.width - 8)
        media.large.draw(name, Vec(area.center.x, area.y + 98), color, CENTER, outlined=True)
        about = Rect(area.x + 8, area.y + 120, area.width - 16, 0)
        media.small.draw_wrapped(self.hero_class.about, about, palette.SAND, CENTER)
        widgets.divider(Vec(area.center.x, area.y + 150), about.width)
        draw_stats(media, self.stats, about.moved(Vec(0, 36)))
        self.figure.play("cheer" if lit else "idle")
        self.figure.draw(media, lit)


@dataclass(eq=False, kw_only=True)
class DungeonCard(Button):
    boss_name: str
    boss: Boss
    figure: Actor

    def draw(self, media: Media, lit: bool, down: bool) -> None:
        area = draw_card(media, self.area, lit, down)
        draw_in_lair(media, self.boss, self.figure, area.corner + Vec(6, 6))
        font, top = media.small, Vec(area.center.x, area.y + LAIR_PICTURE.height + 11)
        color = palette.YELLOW if lit else palette.AMBER
        font.draw(font.shorten(self.label, area.width - 8), top, color, CENTER)
        boss = font.shorten(f"The {self.boss_name}", area.width - 8)
        font.draw(boss, top + Vec(0, ROW_HEIGHT), palette.SILVER, CENTER)


def draw_card(media: Media, area: Rect, lit: bool, down: bool) -> Rect:
    """The card with the focus rises a little. Returns where it is."""
    area = area.moved(Vec(0, -4)) if lit and not down else area
    widgets.frame(media, area, Frame.PLATE_LIT if lit else Frame.PLATE)
    return area


def draw_portrait(media: Media, hero_class: HeroClass, corner: Vec, lit: bool = True) -> None:
    paint.outline(PORTRAIT.moved(corner).inset(-2), palette.TAN if lit else palette.SLATE)
    media.sprites[hero_class.portrait].draw(corner, tint=palette.NO_TINT if lit else palette.SILVER)


def draw_in_lair(media: Media, boss: Boss, figure: Actor, corner: Vec) -> None:
    picture = LAIR_PICTURE.moved(corner)
    ground = Vec(picture.center.x, picture.bottom - 10)
    # A boss who is too tall for the picture is shown from the head down.
    figure.feet = Vec(ground.x, max(ground.y, picture.y + figure.height + 8))
    # The middle of the lair, which is the right half of its backdrop.
    behind = Vec(CANVAS.width * 1.5, BOSS_SPOT.y - 34)
    paint.outline(picture.inset(-1), palette.INK)
    with paint.clipped(picture):
        media.sprites[boss.dungeon.backdrop].draw(ground - behind)
        paint.fill(picture, palette.faded(palette.INK, 0.35))
        figure.draw(media)


def draw_stats(media: Media, stats: words.Stats, area: Rect) -> float:
    """Returns the y below the last row."""
    y = area.y
    for what, value in stats.items():
        media.small.draw(what, Vec(area.x, y), palette.MIST)
        media.small.draw(value, Vec(area.right, y), palette.CREAM, RIGHT)
        y += ROW_HEIGHT
    return y


def draw_hero_sheet(media: Media, state: State, content: Content) -> None:
    hero_class = content.classes[state.hero.name]
    panel = open_panel(media, state.hero.name, 176)
    draw_portrait(media, hero_class, panel.corner + Vec(20, 46))
    stats = words.hero_stats(state.hero, content) | {
        "Draughts": str(state.draughts),
        "Relics": str(len(state.relics)),
        "Boon": words.boon(state, content),
    }
    draw_stats(media, stats, Rect(panel.x + 132, panel.y + 44, panel.width - 152, 0))


def draw_boss_sheet(media: Media, name: str, boss: Boss, age: int) -> None:
    panel = open_panel(media, f"The {name}", 216)
    figure = Actor(boss.look.sprite, Vec(), boss.look.height, age=age)
    draw_in_lair(media, boss, figure, panel.corner + Vec(18, 42))
    column = Rect(panel.x + 166, panel.y + 50, panel.width - 186, 0)
    y = draw_stats(media, words.boss_stats(boss), column)
    widgets.divider(Vec(column.center.x, y + 10), column.width)
    media.small.draw_wrapped(
        boss.about, column.moved(Vec(0, y + 20 - column.y)), palette.SAND, CENTER
    )


def open_panel(media: Media, title: str, height: int) -> Rect:
    panel = widgets.centered(340, height).moved(Vec(0, -20))
    widgets.dim(0.45)
    widgets.titled_panel(media, panel, title)
    key = media.bindings.label(bindings.CONFIRM)
    widgets.key_hint(media, key, "Close", Vec(panel.center.x, panel.bottom - 19))
    return panel
