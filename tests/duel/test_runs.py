"""Whole runs: the bots, saves, and content that has been changed."""

import subprocess
import sys

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.duel.arena import CONTENT, Arena
from wickhollow.adventures.duel import ADVENTURE
from wickhollow.adventures.duel.rules.commands import Select, Use
from wickhollow.adventures.duel.rules.content import Tool
from wickhollow.adventures.duel.rules.state import State
from wickhollow.core.adventure import Setup
from wickhollow.core.problems import Problem
from wickhollow.workshop.simulate import play_one


def endings(bot, seeds):
    return [play_one(ADVENTURE, CONTENT, bot, seed).ending for seed in seeds]


def test_the_careful_bot_wins_most_seeds():
    assert sum(ending.won for ending in endings("careful", range(5))) >= 3


def test_a_bot_that_only_clicks_fire_loses():
    assert not any(ending.won for ending in endings("careless", range(6)))


@settings(max_examples=12)
@given(st.integers(0, 999), st.sampled_from(CONTENT.levels), st.integers(0, 2500))
def test_saving_and_loading_at_any_step_changes_nothing_that_follows(seed, creature, steps):
    state = ADVENTURE.new_game(CONTENT, Setup(seed, practice=creature))
    bot = ADVENTURE.bots["careful"](CONTENT, seed)
    for _ in range(steps):
        ADVENTURE.step(state, CONTENT, bot.commands(state))
    loaded = msgspec.json.decode(msgspec.json.encode(state), type=State)
    ADVENTURE.refit(loaded, CONTENT)
    for _ in range(600):
        commands = bot.commands(state)
        assert ADVENTURE.step(loaded, CONTENT, commands) == ADVENTURE.step(state, CONTENT, commands)
    assert loaded == state


def pack_with(folder, **files):
    (folder / "duel").mkdir()
    for name, text in files.items():
        (folder / "duel" / f"{name}.toml").write_text(text, encoding="utf-8")
    return ADVENTURE.load_content(folder)


@pytest.mark.parametrize(
    ("file", "text", "words"),
    [
        ("creatures", "[Snake]\nfire = 120", ["Snake", "fire is 120"]),
        ("creatures", "[Goblin]\nwindup = 9", ["Goblin", "windup is 9"]),
        ("creatures", "[Wizard]\nbackdrop = 'moon'", ["Wizard.backdrop", "'moon'"]),
        ("creatures", "[Troll]\nhealth = 5", ["Troll", "'attack' is missing"]),
        ("creatures", "[Goblin]\nvoice = ''", ["Goblin", "voice is empty"]),
        ("tools", "[Fire]\npellets = 9000", ["fire", "pellets is 9000"]),
        ("tools", "[Ice]\ndamage = { min = 9, max = 2 }", ["ice.damage", "above max"]),
        ("tools", "[Sword]\nswing = 0", ["sword", "swing is 0"]),
        ("game", "levels = ['Snek']", ["levels", "did you mean 'Snake'"]),
        ("game", "levels = []", ["levels must name"]),
    ],
)
def test_bad_content_names_the_file_and_the_key(tmp_path, file, text, words):
    with pytest.raises(Problem) as problem:
        pack_with(tmp_path, **{file: text})
    assert all(word in str(problem.value) for word in [f"{file}.toml", *words])


def test_a_save_stays_playable_when_its_creature_is_retuned(tmp_path):
    arena = Arena("Snake")
    arena.do(Use())
    content = pack_with(tmp_path, creatures="[snake]\nhealth = 50", tools="[Fire]\npellets = 4")
    ADVENTURE.refit(arena.state, content)
    assert (arena.creature.health, arena.state.cast.pellets) == (50, [0, 1, 2, 3])


def test_a_save_stays_playable_when_its_level_is_gone(tmp_path):
    state = Arena("Ice Dragon").state
    ADVENTURE.refit(state, pack_with(tmp_path, game="levels = ['wizard', ' GOBLIN ']"))
    assert (state.level, state.creature.name, state.creature.health) == (2, "Goblin", 1500)


def test_a_save_between_levels_is_won_if_no_level_follows_any_more(tmp_path):
    arena = Arena()
    arena.finish_creature(Tool.FIRE)
    ADVENTURE.refit(arena.state, pack_with(tmp_path, game="levels = ['Goblin']"))
    assert arena.state.won


def test_the_tables_list_every_tool_and_creature():
    rows = {row["name"]: row for table in ADVENTURE.tables(CONTENT).values() for row in table}
    assert [rows[tool]["cost"] for tool in Tool] == [10, 10, 20, 5, 15, 0, 0]
    assert [rows[name]["armor"] for name in CONTENT.levels] == [20, 0, 0, 70]


def test_the_rules_do_not_load_raylib():
    code = "import sys, wickhollow.adventures.duel; print('raylib' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_a_runs_seconds_are_counted_by_creature_and_by_tool():
    arena = Arena()
    arena.wait(60)
    arena.do(Select(Tool.CATCHER))
    arena.wait(29)
    arena.state.creature.name = "Snake"
    arena.wait(15)
    assert ADVENTURE.figures(arena.state) == {
        "seconds_by_creature": {"Goblin": 1.5, "Snake": 0.25},
        "seconds_by_tool": dict.fromkeys(Tool, 0) | {"Fire": 1, "Catcher": 0.75},
    }
