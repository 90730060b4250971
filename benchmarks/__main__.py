"""`python -m benchmarks [ADVENTURE ...]` prints the speed figures. It needs a display."""

import argparse
import importlib
from pathlib import Path

from benchmarks import frames
from wickhollow.cli import ADVENTURES


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks")
    parser.add_argument("adventures", nargs="*", default=list(ADVENTURES))
    parser.add_argument("--pictures", type=Path, metavar="DIR", help="keep a picture of each scene")
    arguments = parser.parse_args()
    window = frames.TimedWindow()
    for name in arguments.adventures:
        scene = importlib.import_module(f"benchmarks.scenes.{name}").scene()
        picture = arguments.pictures / f"{name}.png" if arguments.pictures else None
        costs = frames.measure(window, scene, picture)
        print(
            f"{name}: frame {costs.median / costs.empty:.2f} x empty"
            f" ({costs.median:.1f} / {costs.empty:.1f} ms); our Python {costs.python_99:.1f} ms"
        )
    window.close()


main()
