"""Builds the game's pictures and sounds: all of them, or `python -m art crawl.monsters`.

Every module in art/ that has a `build()` function is a source.
"""

import importlib
import pkgutil
import sys

import art


def main(wanted: list[str]) -> None:
    names = [
        module.name.removeprefix("art.") for module in pkgutil.walk_packages(art.__path__, "art.")
    ]
    chosen = [name for name in names if not wanted or name.startswith(tuple(wanted))]
    if not chosen:
        sys.exit(f"Nothing in art/ is called {' or '.join(wanted)}.")
    for name in chosen:
        if name != "__main__" and hasattr(
            source := importlib.import_module(f"art.{name}"), "build"
        ):
            print(name)
            source.build()


main(sys.argv[1:])
