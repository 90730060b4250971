"""The code in the lessons is the code in the game."""

import difflib
import re
from dataclasses import replace

import pytest

from tests.docs.pages import LESSONS, RECIPES, TOP, blocks, read, stretches

BLOCKS = [block for page in LESSONS + RECIPES for block in blocks(page)]
EXCERPTS = [block for block in BLOCKS if not block.is_solution and block.language != "diff"]
DIFFS = [block for block in BLOCKS if block.language == "diff"]


def complaint(block, quoted):
    source = read(block.source)
    nearest = difflib.get_close_matches(quoted, stretches(source, quoted.count("\n")), 1, 0)[0]
    return (
        f"{block} quotes lines that {block.source.relative_to(TOP).as_posix()} does not hold"
        f" (or, for a solution, does not hold exactly once):\n\n{quoted}\n"
        f"The nearest lines there are:\n\n{nearest}\n"
        "Copy the new lines into the page, and check that the words round them are still true."
        " If the code has moved to another file, change the link just above the block."
    )


def check_excerpt(block):
    if block.code not in stretches(read(block.source), block.code.count("\n")):
        pytest.fail(complaint(block, block.code), pytrace=False)


@pytest.mark.parametrize("block", EXCERPTS, ids=str)
def test_an_excerpt_matches_its_source(block):
    check_excerpt(block)


@pytest.mark.parametrize("block", DIFFS, ids=str)
def test_a_solution_fits_in_one_place(block):
    if read(block.source).count("\n" + block.side("-")) != 1:
        pytest.fail(complaint(block, block.side("-")), pytrace=False)


def test_a_stale_excerpt_is_told_with_its_page_and_the_lines_to_use():
    block = EXCERPTS[0]
    with pytest.raises(pytest.fail.Exception) as failure:
        check_excerpt(replace(block, code="x" + block.code))
    assert block.page.name in str(failure.value) and block.code in str(failure.value)


@pytest.mark.parametrize("page", LESSONS, ids=lambda page: page.name)
def test_a_lesson_has_a_picture_an_excerpt_and_a_solution_and_is_in_the_index(page):
    assert "](../pictures/" in read(page)
    assert {block.is_solution for block in blocks(page)} == {False, True}
    assert len(blocks(page)) == len(re.findall(r"^```\w", read(page), re.MULTILINE))
    assert f"({page.name})" in read(page.parent / "README.md")


def test_a_function_that_a_lesson_links_to_is_in_that_file():
    links = [
        (page, name, target)
        for page in LESSONS
        for name, target in re.findall(r"\[`(\w+)`\]\((\S+\.py)\)", read(page))
    ]
    assert links
    for page, name, target in links:
        is_there = f"def {name}(" in read(page.parent / target)
        assert is_there, f"{page.name} sends the reader to {name}, which has left {target}"
