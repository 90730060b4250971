"""How a run ended, won or lost."""

from wickhollow.core.adventure import Ending
from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.ticks import as_clock, seconds, ticks
from wickhollow.files.records import Record
from wickhollow.media import bindings, menu, palette, widgets
from wickhollow.media.effects import Effects
from wickhollow.media.inputs import Input
from wickhollow.media.stage import CommonTune
from wickhollow.media.text import CENTER, RIGHT
from wickhollow.shell.app import App, Screen
from wickhollow.shell.run import Run
from wickhollow.shell.screens.dialog import Choice

WIDTH = 320
MARGIN = 20
ROW_HEIGHT = 14
DEAF_TICKS = ticks(0.8)  # a player who is still clicking at a monster should get to read this
FIREWORK_EVERY = ticks(0.4)
FIREWORKS = [
    [palette.YELLOW, palette.AMBER, palette.CREAM],
    [palette.ICE, palette.SKY, palette.CREAM],
    [palette.PINK, palette.ORCHID, palette.CREAM],
]


class EndScreen(Screen):
    def __init__(
        self, app: App, run: Run, ending: Ending, record: Record | None, ways_out: list[Choice]
    ) -> None:
        super().__init__(app)
        self.ending = ending
        self.age = 0
        self.effects = Effects(app.media)
        self.figures = dict(ending.figures)
        if not run.outing:
            self.figures["Time"] = as_clock(seconds(run.ticks))
        self.praise = praise(app, run, record)
        font = app.media.small
        lines = len(font.wrap(ending.story, WIDTH - 2 * MARGIN)) + bool(self.praise)
        self.panel = widgets.centered(
            WIDTH, 90 + lines * font.height + len(self.figures) * ROW_HEIGHT
        )
        buttons = menu.row(ways_out, self.panel.center.x, self.panel.bottom - 35, 120)
        self.menu = menu.Menu(app.media, buttons)
        app.media.audio.play_tune(
            CommonTune.VICTORY if ending.won else CommonTune.DEFEAT, loop=False
        )

    def update(self, inputs: Input) -> None:
        self.age += 1
        if self.ending.won and self.age % FIREWORK_EVERY == 1:
            self.launch_firework(self.age // FIREWORK_EVERY)
        self.effects.update()
        for button in self.menu.buttons:
            button.enabled = self.age > DEAF_TICKS
        if self.age <= DEAF_TICKS:
            return
        chosen = self.menu.update(inputs)
        # A click anywhere else takes the first way out.
        if inputs.pressed(bindings.BACK) or (inputs.clicked and not self.menu.held):
            chosen = self.menu.choose(self.menu.buttons[0])
        if chosen:
            chosen.value()

    def launch_firework(self, number: int) -> None:
        side = 1 if number % 2 else -1
        place = self.panel.center + Vec(side * (205 + number * 37 % 70), number * 53 % 200 - 130)
        self.effects.burst(place, FIREWORKS[number % len(FIREWORKS)], 70, speed=3.2, gravity=0.03)

    def draw(self) -> None:
        font, panel = self.media.small, self.panel
        self.effects.draw()
        color = palette.YELLOW if self.ending.won else palette.RED
        widgets.titled_panel(self.media, panel, self.ending.headline, color)
        words = Rect(panel.x + MARGIN, panel.y + 38, WIDTH - 2 * MARGIN, 0)
        y = font.draw_wrapped(self.ending.story, words, palette.SILVER, CENTER) + 7
        for name, value in self.figures.items():
            font.draw(name, Vec(panel.center.x - 6, y), palette.MIST, RIGHT)
            font.draw(value, Vec(panel.center.x + 6, y), palette.CREAM)
            y += ROW_HEIGHT
        font.draw(self.praise, Vec(panel.center.x, y + 2), palette.AMBER, CENTER)
        self.menu.draw()


def praise(app: App, run: Run, record: Record | None) -> str:
    records, name = app.keeper.records, run.adventure.name
    if record and record.score > 0 and records.best_scores(name)[0] is record:
        return "★ Your best run yet ★"
    if record and record.won and records.best_times(name)[0] is record:
        return "★ Your fastest win yet ★"
    return ""
