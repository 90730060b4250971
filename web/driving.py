"""Opens the site in the system's Chromium, for the browser tests and the benchmark."""

import base64
import os
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from web.builder.archives import Files, zipped
from web.builder.server import open_server
from wickhollow.core.problems import Problem

FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]  # WebGL with no graphics card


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


def in_python(page: Page, code: str) -> object:
    """Runs code in the page's Python, where `game` is the open game. It must give a plain value."""
    return page.evaluate("(code) => python.runPython(code)", code)


def add_modules(page: Page, files: Files) -> None:
    """Lets the page's Python import more than the site has."""
    text = base64.b64encode(zipped(files)).decode()
    unpack = f"zipfile.ZipFile(io.BytesIO(base64.b64decode({text!r}))).extractall('/python')"
    in_python(
        page, f"import base64, importlib, io, zipfile; {unpack}; importlib.invalidate_caches()"
    )
