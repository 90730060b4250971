"""The process is killed outright, again and again, in the middle of saving a run."""

import itertools
import os
import random
import signal
import sys
import time

import pytest

from wickhollow.adventures.crawl.rules.floors import enter_floor
from wickhollow.cli import ADVENTURES
from wickhollow.core.adventure import Setup
from wickhollow.files.home import Home
from wickhollow.shell.keeper import Keeper
from wickhollow.shell.run import new_run


def kill_while_saving(home, run, after_seconds):
    from_child, to_parent = os.pipe()
    child = os.fork()
    if child == 0:
        try:
            keeper = Keeper(Home(home), ADVENTURES)
            os.write(to_parent, b"!")
            for run.state.gold in itertools.count(1):
                keeper.save(run)
        finally:
            os._exit(1)
    os.close(to_parent)
    os.read(from_child, 1)
    time.sleep(after_seconds)
    os.kill(child, signal.SIGKILL)
    assert os.WIFSIGNALED(os.waitpid(child, 0)[1])
    os.close(from_child)


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_100_kills_while_saving_each_leave_a_save_that_opens(home):
    run, dice = new_run(ADVENTURES["crawl"], Setup(1)), random.Random(1)
    enter_floor(run.state, run.content, "floor_6.tmx")
    Keeper(Home(home), ADVENTURES).save(run)
    found = set()
    for _ in range(100):
        kill_while_saving(home, run, dice.uniform(0, 0.02))
        keeper = Keeper(Home(home), ADVENTURES)
        state = keeper.find_save("crawl").state
        found.add(state.gold)
        state.gold = run.state.gold
        run.adventure.refit(state, run.content)
        assert state == run.state
        assert keeper.home.warnings == []
    assert len(found) > 1  # the kills really did land among the saves
