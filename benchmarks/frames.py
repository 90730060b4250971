"""What a frame costs in each scene. Every frame counts as it came."""

import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles

from benchmarks.checkouts import HERE, Probe, in_turns, probing
from benchmarks.scenes import CROWDED, FRAMES, SCENES, TILE_SCENES, WARM_UP
from benchmarks.table import heading, show

FRAMES_A_TURN = 25
YARDSTICKS = {"tiles": "a plain loop of tiles", "empty": "an empty frame"}


def measure(checkouts: list[Path], scene: str, pictures: Path | None) -> None:
    programs = [(checkout, "play", scene) for checkout in checkouts]
    if scene == CROWDED:
        programs += [(HERE, "plain_loop", name) for name in YARDSTICKS]
    probes: list[Probe] = []
    openings = []
    whole: list[list[float]] = [[] for _ in programs]
    ours: list[list[float]] = [[] for _ in programs]
    with ExitStack() as stack:
        for program in programs:
            probes.append(probe := stack.enter_context(probing(*program)))
            probe.listen()
            openings.append(time.time() - probe.started_at)
            probe.ask(WARM_UP)
        for _, player in in_turns(len(probes), FRAMES // FRAMES_A_TURN):
            for frame, our_share in probes[player].ask(FRAMES_A_TURN):
                whole[player].append(frame)
                ours[player].append(our_share)
        if pictures:
            for number, probe in enumerate(probes, start=1):
                probe.ask(pictures.resolve() / f"{scene} {number}.png")

    games = len(checkouts)
    heading(scene)
    for label, times in (("frame", whole[:games]), ("our thread", ours[:games])):
        show(f"{label}, median", [median(each) for each in times], "ms")
        show(f"{label}, 99th percentile", [quantiles(each, n=100)[-1] for each in times], "ms")
    if (SCENES | TILE_SCENES)[scene].copies:
        show("from the command to the first frame", openings[:games], "s")
    for label, yardstick in zip(YARDSTICKS.values(), whole[games:], strict=False):
        show(f"ours beside {label}", [median(whole[0]), median(yardstick)], "ms")
