import importlib
import json
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from course.tools import pages
from course.tools.stage import importing_from


@pytest.fixture(scope="session")
def display(new_display):
    return new_display()


@pytest.fixture(scope="session")
def perform(display, tmp_path_factory):
    """Runs a program with a script, in a window. Gives its error, or "" if it had none."""
    folder = tmp_path_factory.mktemp("learner")
    pages.write(0, folder)
    process = subprocess.Popen(
        [sys.executable, "-m", "tests.course.performer", folder],
        cwd=pages.COURSE.parent,
        env=os.environ | {"DISPLAY": display},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )

    def run(files, script, file="main.py"):
        print(json.dumps([files, script, file]), file=process.stdin, flush=True)
        for line in process.stdout:
            if line.startswith("result "):
                return SimpleNamespace(**json.loads(line.removeprefix("result ")))
        pytest.fail("the program crashed its process")

    yield run
    process.communicate()


@pytest.fixture(scope="module")
def crawl():
    """The finished program's modules, with no window."""
    names = "drawing game gameplay interface items level menus monsters player"
    with importing_from(pages.PROGRAM):
        modules = {name: importlib.import_module(name) for name in names.split()}
    return SimpleNamespace(**modules)
