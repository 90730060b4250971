"""Starts the game as `wickhollow` does, and uses its main menu."""

import sys
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.probes.rig import Rig, answer
from wickhollow import cli

LOOKING = 90  # frames
PAUSE = 6  # frames between two keys
# Into Start Game and out, into Options and out, and down to Quit.
TOUR = ["enter", "escape", "down", "enter", "escape", "down", "enter"]


def script(rig: Rig, figures: dict[str, float], is_hasty: bool) -> Iterator[None]:
    """A hasty player chooses Start Game the moment that it shows. A patient one looks first."""
    figures["up"] = time.time()
    figures["looking"] = figures["choosing"] = 0
    for _ in range(0 if is_hasty else LOOKING):
        yield
        figures["looking"] = max(figures["looking"], rig.whole)
    for number, key in enumerate(TOUR):
        rig.tap(key)
        figures["keys left"] = len(TOUR) - 1 - number
        for _ in range(PAUSE):
            yield
            if "answered" not in figures:
                figures["answered"], figures["megabytes"] = time.time(), peak_megabytes()
            figures["choosing"] = max(figures["choosing"], rig.whole)
    raise AssertionError("the tour did not end at Quit")


def peak_megabytes() -> float:
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


if __name__ == "__main__":
    rig = Rig()
    figures: dict[str, float] = {}
    rig.attach(script(rig, figures, is_hasty=sys.argv[1] == "hasty"))
    assert cli.main([]) == 0 and figures["keys left"] == 0, "the menu did not answer every key"
    answer(figures)
