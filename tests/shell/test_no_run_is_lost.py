"""Ordinary things that could cost a player a run: second copies, packs, editors and signals."""

import io
import json
import os
import shutil
import signal
import subprocess
import sys
from dataclasses import replace

import pytest

from tests.shell.released import SAMPLES
from tests.shell.test_live_reload import look_in_every_frame, three_frames  # noqa: F401
from wickhollow.cli import ADVENTURES, main
from wickhollow.core.adventure import Ending, Setup
from wickhollow.core.geometry import Vec
from wickhollow.files.home import Home
from wickhollow.files.records import Record
from wickhollow.files.watcher import Watcher
from wickhollow.shell.keeper import Keeper
from wickhollow.shell.run import new_run
from wickhollow.shell.saves import describe

COMMAND = [sys.executable, "-m", "wickhollow"]


def keeper_of(home):
    return Keeper(Home(home), ADVENTURES)


def stored(home):
    return {file: file.read_bytes() for file in home.rglob("*.json")}


@pytest.fixture
def play(monkeypatch, capsys):
    def play(typed, *words, status=0):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        assert main(["play", *map(str, words), "--text"]) == status
        return "".join(capsys.readouterr())

    return play


@pytest.fixture
def pack(tmp_path):
    return shutil.copytree(SAMPLES / "pack", tmp_path / "one" / "A")


def continue_from_the_menu(player, title="The Crawl"):
    for label in ("Start Game", title, "Continue"):
        player.choose(label)


# Two copies


def test_a_second_copy_is_told_and_changes_nothing_until_the_first_is_killed(play, home, player):
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "play", "squirrel", "--text"], text=True, **pipes) as first:
        first.stdin.write("1\nAnn\n")
        first.stdin.flush()
        assert any("+1 speed" in line for line in first.stdout)
        before = stored(home)
        for flags in ([], ["--resume"]):
            assert "another copy" in play("2\n1\n1\n", "squirrel", *flags, status=1)
        continue_from_the_menu(player, "Save the Princess Squirrel")
        assert "another copy" in player.app.keeper.home.warnings[0]
        assert stored(home) == before
        assert "Saved." in play("1\n", "town")
        first.kill()
    assert "Ann" in play("", "squirrel", "--resume")


def test_a_run_is_free_again_once_it_is_left(player, home):
    player.start("crawl")
    assert not Home(home).claim("crawl")
    player.tap("escape")
    player.choose("Save and leave")
    player.tick()
    assert Home(home).claim("crawl")


def test_two_copies_keep_each_others_settings(home):
    setup = keeper_of(home)
    setup.settings.keys["crawl.up"] = ["u"]
    setup.save_settings()
    one, other = keeper_of(home), keeper_of(home)
    one.settings.volume, one.settings.keys = 5, {"duel.fire": ["q"]}
    other.settings.shake, other.settings.keys["tower.dash"] = False, ["v"]
    for keeper, name in ((one, "duel"), (other, "tower")):
        keeper.settings.controls_seen.append(name)
        keeper.save_settings()
    both = keeper_of(home).settings
    assert (both.volume, both.shake, both.controls_seen) == (5, False, ["duel", "tower"])
    assert both.keys == {"duel.fire": ["q"], "tower.dash": ["v"]}


# Packs


def test_each_pack_and_the_plain_game_keep_a_run_of_their_own(play, pack, tmp_path):
    other, third = (shutil.copytree(pack, tmp_path / name) for name in "BC")
    for name, flags in {"Pat": [], "Ann": ["--pack", pack], "Bob": ["--pack", other]}.items():
        assert "saved run" not in play(f"1\n{name}\n", "squirrel", *flags)
    assert "Bob" in play("", "squirrel", "--resume")
    assert "Pat" in play("", "squirrel", "--resume", "--no-pack")
    assert "Ann" in play("", "squirrel", "--resume", "--pack", pack)
    assert "Ann" in play("1\n1\n", "squirrel", "--resume", "--pack", third)  # a copy of the last
    assert "Ann, choose an upgrade" in play("", "squirrel", "--resume", "--pack", pack)


def test_a_moved_pack_takes_its_run_along(play, pack, tmp_path, home):
    play("1\nAnn\n", "squirrel", "--pack", pack)
    play("1\nPat\n", "squirrel")
    moved = shutil.move(pack, tmp_path / "a")
    assert "Ann, choose" in play("", "squirrel", "--resume", "--pack", moved)
    assert [save.pack for save in keeper_of(home).saves("squirrel")] == [str(moved), None]


