"""start.py, with the programs that it runs replaced by a list of what it asked for."""

import subprocess
import sys

import pytest

import start


@pytest.fixture
def installs(tmp_path, monkeypatch):
    """A Python like Debian's, which cannot put pip into a new environment."""
    installs, python = [], tmp_path / ".venv" / start.PYTHON.relative_to(start.ENVIRONMENT)

    def run(*words, **_options):
        if "install" in words:
            installs.append(words)
        return int("ensurepip" in words or "import pip" in words)

    monkeypatch.setattr(start, "ENVIRONMENT", tmp_path / ".venv")
    monkeypatch.setattr(start, "PYTHON", python)
    monkeypatch.setattr(start, "run", run)
    return installs


def test_the_game_and_the_tests_are_each_set_up_once_by_the_pip_outside(installs):
    for words in ([], ["test"], [], ["test"]):
        assert start.main(words) == 0
    assert len(installs) == 2
    assert all("--python" in words for words in installs)


@pytest.mark.parametrize("flag", [["--report", "a.html"], ["--report=a.html"]])
def test_a_report_brings_what_draws_its_plots(installs, flag):
    start.main(["simulate", "crawl", *flag])
    assert installs[0][-1].endswith("[plots]")


def test_a_newer_python_sets_up_again(installs, monkeypatch):
    start.main([])
    monkeypatch.setattr("sys.version_info", (3, 99, 0))
    start.main([])
    assert len(installs) == 2


def test_a_folder_that_cannot_be_written_gives_a_message(installs, tmp_path):
    (tmp_path / ".venv").write_text("a file, where the folder should be")
    with pytest.raises(SystemExit, match="The set-up failed"):
        start.main([])


def files_in(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_the_course_needs_only_python(tmp_path):
    command = [sys.executable, "-S", "-B", start.__file__, "course", "2", "my crawl"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert 'cd "my crawl"' in done.stdout and "python main.py" in done.stdout
    names = {file.name for file in (tmp_path / "my crawl").iterdir()}
    assert names == {"assets", "clicks.py", "drawing.py", "main.py", "resources.py"}


def test_chapter_0_is_the_assets_and_a_later_one_can_be_added_to_it(installs, tmp_path):
    assert start.main(["course", "0", str(tmp_path)]) == 0
    assert {file.name for file in tmp_path.iterdir()} == {"assets", "clicks.py"}
    assert start.main(["course", "1", str(tmp_path)]) == 0
    assert (tmp_path / "main.py").exists() and installs == []


def test_the_course_writes_nothing_into_a_folder_with_a_learners_own_file(tmp_path):
    (tmp_path / "main.py").write_text("print('mine')")
    before = files_in(tmp_path)
    with pytest.raises(SystemExit, match=r"has its own main\.py"):
        start.main(["course", "3", str(tmp_path)])
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("words", [[], ["3"], ["17", "x"], ["-1", "x"], ["x", "3"], ["3", ""]])
def test_a_wrong_call_of_the_course_shows_the_right_one(words, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert start.main(["course", *words]) == 2
    assert "course N DIR" in capsys.readouterr().err and files_in(tmp_path) == {}


def test_a_file_in_the_place_of_the_courses_folder_gives_a_message(tmp_path):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(SystemExit, match="Could not write to"):
        start.main(["course", "1", str(tmp_path / "notes")])
