"""How to play: shown on an adventure's first start, and from the pause menu."""

from wickhollow.core.geometry import Rect, Vec
from wickhollow.media import bindings, menu, palette, widgets
from wickhollow.media.inputs import Input
from wickhollow.media.text import CENTER
from wickhollow.shell.app import App
from wickhollow.shell.run import Run
from wickhollow.shell.screens.dialog import MenuScreen

WIDTH = 420
MARGIN = 20
KEYS_WIDTH = 132
ROW_HEIGHT = 16


class ControlsScreen(MenuScreen):
    def __init__(self, app: App, run: Run, label: str) -> None:
        self.title = run.adventure.title
        stage = run.adventure.stage()
        keys, font = app.media.bindings, app.media.small
        actions = stage.actions + bindings.MENU_ACTIONS
        rows = stage.pad_help if keys.pad_in_use and stage.pad_help else stage.help
        pause = "Start" if keys.pad_in_use else "{back}"
        # Two spaces part one key from the next: "{left}  {right}".
        self.rows = [
            ([keys.fill(key, actions) for key in buttons.split("  ")], keys.fill(text, actions))
            for buttons, text in [*rows, (pause, "Pause")]
        ]
        goal = stage.goal(run.content) if callable(stage.goal) else stage.goal
        self.goal = keys.fill(goal, actions)
        goal_height = len(font.wrap(self.goal, WIDTH - 2 * MARGIN)) * font.height
        self.panel = widgets.centered(WIDTH, 86 + goal_height + len(self.rows) * ROW_HEIGHT)
        button = menu.column([(label, app.pop)], self.panel.center.x, self.panel.bottom - 34, 110)
        super().__init__(app, button)
        self.guard = menu.SkipGuard()

    def update(self, inputs: Input) -> None:
        self.guard.follow(inputs, is_busy=False)
        if self.guard.is_open or not menu.goes_on(inputs):
            super().update(inputs)

    def draw(self) -> None:
        font = self.media.small
        widgets.titled_panel(self.media, self.panel, self.title)
        words = Rect(self.panel.x + MARGIN, self.panel.y + 37, WIDTH - 2 * MARGIN, 0)
        y = font.draw_wrapped(self.goal, words, palette.SAND, CENTER) + 8
        for labels, text in self.rows:
            x = words.x + KEYS_WIDTH - sum(widgets.key_width(self.media, key) + 2 for key in labels)
            for key in labels:
                x = widgets.key_cap(self.media, key, Vec(x, y)) + 2
            font.draw(text, Vec(x + 6, y), palette.SILVER)
            y += ROW_HEIGHT
        self.menu.draw(self.guard.is_open)
