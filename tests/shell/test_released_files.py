"""Files that players and makers stored with a release. Every later release must open them, whole.

That a save then goes on exactly as it did is tested apart, in tests/recorded/.
"""

import json
import shutil
from collections import Counter

import msgspec
import pytest

from tests.recorded.games import ADVENTURES, RECORDED
from tests.shell.released import SAMPLES, released_saves, resume
from wickhollow import cli
from wickhollow.files.home import FORMAT, Home
from wickhollow.shell.keeper import Keeper

# Format 1 stored these, though they follow from the map and from where the hero stands.
WORKED_OUT_AFRESH = {"walkable", "see_through", "in_view"}


@pytest.fixture(params=range(1, FORMAT + 1), ids="format_{}".format)
def keeper(home, request):
    """Every format, the current one too, must have its samples."""
    shutil.copytree(SAMPLES.with_name(f"format_{request.param}") / "home", home)
    return Keeper(Home(home), cli.ADVENTURES)


def values_in(data):
    """Counts the numbers and words, whatever their fields are called: a migration may rename one.

    Zeros and empty words are left out, since a field's default can stand for them.
    """
    if isinstance(data, dict):
        data = [part for key, part in data.items() if key not in WORKED_OUT_AFRESH]
    if not isinstance(data, list):
        return Counter([data] if data else [])
    values = Counter()
    for part in data:
        values.update(values_in(part))
    return values


def as_json(value):
    return json.loads(msgspec.json.encode(value))


def test_settings_and_records(keeper):
    assert (keeper.settings.volume, keeper.settings.speed, keeper.settings.shake) == (55, 75, False)
    assert keeper.settings.keys == {"crawl.inventory": ["b", "tab"]}
    (best,) = keeper.records.best_scores("crawl")
    assert (best.score, best.seconds, best.won, best.assisted) == (1204, 1130, True, True)
    assert keeper.records.reached == {"tower": ["phase 2"]}


def test_every_rebound_key_and_every_record_is_kept(home):
    shutil.copytree(SAMPLES / "well_used_home", home)
    keeper = Keeper(Home(home), cli.ADVENTURES)
    assert keeper.home.warnings == []
    settings = json.loads((home / "settings.json").read_bytes())["data"]
    assert settings.items() <= as_json(keeper.settings).items()
    actions = {action.name for name in RECORDED for action in ADVENTURES[name].stage().actions}
    assert set(settings["keys"]) - actions == {"xray.show"}
    records = json.loads((home / "records.json").read_bytes())["data"]
    assert not values_in(records) - values_in(as_json(keeper.records))
    assert [len(keeper.records.best_scores(name)) for name in RECORDED] == [3] * 5


@pytest.mark.parametrize("name", RECORDED)
def test_a_save_from_any_moment_opens_with_nothing_left_out(home, name):
    for moment, save in released_saves(name).items():
        resume(ADVENTURES, home, name, save)
        opened = Keeper(Home(home), ADVENTURES).find_save(name)
        lost = values_in(json.loads(save)["data"]) - values_in(as_json(opened))
        assert not lost, moment


@pytest.mark.parametrize("name", RECORDED)
def test_a_save_opens_with_nothing_left_out_and_plays_on(keeper, player, name):
    save = keeper.find_save(name)
    assert keeper.home.warnings == []
    stored = json.loads((keeper.home.folder / "saves" / f"{name}.json").read_bytes())["data"]
    assert not values_in(stored) - values_in(as_json(save))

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
