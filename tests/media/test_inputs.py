import pytest
from hypothesis import given
from hypothesis import strategies as st

from wickhollow.core.geometry import Vec
from wickhollow.files.settings import Settings
from wickhollow.media import bindings
from wickhollow.media.bindings import Action, Bindings
from wickhollow.media.inputs import InputQueue

JUMP = Action("game.jump", "Jump", ("space", "j"), ("pad a",))
WALK = Action("game.walk", "Walk", ("w",))
MAP = Action("game.map", "Map", ("letter m",))
GROUP = [JUMP, WALK, MAP]
AZERTY = {"w": "z", "z": "w", "semicolon": "m", "m": ",", "1": "&"}


@pytest.fixture
def keys():
    return Bindings(Settings())


@given(st.lists(st.integers(0, 3), max_size=20))
def test_every_tap_is_taken_by_exactly_one_tick(ticks_between_taps):
    queue, seen = InputQueue(Bindings(Settings())), 0
    for tick_count in ticks_between_taps:
        queue.press("space")
        queue.release("space")
        seen += sum(queue.next_tick().pressed(JUMP) for _ in range(tick_count))
    seen += sum(queue.next_tick().pressed(JUMP) for _ in range(50))
    assert seen == len(ticks_between_taps)
    assert not queue.next_tick().held(JUMP)


def test_a_whole_drag_within_one_frame_keeps_both_of_its_ends(keys):
    queue = InputQueue(keys)
    queue.move(Vec(1, 1))
    queue.press("mouse left")
    queue.move(Vec(50, 50))
    queue.release("mouse left")
    queue.move(Vec(99, 99))
    first, second = queue.next_tick(), queue.next_tick()
    assert (first.clicked, first.mouse) == (True, Vec(1, 1))
    assert (second.mouse_lifted, second.mouse) == (True, Vec(50, 50))


@pytest.mark.parametrize(("gap", "moved", "double"), [(5, 0, True), (40, 0, False), (5, 30, False)])
def test_a_double_click_is_quick_and_in_one_place(keys, gap, moved, double):
    queue = InputQueue(keys)
    queue.press("mouse left")
    queue.release("mouse left")
    assert not any(queue.next_tick().double_clicked for _ in range(gap))
    queue.move(queue.mouse + Vec(moved, 0))
    queue.press("mouse left")
    assert queue.next_tick().double_clicked == double


def test_two_keys_together_are_no_faster_than_one(keys):
    queue = InputQueue(keys)
    queue.press("up")
    queue.press("right")
    way = queue.next_tick().direction(bindings.UP, bindings.DOWN, bindings.LEFT, bindings.RIGHT)
    assert way.length() == pytest.approx(1)
    assert way.x == -way.y


def test_hints_follow_the_keyboards_layout_and_words_follow_their_letter(keys):
    keys.layout = AZERTY
    assert (keys.keys(WALK), keys.label(WALK)) == (["w"], "Z")
    assert (keys.keys(MAP), keys.label(MAP)) == (["semicolon"], "M")
    assert keys.label_of("1") == "1"
    assert keys.fill("{walk} walks; {braces} stay", GROUP) == "Z walks; {braces} stay"


def test_a_key_is_named_in_any_letter_case_and_with_stray_spaces(keys):
    assert keys.fill("{Map} or { map } or {MAP}, not { Leap}", GROUP) == "M or M or M, not { Leap}"


def test_hints_follow_the_pad_once_it_is_touched(keys):
    queue = InputQueue(keys)
    queue.press("pad a")
    assert keys.label(JUMP) == "A"
    queue.press("w")
    assert keys.label(JUMP) == "Space"


def test_a_key_in_use_is_swapped(keys):
    assert keys.rebind(JUMP, 0, "w", GROUP) is WALK
    assert (keys.keys(JUMP), keys.keys(WALK)) == (["w", "j"], ["space"])


@given(st.lists(st.tuples(st.sampled_from(GROUP), st.integers(0, 1), st.sampled_from("wjmab"))))
def test_no_rebinding_leaves_a_key_with_two_jobs_or_an_action_with_no_key(changes):
    keys = Bindings(Settings())
    for action, slot, key in changes:
        keys.rebind(action, slot, key, GROUP)
    used = [key for action in GROUP for key in keys.keys(action)]
    assert len(used) == len(set(used))
    assert all(keys.keys(action) for action in GROUP)
