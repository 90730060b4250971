"""The course: its workbench, and every chapter and exercise in the page's Python."""

import zipfile

import pytest
from playwright.sync_api import expect

from course.tools import pages
from tests.course.test_chapters_run import file_to_run
from web.builder.archives import files_in
from web.driving import add_files

CHAPTERS = pages.chapters()
FIRST_CLICK = """\
import pyray as rl
rl.init_window(200, 100, "mine")
print("ready")
while not rl.is_mouse_button_pressed(0):
    rl.begin_drawing()
    rl.clear_background(rl.GOLD)
    rl.end_drawing()
rl.draw_cube((0, 0, 0), 1, 1, 1, rl.RED)
"""


def open_chapter(visitor, chapter):
    visitor.page.goto(f"{visitor.site}learn/{chapter.page.stem}.html")
    return visitor.page, visitor.page.locator("#output")


def write(page, code):
    page.click(".cm-content")
    page.keyboard.press("Control+A")
    page.keyboard.insert_text(code)


def test_an_edit_runs_an_endless_loop_stops_and_a_mistake_is_pointed_at(visitor):
    page, output = open_chapter(visitor, CHAPTERS[0])
    write(page, "print('<b>round</b> we go')\nwhile True: pass")
    page.keyboard.press("Control+Enter")
    expect(output).to_have_text("<b>round</b> we go")
    page.click("#stop")
    expect(page.locator("body")).to_have_attribute("data-state", "stopped")

    write(page, FIRST_CLICK)
    page.click("#run")
    expect(output).to_have_text("ready")
    page.click("#screen")
    expect(output).to_contain_text('File "main.py", line 8')
    expect(output).to_contain_text("raylib has draw_cube, but this page does not")
    expect(page.locator(".mistaken .cm-activeLine")).to_have_text(FIRST_CLICK.splitlines()[-1])

    page, _ = open_chapter(visitor, CHAPTERS[1])
    expect(page.locator(".cm-content")).to_contain_text("rl.draw_cube")


def test_the_end_of_the_course_plays_and_downloads_as_the_desktops_program(visitor, tmp_path):
    page, output = open_chapter(visitor, CHAPTERS[-1])
    write(page, "my_own = 1")
    page.click("#to-end")
    expect(output).to_contain_text("as at the end")
    zipfile.ZipFile(visitor.download("#download")).extractall(tmp_path)
    pages.write(len(CHAPTERS), tmp_path / "desktop")
    downloaded = files_in(tmp_path / "my_crawl")
    assert b"python main.py" in downloaded.pop("README.txt")
    assert downloaded == files_in(tmp_path / "desktop")

    page.click("#run")
    page.wait_for_function("() => document.querySelector('#screen canvas')?.width == 960")
    box = page.locator("#screen").bounding_box()
    quit_button = {"x": box["width"] / 2, "y": box["height"] * 354 / 540}
    while page.get_attribute("body", "data-state") == "running":  # it may not be listening yet
        page.click("#screen", position=quit_button)
    expect(output).to_have_text("The program has ended.")

    page.click("#undo")
    expect(page.locator(".cm-content")).to_have_text("my_own = 1")


@pytest.fixture(scope="module")
def perform(regular):
    """As in tests/course, a script plays each program."""
    add_files(regular.page, pages.ready_made(), "/learner")
    return lambda *given: regular.python(f"inside.perform('/learner', *{given!r})")


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda it: it.page.stem)
def test_a_chapter_and_its_exercise_run_as_written(perform, chapter):
    files = pages.program_after(chapter.number)
    result = perform(files, chapter.number, "main.py")
    assert not result["error"], result["details"]
    assert result["was_drawn"]
    for piece in chapter.solution:
        piece.apply(files)
    result = perform(files, chapter.number, file_to_run(chapter.solution[0].file))
    assert not result["error"], result["details"]
