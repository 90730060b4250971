"""What all tests share: a home of their own, seeded properties, and a real window on Xvfb."""

import os
import random
import shutil
import subprocess

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

PACKAGES = "xvfb xdotool openbox libgl1 libglx-mesa0 libgl1-mesa-dri"


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="count a skipped test as a failure")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"not allowed to skip: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the real player's saves."""
    monkeypatch.setenv("WICKHOLLOW_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("WICKHOLLOW_PROGRAM", "wickhollow")  # so that a test's change is undone
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def same_luck():
    """A run that is started from the menu takes its seed from `random`."""
    random.seed(1)


@pytest.fixture(scope="session")
def new_display():
    """A function that starts a virtual screen and returns its name."""
    if not all(shutil.which(program) for program in ("Xvfb", "xdotool", "openbox")):
        pytest.skip(f"window tests need Linux and these packages: {PACKAGES}")
    servers = []

    def start(size="1280x720"):
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-noreset"]
        server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        servers.append(server)
        return ":" + server.stdout.readline().decode().strip()

    yield start
    for server in servers:
        server.terminate()
        server.communicate()


@pytest.fixture(scope="session")
def window(new_display):
    from wickhollow.media.window import Window

    os.environ["DISPLAY"] = new_display()
    window = Window()
    yield window
    window.close()


@pytest.fixture
def player(window, home):
    """Plays the real screens by putting input straight into the queue. Quick, and has a pad."""
    from tests.player import Player

    player = Player(window, home)
    yield player
    player.close()


@pytest.fixture
def real_player(window, home):
    """The same, but xdotool sends real mouse and key events through the X server."""
    from tests.player import RealPlayer

    player = RealPlayer(window, home)
    yield player
    player.close()
