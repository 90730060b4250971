"""What differs from one system to another, and between a download and an installed copy."""

import errno
import os
import shlex
import subprocess
import sys
import time
from collections.abc import Callable
from typing import TypeVar

from wickhollow.core.problems import Problem

T = TypeVar("T")

IS_WINDOWS = sys.platform == "win32"
PAUSES = (0.01, 0.04, 0.15, 0.3, 0.5)  # seconds


def program() -> str:
    """What the user types to start the game. start.py and the downloads each tell us their own."""
    return os.environ.get("WICKHOLLOW_PROGRAM", "wickhollow")


def needs_python(what: str) -> None:
    if hasattr(sys, "frozen"):  # the mark that PyInstaller leaves on a download
        raise Problem(f"{what} needs Python and the game's source; this download has neither")


def as_typed(*words: object) -> str:
    """The words of a command, with the quotation marks that this system's terminal needs."""
    join = subprocess.list2cmdline if IS_WINDOWS else shlex.join
    return join(map(str, words))


def patiently(action: Callable[[], T]) -> T:
    """Windows refuses a file while another program has it open, as a virus scanner briefly does."""
    for pause in PAUSES if IS_WINDOWS else ():
        try:
            return action()
        except PermissionError:
            time.sleep(pause)
    return action()


def is_closed_pipe(error: OSError) -> bool:
    """As in `wickhollow rules crawl | head`. Windows calls it an invalid argument."""
    is_invalid = IS_WINDOWS and error.errno == errno.EINVAL and not error.filename
    return is_invalid or isinstance(error, BrokenPipeError)
