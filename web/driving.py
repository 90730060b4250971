"""Opens the site in the system's Chromium, for the browser tests and the benchmark."""

import base64
import json
import os
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from web.builder.archives import Files, files_in, zipped
from web.builder.server import open_server
from web.builder.tools import REPOSITORY
from wickhollow.core.problems import Problem

# The page draws through the system's OpenGL, as the desktop does. Chromium's own software renderer
# puts a few dozen pixels of a slanted edge elsewhere, and would be timed against a different one.
FLAGS = ["--use-angle=gl-egl", "--ignore-gpu-blocklist", "--enable-gpu"]


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    """Gives the folder's address."""
    with open_server(folder, port=0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def chromium() -> Iterator[Browser]:
    program = os.environ.get("CHROMIUM") or shutil.which("chromium")
    if not program:
        raise Problem("Chromium was not found; install it, or set CHROMIUM to its path")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        try:
            yield browser
        finally:
            browser.close()


def in_python(page: Page, code: str) -> Any:
    """Runs lines in the page's Python, where `game` is the game. Gives the last one's value."""
    as_json = "import json, pyodide.code; json.dumps(pyodide.code.eval_code({!r}, globals()))"
    return json.loads(page.evaluate("(code) => python.runPython(code)", as_json.format(code)))


def add_code(page: Page, *folders: str) -> None:
    """Lets the page's Python import these folders of the repository, which the site lacks."""
    files: Files = {}
    for folder in folders:
        files |= files_in(REPOSITORY / folder, f"{folder}/")
    add_files(page, {name: it for name, it in files.items() if "/stored/" not in name}, "/python")
    in_python(page, "import sys; sys.path_importer_cache.clear()")


def add_files(page: Page, files: Files, folder: str) -> None:
    page.evaluate(
        """([zip, extractDir]) => {
            const bytes = Uint8Array.from(atob(zip), (letter) => letter.charCodeAt(0));
            python.unpackArchive(bytes, "zip", { extractDir });
        }""",
        [base64.b64encode(zipped(files)).decode(), folder],
    )
