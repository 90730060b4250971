"""Times the Little Crawl on its largest floor: python -m course.tools.frame_rate

The bot plays floor 4 in a real window, with every frame drawn and shown and no limit on the rate.
Processor time counts every thread, a software renderer's too, so it holds on a busy machine.
"""

import statistics
import time

import pyray as rl

from course.tools import bot, pages
from course.tools.stage import Stage, Steps

LARGEST_FLOOR = 4
FRAMES = 1800
show_frame = rl.end_drawing  # the real one, since a stage never shows its frames


def script(stage: Stage) -> Steps:
    playing = bot.play(stage)
    for _ in playing:
        yield
        if stage.game.level.number == LARGEST_FLOOR:
            break
    stage.visible = True
    times: dict[str, list[float]] = {"on the clock": [], "of processor time": []}
    for _ in range(FRAMES):
        next(playing)
        clock, processor = time.perf_counter(), time.process_time()
        yield
        show_frame()
        times["on the clock"].append(1000 * (time.perf_counter() - clock))
        times["of processor time"].append(1000 * (time.process_time() - processor))
    assert stage.game.level.number == LARGEST_FLOOR
    print(f"{FRAMES} frames. At 60 a second, each has 16.7 ms.")
    for name, taken in times.items():
        slow = statistics.quantiles(taken, n=100)[98]
        print(f"{name}: median {statistics.median(taken):.1f} ms, 99 in 100 within {slow:.1f} ms")


if __name__ == "__main__":
    Stage(1 / 60).run(pages.PROGRAM, script)