def test_another_pack_of_the_same_name_leaves_the_run_alone(play, pack, tmp_path, home):
    play("1\nAnn\n", "squirrel", "--pack", pack)
    before = keeper_of(home).save_of("squirrel", pack)
    namesake = shutil.copytree(pack, tmp_path / "two" / "A")
    assert " wins!" in play("1\n" * 900, "squirrel", "--resume", "--pack", namesake)
    assert keeper_of(home).save_of("squirrel", pack) == before


def test_a_packs_records_and_practice_are_its_own(home, pack):
    keeper = keeper_of(home)
    keeper.finish(new_run(ADVENTURES["tower"], Setup(3)), Ending(False, "Plain", "", 1))
    for _ in range(7):
        run = new_run(ADVENTURES["tower"], Setup(1), pack)
        run.state.phase = 2
        keeper.finish(run, Ending(True, "Pack", "", 99))
    records = keeper_of(home).records
    assert [(it.headline, it.seed) for it in records.best_scores("tower")] == [("Plain", 3)]
    assert len(records.best_scores("tower/a")) == 5
    assert records.reached["tower/a"] and not records.reached.get("tower")


def test_an_old_save_and_an_old_record_move_to_their_pack(home, pack):
    shutil.copytree(SAMPLES / "home", home)
    save, records = (json.loads((home / it).read_bytes()) for it in OLD_FILES)
    save["data"]["pack"], records["data"]["runs"]["crawl"][0]["pack"] = str(pack), "A"
    for name, data in zip(OLD_FILES, (save, records), strict=True):
        (home / name).write_text(json.dumps(data))
    keeper = keeper_of(home)
    assert keeper.save_of("duel", None) is None
    keeper.save(new_run(ADVENTURES["duel"], Setup(1)))
    assert keeper_of(home).save_of("duel", pack).ticks == save["data"]["ticks"] > 0
    assert keeper.records.best_scores("crawl/a") and not keeper.records.best_scores("crawl")


OLD_FILES = ("saves/duel.json", "records.json")


def test_a_fitting_that_loses_progress_asks_first_and_keeps_the_save(player, pack, home):
    player.app.keeper.save(new_run(ADVENTURES["crawl"], Setup(1), pack))
    (pack / "crawl" / "game.toml").write_text("")
    before, player.app.pack = stored(home), pack
    continue_from_the_menu(player)
    assert "its place on floor 1" in player.screen.text
    player.choose("Leave it as it is")
    assert stored(home) == before
    player.choose("Continue")
    player.choose("Continue all the same")
    (kept,) = home.rglob("*.kept-1.json")
    assert kept.read_bytes() in before.values()
    assert keeper_of(home).find_save("crawl").state.floor.file != "my_floor.tmx"


def test_the_terminal_asks_too(play, pack, home):
    run = new_run(ADVENTURES["town"], Setup(1), pack)
    run.state.beaten = ["Gone"]
    keeper_of(home).save(run)
    before = stored(home)
    for typed in ("", "1\n"):
        assert "lose the win over the Gone" in play(typed, "town", "--resume")
        assert stored(home) == before


@pytest.mark.parametrize("text", ["", "# a comment\n"])
def test_an_editors_save_costs_nothing_unless_the_maker_takes_the_change(player, pack, home, text):
    floor = player.start("crawl", pack=pack).floor.file
    file = pack / "crawl" / "game.toml"
    whole = file.read_text()
    file.write_text(text)
    assert "Take the change" in str(three_frames(player).live.trouble)
    file.write_text(whole)
    assert three_frames(player).live.trouble is None
    assert player.state.floor.file == floor
    file.write_text(text)
    three_frames(player)
    player.tap("escape")
    assert keeper_of(home).find_save("crawl").state.floor.file == floor
    player.choose("Take the change")
    assert player.state.floor.file != floor
    (kept,) = home.rglob("*.kept-1.json")
    assert floor in kept.read_text()


def test_live_reload_sees_every_file_of_a_large_pack(tmp_path):
    for number in range(48):
        (tmp_path / str(number)).mkdir()
        for name in range(100):
            (tmp_path / str(number) / str(name)).touch()
    assert len(Watcher(tmp_path, []).latest) == 4800


# Stopping and going on


