"""Starts a probe on the game of one checkout, and talks with it."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from shutil import copytree
from typing import Any

HERE = Path(__file__).parents[1]
BYTECODE = HERE / "build" / "bytecode"  # an installed game does not compile itself at every start


@dataclass
class Probe:
    process: subprocess.Popen[str]
    started_at: float

    def ask(self, question: object) -> Any:
        print(question, file=self.process.stdin, flush=True)
        return self.listen()

    def listen(self) -> Any:
        assert self.process.stdout
        if line := self.process.stdout.readline():
            return json.loads(line)
        sys.exit(f"This stopped before it answered: {self.process.args!r}")


@contextmanager
def probing(checkout: Path, name: str, *words: str, home: Path | None = None) -> Iterator[Probe]:
    """The game gets a home of its own: an empty one, or a copy of `home`."""
    with tempfile.TemporaryDirectory() as folder:
        if home:
            copytree(home, folder, dirs_exist_ok=True)
        environment = os.environ | {
            "PYTHONPATH": str(checkout / "src"),
            "PYTHONPYCACHEPREFIX": str(BYTECODE),
            "PYTHONDONTWRITEBYTECODE": "",
            "WICKHOLLOW_HOME": folder,
        }
        command = [sys.executable, "-m", f"benchmarks.probes.{name}", *words]
        started_at, pipe = time.time(), subprocess.PIPE
        with subprocess.Popen(
            command, cwd=HERE, env=environment, stdin=pipe, stdout=pipe, text=True
        ) as process:
            yield Probe(process, started_at)


def in_turns(players: int, rounds: int) -> Iterator[tuple[int, int]]:
    """Each round and whose turn it is. A busy spell slows all alike, and none is always first."""
    for round in range(rounds):
        for player in range(players)[:: -1 if round % 2 else 1]:
            yield round, player
