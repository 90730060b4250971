"""The parts of a download that need no building. tests/trials tries the built zips."""

import sys
from pathlib import Path

import msgspec
import pytest
from PIL import Image

from downloads import build, launcher, notices


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr("wickhollow.media.message_box.show_message_box", shown.append)
    return shown


def test_a_crash_is_shown_with_the_reports_place_and_no_traceback(boxes, home, monkeypatch):
    monkeypatch.setattr("wickhollow.cli.open_window", lambda *_: 1 / 0)
    assert launcher.run_without_terminal([]) == 1
    (report,) = home.glob("crash-*.txt")
    assert str(report) in boxes[0] and "Traceback" not in boxes[0]


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("play crawl --resume", 1, "Wickhollow: there is no saved run"),
        ("play chess", 2, "invalid choice"),
        ("check mine", 2, "wickhollow check mine"),
        ("play town --text", 2, "no terminal"),
    ],
)
def test_other_trouble_is_shown_too(boxes, words, status, said):
    assert launcher.run_without_terminal(words.split()) == status
    assert said in boxes[0]


def test_a_good_game_ends_with_no_message(boxes, monkeypatch):
    monkeypatch.setattr("wickhollow.cli.open_window", lambda *_: None)
    assert (launcher.run_without_terminal([]), boxes) == (0, [])


def test_the_programs_name_can_be_typed_where_the_user_is(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert launcher.typed_name(Path.cwd() / "game.exe") in ("./game", ".\\game")
    assert launcher.typed_name(Path.cwd().parent / "game") == str(Path.cwd().parent / "game")


def test_the_notices_have_what_is_bundled_and_name_what_has_no_licence(tmp_path):
    text = notices.notices([Path(msgspec.__file__), tmp_path / "stray.dll"])
    assert f"msgspec {msgspec.__version__}" in text and "Redistribution and use" in text
    assert f"Python {sys.version.split()[0]}" in text and "\npytest " not in text
    assert text.endswith(f"{notices.UNKNOWN}:\nstray.dll")


def test_the_icon_has_every_size(tmp_path):
    build.draw_icon(tmp_path / "icon.ico")
    with Image.open(tmp_path / "icon.ico") as icon:
        assert icon.info["sizes"] == {(size, size) for size in build.ICON_SIZES}
