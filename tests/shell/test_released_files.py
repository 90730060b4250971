"""Files that players and makers stored with a release. Every later release must open them, whole.

Never rewrite a sample. A new format version gets a new folder beside the old ones.
"""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from wickhollow import cli
from wickhollow.files.home import FORMAT, Home
from wickhollow.shell.keeper import Keeper

SAMPLES = Path(__file__).parent / "samples" / "format_1"


@pytest.fixture
def keeper(home):
    shutil.copytree(SAMPLES / "home", home)
    return Keeper(Home(home), cli.ADVENTURES)


def keys_in(value, path=""):
    if isinstance(value, dict):
        return {f"{path}.{key}" for key in value}.union(
            *(keys_in(entry, f"{path}.{key}") for key, entry in value.items())
        )
    return (
        set().union(*(keys_in(entry, path) for entry in value))
        if isinstance(value, list)
        else set()
    )


def test_the_current_format_has_samples():
    assert SAMPLES.with_name(f"format_{FORMAT}").is_dir()


def test_settings_and_records(keeper):
    assert (keeper.settings.volume, keeper.settings.speed, keeper.settings.shake) == (55, 75, False)
    assert keeper.settings.keys == {"crawl.inventory": ["b", "tab"]}
    (best,) = keeper.records.best_scores("crawl")
    assert (best.score, best.seconds, best.won, best.assisted) == (1204, 1130, True, True)
    assert keeper.records.reached == {"tower": ["phase 2"]}


@pytest.mark.parametrize("name", ["crawl", "duel", "tower", "squirrel", "town"])
def test_a_save_opens_with_nothing_left_out_and_plays_on(keeper, player, name):
    save = keeper.find_save(name)
    assert keeper.home.warnings == []
    stored = json.loads((SAMPLES / "home" / "saves" / f"{name}.json").read_bytes())["data"]
    assert keys_in(stored) <= keys_in(json.loads(msgspec.json.encode(save)))

    run = keeper.resume(save)
    played, before = run.current, msgspec.json.encode(run.current.state)
    played.bot = played.adventure.bots["careful"](played.content, 1)
    player.play(run)
    player.wait(3)
    assert msgspec.json.encode(played.state) != before


def test_the_campaign_is_in_the_middle_of_an_outing(keeper):
    assert keeper.resume(keeper.find_save("town")).outing.adventure.name == "tower"


def test_a_pack_and_its_level(player):
    assert cli.main(["check", str(SAMPLES / "pack")]) == 0
    state = player.start("crawl", pack=SAMPLES / "pack")
    player.wait(0.5)
    assert "Shroom" in [monster.kind for monster in state.floor.monsters]
