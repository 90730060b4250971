"""Whatever a page says will happen does happen, in a real window."""

import os
import re
import subprocess
import sys

import pytest

from course.tools import pages

CHAPTERS = pages.chapters()
each_chapter = pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda it: it.page.stem)
SLIP = re.compile(
    r"If\s+you\s+(?:type\s+`([^`]+)`\s+instead\s+of|leave\s+out)\s+`([^`]+)`.*?```text\n(.+?)\n```",
    re.DOTALL,
)


def file_to_run(text):
    return "check_rules.py" if "check_rules.py" in text else "main.py"


@each_chapter
def test_a_chapter_does_its_new_thing(chapter, perform):
    result = perform(pages.program_after(chapter.number), chapter.number)
    assert not result.error, result.details
    assert result.was_drawn


@each_chapter
def test_the_program_runs_wherever_the_page_says_to_run_it(chapter, perform):
    stops = list(re.finditer(r"^\*\*Run it\.\*\*.*", chapter.text, re.MULTILINE))
    assert stops[-1].start() > chapter.text.rindex(chapter.pieces[-1].code)
    for stop in stops:
        files = pages.program_after(chapter.number - 1)
        for piece in chapter.pieces:
            if piece.line <= chapter.text.count("\n", 0, stop.start()):
                piece.apply(files)
        result = perform(files, "wander", file_to_run(stop[0]))
        assert not result.error, result.details


@each_chapter
def test_the_solution_applies_and_runs(chapter, perform):
    files = pages.program_after(chapter.number)
    for piece in chapter.solution:
        piece.apply(files)
    result = perform(files, chapter.number, file_to_run(chapter.solution[0].file))
    assert not result.error, result.details


@each_chapter
def test_the_two_slips_give_the_errors_that_are_quoted(chapter, perform):
    section = chapter.text.split("\n## If it goes wrong\n")[1].split("\n## ")[0]
    slips = SLIP.findall(section)
    assert len(slips) == 2
    for wrong, right, quoted in slips:
        files = pages.program_after(chapter.number)
        name = next(it.file for it in chapter.pieces if right in it.code)
        files[name] = files[name].replace(right, wrong, 1)
        result = perform(files, chapter.number, file_to_run(section))
        assert re.fullmatch(".*".join(map(re.escape, quoted.split("..."))), result.error), (
            result.error
        )


def test_a_bot_wins_from_the_menu_by_clicks_and_the_next_game_starts_clean(perform):
    result = perform(pages.program_after(len(CHAPTERS)), "win")
    assert not result.error, result.details


def test_a_copy_of_the_game_runs_from_anywhere_and_a_real_mouse_quits_it(new_display, tmp_path):
    """Nothing stands in for anything here, and the folder is not the one that we are in."""
    folder = tmp_path / "Zoë's crawl"
    pages.write(len(CHAPTERS), folder)
    env = os.environ | {"DISPLAY": new_display("960x540")}
    game = subprocess.Popen([sys.executable, folder / "main.py"], env=env)
    start, leave = "mousemove 480 242 click 1", "mousemove 480 354 click 1"
    try:
        for _ in range(40):  # until the window is up, clicks go nowhere
            words = f"{start} sleep 0.15 key Escape sleep 0.15 {leave} sleep 0.2"
            subprocess.run(["xdotool", *words.split()], env=env, check=True)
            if game.poll() is not None:
                break
        assert game.poll() == 0
    finally:
        game.kill()


CLICK_COUNTER = """
import clicks, pyray
pyray.init_window(200, 200, "clicks")
clicks.listen()
while True:
    print("waiting", flush=True)
    for _ in range(1000):
        pyray.wait_time(0.01)
        pyray.poll_input_events()
        if clicks.take():
            break
    else:
        break
"""


def test_a_click_that_is_over_within_one_frame_counts(new_display):
    env = os.environ | {"DISPLAY": new_display("200x200")}
    command = [sys.executable, "-B", "-c", CLICK_COUNTER]
    with subprocess.Popen(command, cwd=pages.PROGRAM, env=env, stdout=subprocess.PIPE) as counter:
        prompts = (line for line in counter.stdout if line == b"waiting\n")
        try:
            for _ in range(6):
                assert next(prompts, None), "the click before was missed"
                words = "xdotool mousemove 100 100 mousedown 1 mouseup 1"
                subprocess.run(words.split(), env=env, check=True)
        finally:
            counter.kill()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_the_game_says_so_and_its_checks_still_run():
    env = {name: it for name, it in os.environ.items() if "DISPLAY" not in name}
    env["XDG_RUNTIME_DIR"] = os.devnull

    def run(file):
        command = [sys.executable, "-B", pages.PROGRAM / file]
        return subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)

    game = run("main.py")
    assert game.returncode == 1 and "The window would not open" in game.stderr
    assert "All is well." in run("check_rules.py").stdout
