"""From the command to a main menu that answers, and the longest frames after it. Linux only."""

from pathlib import Path
from statistics import median

from benchmarks.checkouts import in_turns, probing
from benchmarks.scenes import SAMPLES
from benchmarks.table import heading, show

ROUNDS = 5

Launch = dict[str, float]


def launch(checkout: Path, manner: str) -> Launch:
    """The player has a saved run of every adventure, which Start Game has to read."""
    with probing(checkout, "menu", manner, home=SAMPLES / "home") as probe:
        figures: Launch = probe.listen()
    return figures | {moment: figures[moment] - probe.started_at for moment in ("up", "answered")}


def measure(checkouts: list[Path]) -> None:
    hasty: list[list[Launch]] = [[] for _ in checkouts]
    patient: list[list[Launch]] = [[] for _ in checkouts]
    for _, player in in_turns(len(checkouts), ROUNDS):
        hasty[player].append(launch(checkouts[player], "hasty"))
        patient[player].append(launch(checkouts[player], "patient"))

    def figures(launches: list[list[Launch]], name: str) -> list[list[float]]:
        return [[each[name] for each in one_checkouts] for one_checkouts in launches]

    heading(f"Start-up, the median of {ROUNDS} launches")
    show("until the menu is up", [*map(median, figures(hasty, "up"))], "s")
    show("until it has answered Start Game", [*map(median, figures(hasty, "answered"))], "s")
    show("peak memory then", [*map(median, figures(hasty, "megabytes"))], "MB")
    for name, doing in (("looking", "on the menu"), ("choosing", "in Start Game, Options")):
        show(f"longest frame {doing}", [*map(median, figures(patient, name))], "ms")
        show("  in the worst launch", [*map(max, figures(patient, name))], "ms")
