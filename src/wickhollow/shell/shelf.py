"""The packs that the Packs menu offers, and the tools that it has for them."""

import os
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from wickhollow.core.problems import Problem, Problems
from wickhollow.files.pack_folders import SET_ASIDE, is_pack, is_zip, pack_folder, pack_name
from wickhollow.shell.keeper import Keeper, pack_of


def show_folder(folder: Path) -> None:
    """In the system's own file manager."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            subprocess.Popen(["open" if sys.platform == "darwin" else "xdg-open", folder.resolve()])
    except OSError:
        raise Problem(
            "the game cannot open this folder for you; go there by hand", folder
        ) from None


@dataclass(frozen=True)
class Workshop:
    """The shell may not import the makers' commands, so `cli.py` hands them over in this."""

    check: Callable[[Path], Problems]
    write_pack: Callable[[Path], None]
    show_folder: Callable[[Path], None] | None = show_folder  # a browser has no folders to show


def packs_folder(keeper: Keeper) -> Path:
    return keeper.home.folder / "packs"


def saved_packs(keeper: Keeper) -> list[Path | None]:
    """Those that have a saved run. None stands for the plain game."""
    return [pack_of(save) for name in keeper.adventures for save in keeper.saves(name)]


def known_packs(keeper: Keeper, others: list[Path | None]) -> list[Path]:
    """Those in the home and those that were dropped on the window, with `others`, by name."""
    at_home = [it for it in packs_folder(keeper).glob("*") if not it.name.startswith(SET_ASIDE)]
    packs = filter(None, [*at_home, *map(Path, keeper.settings.packs), *others])
    found = {it.resolve() for it in packs if os.path.isdir(it) or is_zip(it)}  # noqa: PTH112
    return sorted(found, key=lambda pack: (pack_name(pack), pack))


def remember(keeper: Keeper, pack: Path) -> None:
    if not is_pack(pack_folder(pack)):
        raise Problem("is not a pack; drop a pack's whole folder, or its zip", pack.name)
    if str(pack) not in keeper.settings.packs:
        keeper.settings.packs.append(str(pack))
        keeper.save_settings()
