import pytest

from wickhollow.core.numbers import BadValue, Range, at_least, length_within
from wickhollow.core.problems import MOST_PROBLEMS, Caution, Problem, gathering, strictly


def read_words(words, problems):
    for word in words:
        if word == "fatal":
            raise Problem(word)
        if word != "good":
            problems.add(Problem(word))
    return "read"


def test_strictly_returns_what_was_read_or_raises_the_first_problem():
    assert strictly(read_words, ["good"]) == "read"
    words = iter(["good", "first", "second", "fatal"])
    with pytest.raises(Problem, match="first"):
        strictly(read_words, words)
    assert next(words) == "second"  # nothing more was read


def test_gathering_lists_each_problem_once_until_a_reader_gives_up():
    with gathering() as problems:
        read_words(["one", "two", "one", "fatal", "three"], problems)
    assert [problem.cause for problem in problems.found] == ["one", "two", "fatal"]


def test_gathering_stops_when_the_list_is_full():
    with gathering() as problems:
        read_words(map(str, range(2 * MOST_PROBLEMS)), problems)
    assert len(problems.found) == MOST_PROBLEMS


def test_a_strict_reader_still_raises_while_another_list_is_being_gathered():
    with gathering(), pytest.raises(Problem):
        strictly(read_words, ["bad"])


@pytest.mark.parametrize(
    ("check", "keys"),
    [
        (lambda: at_least(1, health=5, speed=0), ["speed"]),
        (lambda: at_least(1, **{"damage.min": 0}), ["damage"]),
        (lambda: length_within(1, 3, title="long"), ["title"]),
        (lambda: Range(4, 1), ["min", "max"]),
    ],
)
def test_a_check_says_which_keys_are_at_fault(check, keys):
    with pytest.raises(BadValue) as caught:
        check()
    assert caught.value.keys == keys


def test_a_warning_is_listed_once_and_never_stops_the_game():
    def read(problems):
        problems.add(*(Caution(str(number // 2)) for number in range(3 * MOST_PROBLEMS)))
        return problems

    problems = strictly(read)
    assert [it.cause for it in problems.warnings] == [str(it) for it in range(MOST_PROBLEMS)]
    assert not problems.found
