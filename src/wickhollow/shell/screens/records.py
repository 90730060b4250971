"""The best scores and the fastest wins."""

from functools import partial

from wickhollow.core.geometry import Vec
from wickhollow.core.ticks import as_clock
from wickhollow.files.about import titled
from wickhollow.files.records import Record
from wickhollow.media import menu, palette
from wickhollow.media.text import RIGHT
from wickhollow.shell.app import App
from wickhollow.shell.keeper import page_for
from wickhollow.shell.screens.dialog import PanelScreen

ROW_HEIGHT = 14


class RecordsScreen(PanelScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app, "", 600, 300)
        self.turn_to(max(app.keeper.adventures, key=self.newest_date))

    def newest_date(self, name: str) -> str:
        runs = self.app.keeper.records.runs.get(page_for(name, self.app.pack), [])
        return max((run.date for run in runs), default="")

    def turn_to(self, name: str) -> None:
        app, adventures = self.app, self.app.keeper.adventures
        self.page = page_for(name, app.pack)
        pack = self.page.partition("/")[2]
        self.title = f"Records: {titled(adventures[name], app.pack).title}"
        self.title += f" ({pack})" if pack else ""
        pages = [(it.title(), partial(self.turn_to, it)) for it in adventures]
        self.set_menu(menu.tabs(pages, name.title(), self.panel), [("Back", app.pop)])
        self.menu.focus = self.menu.buttons[list(adventures).index(name)]

    def draw(self) -> None:
        super().draw()
        records = self.app.keeper.records
        self.draw_table("Best runs", records.best_scores(self.page), self.panel.y + 72)
        self.draw_table("Fastest wins", records.best_times(self.page), self.panel.y + 168)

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
        font, left = self.media.small, self.panel.x
        headline, score, time, date, seed, marks = cells
        font.draw(font.shorten(headline, 190), Vec(left + 24, y), color)
        font.draw(score, Vec(left + 250, y), color, RIGHT)
        font.draw(time, Vec(left + 294, y), color, RIGHT)
        font.draw(date, Vec(left + 308, y), color)
        font.draw(font.shorten(seed, 76), Vec(left + 374, y), color)
        font.draw(font.shorten(marks, 132), Vec(left + 452, y), palette.SKY)
