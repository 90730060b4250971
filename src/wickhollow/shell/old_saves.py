"""Brings the state in an older save up to date, while it is still plain dicts and lists."""

from dataclasses import is_dataclass
from typing import Any, get_args, get_origin, get_type_hints

from wickhollow.core.ticks import Timer


def with_timers(data: Any, shape: Any) -> Any:
    """Format 1 has a bare count of ticks in some places where `shape` has a Timer."""
    if shape is Timer and isinstance(data, int):
        return {"left": data, "total": data}
    if is_dataclass(shape) and isinstance(data, dict):
        shapes = get_type_hints(shape)
        return {key: with_timers(part, shapes.get(key)) for key, part in data.items()}
    if inner := get_args(shape):  # the Shot of `list[Shot]` or of `Shot | None`
        if isinstance(data, list):
            return [with_timers(part, inner[0]) for part in data]
        if get_origin(shape) is dict and isinstance(data, dict):
            return {key: with_timers(part, inner[1]) for key, part in data.items()}
        return with_timers(data, inner[0])
    return data
