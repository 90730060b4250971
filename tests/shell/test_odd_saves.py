"""Saves that are good JSON but cannot be played, and runs that are left at awkward moments."""

import io
import json
import shutil

import pytest

from tests.shell.test_released_files import SAMPLES
from wickhollow.cli import ADVENTURES, main
from wickhollow.core.adventure import Ending, Setup
from wickhollow.files.home import Home
from wickhollow.shell.keeper import Keeper
from wickhollow.shell.run import new_run


@pytest.fixture
def keeper(home):
    shutil.copytree(SAMPLES / "home", home)
    return Keeper(Home(home), ADVENTURES)


def edit(file, path, value):
    whole = json.loads(file.read_bytes())
    *way, last = ["data", *(int(key) if key.isdigit() else key for key in path.split("."))]
    part = whole
    for key in way:
        part = part[key]
    assert part[last] != value
    part[last] = value
    file.write_text(json.dumps(whole))


@pytest.mark.parametrize(
    ("name", "path", "value"),
    [
        ("crawl", "state.hero.slots", []),
        ("crawl", "state.setup.health_boon", -100),
        ("crawl", "state.setup.damage_taken", 10**400),
        ("crawl", "state.hero.health", 10**400),
        ("crawl", "state.floor.monsters.0.position.x", -1e300),
        ("crawl", "ticks", 10**400),
        ("town", "outing.state.hero.health", 10**400),
        ("duel", "state.level", -100),
        ("duel", "state.hero.health", -1),
        ("tower", "state.hero.position.x", 5000),
        ("squirrel", "state.opener", 9),
        ("squirrel", "state.phase", "seating"),
        ("squirrel", "state.phase", "move"),
        ("squirrel", "state.fight", None),
        ("squirrel", "state.log.0.who", 9),
        ("squirrel", "state.players.0.health", 0),
        ("squirrel", "state.players.0.start", ""),
        ("town", "state.draughts", -1),
        ("town", "state.outing.adventure", "chess"),
        ("town", "state.outing.adventure", "duel"),
        ("town", "state.outing", None),
        ("town", "outing.state.phase", 0),
    ],
    ids=lambda value: str(value)[:30],
)
def test_an_impossible_save_is_set_aside(keeper, home, name, path, value):
    edit(home / "saves" / f"{name}.json", path, value)
    assert keeper.find_save(name) is None
    assert f"{name}.damaged-1.json" in keeper.home.warnings[0]


@pytest.mark.parametrize("name", ADVENTURES)
def test_a_run_with_a_huge_seed_is_continued(home, name):
    keeper, run = Keeper(Home(home), ADVENTURES), new_run(ADVENTURES[name], Setup(10**40))
    assert keeper.save(run)
    assert keeper.resume(keeper.find_save(name)).state == run.state


def test_a_save_under_another_name_is_not_continued_over_the_real_one(keeper, home, capsys):
    shutil.copy(home / "saves" / "squirrel.json", home / "saves" / "town.json")
    assert main(["play", "town", "--text", "--resume"]) == 1
    assert "town.json holds a run of another adventure" in capsys.readouterr().err
    assert keeper.find_save("squirrel")


def test_two_games_at_once_both_enter_the_records(home):
    keepers = [Keeper(Home(home), ADVENTURES) for _ in range(2)]
    for score, keeper in enumerate(keepers):
        keeper.finish(new_run(ADVENTURES["town"], Setup(1)), Ending(True, "Won", "", score))
    records = Keeper(Home(home), ADVENTURES).records
    assert [run.score for run in records.best_scores("town")] == [1, 0]


def test_the_terminal_does_not_say_saved_when_only_an_older_save_is(
    keeper, home, monkeypatch, capsys
):
    (home / "saves" / "town.unfinished").mkdir()  # even root cannot write to that
    monkeypatch.setattr("sys.stdin", io.StringIO("1\n"))
    assert main(["play", "town", "--text", "--resume"]) == 0
    out, err = capsys.readouterr()
    assert "could not be saved" in out and "Saved." not in out
    assert "Could not save" in err


def leave_at_the_end_screen(player):
    """The hero has won inside the tower, and the window closes before the way back."""
    run = player.app.keeper.resume(player.app.keeper.find_save("town"))
    run.state.beaten = []  # or this win would end the campaign
    player.play(run).wizard.health = 0
    player.tick()
    player.app.quit()
    player.app.keeper.home.release()


def test_an_outing_that_had_ended_still_counts_in_the_window(keeper, player):
    leave_at_the_end_screen(player)
    player.play(keeper.resume(keeper.find_save("town")))
    player.wait_until(lambda: player.screen_name == "EndScreen")
    player.wait(1)
    player.choose("Return to town")
    save = keeper.find_save("town")
    assert (save.state.relics, save.outing) == (["Archwizard"], None)


def test_an_outing_that_had_ended_still_counts_in_the_terminal(keeper, player, monkeypatch, capsys):
    leave_at_the_end_screen(player)
    monkeypatch.setattr("sys.stdin", io.StringIO(""))
    assert main(["play", "town", "--text", "--resume"]) == 0
    assert "You have earned the Captive Star" in capsys.readouterr().out
    assert keeper.find_save("town").state.relics == ["Archwizard"]