@pytest.mark.parametrize("how", ["pause", "focus"])
def test_pausing_and_losing_focus_save(player, home, how):
    state = player.start("crawl")
    player.wait(1)
    player.tap("escape") if how == "pause" else player.screen.on_focus_lost()
    assert keeper_of(home).find_save("crawl").state.tick == state.tick > 0


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_signal_saves(new_display, home, name):
    keeper = keeper_of(home)
    keeper.settings.controls_seen.append("tower")
    keeper.save_settings()
    # The signal is sent from inside a tick, which is the worst moment.
    code = f"""
import os, signal, sys
from wickhollow import cli
from wickhollow.shell.run import Run
signal.signal(signal.SIGINT, signal.default_int_handler)
step = Run.step
def step_with_a_signal(run, commands):
    if run.state.tick == 5:
        os.kill(os.getpid(), signal.{name})
    return step(run, commands)
Run.step = step_with_a_signal
sys.exit(cli.main(["play", "tower"]))"""
    environment = os.environ | {"DISPLAY": new_display()}
    done = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True)
    assert done.returncode == (130 if name == "SIGINT" else -getattr(signal, name))
    assert keeper.find_save("tower").state.tick > 5 and not done.stderr


def test_a_continued_fight_waits_and_the_key_that_starts_it_does_nothing_else(player):
    tick = player.start("crawl").tick
    player.tap("escape")
    player.choose("Save and leave")
    continue_from_the_menu(player)
    player.tap("left alt")
    player.wait(5)
    assert player.state.tick == tick
    player.press("space")
    player.wait(0.5)
    assert player.state.tick > tick and not player.state.hero.cooldown.is_running


def test_clicks_meant_for_the_fight_do_not_dismiss_the_end_screen(player):
    player.start("crawl").killed_by = "Rat"
    for _ in range(12):
        player.click(Vec(300, 100))
        player.wait(0.5)
    assert player.screen_name == "EndScreen"
    player.wait(1)
    player.click(Vec(300, 100))
    assert player.screen_name == "TitleScreen"


def test_the_tavern_can_be_left_in_the_terminal(play, home):
    out = play("1\n", "town", "--seed", 1)
    (tavern,) = {
        line.split(".")[0] for line in out.splitlines() if "tavern" in line and line[2].isdigit()
    }
    play(f"{tavern}\n", "town", "--resume")
    assert keeper_of(home).find_save("town").outing
    play("give up: return to town\n", "town", "--resume")
    assert not keeper_of(home).find_save("town").outing


@pytest.mark.skipif(os.name == "nt", reason="Windows has no pty")
def test_terminal_text_wraps_at_word_ends(play):
    ours, theirs = os.openpty()
    words = [*COMMAND, "play", "town", "--text", "--seed", "1"]
    environment = os.environ | {"COLUMNS": "30", "NO_COLOR": "1", "TERM": "xterm"}
    subprocess.run(words, stdin=subprocess.DEVNULL, stdout=theirs, env=environment, check=True)
    os.close(theirs)
    *lines, _, _ = (
        os.read(ours, 9999).decode().replace("\x1b[1m", "").replace("\x1b[0m", "").splitlines()
    )
    os.close(ours)
    assert max(map(len, lines)) <= 30
    assert set(" ".join(lines).split()) <= set(play("2\n", "town", "--seed", 1).split())


# New runs


def test_a_typed_seed_and_an_earned_mode_start_a_run_and_enter_its_record(player):
    keeper = player.app.keeper
    earned = lambda state, content: ["Hard"] if state.gold else []  # noqa: E731
    modes = {"Hard": "It hurts.", "Odd": "It is odd."}
    keeper.adventures["crawl"] = replace(ADVENTURES["crawl"], modes=modes, earned=earned)
    player.start(keeper.adventures["crawl"]).gold = 1
    player.tap("escape")
    player.choose("Save and leave")
    player.choose("Start Game")
    player.app.queue.write("7x75")
    player.tick()
    player.tap("backspace")
    player.choose("The Crawl")
    assert "Odd" not in [button.label for button in player.screen.menu.buttons]
    for label in ("Hard", "New run, seed 77", "Start anew, and lose it"):
        player.choose(label)
    assert ", Hard, " in describe(keeper.find_save("crawl"))
    player.state.killed_by = "Rat"
    player.tick()
    (record,) = keeper.records.best_scores("crawl")
    assert (record.seed, record.modes, record.killer) == (77, ("Hard",), "Rat")
    assert record.place.startswith("Floor 1")


def test_a_win_from_before_there_were_modes_has_earned_them(player):
    player.app.keeper.records.add("crawl", Record(900, 800, True, "Victory!", "2026-01-01"))
    player.choose("Start Game")
    player.choose("The Crawl")
    assert {"Skip training", "Hard"} < {button.label for button in player.screen.menu.buttons}
