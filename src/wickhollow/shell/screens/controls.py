"""How to play: shown on an adventure's first start, and from the pause menu."""

from wickhollow.core.geometry import Rect, Vec
from wickhollow.media import bindings, palette, widgets
from wickhollow.media.text import CENTER
from wickhollow.shell.app import App
from wickhollow.shell.run import Run
from wickhollow.shell.screens.dialog import PanelScreen

WIDTH = 420
MARGIN = 20
KEYS_WIDTH = 132
ROW_HEIGHT = 16


class ControlsScreen(PanelScreen):
    def __init__(self, app: App, run: Run, label: str) -> None:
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
        height = 88 + goal_height + len(self.rows) * ROW_HEIGHT
        super().__init__(app, run.adventure.title, WIDTH, height)
        self.set_menu([], [(label, app.pop)])

    def draw(self) -> None:
        super().draw()
        font = self.media.small
        words = Rect(self.panel.x + MARGIN, self.panel.y + 37, WIDTH - 2 * MARGIN, 0)
        y = font.draw_wrapped(self.goal, words, palette.SAND, CENTER) + 8
        for labels, text in self.rows:
            x = words.x + KEYS_WIDTH - sum(widgets.key_width(self.media, key) + 2 for key in labels)
            for key in labels:
                x = widgets.key_cap(self.media, key, Vec(x, y)) + 2
            font.draw(text, Vec(x + 6, y), palette.SILVER)
            y += ROW_HEIGHT
