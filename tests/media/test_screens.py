"""Monitors, drivers and pads of other kinds than the one that the tests run on."""

import pytest
from PIL import Image

from wickhollow.core.geometry import CANVAS, Rect, Vec
from wickhollow.media import shader, system
from wickhollow.media.binding import rl
from wickhollow.media.window import canvas_area, first_place


@pytest.mark.parametrize(
    ("room", "size"),
    [
        ((3840, 2100), (2560, 1440)),
        ((2560, 1400), (1920, 1080)),
        ((1920, 1020), (1280, 720)),
        ((1366, 702), (1248, 702)),
        ((1024, 740), (1024, 576)),
    ],
)
def test_the_first_window_suits_the_monitor_and_the_picture_fills_it(room, size):
    room = Rect(1920, 30, *room)
    place = first_place(room)
    assert ((place.width, place.height), place.center) == (size, room.center)
    assert canvas_area(*size) == Rect(0, 0, *size)


def test_the_option_fills_the_screen_and_the_mouse_follows(player, monkeypatch):
    window = player.app.window
    answers = {"GetScreenWidth": 1600, "GetScreenHeight": 900, "GetMouseX": 160, "GetMouseY": 90}
    for name, answer in answers.items():
        monkeypatch.setattr(rl, name, lambda answer=answer: answer)
    assert (window.area(), window.mouse()) == (Rect(160, 90, 1280, 720), Vec(0, 0))
    player.choose("Options")
    player.choose("Fill the screen")
    assert (window.area(), window.mouse()) == (Rect(0, 0, 1600, 900), Vec(64, 36))
    assert player.app.keeper.settings.fill_screen


def test_the_mouse_on_a_scaled_wayland_screen(window, monkeypatch):
    monkeypatch.setattr(system, "is_wayland", lambda: True)
    monkeypatch.setattr(rl, "GetScreenWidth", lambda: 2560)  # the window is 1280 units wide
    monkeypatch.setattr(rl, "GetScreenHeight", lambda: 1440)
    monkeypatch.setattr(rl, "GetMouseX", lambda: 640)
    monkeypatch.setattr(rl, "GetMouseY", lambda: 360)
    assert window.mouse() == CANVAS.center


def test_there_is_no_cursor_until_the_mouse_moves(player, monkeypatch):
    monkeypatch.setattr(rl, "GetMouseY", lambda: 0)
    for x, is_shown in ((0, False), (40, True)):
        monkeypatch.setattr(rl, "GetMouseX", lambda x=x: x)
        player.app.poll()
        queue = player.app.queue
        assert (queue.mouse_in_use, queue.next_tick().mouse_moved) == (is_shown, is_shown)


def test_the_picture_is_the_same_when_the_shader_fails(player, tmp_path, monkeypatch):
    player.photograph(tmp_path / "with.png")
    monkeypatch.setattr(shader, "FOR_EACH_PIXEL", b"#version 999\nnonsense")
    monkeypatch.setattr(player.app.window, "shader", shader.load_flat_shader())
    player.photograph(tmp_path / "without.png")
    pictures = [Image.open(tmp_path / f"{name}.png").tobytes() for name in ("with", "without")]
    assert max(abs(one - other) for one, other in zip(*pictures, strict=True)) <= 2


def test_the_pad_that_was_touched_last_is_used_in_any_slot(player, monkeypatch):
    down = set()
    monkeypatch.setattr(rl, "IsGamepadAvailable", lambda slot: slot in (0, 2))
    monkeypatch.setattr(rl, "IsGamepadButtonDown", lambda slot, code: (slot, code) in down)
    monkeypatch.setattr(rl, "GetGamepadAxisMovement", lambda slot, axis: 0.1)  # a little drift
    presses = [(2, rl.GAMEPAD_BUTTON_RIGHT_FACE_DOWN), (0, rl.GAMEPAD_BUTTON_RIGHT_FACE_RIGHT)]
    for press, screen in zip(presses, ["ChooseScreen", "TitleScreen"], strict=True):
        down = {press}
        player.app.poll()
        player.tick(2)
        assert player.screen_name == screen


def test_a_picture_that_grows_under_a_still_mouse_leaves_the_focus_alone(player, monkeypatch):
    answers = {"GetScreenWidth": 1600, "GetScreenHeight": 900, "GetMouseX": 800, "GetMouseY": 600}
    for name, answer in answers.items():
        monkeypatch.setattr(rl, name, lambda answer=answer: answer)
    player.app.poll()
    player.choose("Options")
    player.choose("Fill the screen")
    player.app.poll()
    player.tick()
    assert player.app.queue.mouse == Vec(320, 240)
    assert player.screen.menu.focus.label == "Fill the screen"
