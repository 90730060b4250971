"""What a save adds to the frame in which it happens."""

import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.scenes.crawl import in_a_fight
from wickhollow.cli import ADVENTURES
from wickhollow.files.home import Home
from wickhollow.shell.keeper import Keeper

SAVES = 100


def milliseconds() -> tuple[float, float]:
    """The median and the slowest, for the Crawl's largest floor with every tile seen."""
    run = in_a_fight()
    run.is_trial = False
    times = []
    # In the working folder, because the system's temporary one may be kept in memory.
    with tempfile.TemporaryDirectory(dir=".") as folder:
        keeper = Keeper(Home(Path(folder)), ADVENTURES)
        for _ in range(SAVES):
            start = time.perf_counter()
            assert keeper.save(run), keeper.home.warnings
            times.append((time.perf_counter() - start) * 1000)
    return statistics.median(times), max(times)
