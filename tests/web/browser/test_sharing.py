"""Packs: dropped on a page, or with a site of their own."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from web.builder.site import build
from wickhollow.cli import WORKSHOP
from wickhollow.workshop.new_pack import write_pack

TITLE = "<b>Zoë’s</b> & Den"
RUNS_PACK = "str(game.app.screens[0].run.pack)"


@pytest.fixture
def pack(tmp_path):
    write_pack(folder := tmp_path / "My Den")
    (folder / "pack.toml").write_text(f'title = "{TITLE}"', "utf-8")
    return folder


def zip_up(pack):
    return Path(shutil.make_archive(pack, "zip", pack.parent, pack.name))


def test_a_dropped_pack_plays_is_kept_and_has_the_desktops_problems(visitor, pack):
    visitor.page.goto(visitor.site)
    visitor.drop(zip_up(pack))
    visitor.wait_for_the_game()
    for label in ("Play", "Start Game", TITLE, "Begin"):
        visitor.choose(label)
    visitor.wait_for("PlayScreen")
    assert visitor.python(RUNS_PACK) == "/wickhollow/packs/My Den.zip"

    visitor.page.reload()
    visitor.wait_for_the_game()
    for label in ("Packs", TITLE, "Play", "Start Game", TITLE, "Continue"):
        visitor.choose(label)
    visitor.wait_for("WaitingScreen")
    assert visitor.python(RUNS_PACK) == "/wickhollow/packs/My Den.zip"

    visitor.python("game.app.go_to_main_menu()")
    broken = pack.rename(pack.with_name("broken"))
    (broken / "crawl" / "monsters.toml").write_text("[Rat]\nhelth = 3")
    visitor.drop(broken)  # as a folder
    visitor.choose("Check")
    visitor.wait_for("FindingsScreen")
    shown = visitor.python("' '.join(line for line, _, _ in game.app.screens[-1].lines)")
    problems = WORKSHOP.check(broken).found
    assert problems and all(" ".join(it.cause.split()) in shown for it in problems)

    (letter := pack.with_name("letter.zip")).write_text("Dear Zoë", "utf-8")
    visitor.drop(letter)
    visitor.wait_for_the_game_to_say("letter.zip: is damaged, or is not a zip")
    kept = "sorted(it.name for it in game.app.keeper.home.folder.glob('packs/*'))"
    assert visitor.python(kept) == ["My Den.zip", "broken.zip"]


def test_a_packs_own_site_opens_on_it(visitor, host, pack):
    folder, visitor.site = host
    build(folder / "den", zip_up(pack))
    visitor.open("den/")
    expect(visitor.page).to_have_title(TITLE)
    expect(visitor.page.locator(".home span")).to_have_text(TITLE)
    for label in ("Start Game", TITLE, "Begin"):
        visitor.choose(label)
    visitor.wait_for("PlayScreen")
    assert visitor.python(RUNS_PACK) == "/packs/my den"
    assert "msgspec" in (folder / "den" / "notices.html").read_text("utf-8")


def test_a_site_that_is_opened_from_its_folder_says_why_it_cannot_start(visitor, pack, tmp_path):
    build(tmp_path / "site", pack)
    page = visitor.page.context.new_page()  # the visitor's own would count the refused script
    page.goto((tmp_path / "site/index.html").as_uri())
    expect(page.get_by_text("opened from a folder")).to_be_visible(timeout=20_000)
