"""The chapters keep to their limits, and build exactly the finished program."""

import ast
import re
import sys

import pytest

from course.tools import pages

CHAPTERS = pages.chapters()
FINISHED = {file.name: file.read_bytes() for file in pages.PROGRAM.glob("*.py")}
TYPED = {name: data.decode() for name, data in FINISHED.items() if name != "clicks.py"}
each_chapter = pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda it: it.page.stem)


def lines_marked(sign, pieces):
    """How many lines the pieces add ("+") or take away ("-"), blank ones included."""
    diffs = "".join(it.code for it in pieces if it.verb == "Change")
    whole = "".join(it.code for it in pieces if it.verb != "Change" and sign == "+")
    return sum(line.startswith(sign) for line in diffs.splitlines()) + whole.count("\n")


def test_the_pages_build_the_finished_program_byte_for_byte(tmp_path):
    pages.write(len(CHAPTERS), tmp_path)
    assert {file.name: file.read_bytes() for file in tmp_path.glob("*.py")} == FINISHED


def test_there_are_14_to_16_chapters_and_each_leads_to_the_next():
    assert [it.number for it in CHAPTERS] == list(range(1, len(CHAPTERS) + 1))
    assert 14 <= len(CHAPTERS) <= 16
    contents = (pages.COURSE / "README.md").read_text(encoding="utf-8")
    onward = [it.page.name for it in CHAPTERS[1:]] + ["../docs/lessons/README.md"]
    for chapter, link in zip(CHAPTERS, onward, strict=True):
        assert f"]({link})" in chapter.text and f"]({chapter.page.name})" in contents


def test_the_program_has_at_most_1500_lines():
    assert sum(data.count(b"\n") for data in FINISHED.values()) <= 1500


@pytest.mark.parametrize("pair", [("gameplay.py", "game.py"), ("drawing.py", "interface.py")])
def test_a_job_has_two_files_only_where_one_would_pass_300_lines(pair):
    assert sum(TYPED[name].count("\n") for name in pair) > 300


def test_under_15_percent_of_the_typed_lines_are_later_replaced():
    pieces = [piece for chapter in CHAPTERS for piece in chapter.pieces]
    assert lines_marked("-", pieces) < 0.15 * lines_marked("+", pieces)


@each_chapter
def test_a_chapter_adds_at_most_130_lines_in_pieces_of_at_most_25(chapter):
    assert 0 < lines_marked("+", chapter.pieces) <= 130
    assert [str(it) for it in chapter.pieces + chapter.solution if it.code.count("\n") > 25] == []


@each_chapter
def test_a_chapter_has_its_picture_summary_and_folded_exercise(chapter):
    assert re.match(rf"# .+\n\n!\[.+\]\(pictures/{chapter.number:02}\.png\)", chapter.text)
    summary = chapter.text.split("\n## Summary\n")[1].split("\n## ")[0]
    assert summary.count("\n- ") == 3
    folded = chapter.text.split("\n## Exercise\n")[1].split("<details>")[1].split("</details>")[0]
    assert len(pages.PIECE.findall(folded)) == len(chapter.solution) > 0


@each_chapter
def test_every_block_of_code_is_a_piece(chapter):
    blocks = re.findall(r"^```(?:python|diff)$", chapter.text, re.MULTILINE)
    assert len(blocks) == len(chapter.pieces + chapter.solution)


@each_chapter
def test_a_change_is_in_the_function_or_class_that_its_heading_names(chapter):
    files = pages.program_after(chapter.number - 1)
    for piece in chapter.pieces + chapter.solution:
        before = files.get(piece.file, "").splitlines()
        piece.apply(files)
        if piece.verb == "Change" and "`" in piece.place:
            after = files[piece.file].splitlines()
            pairs = enumerate(zip([*before, None], after, strict=False))
            line = next(number for number, (old, new) in pairs if old != new)
            text = "\n".join(after[: line if "below" in piece.place else line + 1])
            above = re.findall(r"^ *(?:def|class) (\w+)", text, re.MULTILINE)
            classes = re.findall(r"^class (\w+)", text, re.MULTILINE)
            assert piece.place.split("`")[1].split(".")[-1] in above[-1:] + classes[-1:], piece


@each_chapter
def test_a_search_for_the_first_old_line_of_a_change_finds_only_its_place(chapter):
    files = pages.program_after(chapter.number - 1)
    for piece in chapter.pieces + chapter.solution:
        if piece.verb == "Change":
            first = piece.side("-").strip().splitlines()[0]
            assert files[piece.file].count(first) == 1, piece
        piece.apply(files)


@pytest.mark.parametrize("name", TYPED)
def test_the_program_is_plain_python_on_pyray_alone(name):
    allowed = {"pyray", *sys.stdlib_module_names, *(it.removesuffix(".py") for it in FINISHED)}
    comprehensions = (ast.ListComp, ast.DictComp, ast.SetComp)
    for node in ast.walk(ast.parse(TYPED[name])):
        assert not isinstance(node, ast.Yield | ast.YieldFrom | ast.GeneratorExp | ast.Lambda)
        assert not (isinstance(node, ast.arguments) and node.kwarg)
        if isinstance(node, comprehensions):
            assert sum(isinstance(it, ast.comprehension) for it in ast.walk(node)) == 1
        if isinstance(node, ast.Import):
            assert {it.name for it in node.names} <= allowed
        if isinstance(node, ast.ImportFrom):
            assert node.module in allowed
            assert not {it.name for it in node.names} & {"Generic", "Protocol", "TypeVar"}


@pytest.mark.parametrize("text", ["b = 1\n", "a = 1\na = 1\n", "    a = 1\n"])
def test_a_change_whose_place_is_missing_or_not_the_only_one_names_its_page(text):
    piece = pages.Piece("03-page.md", 7, "Change", "main.py", "at the top", " a = 1\n+c = 2\n")
    with pytest.raises(pages.CourseError, match=r"03-page\.md:7"):
        piece.apply({"main.py": text})
