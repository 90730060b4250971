"""Time and memory from starting Python to the first frame: ours, and a bare raylib window's."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

ROUNDS = 25

# The high-water mark of the process's own memory. (getrusage would count its parent's as well.)
REPORT = """
def report(*_):
    print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0], flush=True)
    import os; os._exit(0)
"""
BARE = """
import raylib as rl
rl.SetTraceLogLevel(rl.LOG_NONE)
rl.InitWindow(1280, 720, b"")
rl.BeginDrawing(); rl.ClearBackground(rl.BLACK); rl.EndDrawing()
report()
"""
OURS = """
from wickhollow.cli import main
from wickhollow.media.window import Window
show_canvas = Window.show_canvas
Window.show_canvas = lambda window: report(show_canvas(window))
Window.limit_frame_rate = lambda window: None  # or the first frame would end with a wait
main([])
"""


def measure() -> dict[str, tuple[float, float]]:
    """Median seconds and megabytes, for "bare" and for "ours". Linux only."""
    samples: dict[str, list[tuple[float, float]]] = {"bare": [], "ours": []}
    for _ in range(ROUNDS):
        samples["bare"].append(launch(BARE))
        samples["ours"].append(launch(OURS))
    return {
        name: (statistics.median(s for s, _ in runs), statistics.median(m for _, m in runs))
        for name, runs in samples.items()
    }


def launch(program: str) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as home:
        command, env = (
            [sys.executable, "-c", REPORT + program],
            os.environ | {"WICKHOLLOW_HOME": home},
        )
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game does not compile itself anew
        start = time.perf_counter()
        kilobytes = subprocess.run(command, env=env, capture_output=True, check=True).stdout
        return time.perf_counter() - start, int(kilobytes) / 1024
