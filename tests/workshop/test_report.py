"""`simulate --report`: what the page says, and that it stands alone."""

import base64
import json
import re
import sys
from dataclasses import replace
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from tests.workshop.tiny_adventure import MAP, ODD_NAME, plan
from wickhollow import cli
from wickhollow.files.console import harmless
from wickhollow.files.system import as_typed
from wickhollow.files.tiled import read_map
from wickhollow.media.tile_painter import picture_as_png
from wickhollow.workshop import simulate
from wickhollow.workshop.balance import death_maps, findings
from wickhollow.workshop.balance.findings import Place
from wickhollow.workshop.balance.report import report_page
from wickhollow.workshop.balance.summary import Summary
from wickhollow.workshop.balance.workers import play_all

SHOWN_NAME = harmless(ODD_NAME)


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.source, self.tags, self.rows, self.headings = source, [], [], []
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))
        if tag == "tr":
            self.rows.append([])

    def handle_data(self, data):
        if data.strip() and self.lasttag in ("th", "td"):
            self.rows[-1].append(data)
        if data.strip() and self.lasttag == "h2":
            self.headings.append(data)

    def all(self, wanted):
        return [attributes for tag, attributes in self.tags if tag == wanted]


def contents(address):
    return base64.b64decode(address.partition("base64,")[2])


def summary_of(plan):
    return Summary(plan, list(play_all(replace(plan, keeps_diaries=True), jobs=1)))


@pytest.fixture(scope="module")
def page():
    return Page(report_page(summary_of(plan())))


def test_the_page_has_every_section(page):
    assert page.headings == [
        "Wins by class",
        "Where runs end",
        "What ends them",
        "Health over time",
        "Which gear is used",
        "Where they fall",
        "Lost and stuck runs",
    ]


def test_its_numbers_are_those_of_the_runs(page):
    assert ["Even", "2 of 4", "50%", "15-85%"] in page.rows
    assert ["Hall", "8", "0", "2", "0", "25%", "75%"] in page.rows
    assert [SHOWN_NAME, "6", "2", "2", "2", "33%", "100%"] in page.rows
    assert ["Rat", "2"] in page.rows
    assert ["0:01", "8", "0%", "100%", "100%"] in page.rows
    assert ["Stick", "50%", "100%", "0%"] in page.rows
    assert ["1", "Hall", "Rat", "0:01", "wickhollow play tiny --bot careful --seed 1"] in page.rows


def test_deaths_are_marked_on_the_real_picture(page):
    assert contents(page.all("image")[0]["href"]) == picture_as_png(read_map(MAP))
    spots = [(mark["cx"], mark["cy"]) for mark in page.all("circle")]
    assert spots == [("10", "20"), ("20", "20")] * 2
    assert len(page.all("rect")) == 2  # the stuck runs


def test_a_huge_map_keeps_its_marks_and_loses_its_picture(monkeypatch):
    monkeypatch.setattr(death_maps, "MOST_PIXELS", 100)
    maps = Page(death_maps.death_maps(summary_of(plan())))
    assert (len(maps.all("image")), len(maps.all("circle"))) == (0, 4)
    assert "too large to picture" in maps.source


def test_it_asks_for_no_other_file(page):
    addresses = re.findall(r'(?:src="|href="|url\()([^")]*)', page.source)
    assert addresses
    assert all(address.startswith("data:") for address in addresses)
    assert not page.all("script")


def test_a_makers_names_stay_text_in_the_page_and_in_every_plot(page):
    assert "<b>&" not in page.source
    assert "\x1b" not in page.source
    plots = [ElementTree.fromstring(contents(image["src"])) for image in page.all("img")]
    named = [SHOWN_NAME in plot.itertext() for plot in plots]
    assert named == [True, True, True, False, True]  # health has no names


def test_every_plot_is_described_and_has_a_table(page):
    assert all(image["alt"] for image in page.all("img"))
    assert len(page.all("details")) == len(page.all("img"))


def test_what_does_not_apply_is_left_out():
    assert Page(report_page(summary_of(plan(name="bare")))).headings == [
        "What ends them",
        "Lost and stuck runs",
    ]
    one_easy_win = Page(report_page(summary_of(plan(runs=1))))
    assert one_easy_win.headings == ["Wins by class", "Where runs end", "Which gear is used"]


def test_many_places_are_joined_and_no_run_is_dropped():
    rounds = [Place(f"Round {number}", lost=1) for number in range(1, 41)]
    stretches = findings.stretches(rounds)
    assert [stretches[0].name, stretches[-1].name] == ["Round 1 to 3", "Round 40"]
    assert sum(stretch.lost for stretch in stretches) == 40


@pytest.mark.parametrize("name", cli.ADVENTURES)
def test_each_adventure_has_a_report(name, tmp_path, capsys, monkeypatch):
    adventure, file = cli.ADVENTURES[name], tmp_path / "Report.HTML"
    monkeypatch.setattr(cli, "ADVENTURES", {name: replace(adventure, most_steps=600)})
    assert cli.main(["simulate", name, "--runs", "1", "--json", "--report", str(file)]) == 0
    assert json.loads(capsys.readouterr().out)["runs"] == 1
    assert f"<h1>{adventure.title}</h1>" in file.read_text(encoding="utf-8")


@pytest.fixture
def refusal(monkeypatch, capsys):
    """Gives the message for a report that must be refused before any run is played."""
    monkeypatch.setattr(simulate, "collect", lambda *_, **__: pytest.fail("the runs began"))

    def ask(file):
        assert cli.main(["simulate", "town", "--report", str(file)]) == 1
        return capsys.readouterr().err

    return ask


def test_a_missing_matplotlib_is_told_first(refusal, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    monkeypatch.setattr(sys, "executable", "my game/python")  # a bare `pip` may be another's
    command = as_typed("my game/python", "-m", "pip", "install", "matplotlib")
    assert command in refusal(tmp_path / "report.html")


def test_a_bad_path_is_told_first(refusal, tmp_path):
    (tmp_path / "folder.html").mkdir()
    assert "cannot be written" in refusal(tmp_path / "folder.html")
    assert "cannot be written" in refusal(tmp_path / "missing" / "report.html")
    assert "end its name with .html" in refusal(tmp_path / "monsters.toml")


def test_runs_that_fail_leave_the_folder_as_it_was(tmp_path):
    (tmp_path / "old.html").write_text("earlier")
    for name in ("old.html", "new.html"):
        words = ["--pack", str(tmp_path / "missing"), "--report", str(tmp_path / name)]
        assert cli.main(["simulate", "town", *words]) == 1
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [
        ("old.html", "earlier")
    ]
