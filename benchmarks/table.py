"""One line for each figure: ours, and beside it the other checkout's and how the two compare."""

from collections.abc import Sequence


def heading(text: str) -> None:
    print(f"\n{text}", flush=True)


def show(label: str, figures: Sequence[float], unit: str) -> None:
    line = f"  {label:<44}" + "".join(f"{figure:9.2f} {unit:<2}" for figure in figures)
    if len(figures) == 2:
        ours, other = figures
        line += f"{ours / other:8.2f} times {ours - other:+8.2f} {unit}"
    print(line.rstrip(), flush=True)
