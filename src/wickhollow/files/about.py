"""`pack.toml`: the title, author, blurb and card that make a pack a game of its own."""

from dataclasses import dataclass, replace
from pathlib import Path

from wickhollow.core.adventure import AnyAdventure
from wickhollow.core.numbers import length_within
from wickhollow.core.problems import Problem, Problems, strictly
from wickhollow.files.assets import Assets
from wickhollow.files.fonts import check_letters
from wickhollow.files.pack_folders import ABOUT_FILE, our_content, pack_folder, strays
from wickhollow.files.reading import find_file
from wickhollow.files.shapes import into_shape, parse_toml


@dataclass(frozen=True)
class About:
    title: str = ""
    author: str = ""
    blurb: str = ""
    card: str = ""  # a sheet

    def __post_init__(self) -> None:
        length_within(0, 60, title=self.title, author=self.author)
        length_within(0, 300, blurb=self.blurb)


def read_about(pack: Path | None, problems: Problems) -> About:
    if pack and (file := find_file(pack_folder(pack), ABOUT_FILE)):
        with problems.catching():
            about = into_shape(parse_toml(file), About, file, problems, About())
            for key in ("title", "author", "blurb"):
                check_letters(getattr(about, key), file, key, problems)
            try:
                if about.card:
                    card = Assets(pack).check_name("sprites", about.card)
                    problems.add(*strays([card], pack_folder(pack)))
            except ValueError as error:
                raise Problem(str(error), file, "card") from None
            return about
    return About()


def leading_adventure(pack: Path) -> str | None:
    """The first adventure that a pack has a folder for. It takes the pack's title and card."""
    return next((name for name in our_content() if find_file(pack_folder(pack), name)), None)


def titled(adventure: AnyAdventure, pack: Path | None) -> AnyAdventure:
    """The adventure as the menus show it while that pack is played."""
    if not pack or adventure.name != leading_adventure(pack):
        return adventure
    about = strictly(read_about, pack)
    title, blurb = about.title or adventure.title, about.blurb or adventure.blurb
    return replace(adventure, title=title, blurb=blurb, card=about.card)
