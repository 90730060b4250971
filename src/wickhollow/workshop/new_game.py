"""`wickhollow new-game`: writes a small adventure in Python, for a learner to change."""

import re
import sys
from pathlib import Path

from wickhollow.files.assets import OUR_ASSETS
from wickhollow.files.console import say
from wickhollow.files.pack_folders import our_content
from wickhollow.files.system import as_typed, needs_python
from wickhollow.workshop.new_pack import write_new_folder

STARTER_GAME = Path(__file__).parent / "starter_game" / "game.py"
HERO = OUR_ASSETS / "sprites" / "town" / "heroes" / "ranger"


def show_new_game(folder: Path) -> None:
    """The game takes its title from its folder, so that two of them keep separate saves."""
    needs_python("new-game")
    words = re.findall(r"[^\W_]+", folder.resolve().name.lower())[:4] or ["game"]
    name, title = "-".join(words), " ".join(words).title()
    if name in (*our_content(), "menu", "xray"):  # these have saves or keys of their own
        name = f"my-{name}"
    code = STARTER_GAME.read_text(encoding="utf-8")
    code = code.replace('"my-game"', f'"{name}"').replace('"My Game"', f'"{title}"')
    files = {Path("game.py"): code.encode()}
    for ending in (".png", ".toml"):
        files[Path(f"pack/sprites/mine/hero{ending}")] = HERO.with_suffix(ending).read_bytes()
    write_new_folder(folder, files)
    say(f"Made a game in {folder}.")
    say(f"  Play it:   {as_typed(sys.executable, folder / 'game.py')}")
    say(f"  Change it: open {folder / 'game.py'}, or paint on the hero in {folder / 'pack'}")
    say(f"  Its card:  save a picture of 108x132 pixels as pack/sprites/{name}/card.png")
