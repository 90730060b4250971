"""What a save holds, how a run is written as one, and how it is checked on the way back."""

from __future__ import annotations

import time
from dataclasses import dataclass, is_dataclass
from typing import Any, get_args, get_origin

import msgspec

from wickhollow.core.adventure import Adventures
from wickhollow.core.problems import Problem
from wickhollow.core.ticks import Timer, as_clock, seconds
from wickhollow.files.shapes import shapes_of
from wickhollow.shell.run import Run

MOST_LOSSES_NAMED = 4
LARGEST_NUMBER = 10**15  # in a save; far larger ones cannot even be turned into floats


@dataclass
class Save:
    """A save holds the state and none of the content, which is read afresh on continuing."""

    adventure: str
    place: str  # for the menu
    state: Any
    ticks: int = 0
    assisted: bool = False
    pack: str | None = None  # where it lay
    outing: Save | None = None
    saved_at: float = 0  # by the computer's clock, to tell which run was played last


def as_save(run: Run) -> Save:
    return Save(
        run.adventure.name,
        run.outing.adventure.title if run.outing else run.glance().place,
        run.state,
        run.ticks,
        run.assisted,
        str(run.pack.resolve()) if run.pack else None,
        as_save(run.outing) if run.outing else None,
        time.time(),
    )


def describe(save: Save) -> str:
    facts = [save.place, *save.state.setup.modes, f"{as_clock(seconds(save.ticks))} played"]
    return f"You have a saved run.\n{', '.join(facts)}."


def describe_losses(run: Run) -> str:
    losses = ", ".join(run.losses[:MOST_LOSSES_NAMED])
    more = " and more" if len(run.losses) > MOST_LOSSES_NAMED else ""
    return f"Your run would lose {losses}{more}. If you go on, a copy of the save is kept."


def rebuild(save: Save, name: str, adventures: Adventures) -> None:
    """JSON gave plain dicts and lists; only now do we know which classes they were.

    A save that holds the impossible is refused now, rather than crash the game later.
    """
    if save.adventure != name:  # continuing it would overwrite the other adventure's save
        raise Problem("holds a run of another adventure")
    if holds_a_huge_number([save.ticks, save.state]):
        raise Problem("holds a number that no run could reach")
    if save.pack and "\0" in save.pack:
        raise Problem("names a pack that cannot exist")
    adventure = adventures[name]
    data = with_timers(save.state, adventure.state_class)
    save.state = msgspec.convert(data, adventure.state_class, str_keys=True)
    asked = adventure.outing(save.state) if adventure.outing else None
    if asked and asked.adventure in adventures:
        if save.outing:
            rebuild(save.outing, asked.adventure, adventures)
    elif asked or save.outing:
        raise Problem("holds an outing that cannot be played")


def holds_a_huge_number(data: object) -> bool:
    """A seed may be any number at all, since no sums are done with it."""
    if isinstance(data, dict):
        return holds_a_huge_number([part for key, part in data.items() if key != "seed"])
    if isinstance(data, list):
        return any(holds_a_huge_number(part) for part in data)
    return isinstance(data, int | float) and abs(data) > LARGEST_NUMBER


def with_timers(data: Any, shape: Any) -> Any:
    """Format 1 has a bare count of ticks in some places where `shape` has a Timer."""
    if shape is Timer and isinstance(data, int):
        return {"left": data, "total": data}
    if isinstance(shape, type) and is_dataclass(shape) and isinstance(data, dict):
        shapes = shapes_of(shape)
        return {key: with_timers(part, shapes.get(key)) for key, part in data.items()}
    if inner := get_args(shape):  # the Shot of `list[Shot]` or of `Shot | None`
        if isinstance(data, list):
            return [with_timers(part, inner[0]) for part in data]
        if get_origin(shape) is dict and isinstance(data, dict):
            return {key: with_timers(part, inner[1]) for key, part in data.items()}
        return with_timers(data, inner[0])
    return data
