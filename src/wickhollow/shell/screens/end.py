"""How a run ended, won or lost."""

from wickhollow.core.adventure import Ending
from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.ticks import as_clock, seconds, ticks, timer
from wickhollow.files.records import Record
from wickhollow.media import menu, paint, palette, widgets
from wickhollow.media.effects import Effects
from wickhollow.media.inputs import Input
from wickhollow.media.stage import CommonSound, CommonTune
from wickhollow.media.text import CENTER, RIGHT
from wickhollow.shell.app import App
from wickhollow.shell.keeper import page_for
from wickhollow.shell.run import Run
from wickhollow.shell.screens.dialog import Choice, MenuScreen, card_of

EMBLEMS, FIREWORK_SOUND = "common/emblems", "common/firework"
WIDTH = 420
PICTURE = Rect(20, 42, 108, 132)  # within the panel, as are the words
WORDS = Rect(144, 41, 256, 0)
EMBLEM_HEIGHT = 52
ROW_HEIGHT = 14
DEAF_SECONDS = 0.8  # a player who is still clicking at a monster should get to read this
FIREWORK_EVERY = ticks(0.4)
LOUD_FIREWORKS = 8  # the rest are silent, since this screen may stay open for long
ROW_EVERY = ticks(0.12)
FIREWORKS = [
    [palette.YELLOW, palette.AMBER, palette.CREAM],
    [palette.ICE, palette.SKY, palette.CREAM],
    [palette.PINK, palette.ORCHID, palette.CREAM],
]


class EndScreen(MenuScreen):
    def __init__(
        self, app: App, run: Run, ending: Ending, record: Record | None, ways_out: list[Choice]
    ) -> None:
        super().__init__(app)
        self.ending = ending
        self.age = 0
        self.deafness = timer(DEAF_SECONDS)
        self.effects = Effects(app.media)
        self.figures = dict(ending.figures)
        if not run.outing:
            self.figures["Time"] = as_clock(seconds(run.ticks))
        self.praise = praise(app, run, record)
        self.picture = card_of(app.media, run.current.adventure)
        if ending.picture:
            self.picture = app.media.sprites[ending.picture]
        font = app.media.small
        lines = len(font.wrap(ending.story, WORDS.width)) + bool(self.praise)
        words_height = lines * font.height + len(self.figures) * ROW_HEIGHT + 12
        self.spare_height = max(0, PICTURE.height - words_height)
        height = 90 + words_height + self.spare_height
        self.panel = widgets.centered(WIDTH, height).moved(Vec(0, EMBLEM_HEIGHT // 2))
        buttons = menu.row(ways_out, self.panel.center.x, self.panel.bottom - 35, 120)
        self.menu = menu.Menu(app.media, buttons)
        app.media.audio.play_tune(
            CommonTune.VICTORY if ending.won else CommonTune.DEFEAT, loop=False
        )

    def update(self, inputs: Input) -> None:
        self.age += 1
        if self.ending.won and self.age % FIREWORK_EVERY == 1:
            self.launch_firework(self.age // FIREWORK_EVERY)
        if self.age % ROW_EVERY == 0 and self.rows_shown() <= len(self.figures):
            self.media.audio.play(CommonSound.HOVER, pitch=0.8 + 0.1 * self.rows_shown())
        self.effects.update()
        for button in self.menu.buttons:
            button.enabled = not self.deafness.is_running
        if self.deafness.is_running:
            self.deafness.tick()
            if menu.goes_on(inputs):  # they are still fighting
                self.deafness.start(DEAF_SECONDS)
        elif inputs.clicked and not any(it.area.contains(inputs.mouse) for it in self.menu.buttons):
            self.go_back()
        else:
            super().update(inputs)

    def go_back(self) -> None:
        """Escape, or a click that misses the buttons, takes the first way out."""
        self.act_on(self.menu.choose(self.menu.buttons[0]))

    def rows_shown(self) -> int:
        """The figures are counted out one by one."""
        return self.age // ROW_EVERY

    def launch_firework(self, number: int) -> None:
        side = 1 if number % 2 else -1
        place = self.panel.center + Vec(side * (245 + number * 37 % 50), number * 53 % 200 - 150)
        self.effects.burst(place, FIREWORKS[number % len(FIREWORKS)], 90, speed=3.6, gravity=0.03)
        if number < LOUD_FIREWORKS:
            self.media.audio.play(FIREWORK_SOUND)

    def draw(self) -> None:
        panel, won = self.panel, self.ending.won
        self.effects.draw()
        color = palette.YELLOW if won else palette.RED
        widgets.titled_panel(self.media, panel, self.ending.headline, color)
        top = Vec(panel.center.x, panel.y + 6)
        self.media.sprites[EMBLEMS].draw(top, "won" if won else "lost", seconds(self.age))
        self.draw_picture(PICTURE.moved(panel.corner))
        self.draw_words(WORDS.moved(panel.corner + Vec(0, self.spare_height // 2)))
        self.menu.draw()

    def draw_picture(self, area: Rect) -> None:
        paint.outline(area.inset(-2), palette.TAN if self.ending.won else palette.SLATE)
        is_greyed = not (self.ending.won or self.ending.picture)  # a card is too cheerful as it is
        tint = palette.MIST if is_greyed else palette.NO_TINT
        self.picture.draw_filling(area, seconds(self.age), tint)

    def draw_words(self, area: Rect) -> None:
        font = self.media.small
        y = font.draw_wrapped(self.ending.story, area, palette.SAND, CENTER) + 8
        for number, (name, value) in enumerate(self.figures.items()):
            row = Rect(area.x, y + number * ROW_HEIGHT, area.width, ROW_HEIGHT - 1)
            paint.fill(row, palette.DUSK)
            font.draw(name, Vec(row.x + 6, row.y), palette.SILVER)
            if number < self.rows_shown():
                font.draw(value, Vec(row.right - 6, row.y), palette.CREAM, RIGHT)
        if self.rows_shown() > len(self.figures):
            below = Vec(area.center.x, y + len(self.figures) * ROW_HEIGHT + 4)
            font.draw(self.praise, below, palette.AMBER, CENTER)


def praise(app: App, run: Run, record: Record | None) -> str:
    records, name = app.keeper.records, page_for(run.adventure.name, run.pack)
    if record and record.score > 0 and records.best_scores(name)[0] is record:
        return "★ Your best run yet ★"
    if record and record.won and records.best_times(name)[0] is record:
        return "★ Your fastest win yet ★"
    return ""
