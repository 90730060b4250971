"""What a save adds to the frame in which it happens."""

import statistics
import tempfile
import time
from itertools import product
from pathlib import Path

from benchmarks.scenes import write_save
from wickhollow.cli import ADVENTURES
from wickhollow.files.home import Home
from wickhollow.shell.keeper import Keeper

SAVES = 100


def milliseconds() -> tuple[float, float]:
    """The median and the slowest, for the Crawl's largest floor with every tile seen."""
    times = []
    # In the working folder, because the system's temporary one may be kept in memory.
    with tempfile.TemporaryDirectory(dir=".") as folder:
        write_save(Path(folder), "crawl", "floor 6, a shot flies at the hero")
        keeper = Keeper(Home(Path(folder)), ADVENTURES)
        save = keeper.find_save("crawl")
        assert save, keeper.home.warnings
        run = keeper.resume(save)
        tilemap = run.content.floors[run.state.floor.file].tilemap
        run.state.floor.seen.update(product(range(tilemap.width), range(tilemap.height)))
        for _ in range(SAVES):
            start = time.perf_counter()
            assert keeper.save(run), keeper.home.warnings
            times.append((time.perf_counter() - start) * 1000)
    return statistics.median(times), max(times)
