import errno
import os

import pytest

from wickhollow.files.home import Home, usual_folder
from wickhollow.files.records import KEPT, Record, Records
from wickhollow.files.settings import Settings


@pytest.fixture
def two_copies(home):
    """The volume was 10, and then 20."""
    Home(home).write("settings", Settings(volume=10))
    Home(home).write("settings", Settings(volume=20))
    return Home(home)


def test_wickhollow_home_moves_the_files(home, monkeypatch):
    assert usual_folder() == home
    monkeypatch.delenv("WICKHOLLOW_HOME")
    assert usual_folder().name == "wickhollow"


def test_the_newest_copy_is_read(two_copies):
    assert two_copies.read("settings", Settings).volume == 20
    assert two_copies.warnings == []


def test_a_file_that_was_opened_and_saved_in_notepad_still_reads(two_copies, home):
    (home / "settings.json").write_bytes(b'\xef\xbb\xbf{"format": 1,\r\n"data": {"volume": 5}}\r\n')
    assert two_copies.read("settings", Settings) == Settings(volume=5)


@pytest.mark.parametrize(
    ("contents", "label"),
    [
        (b"", "damaged"),
        (b'{"format": 1, "data": {"vol', "damaged"),
        (b"\xff\x00\xfe", "damaged"),
        (b"[]", "damaged"),
        (b"[" * 100_000, "damaged"),
        (b'{"format": 1, "data": {"volume": "loud"}}', "damaged"),
        (b'{"format": 1, "data": {"speed": 0}}', "damaged"),
        (b'{"format": 99, "data": {"volume": 30}}', "newer"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_file_is_named_and_set_aside_and_the_good_copy_used(
    two_copies, home, contents, label
):
    (home / "settings.json").write_bytes(contents)
    assert two_copies.read("settings", Settings).volume == 10
    (warning,) = two_copies.warnings
    assert "settings.json" in warning
    assert label in warning
    for _ in range(3):
        two_copies.write("settings", Settings())
    assert (home / f"settings.{label}-1.json").read_bytes() == contents


def test_one_damaged_file_does_not_replace_another(two_copies, home):
    for contents in ("first", "second"):
        (home / "settings.json").write_text(contents)
        two_copies.read("settings", Settings)
    assert [file.read_text() for file in sorted(home.glob("*damaged*"))] == ["first", "second"]


def test_a_file_that_cannot_be_set_aside_is_neither_replaced_nor_erased(
    two_copies, home, monkeypatch
):
    def in_use(_file, _name):
        raise OSError(errno.EACCES, "It is open in another program")

    (home / "settings.json").write_text('{"format": 99}')
    monkeypatch.setattr("pathlib.Path.rename", in_use)
    assert two_copies.read("settings", Settings).volume == 10
    assert not two_copies.write("settings", Settings())
    two_copies.erase("settings")
    assert (home / "settings.json").read_text() == '{"format": 99}'

    monkeypatch.undo()
    two_copies.read("settings", Settings)
    assert two_copies.write("settings", Settings())


def test_a_file_that_cannot_be_opened_is_not_called_damaged(home):
    (home / "settings.json").mkdir(parents=True)
    reader = Home(home)
    assert reader.read("settings", Settings) is None
    assert "settings.json cannot be read" in reader.warnings[0]


def test_a_full_disk_gives_a_warning_and_costs_nothing(two_copies, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert not two_copies.write("settings", Settings(volume=30))
    assert "No space left on device" in two_copies.warnings[0]
    assert two_copies.read("settings", Settings).volume == 20


def test_erasing_takes_the_fall_back_too(two_copies):
    two_copies.erase("settings")
    assert two_copies.read("settings", Settings) is None


def test_records_keep_the_best_scores_and_the_fastest_wins():
    records = Records()
    records.add("crawl", Record(1, 5, True, "Victory!", "2026-01-01"))
    records.add("crawl", Record(999, 1, False, "You died", "2026-01-01"))
    for score in range(10, 30):
        records.add("crawl", Record(score, 100 + score, True, "Victory!", "2026-01-01"))
    assert [run.score for run in records.best_scores("crawl")] == [29, 28, 27, 26, 25]
    assert [run.seconds for run in records.best_times("crawl")] == [5, 110, 111, 112, 113]
    assert len(records.runs["crawl"]) == 2 * KEPT
