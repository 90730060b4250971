"""Start Game: a card for each adventure."""

from dataclasses import dataclass, replace
from functools import partial

from wickhollow.core.adventure import AnyAdventure, Setup
from wickhollow.core.geometry import CANVAS, Rect, Vec
from wickhollow.core.problems import Problem
from wickhollow.core.ticks import as_clock, seconds
from wickhollow.media import menu, paint, palette, widgets
from wickhollow.media.menu import Button
from wickhollow.media.sprites import Sheet
from wickhollow.media.stage import Media
from wickhollow.media.text import CENTER
from wickhollow.media.widgets import Frame
from wickhollow.shell.app import App
from wickhollow.shell.keeper import Save
from wickhollow.shell.run import Run, fresh_seed, new_run
from wickhollow.shell.screens.dialog import Choice, Dialog, MenuScreen, card_of
from wickhollow.shell.screens.play import start_playing

CARD = Rect(0, 62, 118, 238)
CARD_GAP = 6
BORDER, PICTURE_HEIGHT = 5, 132


@dataclass(eq=False, kw_only=True)
class Card(Button):
    adventure: AnyAdventure
    picture: Sheet
    save: Save | None

    def draw(self, media: Media, lit: bool, down: bool) -> None:
        area = self.area.moved(Vec(0, -4)) if lit and not down else self.area
        widgets.frame(media, area, Frame.PLATE_LIT if lit else Frame.PLATE)
        inside = area.inset(BORDER)
        picture = Rect(inside.x, inside.y, inside.width, PICTURE_HEIGHT)
        paint.outline(picture.inset(-1), palette.INK)
        tint = palette.NO_TINT if lit else palette.SILVER
        with paint.clipped(picture):  # a narrow card shows the middle of its picture
            left = picture.center.x - self.picture.width // 2
            self.picture.draw(Vec(left, picture.y), tint=tint)

        font = media.small
        words = Rect(picture.x + 2, picture.bottom + 4, picture.width - 4, 2 * font.height)
        spare_lines = 2 - len(font.wrap(self.label, words.width))
        title = words.moved(Vec(0, spare_lines * font.height // 2))
        font.draw_wrapped(self.label, title, palette.YELLOW if lit else palette.AMBER, CENTER)
        widgets.divider(Vec(area.center.x, words.bottom + 4), words.width)
        blurb = words.moved(Vec(0, words.height + 8))
        font.draw_wrapped(self.adventure.blurb, blurb, palette.SILVER, CENTER)
        if self.save:
            ribbon = Rect(picture.x, picture.bottom - 15, picture.width, 15)
            paint.fill(ribbon, palette.faded(palette.INK, 0.8))
            font.draw_centered("▶ Continue", ribbon, palette.LIME)


class ChooseScreen(MenuScreen):
    def __init__(self, app: App) -> None:
        adventures = list(app.keeper.adventures.values())
        pitch = min(CARD.width + CARD_GAP, CANVAS.width // len(adventures))
        card = replace(CARD, width=pitch - CARD_GAP)  # narrower, if there are more than five
        left = (CANVAS.width - pitch * len(adventures) + CARD_GAP) // 2
        cards: list[Button] = [
            Card(
                adventure.title,
                card.moved(Vec(left + place * pitch, 0)),
                partial(offer, app, adventure),
                adventure=adventure,
                picture=card_of(app.media, adventure),
                save=app.keeper.find_save(adventure.name),
            )
            for place, adventure in enumerate(adventures)
        ]
        super().__init__(app, cards + menu.column([("Back", app.pop)], CANVAS.center.x, 318, 100))

    def draw(self) -> None:
        top = Vec(CANVAS.center.x, 20)
        self.media.large.draw("Choose an adventure", top, palette.AMBER, CENTER, outlined=True)
        self.menu.draw()


def offer(app: App, adventure: AnyAdventure) -> None:
    """Starts the adventure, first asking how if there is a run to continue or to practise."""
    save = app.keeper.find_save(adventure.name)
    places = app.keeper.records.reached.get(adventure.name, [])
    if not save and not places:
        start_anew(app, adventure)
        return
    choices: list[Choice] = [("New run", partial(start_anew, app, adventure))]
    if save:
        choices.insert(0, ("Continue", partial(resume, app, save)))
    for place in places:
        choices.append((f"Practice: {place}", partial(start_anew, app, adventure, place)))
    text = describe(save) if save else adventure.blurb
    app.push(Dialog(app, adventure.title, text, [*choices, ("Back", app.pop)]))


def start_anew(app: App, adventure: AnyAdventure, practice: str = "") -> None:
    try:
        start_unless_saved(
            app, new_run(adventure, Setup(fresh_seed(), practice=practice), app.pack)
        )
    except Problem as problem:
        app.warn(problem)


def resume(app: App, save: Save) -> None:
    try:
        start_playing(app, app.keeper.resume(save))
    except Problem as problem:
        app.warn(problem)


def start_unless_saved(app: App, run: Run) -> None:
    """A new run takes the place of the saved one, so ask first."""
    save = None if run.is_trial else app.keeper.find_save(run.adventure.name)
    if save is None:
        start_playing(app, run)
        return
    choices: list[Choice] = [
        ("Continue the saved run", partial(resume, app, save)),
        ("Start anew, and lose it", partial(start_playing, app, run)),
        ("Back", app.pop),
    ]
    app.push(Dialog(app, "Start anew?", describe(save), choices))


def describe(save: Save) -> str:
    return f"You have a saved run.\n{save.place}, {as_clock(seconds(save.ticks))} played."
