from functools import partial

import pytest
from PIL import Image

from wickhollow.core.geometry import Rect, Vec
from wickhollow.media import paint, palette
from wickhollow.media.effects import Effects
from wickhollow.media.snapshots import MOST_PICTURES
from wickhollow.media.window import canvas_area


@pytest.mark.parametrize(
    ("size", "area"),
    [
        ((1280, 720), Rect(0, 0, 1280, 720)),
        ((1366, 768), Rect(43, 24, 1280, 720)),
        ((1920, 1200), Rect(0, 60, 1920, 1080)),
    ],
)
def test_the_canvas_is_scaled_by_whole_numbers(size, area):
    assert canvas_area(*size) == area


def test_no_instant_click_or_tap_is_missed(real_player):
    queue = real_player.app.queue
    real_player.move(Vec(5, 5))
    letters = list("abcdefghijklmnopqrst")
    real_player.send(["click", "--repeat", 40, "--delay", 1, 1, "key", "--delay", 0, *letters])
    real_player.pump(lambda: sum(bool(change.button) for change in queue.changes) == 120)
    presses = [button for _ in range(200) for button in queue.next_tick().buttons_pressed()]
    assert presses == ["mouse left"] * 40 + letters


def test_the_pads_stick_has_a_dead_zone_and_works_menus(player):
    devices = player.app.devices
    devices.report_pad([], Vec(0.1, 0.1), Vec())
    assert player.app.queue.stick == Vec()
    devices.report_pad([], Vec(0, 0.9), Vec())
    devices.report_pad(["pad a"], Vec(), Vec())
    player.tick(3)
    assert player.screen_name == "OptionsScreen"


@pytest.mark.parametrize("text", ["a few short words " * 9, "W" * 90, "扉\x00\x1b[31m tür\ttab"])
def test_wrapped_and_shortened_text_fits_and_loses_nothing(player, text):
    font = player.app.media.small
    lines = font.wrap(text, 80)
    assert all(font.width(line) <= 80 for line in lines)
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert font.width(font.shorten(text, 40)) <= 40


def test_centred_text_has_no_line_with_one_lonely_word(player):
    font, text = player.app.media.small, "one two six ten one two six ten"
    width = font.width(text) - 1
    assert font.wrap(text, width)[1] == "ten"
    assert font.wrap_evenly(text, width) == ["one two six ten"] * 2


def test_a_snapshot_is_drawn_afresh_only_when_its_facts_change_and_spoils_nothing(player, tmp_path):
    media, area, drawn = player.app.media, Rect(10, 10, 4, 4), []

    def draw(color):
        drawn.append(color)
        paint.fill(area, color)

    for color in (palette.RED, palette.RED, palette.LIME):
        with media.window.frame():
            paint.fill(Rect(0, 0, 4, 4), palette.SKY)
            media.snapshots.draw(area, color, partial(draw, color))
        media.window.save_picture(tmp_path / "frame.png")
        picture = Image.open(tmp_path / "frame.png").convert("RGBA")
        assert (picture.getpixel((1, 1)), picture.getpixel((11, 11))) == (palette.SKY, color)
    assert drawn == [palette.RED, palette.LIME]


def test_many_snapshots_in_one_frame_each_show_their_own_drawing(player, tmp_path):
    """More sizes than are kept, and each size twice."""
    media = player.app.media
    areas = [Rect(x, 4 * n, 2 + n, 3) for n in range(MOST_PICTURES + 8) for x in (0, 100)]
    colors = [(number, 0, 200, 255) for number in range(len(areas))]
    with media.window.frame():
        for area, color in zip(areas, colors, strict=True):
            media.snapshots.draw(area, color, partial(paint.fill, area, color))
    media.window.save_picture(tmp_path / "frame.png")
    picture = Image.open(tmp_path / "frame.png").convert("RGBA")
    assert [picture.getpixel((area.x + 1, area.y + 1)) for area in areas] == colors
    assert len(media.snapshots.pictures) <= MOST_PICTURES


def test_the_screen_flashes_at_most_three_times_a_second(player):
    effects, flashes = Effects(player.app.media), 0
    for _ in range(60):
        effects.flash(palette.RED, 1)
        flashes += effects.flash_strength == 1
        effects.update()
    assert flashes == 3


def test_shakes_and_flashes_can_be_turned_off(player):
    player.app.media.settings.shake = player.app.media.settings.flashes = False
    effects = Effects(player.app.media)
    effects.shake(9)
    effects.flash(palette.RED, 1)
    effects.update()
    assert (effects.shake_offset, effects.flash_strength) == (Vec(), 0)
