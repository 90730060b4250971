"""Scripts play in order, one step a tick."""

from wickhollow.media.scripts import ScriptQueue, gradually, together, wait


def say(said, *words):
    for word in words:
        said.append(word)
        yield


def test_a_script_begins_in_the_tick_in_which_the_one_before_it_ends():
    said, queue = [], ScriptQueue()
    for script in (say(said, "a", "b"), wait(0), say(said, "c")):
        queue.add(script)
    story = []
    while queue.is_busy():
        story.append("".join(said))
        queue.advance()
    assert story == ["", "a", "ab", "abc"]


def test_scripts_can_play_side_by_side():
    said = []
    assert len(list(together(say(said, "a", "b"), say(said, "x", "y")))) == 2
    assert said == ["a", "x", "b", "y"]


def test_even_the_shortest_change_ends_on_one():
    assert list(gradually(0)) == [1]
    assert list(gradually(4 / 60)) == [0.25, 0.5, 0.75, 1]
