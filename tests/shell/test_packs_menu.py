"""The Packs menu."""

import shutil
from dataclasses import replace

import pytest

from wickhollow.cli import ADVENTURES
from wickhollow.core.adventure import Setup
from wickhollow.files.home import Home
from wickhollow.shell.keeper import Keeper
from wickhollow.shell.run import new_run
from wickhollow.shell.shelf import known_packs


def make_pack(folder, about=""):
    (folder / "tower").mkdir(parents=True)
    (folder / "pack.toml").write_text(about)
    return folder


def labels(player):
    return [button.label for button in player.screen.menu.buttons]


def drop(player, monkeypatch, path):
    monkeypatch.setattr(player.app.window, "dropped_files", lambda: [path])
    player.app.take_dropped_packs()


def test_a_pack_has_its_own_title_and_save_and_there_is_a_way_back(player, home, tmp_path):
    folder = make_pack(tmp_path / "spire", 'title = "The Spire"')
    (home / "packs").mkdir(parents=True)
    shutil.make_archive(home / "packs" / "spire", "zip", tmp_path, folder.name)
    for label in ("Packs", "The Spire", "Play", "Start Game", "The Spire"):
        player.choose(label)
    assert player.screen.title == "The Spire"  # the Controls screen
    player.app.go_to_main_menu()
    assert player.screen.about.title == "The Spire"
    assert [save.pack for save in player.app.keeper.saves("tower")] == [f"{home}/packs/spire.zip"]
    for label in ("Packs", "Wickhollow", "Start Game"):
        player.choose(label)
    assert player.app.pack is None and "The Wizard’s Tower" in labels(player)
    assert not any(card.ribbon for card in player.screen.menu.buttons[:5])


@pytest.mark.parametrize(("way", "choose"), [("", "enter"), ("pad ", "pad a")])
def test_keys_and_a_pad_reach_a_pack_on_a_later_page(player, home, way, choose):
    packs = [make_pack(home / "packs" / f"pack {number}") for number in range(6)]
    player.tap(f"{way}left", choose)
    assert labels(player)[:2] == ["Wickhollow", "pack 0"]
    player.tap(f"{way}down", *[f"{way}right"] * 3, choose)
    assert labels(player)[:2] == ["pack 4", "pack 5"]
    player.tap(f"{way}up", choose, choose)
    assert player.app.pack == packs[5]


def test_it_lists_a_pack_that_only_a_saved_run_remembers(player, tmp_path):
    for name in ("far", "gone"):
        player.app.keeper.save(new_run(ADVENTURES["tower"], Setup(1), make_pack(tmp_path / name)))
    shutil.rmtree(tmp_path / "gone")
    player.choose("Packs")
    assert [(it.label, it.ribbon) for it in player.screen.cards[1:]] == [("far", "▶ Continue")]


def test_a_dropped_pack_is_offered_at_once_and_remembered(player, home, tmp_path, monkeypatch):
    player.choose("Options")
    drop(player, monkeypatch, make_pack(tmp_path / "spire"))
    assert player.screen.title == "spire" and "Play" in labels(player)
    assert known_packs(Keeper(Home(home), ADVENTURES), []) == [tmp_path / "spire"]


def test_a_drop_never_interrupts_a_run_and_a_wrong_one_is_explained(player, tmp_path, monkeypatch):
    player.start("tower")
    drop(player, monkeypatch, make_pack(tmp_path / "spire"))
    drop(player, monkeypatch, tmp_path / "spire" / "pack.toml")
    listed, refused = player.app.keeper.home.warnings
    assert player.screen_name == "PlayScreen"
    assert "under Packs" in listed and "is not a pack" in refused


def test_a_damaged_pack_is_listed_and_says_what_is_wrong(player, home):
    (home / "packs").mkdir(parents=True)
    (home / "packs" / "torn.zip").write_bytes(b"PK")
    for label in ("Packs", "torn.zip", "Play"):
        player.choose(label)
    assert player.app.pack is None and "is damaged" in player.app.keeper.home.warnings[0]
    player.choose("Check")
    assert "is damaged" in player.screen.lines[-1][0]


def test_a_maker_needs_no_terminal(player, home):
    shown = []
    player.app.workshop = replace(player.app.workshop, show_folder=shown.append)
    for label in ("Packs", "New pack", "Open its folder", "Check"):
        player.choose(label)
    assert shown == [home / "packs" / "my_pack_1"]
    assert [line for line, *_ in player.screen.lines] == ["No problems."]
    (shown[0] / "pack.toml").write_text('titel = "Mine"')
    player.choose("Check again")
    assert [line for line, *_ in player.screen.lines][:2] == ["1 problem.", "pack.toml"]
