"""Windows's ways, acted out so that they are tried on every system. .ci/windows uses real ones."""

import errno
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import start
from wickhollow import cli
from wickhollow.files.home import Home
from wickhollow.files.settings import Settings
from wickhollow.shell.errors import explaining_errors

COMMAND = [sys.executable, "-m", "wickhollow"]
FOLDER = "Мои игры é"


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr("wickhollow.files.system.IS_WINDOWS", True)


@pytest.fixture
def saved(home):
    Home(home).write("settings", Settings(volume=10))
    return Home(home)


def hold_files(monkeypatch, times):
    """Each file is refused that many times to each way of using it."""
    monkeypatch.setattr("wickhollow.files.system.PAUSES", (0, 0, 0))
    refusals = []

    def refusing(usual):
        def use(file, *arguments):
            if refusals.count((usual, file)) < times:
                refusals.append((usual, file))
                raise PermissionError(errno.EACCES, "It is open in another program")
            return usual(file, *arguments)

        return use

    for name in ("open", "replace", "rename", "unlink"):
        monkeypatch.setattr(Path, name, refusing(getattr(Path, name)))


def test_files_that_are_held_for_a_moment_are_read_saved_and_erased(windows, saved, monkeypatch):
    hold_files(monkeypatch, times=2)
    assert saved.read("settings", Settings).volume == 10
    assert saved.write("settings", Settings(volume=20))
    assert saved.read("settings", Settings).volume == 20
    saved.erase("settings")
    assert saved.read("settings", Settings) is None
    assert saved.warnings == []


def test_a_file_that_is_never_let_go_gives_a_warning(windows, saved, monkeypatch):
    hold_files(monkeypatch, times=100)
    assert not saved.write("settings", Settings(volume=20))
    assert "open in another program" in saved.warnings[0]


def test_a_save_outlasts_a_real_reader(saved, home):
    with (home / "settings.json").open("rb") as reader:
        threading.Timer(0.05, reader.close).start()
        assert saved.write("settings", Settings(volume=20))
    assert saved.read("settings", Settings).volume == 20


@pytest.mark.parametrize(("filename", "status"), [(None, 0), ("what?.tmx", 1)])
def test_an_invalid_argument_is_a_closed_pipe_unless_it_is_a_files_name(
    windows, monkeypatch, capfd, filename, status
):
    def work():
        raise OSError(errno.EINVAL, "Invalid argument", filename)

    with monkeypatch.context() as patch:
        patch.setattr(os, "dup2", lambda *_: None)
        assert explaining_errors(work) == status
    assert len(capfd.readouterr().err.splitlines()) == status


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_real_pipe_may_be_closed(flags):
    pipe = subprocess.PIPE
    with subprocess.Popen([*COMMAND, "rules", "duel", *flags], stdout=pipe, stderr=pipe) as game:
        game.stdout.close()
        assert (game.stderr.read(), game.wait()) == (b"", 0)


@pytest.mark.parametrize(
    "words",
    [
        [*COMMAND, "new-pack"],
        [*COMMAND, "check"],
        [sys.executable, start.__file__, "course", "0"],
    ],
    ids=["output", "errors", "start.py"],
)
def test_pipes_carry_utf8_whatever_the_code_page(words, tmp_path):
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([*words, FOLDER], capture_output=True, env=env, cwd=tmp_path)
    assert FOLDER.encode() in done.stdout + done.stderr


def test_the_path_to_the_source_is_in_plain_letters(tmp_path, monkeypatch):
    clone = tmp_path / FOLDER
    note = clone / ".venv/Lib/site-packages/_editable_impl_wickhollow.pth"
    note.parent.mkdir(parents=True)
    note.write_text(str(clone / "src"), encoding="utf-8")
    monkeypatch.setattr(start, "ENVIRONMENT", clone / ".venv")
    monkeypatch.setattr(start, "set_up", lambda extra: None)
    monkeypatch.setattr(start, "run", lambda *words: 0)
    start.main([])
    assert (note.parent / note.read_text("ascii").strip()).resolve() == (clone / "src").resolve()


def test_the_window_and_the_sound_can_start_with_no_standard_error():
    code = (
        "import os, sys; os.close(2); sys.stderr = sys.__stderr__ = None\n"
        "from wickhollow.media.binding import quiet_terminal\n"
        "with quiet_terminal(): print('started')"
    )
    assert b"started" in subprocess.run([sys.executable, "-c", code], capture_output=True).stdout


@pytest.mark.parametrize(
    "words", ["new-pack mine", "play town --text", "simulate tower --runs 1 --bot careless"]
)
def test_messages_name_the_program_that_the_user_has(words, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", None)
    monkeypatch.setenv("WICKHOLLOW_PROGRAM", "py start.py")
    assert cli.main(words.split()) == 0
    said = capsys.readouterr().out
    assert "py start.py play" in said and "wickhollow " not in said


@pytest.mark.parametrize("words", ["new-game mine", "simulate town --report page.html"])
def test_a_download_says_what_needs_python(words, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert cli.main(words.split()) == 1
    assert "needs Python" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
