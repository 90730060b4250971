import shutil

import pytest
from PIL import Image

from wickhollow.adventures.crawl.load import OUR_CONTENT
from wickhollow.core.geometry import Vec
from wickhollow.files import watcher
from wickhollow.files.assets import OUR_ASSETS


@pytest.fixture(autouse=True)
def look_in_every_frame(monkeypatch):
    assert 3 * watcher.LOOK_EVERY < 1  # a change is noticed by the third look at the latest
    monkeypatch.setattr(watcher, "LOOK_EVERY", 0)


@pytest.fixture
def pack(tmp_path):
    shutil.copytree(OUR_CONTENT / "floors", tmp_path / "pack" / "crawl" / "floors")
    (tmp_path / "pack" / "crawl" / "game.toml").write_text("hero.speed = 70")
    (tmp_path / "pack" / "sprites" / "crawl").mkdir(parents=True)
    shutil.copy(OUR_ASSETS / "sprites/crawl/hero.png", tmp_path / "pack" / "sprites" / "crawl")
    return tmp_path / "pack"


def three_frames(player):
    for _ in range(3):
        player.app.poll()
        player.tick()
    player.app.draw()
    return player.app.screens[0]


def replace_in(file, old, new):
    assert old in file.read_text(encoding="utf-8")
    file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def test_a_saved_number_takes_effect_with_the_hero_where_they_stood(player, pack):
    player.start("crawl", pack=pack)
    player.click(Vec(400, 200))
    player.wait(3)
    position = player.state.hero.position
    (pack / "crawl" / "game.toml").write_text("hero.speed = 100")
    assert three_frames(player).current.content.hero.speed == 100
    assert player.state.hero.position == position


@pytest.mark.parametrize("by", ["pack", "map"])
def test_a_saved_map_shows_even_while_the_maker_is_in_another_window(player, pack, by):
    floor = pack / "crawl" / "floors" / "floor_1.tmx"
    player.start("crawl", **({"pack": pack} if by == "pack" else {"map_file": floor}))
    player.screen.on_focus_lost()
    tick = player.state.tick
    replace_in(floor, player.view.world.plan.name, "My Own Cellar")
    three_frames(player)
    assert (player.view.world.plan.name, player.state.tick) == ("My Own Cellar", tick)
    player.click(Vec(400, 200))
    assert (player.screen_name, player.state.hero.path) == ("PlayScreen", [])


def test_a_saved_sprite_sheet_shows(player, pack, tmp_path):
    player.start("crawl", pack=pack)
    player.wait(0.5)
    sheet = pack / "sprites" / "crawl" / "hero.png"
    Image.new("RGBA", Image.open(sheet).size, (0, 255, 0, 255)).save(sheet)
    three_frames(player)
    player.photograph(tmp_path / "frame.png")
    at = player.view.world.camera.to_screen(player.state.hero.position)
    red, green, blue = Image.open(tmp_path / "frame.png").getpixel((at.x, at.y - 10))
    assert (red, blue) == (0, 0)
    assert green > 150


@pytest.mark.parametrize(
    "name",
    [
        "crawl/game.toml",
        "crawl/floors/floor_1.tmx",
        "crawl/floors/dungeon.tsx",
        "crawl/floors/dungeon.png",
        "sprites/crawl/hero.png",
    ],
)
def test_a_half_written_file_shows_its_error_and_the_last_good_version_plays_on(player, pack, name):
    state = player.start("crawl", pack=pack)
    player.wait(0.5)
    whole = (pack / name).read_bytes()
    (pack / name).write_bytes(whole[: len(whole) // 2])
    screen = three_frames(player)
    assert name.split("/")[-1] in str(screen.live.trouble)
    tick = state.tick
    player.wait(0.5)
    assert player.state.tick == tick + 30
    (pack / name).write_bytes(whole)
    assert three_frames(player).live.trouble is None


def test_a_file_that_breaks_before_its_first_use_holds_the_game_until_it_is_mended(player, pack):
    player.start("crawl", pack=pack)
    (pack / "sprites" / "crawl" / "effects.png").write_bytes(b"")
    player.app.media.sprites.sheets.pop("crawl/effects", None)
    player.click(Vec(400, 200))
    assert player.screen.live.is_stalled
    (pack / "sprites" / "crawl" / "effects.png").unlink()
    assert not three_frames(player).live.is_stalled


def test_playing_again_with_a_pack_that_has_broken_since_gives_a_warning(player, pack):
    player.start("crawl", pack=pack).killed_by = "Rat"
    player.wait(1.5)
    (pack / "crawl" / "game.toml").write_text("hero.speed = ")
    player.choose("Play again")
    assert player.screen_name == "EndScreen"
    assert "game.toml" in player.app.keeper.home.warnings[0]
