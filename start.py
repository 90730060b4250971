"""Sets up a private environment in .venv, then starts the game or runs the tests.

    python start.py               play; any further words go to the `wickhollow` command
    python start.py test          run the tests; any further words go to pytest
    python start.py course N DIR  write the Little Crawl, as it is after chapter N, into DIR
    python start.py web           build the site, which needs Node.js too, and serve it here
    python start.py download --out DIR    build a zip that plays without Python

It needs only Python 3.11 or later, and installs nothing outside this folder.
"""

from __future__ import annotations  # so that an old Python gets as far as our message

import hashlib
import io
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
ENVIRONMENT = HERE / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
BUILDERS = {"web": "web", "download": "downloads.build"}  # the module behind each command
SIDE_BY_SIDE = ["--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile"]  # for pytest


def set_up(extra: str) -> None:
    """Installs the game, unless that has been done since its requirements last changed."""
    recipe = (HERE / "pyproject.toml").read_bytes() + bytes(HERE)
    recipe += str(sys.version_info[:2]).encode()  # a newer Python looks elsewhere for packages
    stamp = ENVIRONMENT / f"installed-{extra or 'game'}-{hashlib.sha256(recipe).hexdigest()[:12]}"
    if stamp.exists() and PYTHON.exists():
        return
    print(f"Setting up {ENVIRONMENT}. This happens once.", file=sys.stderr)
    if not PYTHON.exists() or run(PYTHON, "-c", "pass", quiet=True):
        venv.create(ENVIRONMENT, clear=True, symlinks=os.name != "nt")
    # Debian's own Python comes without the means to put pip into a new environment, but a pip
    # outside it can still install there.
    pip = [PYTHON, "-m", "pip"]
    if run(PYTHON, "-m", "ensurepip", quiet=True):
        pip = [sys.executable, "-m", "pip", "--python", PYTHON]
        if run(*pip, "--version", quiet=True):
            sys.exit("This Python has no pip. On Debian or Ubuntu: sudo apt install python3-venv")
    package = f"{HERE}[{extra}]" if extra else HERE
    if run(*pip, "install", "--quiet", "--disable-pip-version-check", "--editable", package):
        sys.exit("The set-up failed, for the reason above. It needs the internet, this once.")
    stamp.touch()


def shorten_path_to_source() -> None:
    """pip notes the path of src/ in a .pth file, which Python 3.11 misreads on Windows if the
    path has a letter such as é. The way there from inside .venv has only plain letters.
    """
    for file in ENVIRONMENT.glob("Lib/site-packages/*wickhollow.pth"):
        file.write_text("../../../src\n", encoding="ascii")


def run(*words: object, quiet: bool = False, folder: Path | None = None) -> int:
    output = subprocess.DEVNULL if quiet else None
    process = subprocess.Popen([str(w) for w in words], stdout=output, stderr=output, cwd=folder)
    while True:
        try:
            return process.wait()
        except KeyboardInterrupt:
            pass  # the program has had the Ctrl-C too, and may need a moment to save


def write_course(words: list[str]) -> int:
    """Needs no set-up: a learner's folder gets raylib by itself."""
    from course.tools import pages

    last = len(pages.chapters())
    if len(words) != 2 or not words[0].isdecimal() or int(words[0]) > last or not words[1].strip():
        print("Usage: python start.py course N DIR", file=sys.stderr)
        print(f"N is a chapter from 1 to {last}, or 0 for the assets alone.", file=sys.stderr)
        return 2
    chapter, folder = int(words[0]), Path(words[1]).expanduser()
    try:
        pages.write(chapter, folder)
    except pages.CourseError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Could not write to {folder}: {error.strerror}. Name another folder.")
    if chapter == 0:
        print(f"{folder} is ready for chapter 1. Go there, and install raylib:\n")
    else:
        print(f"{folder} has the game as it is after chapter {chapter}. To run it:\n")
    print(f'    cd "{folder}"\n    python -m pip install raylib')
    if chapter > 0:
        print("    python main.py")
    print(f'\nIf that fails, see "Getting ready" in {pages.COURSE / "README.md"}')
    return 0


def typed_so_far() -> str:
    python = "py" if os.name == "nt" and shutil.which("py") else Path(sys.orig_argv[0]).name
    return f'{python} "{sys.argv[0]}"' if " " in sys.argv[0] else f"{python} {sys.argv[0]}"


def main(words: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Wickhollow needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    if words[:1] == ["course"]:
        return write_course(words[1:])
    extra = words[0] if words and words[0] in ("test", *BUILDERS) else ""
    needs_plots = any(word.startswith("--report") for word in words)
    try:
        set_up(extra or ("plots" if needs_plots else ""))
        shorten_path_to_source()
    except OSError as error:
        sys.exit(f"The set-up failed: {error}. Move the game to a folder that you can write to.")
    if extra == "test":
        return run(PYTHON, "-m", "pytest", *SIDE_BY_SIDE, *words[1:], folder=HERE)
    if extra:
        os.environ["PYTHONPATH"] = str(HERE)  # the paths in `words` start from the user's folder
        return run(PYTHON, "-P", "-m", BUILDERS[extra], *words[1:])
    os.environ["WICKHOLLOW_PROGRAM"] = typed_so_far()  # for messages that say what to type
    return run(PYTHON, "-m", "wickhollow", *words)


if __name__ == "__main__":
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and not stream.isatty():
            stream.reconfigure(encoding="utf-8", errors="replace")  # Windows's own lacks letters
    sys.exit(main(sys.argv[1:]))
