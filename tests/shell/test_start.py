"""start.py, with the programs that it runs replaced by a list of what it asked for."""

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


def test_a_newer_python_sets_up_again(installs, monkeypatch):
    start.main([])
    monkeypatch.setattr("sys.version_info", (3, 99, 0))
    start.main([])
    assert len(installs) == 2


def test_a_folder_that_cannot_be_written_gives_a_message(installs, tmp_path):
    (tmp_path / ".venv").write_text("a file, where the folder should be")
    with pytest.raises(SystemExit, match="The set-up failed"):
        start.main([])
