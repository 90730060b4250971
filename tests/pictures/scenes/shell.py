import shutil

from tests.shell.released import SAMPLES
from wickhollow.files.home import Home
from wickhollow.shell.keeper import Keeper


def menus(player):
    player.wait(1)
    yield "title"
    player.choose("Credits")
    yield "credits"
    player.tap("escape")
    player.choose("Options")
    player.point_at(320, 180)
    yield "options"
    player.choose("Keys…")
    player.choose("Crawl")
    player.choose("Space")
    yield "keys"


def menus_of_a_regular(player):
    shutil.copytree(SAMPLES / "home", player.home, dirs_exist_ok=True)
    player.app.keeper.records = Keeper(Home(SAMPLES / "well_used_home"), {}).records
    player.choose("Records")
    yield "records"
    player.tap("escape")
    (player.home / "saves" / "squirrel.json").unlink()
    player.choose("Start Game")
    yield "choose"
    player.choose("The Wizard’s Tower")
    player.app.keeper.home.warn("Could not save settings.json: No space left on device.")
    yield "continue_under_a_warning"


def first_start(player):
    player.choose("Start Game")
    player.choose("Battle of Magic")
    player.wait(0.5)
    yield "controls"


def outing(player):
    player.resume("town", "on an outing to the tower")
    player.wait(0.5)
    player.tap("escape")
    yield "pause"
    player.choose("Give up")
    yield "give_up"
    player.choose("Keep going")
    player.choose("Resume Game")
    player.wait_for_the_end_screen()
    yield "end_of_an_outing"


def live_pack(player):
    player.start("crawl", pack=SAMPLES / "pack")
    player.wait(0.5)
    player.screen.on_focus_lost()
    yield "waiting_for_a_maker"


def packs(player):
    pack = player.home / "packs" / "well"
    (pack / "tower").mkdir(parents=True)
    about = 'title = "The Drowned Well"\nauthor = "Zoë"\ncard = "duel/card"\nblurb = "{}"'
    (pack / "pack.toml").write_text(about.format("Down and down. " * 12), encoding="utf-8")
    (pack / "tower" / "game.toml").write_text("helth = 3")
    (pack / "crawl").mkdir()
    (pack / "crawl" / "weapons.toml").write_text('["剣"]\ndamage = 3', encoding="utf-8")
    (player.home / "packs" / "torn.zip").write_bytes(b"PK")
    player.choose("Packs")
    yield "packs"
    player.choose("The Drowned Well")
    player.choose("Check")
    yield "findings"
    player.choose("Back")
    player.choose("Play")
    player.wait(1)
    yield "title_of_a_pack"
