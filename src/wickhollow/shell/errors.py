"""Says what went wrong. A mistake in a file gets a plain message; one in code, a traceback."""

import os
import sys
import sysconfig
import traceback
from collections.abc import Callable
from pathlib import Path

from wickhollow.core.problems import Problem
from wickhollow.files.console import complain
from wickhollow.files.home import Home, usual_folder
from wickhollow.files.system import is_closed_pipe

SUCCESS, FAILURE, INTERRUPTED = 0, 1, 130  # a program's exit statuses

PACKAGE = Path(__file__).parents[1]
SHARED = [PACKAGE, Path(sysconfig.get_path("stdlib")), Path(sysconfig.get_path("purelib"))]


def explaining_errors(work: Callable[[], None]) -> int:
    """Calls `work`, and returns the program's exit status."""
    try:
        work()
        sys.stdout.flush()
    except Problem as problem:
        complain(f"wickhollow: {problem}")
        return FAILURE
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:  # a closed folder, a name that is too long, a full disk
        if is_closed_pipe(error):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return SUCCESS
        cause = f"cannot be used ({error.strerror or error})"
        complain(f"wickhollow: {Problem(cause, error.filename or 'a file or the output')}")
        return FAILURE
    except Exception as error:
        report_crash(error)
        return FAILURE
    return SUCCESS


def report_crash(error: Exception) -> None:
    details = traceback.format_exc()
    complain(details)
    complain(f"wickhollow: stopped by an error in Python code. Look first at {suspect(error)}")
    report = f"{sys.argv}\n{sys.version}\n{sys.platform}\n\n{details}"
    file = Home(usual_folder()).write_crash_report(report)
    complain("Your last save is kept." + (f" This report is also in {file}" if file else ""))


def suspect(error: Exception) -> str:
    """The line that was most likely just changed: the last one run in an adventure's own code.

    A traceback often ends deeper than that, in shared code that was only handed a wrong value.
    """
    if isinstance(error, SyntaxError):
        return f"{error.filename}, line {error.lineno}"
    calls = traceback.extract_tb(error.__traceback__)
    own = [call for call in calls if not is_shared(call.filename)]
    call = (own or calls)[-1]
    return f"{call.filename}, line {call.lineno}:\n    {call.line}"


def is_shared(name: str) -> bool:
    """Whether a file is one of Python's, a library's, or one that all adventures share."""
    file = Path(name)
    if file.is_relative_to(PACKAGE / "adventures"):
        return False
    is_made_up = name.startswith("<")  # such as the __init__ that @dataclass writes
    return is_made_up or any(file.is_relative_to(folder) for folder in SHARED)
