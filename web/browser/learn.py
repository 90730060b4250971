"""Runs a learner's program, just as it is written, with its own `while` loop."""

import runpy
import sys
import traceback
from contextlib import chdir
from pathlib import Path

import msgspec
import page
from pyodide.ffi import run_sync

from web.browser import pyray, raylib
from web.browser.raylib.window import window

FOLDER = Path("/my_crawl")  # the page has put the learner's files here


def run(name: str) -> str:
    """Returns JSON: null, or what went wrong, with the file and the line to point at."""
    sys.modules.update(raylib=raylib, pyray=pyray)
    sys.path.insert(0, str(FOLDER))
    # run_sync puts all of Python to sleep until the browser is ready for another frame.
    window.wait_for_a_frame = lambda rate: run_sync(page.nextFrame(rate))
    trouble = None
    try:
        with chdir(FOLDER):
            runpy.run_path(str(FOLDER / name), run_name="__main__")
    except SystemExit as leaving:
        if isinstance(leaving.code, str):
            print(leaving.code)
    except BaseException as error:
        trouble = explain(error)
    sys.stdout.flush()
    return msgspec.json.encode(trouble).decode()


def explain(error: BaseException) -> dict[str, object]:
    """Python's own traceback, without the lines that belong to this page."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [call for call in report.stack if call.filename.startswith(f"{FOLDER}/")]
    places = [(call.filename, call.lineno) for call in report.stack]
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno))
    file, line = places[-1] if places else ("", None)
    text = "".join(report.format()).replace(f"{FOLDER}/", "")
    return {"text": text, "file": file.removeprefix(f"{FOLDER}/"), "line": line or 1}
