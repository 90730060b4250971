import copy
import json
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wickhollow.cli import ADVENTURES
from wickhollow.core.adventure import Setup
from wickhollow.core.problems import Problem
from wickhollow.files.home import Home
from wickhollow.shell.keeper import Keeper
from wickhollow.shell.run import new_run


def keeper_of(folder):
    return Keeper(Home(folder), ADVENTURES)


def saved_state(home, name="crawl"):
    save = keeper_of(home).find_save(name)
    return save and save.state


@pytest.mark.parametrize("name", ADVENTURES)
@settings(max_examples=4)
@given(seed=st.integers(0, 999), share=st.floats(0, 1))
def test_saving_and_loading_at_any_step_changes_nothing_that_follows(
    tmp_path_factory, name, seed, share
):
    run, keeper = new_run(ADVENTURES[name], Setup(seed)), keeper_of(tmp_path_factory.mktemp("home"))
    bot = run.adventure.bots["careful"](run.content, seed)
    steps = 3000 if run.adventure.real_time else 60
    for _ in range(int(share * steps)):
        before = copy.deepcopy(run.state) if not run.adventure.real_time else None
        run.step(bot.commands(run.state))
        if before and run.ending():
            run.state = before
            break
    assert keeper.save(run)
    loaded = keeper.resume(keeper.find_save(name))
    assert loaded.state == run.state
    bot = run.adventure.bots["careful"](run.content, seed)
    for _ in range(steps // 4):
        if not run.ending():
            commands = bot.commands(run.state)
            assert loaded.step(commands) == run.step(commands)
    assert loaded.state == run.state


def test_the_game_saves_on_leaving_on_closing_and_every_30_seconds(player, home):
    state = player.start("crawl")
    player.wait(29)
    assert saved_state(home).tick == 0
    player.wait(2)
    assert saved_state(home).tick == 30 * 60
    player.tap("escape")
    player.choose("Save and leave")
    assert saved_state(home) == state
    player.choose("Start Game")
    player.choose("The Crawl")
    player.choose("Continue")
    player.wait(1)
    state = player.state
    player.app.quit()
    assert saved_state(home) == state


def test_the_game_saves_on_each_floor(player, home):
    state = player.start("crawl")
    bot = ADVENTURES["crawl"].bots["careless"](player.screen.run.content, 1)
    player.screen.commands = lambda _inputs: bot.commands(state)
    player.wait_until(lambda: state.depth == 2, seconds=25)
    assert saved_state(home).depth == 2


def test_death_ends_the_save_at_once_and_enters_the_records(player, home):
    state = player.start("crawl")
    state.gold, state.killed_by = 12, "Rat"
    player.tick()
    player.app.quit()
    assert saved_state(home) is None
    assert [(run.score, run.won) for run in keeper_of(home).records.runs["crawl"]] == [(12, False)]


def test_starting_anew_over_a_saved_run_asks_first(player, home):
    player.start("crawl", seed=7_000_000)
    player.tap("escape")
    player.choose("Save and leave")
    for label in ("Start Game", "The Crawl", "New run"):
        player.choose(label)
    assert player.screen.title == "Start anew?"
    assert saved_state(home).setup.seed == 7_000_000
    player.choose("Start anew, and lose it")
    assert saved_state(home).setup.seed != 7_000_000


def test_a_single_map_leaves_the_saved_run_alone(player, home):
    state = player.start("crawl", seed=7)
    floor = player.view.world.plan.tilemap.file.with_name("floor_2.tmx")
    player.start("crawl", map_file=floor).killed_by = "Rat"
    player.tick()
    assert saved_state(home) == state
    assert keeper_of(home).records.runs == {}


def test_a_folder_that_cannot_be_written_gives_a_warning_and_play_goes_on(player, home):
    home.write_text("a file, where the folder should be")
    state = player.start("crawl")
    player.wait(1)
    assert "Could not save" in player.app.keeper.home.warnings[0]
    assert state.tick > 60


def test_a_save_with_a_damaged_state_falls_back(home):
    run = new_run(ADVENTURES["crawl"], Setup(1))
    for gold in (1, 2):
        run.state.gold = gold
        keeper_of(home).save(run)
    file = home / "saves" / "crawl.json"
    data = json.loads(file.read_text())
    data["data"]["state"]["hero"]["health"] = "plenty"
    file.write_text(json.dumps(data))
    keeper = keeper_of(home)
    assert keeper.find_save("crawl").state.gold == 1
    assert "crawl.damaged-1.json" in keeper.home.warnings[0]


def test_a_save_remembers_its_pack_and_follows_its_retuning(home, tmp_path):
    pack = tmp_path / "pack"
    (pack / "crawl").mkdir(parents=True)
    (pack / "crawl" / "monsters.toml").write_text("Rat.damage = 5")
    keeper = keeper_of(home)
    keeper.save(new_run(ADVENTURES["crawl"], Setup(1), pack))
    (pack / "crawl" / "monsters.toml").write_text("Rat.damage = 6")
    assert keeper.resume(keeper.find_save("crawl")).content.monsters["Rat"].damage == 6

    moved = shutil.move(pack, tmp_path / "moved")
    with pytest.raises(Problem, match="--resume --pack"):
        keeper.resume(keeper.find_save("crawl"))
    assert keeper.resume(keeper.find_save("crawl"), moved).pack == moved
