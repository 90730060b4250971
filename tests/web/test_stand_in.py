"""The page stands in for raylib. These tests read its source, so they need no Node or browser."""

import ast
import re
from pathlib import Path

import pytest

from course.tools import pages
from web.builder.archives import raylib_facts

REPOSITORY = Path(__file__).parents[2]
PYTHON_HALF = REPOSITORY / "web" / "browser" / "raylib"
SCRIPT_HALF = REPOSITORY / "web" / "scripts" / "raylib"
FACTS = raylib_facts()
NEVER_IN_A_PAGE = {
    "ExportImage",
    "ExportImageToMemory",
    "MemFree",
}  # for the command line's pictures


def defined_in(file):
    for statement in ast.parse(file.read_text("utf-8")).body:
        if isinstance(statement, ast.FunctionDef):
            yield statement.name
        elif isinstance(statement, ast.Assign):
            yield from (it.id for it in statement.targets if isinstance(it, ast.Name))


def stand_ins():
    names = {name for file in PYTHON_HALF.glob("*.py") for name in defined_in(file)}
    for file in SCRIPT_HALF.glob("*.ts"):
        names |= set(re.findall(r"export (?:function|const) (\w+)", file.read_text("utf-8")))
    return names | {f"ffi.{name}" for name in defined_in(PYTHON_HALF / "ffi.py")}


def calls_in(code):
    """By their C names, however the code spells them."""
    names = re.findall(r"\b(?:rl|raylib|pyray)\.(\w+)", code)
    in_c = {FACTS["pyray_names"].get(name, name) for name in names}
    return (in_c & FACTS["signatures"].keys()) | set(re.findall(r"\bffi\.\w+", code))


def the_game():
    return [file.read_text("utf-8") for file in (REPOSITORY / "src").rglob("*.py")]


def the_course():
    pieces = [it.code for chapter in pages.chapters() for it in chapter.pieces + chapter.solution]
    return [*pieces, pages.ready_made()["clicks.py"].decode()]


@pytest.mark.parametrize("sources", [the_game, the_course])
def test_the_page_has_every_raylib_call_of(sources):
    used = calls_in("\n".join(sources()))
    assert "DrawTexturePro" in used
    lacking = sorted(used - stand_ins() - NEVER_IN_A_PAGE)
    assert not lacking, (
        f"The browser has no {', '.join(lacking)}. Add each to web/browser/raylib/ or, if it "
        "draws, to web/scripts/raylib/. See docs/web.md."
    )
