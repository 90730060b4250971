"""Colours and places on screen that the rules of the duel and the tower speak of."""

import colorsys

import pytest
from PIL import Image, ImageChops, ImageStat

from tests.duel.test_window import enter
from tests.tower.fights import CONTENT as TOWER
from tests.tower.fights import calm
from tests.tower.test_window import show
from wickhollow.adventures.duel.rules.content import Tool
from wickhollow.adventures.duel.rules.state import Aim, Cast
from wickhollow.adventures.duel.view.names import Sheet
from wickhollow.adventures.tower.rules.state import Shot
from wickhollow.core.geometry import CANVAS, Vec
from wickhollow.core.ticks import Timer, ticks

HUES = {"red": (-25, 30), "green": (75, 165), "blue": (180, 245), "purple": (255, 325)}  # degrees


@pytest.fixture
def changed_by(player, tmp_path):
    """The box around what a change of state redraws, and the average hue of those pixels."""

    def photograph():
        player.photograph(tmp_path / "screen.png")
        with Image.open(tmp_path / "screen.png") as picture:
            return picture.convert("RGB")

    def changed_by(thing, field, value):
        player.wait(0.5)
        before = photograph()
        setattr(thing, field, value)
        after = photograph()
        mask = ImageChops.difference(before, after).convert("L").point(lambda by: by > 30 and 255)
        hue = 360 * colorsys.rgb_to_hsv(*ImageStat.Stat(after, mask).mean)[0]
        names = [name for name, (low, high) in HUES.items() if (hue - low) % 360 <= high - low]
        return mask.getbbox(), names or hue

    return changed_by


@pytest.mark.parametrize(
    ("element", "color"),
    [(Tool.FIRE, "red"), (Tool.ICE, "blue"), (Tool.MAGIC, "purple"), (Tool.POISON, "green")],
)
def test_each_spell_has_its_colour(player, changed_by, element, color):
    cast = Cast(element, Vec(520, 240), Aim.NORTH, list(range(16)), age=25)
    assert changed_by(enter(player).state, "cast", cast)[1] == [color]


def test_triangles_are_small_and_purple(player, changed_by):
    state = enter(player).state
    state.triangles, state.triangle_in.left = [], ticks(60)
    (left, _, right, _), colors = changed_by(state, "triangles", [Vec(520, 120)])
    assert right - left < 30
    assert colors == ["purple"]


@pytest.mark.parametrize(("tool", "shown"), [(Tool.FIRE, Sheet.WAND), (Tool.SWORD, Sheet.SWORD)])
def test_the_sword_replaces_the_wand(player, monkeypatch, tool, shown):
    enter(player).hero.tool = tool
    drawn = set()
    for sheet in (Sheet.WAND, Sheet.SWORD):
        sprite = player.app.media.sprites[sheet]
        monkeypatch.setattr(sprite, "draw", lambda *_, sheet=sheet, **__: drawn.add(sheet))
    player.app.draw()
    assert drawn == {shown}


def test_homing_fireballs_are_blue(player, changed_by):
    shot = Shot("Homing Fireball", Vec(240, 220), Timer(), Vec(1, 0))
    assert changed_by(show(player, calm()), "shots", [shot])[1] == ["blue"]


def test_the_meter_is_at_the_top_right(player, changed_by):
    hero = show(player, calm()).hero
    (left, _, _, bottom), _ = changed_by(hero, "meter", ticks(TOWER.absorb.fill_time / 2))
    assert left > CANVAS.width * 3 / 4
    assert bottom < CANVAS.height / 4
