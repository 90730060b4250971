"""The Packs menu: a card for each pack, and what a player or a maker can do with one."""

import itertools
from functools import partial
from pathlib import Path

from wickhollow.core.geometry import CANVAS, Rect, Vec
from wickhollow.core.problems import Problem, strictly
from wickhollow.files.about import About, leading_adventure, read_about
from wickhollow.files.assets import Assets
from wickhollow.files.pack_folders import is_zip, pack_folder
from wickhollow.files.packs import inspect_pack
from wickhollow.media import menu, palette
from wickhollow.media.menu import Menu
from wickhollow.media.sprites import Sheet
from wickhollow.media.stage import CommonSheet
from wickhollow.media.text import CENTER
from wickhollow.shell.app import App
from wickhollow.shell.screens.choose import SAVED, Card, card_areas
from wickhollow.shell.screens.dialog import Choice, Dialog, MenuScreen
from wickhollow.shell.screens.findings import FindingsScreen
from wickhollow.shell.shelf import Workshop, known_packs, packs_folder, saved_packs

PER_PAGE = 5
PLAIN_GAME = About("Wickhollow", blurb="The plain game, with no pack.", card="town/card")
HINT = "To add one, drop its folder or zip on this window."


class PacksScreen(MenuScreen):
    def __init__(self, app: App, workshop: Workshop) -> None:
        super().__init__(app)
        self.workshop = workshop
        self.cards: list[Card] = []
        self.turn_to(app.pack)

    def turn_to(self, pack: Path | None) -> None:
        """Shows the page that has this pack. Only its packs are opened, since zips take time."""
        self.on_close()
        self.saved = saved_packs(self.app.keeper)
        packs = [None, *known_packs(self.app.keeper, [*self.saved, self.app.pack])]
        pack = pack and pack.resolve()
        page, place = divmod(packs.index(pack) if pack in packs else 0, PER_PAGE)
        pages = [packs[start : start + PER_PAGE] for start in range(0, len(packs), PER_PAGE)]
        self.cards = list(map(self.card_for, pages[page], card_areas(len(pages[page]))))

        choices: list[Choice] = [("Back", self.app.pop)]
        if show := self.workshop.show_folder:
            choices.append(("New pack", self.make_pack))
            choices.append(("Open the folder", partial(show, packs_folder(self.app.keeper))))
        if len(pages) > 1:
            more = partial(self.turn_the_page, pages[(page + 1) % len(pages)][0])
            choices.append((f"Page {page + 1} of {len(pages)} ▶", more))
        self.menu = Menu(self.media, [*self.cards, *menu.row(choices, CANVAS.center.x, 318, 100)])
        self.menu.focus = self.cards[place]

    def turn_the_page(self, first: Path | None) -> None:
        self.turn_to(first)
        self.menu.focus = self.menu.buttons[-1]

    def card_for(self, pack: Path | None, area: Rect) -> Card:
        """The card has a sheet of its own, since `media.sprites` knows only the pack in use."""
        try:
            about = strictly(read_about, pack) if pack else PLAIN_GAME
            lead = pack and leading_adventure(pack)
            picture = Sheet(Assets(pack), about.card or f"{lead or 'common'}/card")
        except Problem:
            about = About(blurb="Something is wrong with it. Choose it, and then Check.")
            picture = Sheet(Assets(), CommonSheet.CARD)
        title = about.title or (pack.name if pack else "")
        is_in_use = pack == (self.app.pack and self.app.pack.resolve())
        return Card(
            title,
            area,
            partial(self.offer, pack, title, about) if pack else partial(self.play, None),
            blurb=about.blurb,
            picture=picture,
            ribbon="✓ In use" if is_in_use else SAVED if pack in self.saved else "",
        )

    def offer(self, pack: Path, title: str, about: About) -> None:
        choices: list[Choice] = [
            ("Play", partial(self.play, pack)),
            ("Check", lambda: self.app.push(FindingsScreen(self.app, pack, self.workshop.check))),
        ]
        if show := self.workshop.show_folder:
            choices.append(
                ("Open its folder", partial(show, pack.parent if is_zip(pack) else pack))
            )
        lines = [about.author and f"by {about.author}", " ".join(about.blurb.split()), str(pack)]
        text = self.media.small.shorten_to_lines("\n".join(filter(None, lines)), 260, 14)
        self.app.push(Dialog(self.app, title, text, [*choices, ("Back", self.app.pop)]))

    def play(self, pack: Path | None) -> None:
        if pack:  # it may replace the menus' own pictures, so those must be whole
            strictly(inspect_pack, pack_folder(pack))
        self.app.pack = pack
        self.media.use_pack(pack)
        self.media.audio.stop_tune()
        self.app.go_to_main_menu()

    def make_pack(self) -> None:
        folders = (packs_folder(self.app.keeper) / f"my_pack_{n}" for n in itertools.count(1))
        folder = next(it for it in folders if not it.exists())
        self.workshop.write_pack(folder)
        self.show(folder)

    def show(self, pack: Path) -> None:
        self.turn_to(pack)
        self.menu.focus.value()

    def draw(self) -> None:
        self.draw_heading("Choose a pack", 14)
        self.media.small.draw(HINT, Vec(CANVAS.center.x, 38), palette.SILVER, CENTER, outlined=True)
        self.menu.draw()

    def on_close(self) -> None:
        for card in self.cards:
            card.picture.unload()
        self.cards = []
