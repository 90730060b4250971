"""The best scores and the fastest wins."""

from functools import partial

from wickhollow.core.geometry import Vec
from wickhollow.core.ticks import as_clock
from wickhollow.files.about import titled
from wickhollow.files.records import Record
from wickhollow.media import menu, palette, widgets
from wickhollow.media.menu import Button, Menu
from wickhollow.media.text import RIGHT
from wickhollow.shell.app import App
from wickhollow.shell.keeper import page_for
from wickhollow.shell.screens.dialog import MenuScreen

PANEL = widgets.centered(600, 300)
ROW_HEIGHT = 14


class RecordsScreen(MenuScreen):
    def __init__(self, app: App) -> None:
        self.app = app
        self.page = next(iter(app.keeper.adventures))
        self.titles = {
            name: titled(it, app.pack).title for name, it in app.keeper.adventures.items()
        }
        super().__init__(app, self.buttons())

    def buttons(self) -> list[Button]:
        pages = [(name.title(), partial(self.turn_to, name)) for name in self.app.keeper.adventures]
        back = menu.column([("Back", self.app.pop)], PANEL.center.x, PANEL.bottom - 36, 110)
        return menu.tabs(pages, self.page.title(), PANEL) + back

    def turn_to(self, page: str) -> None:
        self.page = page
        self.menu = Menu(self.media, self.buttons())
        self.menu.focus = self.menu.buttons[list(self.app.keeper.adventures).index(page)]

    def draw(self) -> None:
        records = self.app.keeper.records
        page = page_for(self.page, self.app.pack)
        pack = page.partition("/")[2]
        title = f"Records: {self.titles[self.page]}"
        widgets.titled_panel(self.media, PANEL, f"{title} ({pack})" if pack else title)
        self.draw_table("Best runs", records.best_scores(page), PANEL.y + 72)
        self.draw_table("Fastest wins", records.best_times(page), PANEL.y + 168)
        self.menu.draw()

    def draw_table(self, title: str, records: list[Record], top: float) -> None:
        self.draw_row([title, "Score", "Time", "Date", "Seed", ""], top, palette.AMBER)
        if not records:
            self.draw_row(["None yet", "", "", "", "", ""], top + ROW_HEIGHT, palette.MIST)
        for number, record in enumerate(records, start=1):
            marks = [*record.modes, *(["Assisted"] if record.assisted else [])]
            headline = ("★ " if record.won else "") + record.headline
            if record.killer:
                headline = f"{record.killer}, {record.place}"
            seed = "" if record.seed is None else str(record.seed)
            cells = [headline, str(record.score), as_clock(record.seconds), record.date, seed]
            color = palette.CREAM if record.won else palette.SILVER
            self.draw_row([*cells, ", ".join(marks)], top + number * ROW_HEIGHT, color)

    def draw_row(self, cells: list[str], y: float, color: palette.Color) -> None:
        font = self.media.small
        headline, score, time, date, seed, marks = cells
        font.draw(font.shorten(headline, 190), Vec(PANEL.x + 24, y), color)
        font.draw(score, Vec(PANEL.x + 250, y), color, RIGHT)
        font.draw(time, Vec(PANEL.x + 294, y), color, RIGHT)
        font.draw(date, Vec(PANEL.x + 308, y), color)
        font.draw(font.shorten(seed, 76), Vec(PANEL.x + 374, y), color)
        font.draw(font.shorten(marks, 132), Vec(PANEL.x + 452, y), palette.SKY)
