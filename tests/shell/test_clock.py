import pytest

from wickhollow.shell.clock import MOST_TICKS_A_FRAME, Clock


@pytest.mark.parametrize("frame_rate", [20, 30, 50, 57, 60, 63, 75, 144, 240])
def test_sixty_ticks_a_second_at_any_frame_rate(frame_rate):
    clock = Clock()
    played = sum(clock.ticks_due(1 / frame_rate) for _ in range(10 * frame_rate))
    assert played == pytest.approx(600, abs=1)


def test_uneven_frames_on_a_60_hz_screen_each_get_one_tick():
    clock = Clock()
    assert {clock.ticks_due(1 / 60 + wobble) for wobble in [-0.002, 0.002] * 100} == {1}


def test_the_game_does_not_race_to_catch_up_after_a_stall():
    clock = Clock()
    assert clock.ticks_due(30) == MOST_TICKS_A_FRAME
    assert clock.ticks_due(1 / 60) == 1
