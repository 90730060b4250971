"""Large pictures with figures beside them: the classes, the dungeons, and what inspecting shows."""

from dataclasses import dataclass

from wickhollow.adventures.town import words
from wickhollow.adventures.town.rules.content import Boss, Content, HeroClass
from wickhollow.adventures.town.rules.hero import relics
from wickhollow.adventures.town.rules.state import State
from wickhollow.adventures.town.view.actor import Actor
from wickhollow.adventures.town.view.lair import BOSS_SPOT
from wickhollow.adventures.town.view.names import Sheet
from wickhollow.core.geometry import CANVAS, Rect, Vec
from wickhollow.media import bindings, paint, palette, widgets
from wickhollow.media.menu import Button
from wickhollow.media.stage import Media
from wickhollow.media.text import CENTER, RIGHT

CARD_WIDTH, CARD_GAP = 146, 10
PORTRAIT = Rect(0, 0, 96, 88)
LAIR_PICTURE = Rect(0, 0, 134, 140)
ROW_HEIGHT = 13


def card_area(name: str, row: list[str], top: int, height: int) -> Rect:
    pitch = CARD_WIDTH + CARD_GAP
    left = (CANVAS.width - len(row) * pitch + CARD_GAP) // 2
    return Rect(left + row.index(name) * pitch, top, CARD_WIDTH, height)


def standing_place(name: str, content: Content) -> Vec:
    """Each class waits on the cobbles, below its card."""
    return Vec(card_area(name, list(content.classes), 0, 0).center.x, 322)


@dataclass(eq=False, kw_only=True)
class Card(Button):
    content: Content
    figure: Actor


class ClassCard(Card):
    def draw(self, media: Media, lit: bool, down: bool) -> None:
        area = widgets.card(media, self.area, lit, down)
        hero_class = self.content.classes[self.label]
        draw_portrait(media, hero_class, Vec(area.center.x - PORTRAIT.width // 2, area.y + 8), lit)
        color = palette.YELLOW if lit else palette.AMBER
        name = media.large.shorten(self.label, area.width - 8)
        media.large.draw(name, Vec(area.center.x, area.y + 98), color, CENTER, outlined=True)
        about = Rect(area.x + 8, area.y + 120, area.width - 16, 0)
        media.small.draw_wrapped(hero_class.about, about, palette.SAND, CENTER)
        widgets.divider(Vec(area.center.x, area.y + 150), about.width)
        draw_stats(media, words.class_stats(self.label, self.content), about.moved(Vec(0, 36)))
        self.figure.play("cheer" if lit else "idle")
        self.figure.draw(media, lit)


class DungeonCard(Card):
    def draw(self, media: Media, lit: bool, down: bool) -> None:
        area, name = widgets.card(media, self.area, lit, down), self.value.boss
        draw_in_lair(media, self.content.bosses[name], self.figure, area.corner + Vec(6, 6))
        font, top = media.small, Vec(area.center.x, area.y + LAIR_PICTURE.height + 11)
        color = palette.YELLOW if lit else palette.AMBER
        font.draw(font.shorten(self.label, area.width - 8), top, color, CENTER)
        boss = font.shorten(f"The {name}", area.width - 8)
        font.draw(boss, top + Vec(0, ROW_HEIGHT), palette.SILVER, CENTER)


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
    carried = relics(state, content)
    panel = open_panel(media, state.hero.name, 400, 176 + 28 * len(carried))
    draw_portrait(media, content.classes[state.hero.name], panel.corner + Vec(20, 46))
    column = Rect(panel.x + 132, panel.y + 44, panel.width - 152, 0)
    stats = words.hero_stats(state.hero, content) | {"Potions": str(state.draughts)}
    y = draw_stats(media, stats, column)
    boon = f"When you go in yourself, you have {words.boon(state, content)}."
    media.small.draw_wrapped(boon, column.moved(Vec(0, y + 4 - column.y)), palette.SAND)
    for number, relic in enumerate(carried):
        row = Rect(panel.x + 42, panel.y + 144 + 28 * number, panel.width - 62, 0)
        media.sprites[Sheet.RELICS].draw(row.corner + Vec(-14, 8), relic.icon)
        media.small.draw_wrapped(f"The {relic.name} {words.power(relic)}.", row, palette.YELLOW)


def draw_comparison(media: Media, state: State, content: Content, age: int) -> None:
    """The hero on the left, the boss on the right, and their figures between them."""
    boss, font = content.bosses[state.boss], media.small
    panel = open_panel(media, f"{state.hero.name} against the {state.boss}", 530, 216)
    draw_portrait(media, content.classes[state.hero.name], panel.corner + Vec(20, 48))
    figure = Actor(boss.look.sprite, Vec(), boss.look.height, age=age)
    draw_in_lair(media, boss, figure, Vec(panel.right - LAIR_PICTURE.width - 18, panel.y + 44))
    ours, theirs = words.side_by_side(state, content)
    is_weak = ours["Damage type"] == theirs["Weak to"]
    for number, what in enumerate(ours):
        row = Rect(panel.x + 126, panel.y + 46 + number * 15, 244, 14)
        paint.fill(row, palette.DUSK)
        color = palette.LIME if is_weak and what == "Damage type" else palette.CREAM
        font.draw(ours[what], row.corner + Vec(5, 1), color)
        font.draw(what, Vec(row.center.x, row.y + 1), palette.MIST, CENTER)
        color = palette.LIME if is_weak and what == "Weak to" else palette.CREAM
        font.draw(theirs[what], Vec(row.right - 5, row.y + 1), color, RIGHT)
    below = Rect(panel.x + 20, panel.y + 146, 350, 0)
    y = font.draw_wrapped(boss.about, below, palette.SAND, CENTER)
    if is_weak:
        text = f"Your {boss.weak_to} adds {content.bonuses.weakness}% in a straight fight."
        font.draw(text, Vec(below.center.x, y + 3), palette.LIME, CENTER)


def open_panel(media: Media, title: str, width: int, height: int) -> Rect:
    panel = widgets.centered(width, height).moved(Vec(0, -20))
    widgets.dim(0.45)
    widgets.titled_panel(media, panel, title)
    key = media.bindings.label(bindings.CONFIRM)
    widgets.key_hint(media, key, "Close", Vec(panel.center.x, panel.bottom - 19))
    return panel
