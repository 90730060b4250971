"""Tries the game from outside, in each form that a user can get it. Too slow for pytest.

    python -m tests.trials download ZIP    a built zip, with no Python on the path
    python -m tests.trials install         a wheel and a git URL, of the last commit

.ci/windows runs the other trials, and that of a Windows zip.
"""

import argparse
import json
import os
import struct
import subprocess
import sys
import tempfile
import time
from contextlib import nullcontext
from pathlib import Path

from tests.trials.desk import PATIENCE, Desk, new_desktop, wait_for, xdotool

TOP = Path(__file__).resolve().parents[2]
FOLDER = "Мои игры é"
MOST_MEGABYTES = 40
START_GAME, FIRST_CARD, BESIDE_THE_HERO = (0.5, 0.53), (0.1, 0.4), (0.56, 0.5)
WINDOW_PROGRAM, CONSOLE_PROGRAM = 2, 3  # the kinds that a Windows program's header can name


def play(desk, name, folder, *command):
    """Clicks from the main menu into the Crawl, walks, closes the window, and finds it saved."""
    save, began = desk.saves / "saves/crawl.json", time.monotonic()
    with desk.start(folder, *command) as game:
        window = desk.window(game, "Wickhollow")
        window.wait_for_picture()
        if not desk.is_windows:
            print(f"{name}: the menu showed after {time.monotonic() - began:.1f} s,", end=" ")
            print(f"and {processor_seconds(game):.1f} s of processor time")
        time.sleep(1)
        window.photograph(f"{name}-menu")
        with window.changing("the adventures"):
            window.click(*START_GAME)
        with window.changing("the Crawl's first screen"):
            window.click(*FIRST_CARD)

        def press_on():  # past the choice of mode, and the controls
            xdotool("key", "Return", "sleep", 2)
            return save.exists() and (desk.saves / "settings.json").exists()

        wait_for("a new run", press_on)
        xdotool("key", "Return", "sleep", 2)
        start = hero_of(save)["position"]
        window.click(*BESIDE_THE_HERO)
        time.sleep(3)
        window.photograph(f"{name}-crawl")
        window.close()
        said = game.communicate(timeout=PATIENCE)[0]
        assert (said, game.returncode) == (b"", 0), f"it ended with {game.returncode}: {said}"
    assert hero_of(save)["position"] != start, "the walk was not saved"


def hero_of(save):
    return json.loads(save.read_bytes())["data"]["state"]["hero"]


def processor_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def try_clone(desk, clone, python):
    """The README's commands, in a clone that has not been set up."""
    assert "Saved. To go on: python.exe start.py play" in desk.run(
        clone, python, "start.py", "play", "town", "--text"
    )
    assert FOLDER in desk.run(clone, python, "start.py", "new-pack", FOLDER)
    desk.run(clone, python, "start.py", "check", FOLDER)
    desk.run(clone, python, "start.py", "new-game", "my game")
    with desk.start(clone, clone / ".venv/Scripts/python.exe", "my game/game.py") as game:
        window = desk.window(game, "Wickhollow")
        window.wait_for_picture()
        window.close()
        assert game.wait(PATIENCE) == 0
    assert "passed" in desk.run(clone, python, "start.py", "test", "tests/shell/test_windows.py")


def try_window(desk, clone, python):
    desk.run(clone, python, "start.py", "--help")  # sets it up, if need be
    play(desk, "windows-clone", clone, python, "start.py")


def try_course(desk, clone, python):
    """The last chapter, with a Python that has only what the course says to install."""
    last = max(int(page.name[:2]) for page in clone.glob("course/[0-9][0-9]-*.md"))
    folder = desk.scratch / FOLDER
    desk.run(desk.scratch, python, f"Z:{clone}/start.py", "course", str(last), FOLDER)
    desk.run(folder, python, "-m", "venv", ".venv")
    python = folder / ".venv/Scripts/python.exe"
    desk.run(folder, python, "-m", "pip", "install", "raylib")
    with desk.start(folder, python, "main.py") as game:
        window = desk.window(game, "The Little Crawl")
        window.wait_for_picture()
        with window.changing("the first floor"):
            window.click(0.5, 0.45)
        window.click(0.6, 0.5)
        time.sleep(2)
        window.photograph("windows-course")
        window.close()
        assert game.wait(PATIENCE) == 0


