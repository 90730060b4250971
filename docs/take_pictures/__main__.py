"""From the top folder, with a display: `python -m docs.take_pictures [NAME ...]`."""

import argparse
import tempfile
from pathlib import Path

from wickhollow.media.window import Window

from .moments import MOMENTS
from .studio import Studio


def main() -> None:
    parser = argparse.ArgumentParser("python -m docs.take_pictures")
    parser.add_argument("names", nargs="*", help=f"all unless given: {', '.join(MOMENTS)}")
    parser.add_argument("--into", type=Path, default=Path(__file__).parents[1] / "pictures")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(MOMENTS):
        parser.error(f"no such picture: {', '.join(sorted(unknown))}")
    arguments.into.mkdir(parents=True, exist_ok=True)
    window = Window()
    for name in arguments.names or MOMENTS:
        with tempfile.TemporaryDirectory() as home:
            studio = Studio(window, Path(home))
            MOMENTS[name](studio)
            file = studio.save(arguments.into / name)
            studio.close()
        print(f"{file.name}: {file.stat().st_size // 1000} kB")
    window.close()


main()
