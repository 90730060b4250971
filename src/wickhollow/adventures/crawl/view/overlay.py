"""Words over the world: the floor's name, what a sign says, the boss's health, and buffs."""

import math

from wickhollow.adventures.crawl.rules.content import Content, Prop, PropKind
from wickhollow.adventures.crawl.rules.state import Monster, State, floor_plan
from wickhollow.adventures.crawl.rules.things import NEARBY, Thing, is_within
from wickhollow.adventures.crawl.view import keys
from wickhollow.adventures.crawl.view.camera import WORLD_AREA
from wickhollow.adventures.crawl.view.memory import Moment
from wickhollow.adventures.crawl.view.props import draw_icon
from wickhollow.adventures.crawl.view.world import World
from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.ticks import seconds, ticks
from wickhollow.media import hud, palette, widgets
from wickhollow.media.stage import Media
from wickhollow.media.text import CENTER
from wickhollow.media.widgets import Frame

NOTE_WIDTH = 340
ASIDE_WIDTH = 144
MOST_NOTE_LINES = 12
TITLE_SECONDS = 3
BOSS_PLATE = Rect(220, 294, 250, hud.BOSS_HEIGHT)


class Overlay:
    def __init__(self, state: State, content: Content, media: Media) -> None:
        self.state, self.content, self.media = state, content, media
        props = floor_plan(state, content).props.values()
        self.signs = [prop for prop in props if prop.kind is PropKind.SIGN]
        self.message = ""
        self.message_ticks = 0
        self.note = ""  # what is on the parchment now: a sign's text, or else the message

    def tell(self, text: str, briefly: bool = False) -> None:
        """Shows a text for as long as a slow reader needs."""
        if text:
            self.message = text
            self.message_ticks = ticks(2 if briefly else 5 + len(text) * 0.08)

    def update(self, pointed_at: Thing | None) -> None:
        self.message_ticks = max(0, self.message_ticks - 1)
        if isinstance(pointed_at, Prop) and pointed_at.kind is PropKind.SIGN:
            self.note = pointed_at.text
        elif self.message_ticks:
            self.note = self.message
        else:
            self.note = next(
                (it.text for it in self.signs if is_within(NEARBY, self.state, it)), ""
            )

    def draw(self, world: World, boss: Monster | None) -> None:
        if boss:
            self.draw_boss_bar(boss)
        self.draw_title(world)
        self.draw_buffs()

    def draw_title(self, world: World) -> None:
        age = world.memory.since(Moment.ARRIVED)
        if age < TITLE_SECONDS and not self.state.inventory_open:
            name = self.media.large.shorten(world.plan.name, 430)
            hud.title(self.media, 6, f"Floor {self.state.depth}", name, (TITLE_SECONDS - age) * 2)

    def draw_note(self, world: World, boss: Monster | None) -> None:
        if not self.note:
            return
        font = self.media.small
        text = self.media.bindings.fill(self.note, keys.ACTIONS)
        # A boss and his fight take the middle of the screen, so a note that fits steps aside.
        fits = len(font.wrap(text, ASIDE_WIDTH)) <= MOST_NOTE_LINES if boss else False
        is_aside = fits and not self.state.inventory_open
        lines = font.wrap_evenly(text, ASIDE_WIDTH if is_aside else NOTE_WIDTH)[:MOST_NOTE_LINES]
        size = Vec(max(map(font.width, lines)) + 20, len(lines) * font.height + 12)
        paper = self.place_note(world, size, is_aside)
        self.media.snapshots.draw(paper, lines, lambda: self.draw_paper(paper, lines))

    def draw_paper(self, paper: Rect, lines: list[str]) -> None:
        font = self.media.small
        widgets.frame(self.media, paper, Frame.PAPER)
        for number, line in enumerate(lines):
            at = Vec(paper.center.x, paper.y + 5 + number * font.height)
            font.draw(line, at, palette.BARK, CENTER)

    def place_note(self, world: World, size: Vec, is_aside: bool) -> Rect:
        """In the corner, or else at whichever end of the screen the hero is not."""
        left = WORLD_AREA.center.x - size.x // 2
        top = WORLD_AREA.bottom - size.y - (30 if world.plan.tips else 10)
        is_hero_low = world.camera.to_screen(self.state.hero.position).y > WORLD_AREA.height * 0.65
        if is_aside:
            left = WORLD_AREA.right - size.x - 2
        elif is_hero_low and not self.state.inventory_open:
            top = 42
        return Rect(left, top, size.x, size.y)

    def draw_boss_bar(self, boss: Monster) -> None:
        most = self.content.monsters[boss.kind].health
        hud.boss(self.media, BOSS_PLATE, boss.kind, boss.health, most)

    def draw_buffs(self) -> None:
        for row, (kind, timer) in enumerate(self.state.hero.buffs.items()):
            plate = Rect(4, 4 + row * 26, 54, 24)
            widgets.frame(self.media, plate, Frame.PLATE)
            draw_icon(self.media, self.content, kind, plate.corner + Vec(12, 12))
            self.media.small.draw(f"{math.ceil(seconds(timer.left))} s", plate.corner + Vec(24, 2))
            widgets.bar(Rect(plate.x + 23, plate.y + 15, 27, 4), timer.share_left, palette.SKY)