def try_download(desk, archive):
    print(f"{archive.name}: {archive.stat().st_size / 1e6:.1f} MB")
    assert archive.stat().st_size <= MOST_MEGABYTES * 1e6
    subprocess.run(["unzip", "-q", archive, "-d", desk.scratch / FOLDER], check=True)
    folder = desk.scratch / FOLDER / "Wickhollow"
    desk.forget_python()
    notices = (folder / "NOTICES.txt").read_text(encoding="utf-8")
    assert all(f"=\n{name} " in notices for name in ("Python", "raylib", "rich", "pyinstaller"))
    assert "No licence was found" not in notices
    if desk.is_windows:
        name, game, console = (
            "windows",
            folder / "Wickhollow.exe",
            folder / "wickhollow-console.exe",
        )
        assert (kind_of(game), kind_of(console)) == (WINDOW_PROGRAM, CONSOLE_PROGRAM)
    else:
        name, game, console = "linux", folder / "wickhollow", folder / "wickhollow"
    try_commands(desk, folder, console)
    play(desk, f"{name}-download", desk.scratch, game)
    try_crash(desk, f"{name}-download", folder, game)


def kind_of(program):
    data = program.read_bytes()
    (header,) = struct.unpack_from("<I", data, 60)
    return struct.unpack_from("<H", data, header + 92)[0]


def try_commands(desk, folder, console):
    def run(*words, status=0):
        return desk.run(folder, console, *words, status=status)

    typed = ".\\wickhollow-console" if desk.is_windows else "./wickhollow"
    assert f"usage: {typed}" in run("--help")
    said = run("new-pack", FOLDER)
    assert f"{typed} check" in said and FOLDER in said
    run("check", FOLDER)
    run("map", f"{FOLDER}/crawl/floors/my_floor.tmx", "--picture", f"{FOLDER}/floor.png")
    assert (folder / FOLDER / "floor.png").read_bytes().startswith(b"\x89PNG")
    for adventure in ("crawl", "duel", "tower", "squirrel", "town"):
        assert json.loads(run("rules", adventure, "--pack", FOLDER, "--json"))
    assert "Won" in run("simulate", "town", "--runs", "2", "--jobs", "2")
    assert f"{typed} play town --text --resume" in run("play", "town", "--text")
    run("play", "town", "--text", "--resume")
    assert "needs Python" in run("new-game", "mine", status=1)
    assert "needs Python" in run("simulate", "town", "--report", "page.html", status=1)


def try_crash(desk, name, folder, game):
    """A damaged font is nothing that the game expects."""
    (folder / "_internal/wickhollow/assets/fonts/small.json").write_text("[]")
    with desk.start(desk.scratch, game) as process:
        wait_for("a crash report", lambda: list(desk.saves.glob("crash-*.txt")))
        time.sleep(2)  # for the game's own window to go
        box = desk.window(process, "Wickhollow")
        time.sleep(1)
        box.photograph(f"{name}-crash")
        box.close()
        assert process.wait(PATIENCE) == 1


def try_install(desk):
    def run(*words):
        subprocess.run(words, check=True, cwd=desk.scratch)

    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", f"git+{TOP.as_uri()}")
    (wheel,) = desk.scratch.glob("*.whl")
    for name, package in (("wheel", wheel), ("git", f"git+{TOP.as_uri()}")):
        run(sys.executable, "-m", "venv", name)
        run(f"{name}/bin/pip", "install", "--quiet", package)
        program = desk.scratch / name / "bin/wickhollow"
        desk.run(desk.scratch, program, "new-pack", f"{name}-pack")
        desk.run(desk.scratch, program, "check", f"{name}-pack")
        play(desk, f"linux-{name}", desk.scratch, program)
        desk.saves.rename(desk.scratch / f"{name}-saves")


TRIALS = {
    "clone": try_clone,
    "window": try_window,
    "course": try_course,
    "download": try_download,
    "install": try_install,
}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("trial", choices=TRIALS)
    parser.add_argument("paths", nargs="*", type=lambda text: Path(text).absolute())
    parser.add_argument("--pictures", type=Path, metavar="DIR", help="keep the screenshots there")
    parser.add_argument("--wine", action="store_true", help="in the Wine that .ci/windows set up")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, nullcontext() if given.wine else new_desktop():
        desk = Desk(Path(scratch), given.pictures or Path(scratch), given.wine)
        TRIALS[given.trial](desk, *given.paths)
    print(f"The trial of the {given.trial} passed.")


main()
