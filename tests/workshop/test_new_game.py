"""`wickhollow new-game`, and what a learner sees when their change goes wrong."""

import importlib.util
import os
import subprocess
import sys
import time

import pytest

from wickhollow import cli
from wickhollow.core.geometry import CANVAS


@pytest.fixture
def file(tmp_path):
    assert cli.main(["new-game", str(tmp_path / "Moth hunt é")]) == 0
    return tmp_path / "Moth hunt é" / "game.py"


def imported(file):
    spec = importlib.util.spec_from_file_location("learners_game", file)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def play_until(is_done, file, display, folder):
    """Presses Enter, which goes through the menus. Returns what the game printed."""
    environment = os.environ | {"DISPLAY": display}
    game = subprocess.Popen(
        [sys.executable, file], env=environment, cwd=folder, stderr=subprocess.PIPE, text=True
    )
    deadline = time.monotonic() + 30
    while game.poll() is None and not is_done() and time.monotonic() < deadline:
        subprocess.run(["xdotool", "key", "Return", "sleep", "0.1"], env=environment, check=True)
    game.kill()
    return game.communicate()[1]


def test_it_runs_from_any_folder(file, new_display, home, tmp_path):
    save = home / "saves" / "moth-hunt-é.json"
    assert play_until(save.exists, file, new_display(), tmp_path.parent) == ""
    assert save.exists()


def test_it_is_won_by_keys_from_a_sixth_card_that_fits_the_menu(file, player):
    game, app = imported(file), player.app
    app.keeper.adventures[game.NAME], app.pack = game.ADVENTURE, game.PACK
    for screen, others in (("Records", 1), ("Start Game", 2)):  # Back, and the seed
        player.choose(screen)
        app.draw()
        areas = [button.area for button in player.screen.menu.buttons]
        assert len(areas) == 6 + others
        assert all(area.x >= 0 and area.right <= CANVAS.right for area in areas)
        assert not any(one.overlaps(other) for one in areas for other in areas if one != other)
        player.choose("Back" if screen == "Records" else "Moth Hunt É")
    player.choose("Begin")
    while player.screen_name == "PlayScreen":
        gap = player.state.spark - player.state.hero
        for key, wanted in {"a": -gap.x, "d": gap.x, "w": -gap.y, "s": gap.y}.items():
            if (wanted > 4) != (key in app.queue.last.down):
                (app.queue.press if wanted > 4 else app.queue.release)(key)
        player.tick()
    app.draw()
    assert player.screen.ending.won


def test_a_typo_prints_its_traceback_and_names_the_learners_line(file, new_display, tmp_path):
    """The error itself is raised deep in shared code."""
    code = file.read_text(encoding="utf-8").replace("draw(Vec(0, 0))", "draw((0, 0))")
    file.write_text(code, encoding="utf-8")
    line = code[: code.index("draw((0, 0))")].count("\n") + 1
    printed = play_until(lambda: False, file, new_display(), tmp_path)
    assert "Traceback" in printed and "AttributeError" in printed and "sprites.py" in printed
    assert f"Look first at {file}, line {line}:" in printed


def test_a_mistake_in_its_pack_gets_a_plain_message(file, new_display, tmp_path):
    (file.parent / "pack").rename(file.parent / "moved")
    (file.parent / "pack" / "sprites" / "common").mkdir(parents=True)
    (file.parent / "pack" / "sprites" / "common" / "icon.png").write_text("not a picture")
    printed = play_until(lambda: False, file, new_display(), tmp_path)
    assert "icon.png" in printed and "Traceback" not in printed


def test_nothing_is_overwritten(file, capsys):
    file.write_text("mine")
    assert cli.main(["new-game", str(file.parent)]) == 1
    assert file.read_text() == "mine" and "already there" in capsys.readouterr().err


def test_a_game_never_takes_the_saves_of_one_of_ours(tmp_path):
    cli.main(["new-game", str(tmp_path / "Crawl")])
    assert imported(tmp_path / "Crawl" / "game.py").NAME == "my-crawl"
