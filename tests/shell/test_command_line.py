"""The `wickhollow` command, as a process of its own."""

import json
import os
import subprocess
import sys
import time

import pytest

from wickhollow import cli
from wickhollow.files.home import Home
from wickhollow.files.settings import Settings

COMMAND = [sys.executable, "-m", "wickhollow"]


def without_display():
    return {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY")}


def run(*words):
    command = [*COMMAND, *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, env=without_display(), input="")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so_and_names_what_needs_none():
    result = run()
    assert result.returncode == 1
    assert result.stderr.startswith("wickhollow: cannot open a window")
    assert "rules, simulate, map" in result.stderr


def test_with_too_old_an_opengl_it_says_so(new_display):
    old = {**os.environ, "DISPLAY": new_display(), "MESA_GL_VERSION_OVERRIDE": "2.1"}
    result = subprocess.run(COMMAND, capture_output=True, text=True, env=old, timeout=60)
    assert result.returncode == 1
    assert "OpenGL 3.3" in result.stderr


@pytest.mark.parametrize("name", cli.ADVENTURES)
def test_rules_are_rows_with_names(name, capsys):
    assert cli.main(["rules", name.upper(), "--json"]) == 0
    tables = json.loads(capsys.readouterr().out)
    names = [row["name"] for rows in tables.values() for row in rows]
    assert cli.main(["rules", name]) == 0
    printed = capsys.readouterr().out
    assert names
    assert all(name.split()[0] in printed for name in names)


def test_rules_and_simulate_never_load_raylib():
    code = (
        "import sys; from wickhollow.cli import main; main(['rules', 'crawl']);"
        "main(['simulate', 'town', '--runs', '1']); sys.exit('raylib' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0


@pytest.mark.parametrize(
    "words",
    [
        "dance",
        "play",
        "play chess",
        "play crawl --text",
        "play duel --map x.tmx",
        "play crawl --resume --seed 1",
        "play crawl --seed one",
        "simulate crawl --runs 0",
    ],
)
def test_a_wrong_call_exits_2(words):
    with pytest.raises(SystemExit) as stop:
        cli.main(words.split())
    assert stop.value.code == 2


def test_a_broken_file_gives_the_file_the_place_and_the_cause(tmp_path):
    (tmp_path / "crawl").mkdir()
    (tmp_path / "crawl" / "monsters.toml").write_text('[Rat]\n"helth\\u001b[2J" = 2')
    result = run("play", "crawl", "--pack", tmp_path)
    assert result.returncode == 1
    assert "monsters.toml: Rat: no key 'helth" in result.stderr
    assert "\x1b" not in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's shell and /dev/full")
@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("rules duel | true", 0),
        ("rules duel --json | true", 0),
        ("play town --text <&-", 0),
        ("rules duel >&-", 0),
        ("rules duel > /dev/full", 1),
        (f"check {'x' * 300}", 1),
        (f"play crawl --map {'x' * 300}", 1),
    ],
    ids=lambda value: str(value)[:30],
)
def test_odd_pipes_and_names_are_not_called_bugs(line, status, home):
    script = f'set -o pipefail; "$0" -m wickhollow {line}'
    result = subprocess.run(["bash", "-c", script, sys.executable], capture_output=True, text=True)
    assert result.returncode == status
    assert len(result.stderr.splitlines()) == status
    assert not list(home.glob("crash-*"))


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_pack_whose_path_a_save_cannot_hold_is_refused_before_play(tmp_path):
    pack = tmp_path / os.fsdecode(b"caf\xe9")
    pack.mkdir()
    result = run("play", "town", "--text", "--pack", pack)
    assert (result.returncode, result.stdout) == (1, "")
    assert "rename the folder" in result.stderr


def test_there_is_nothing_to_resume(capsys):
    assert cli.main(["play", "crawl", "--resume"]) == 1
    assert "no saved run" in capsys.readouterr().err


def test_a_crash_writes_a_report_and_keeps_the_last_save(home, monkeypatch, capsys):
    assert run("play", "town", "--text").returncode == 0
    save = (home / "saves" / "town.json").read_bytes()
    monkeypatch.setattr("wickhollow.shell.run.Run.ending", lambda self: 1 / 0)
    assert cli.main(["play", "town", "--text", "--resume"]) == 1
    (report,) = home.glob("crash-*.txt")
    assert "ZeroDivisionError" in report.read_text()
    assert report.name in capsys.readouterr().err
    assert (home / "saves" / "town.json").read_bytes() == save


class Desktop:
    """A virtual screen with a window manager, for focus, fullscreen and the close button."""

    def __init__(self, display):
        self.env = {**os.environ, "DISPLAY": display}
        self.processes = []
        self.start(["openbox"])
        self.wait_for(lambda: self.xdotool("get_num_desktops"))

    def start(self, command, **env):
        pipe = subprocess.PIPE
        self.processes.append(
            subprocess.Popen(command, env=self.env | env, stdout=pipe, stderr=pipe)
        )
        return self.processes[-1]

    def xdotool(self, *words):
        result = subprocess.run(["xdotool", *words], env=self.env, capture_output=True, text=True)
        return result.stdout.strip()

    def wait_for(self, condition):
        deadline = time.monotonic() + 60
        while not (answer := condition()):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        return answer


@pytest.fixture
def desktop(new_display):
    desktop = Desktop(new_display("1920x1080"))
    yield desktop
    for process in desktop.processes:
        process.kill()
        process.communicate()


@pytest.mark.parametrize("sound_card", ["", "pcm.!default { type null }"], ids=["silent", "sound"])
def test_the_real_program_goes_fullscreen_saves_on_closing_and_prints_nothing(
    desktop, home, tmp_path, sound_card
):
    (tmp_path / "alsa.conf").write_text(sound_card)
    game = desktop.start([*COMMAND, "play", "crawl"], ALSA_CONFIG_PATH=str(tmp_path / "alsa.conf"))
    desktop.wait_for((home / "settings.json").exists)
    desktop.wait_for(lambda: desktop.xdotool("getactivewindow", "getwindowname") == "Wickhollow")
    assert "1280x720" in desktop.xdotool("getactivewindow", "getwindowgeometry")

    # Begin; swing; pause; Options; Fullscreen.
    desktop.xdotool("key", "--delay", "80", "Return", "space", "Escape", "Down", "Return", "Return")
    desktop.wait_for(lambda: "1920x1080" in desktop.xdotool("getactivewindow", "getwindowgeometry"))
    desktop.xdotool("key", "alt+F4")
    assert game.communicate(timeout=60) == (b"", b"")
    assert game.returncode == 0
    assert Home(home).read("settings", Settings).fullscreen
    save = json.loads((home / "saves" / "crawl.json").read_text())
    assert save["data"]["state"]["hero"]["cooldown"]["total"] == 60
