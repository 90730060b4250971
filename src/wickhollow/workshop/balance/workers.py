"""Shares the runs among the computer's cores.

A run depends on its seed alone, and the outcomes come back in the order of their seeds. So the
results are the same however many processes play.
"""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, partial
from multiprocessing import resource_tracker
from pathlib import Path
from typing import Any

from wickhollow.core.adventure import AnyAdventure
from wickhollow.core.ticks import seconds
from wickhollow.files.pack_folders import pack_folder
from wickhollow.workshop.balance.playing import Diary, Outcome, Result, play_one

MOST_WORKERS = 60  # Windows cannot wait on more


@dataclass(frozen=True)
class Plan:
    """What to play. It is sent to each worker, which looks the adventure up for itself."""

    find: Callable[[str], AnyAdventure]  # a named function, since a lambda cannot be sent
    name: str
    bot: str
    seeds: range
    pack: Path | None = None
    keeps_diaries: bool = False
    modes: tuple[str, ...] = ()
    lists_each: bool = False

    @property
    def adventure(self) -> AnyAdventure:
        return self.find(self.name)


def play_all(plan: Plan, jobs: int | None = None) -> Generator[Outcome, None, None]:
    # Loaded before any worker starts, so that a Problem in a pack is met only once.
    content = plan.adventure.load_content(plan.pack)
    workers = min(jobs or os.cpu_count() or 1, len(plan.seeds), MOST_WORKERS)
    if workers == 1:
        yield from (play_seed(plan, content, seed) for seed in plan.seeds)
        return
    if plan.pack:  # or each worker would unpack a zip for itself
        plan = replace(plan, pack=pack_folder(plan.pack))
    # "spawn" starts each worker as a new Python. Windows has no other way, so all systems use it.
    with ctrl_c_held_back():
        pool = multiprocessing.get_context("spawn").Pool(workers, ignore_ctrl_c)
    with pool:  # leaving this block for any reason stops the workers
        yield from pool.imap(partial(play_in_worker, plan), plan.seeds)


def play_seed(plan: Plan, content: Any, seed: int) -> Outcome:
    adventure, diary = plan.adventure, Diary()
    kept = diary if plan.keeps_diaries else None
    result = play_one(adventure, content, plan.bot, seed, kept, plan.modes)
    labels = adventure.tally(result.state) if adventure.tally else {}
    return Outcome(seed, result.steps, result.ending, labels, diary, figures(plan, content, result))


def figures(plan: Plan, content: Any, result: Result) -> dict[str, Any]:
    """A game of turns has no clock, so its `seconds` are None."""
    adventure, glance = plan.adventure, plan.adventure.glance_at(result.state, content)
    return {
        "seed": result.seed,
        "won": bool(result.ending and result.ending.won),
        "seconds": round(seconds(result.steps), 2) if adventure.real_time else None,
        "place": glance.place,
        "hurt_by": glance.hurt_by,
        **(adventure.figures(result.state) if adventure.figures else {}),
    }


def play_in_worker(plan: Plan, seed: int) -> Outcome:
    return play_seed(plan, workers_content(plan), seed)


@cache
def workers_content(plan: Plan) -> Any:
    return plan.adventure.load_content(plan.pack)


def ignore_ctrl_c() -> None:
    """Ctrl-C reaches every process. Only the main one should answer it, by stopping the others."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def ctrl_c_held_back() -> Iterator[None]:
    """A Ctrl-C waits until the block ends. Workers inherit this, and so start up undisturbed."""
    if sys.platform == "win32":  # it cannot hold a signal back
        yield
        return
    resource_tracker.ensure_running()  # first, because starting it lets Ctrl-C through again
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)
