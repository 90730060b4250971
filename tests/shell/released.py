"""The saves that a release wrote at many moments of each adventure. See samples/README.md."""

import json
import lzma
from pathlib import Path

from wickhollow.files.home import Home
from wickhollow.shell.keeper import Keeper

SAMPLES = Path(__file__).parent / "samples" / "format_1"


def released_saves(name):
    """The text of each save file, by the moment at which it was written."""
    return json.loads(lzma.decompress((SAMPLES / "moments" / f"{name}.json.xz").read_bytes()))


def resume(adventures, home, name, save):
    """Puts a save where the game looks for it, and continues it."""
    (home / "saves").mkdir(parents=True, exist_ok=True)
    (home / "saves" / f"{name}.json").write_text(save, "utf-8")
    keeper = Keeper(Home(home), adventures)
    found = keeper.find_save(name)
    assert keeper.home.warnings == []
    return keeper.resume(found)
