"""The first code that a download runs. It does what a terminal and Python would have done."""

import io
import multiprocessing
import os
import sys
from contextlib import redirect_stderr
from pathlib import Path

from wickhollow.files.system import IS_WINDOWS, as_typed

CONSOLE = "wickhollow-console.exe" if IS_WINDOWS else "wickhollow"


def main(words: list[str]) -> int:
    os.environ["WICKHOLLOW_PROGRAM"] = typed_name(Path(sys.executable).with_name(CONSOLE))
    # PyInstaller points this at our own libraries, which would upset any program that we start.
    os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    if IS_WINDOWS:
        has_terminal = Path(sys.executable).name.lower() == CONSOLE
    else:
        has_terminal = bool(words) or os.isatty(2)  # a double-click gives neither
    return run(words) if has_terminal else run_without_terminal(words)


def typed_name(program: Path) -> str:
    """PowerShell and Linux's shells want a ./ before a program in the folder that they are in."""
    if program.is_relative_to(Path.cwd()):
        return as_typed(f".{os.sep}{program.relative_to(Path.cwd()).with_suffix('')}")
    return as_typed(program.with_suffix(""))


def run(words: list[str]) -> int:
    from wickhollow import cli  # only now, since it puts the program's name into its messages

    return cli.main(words)


def run_without_terminal(words: list[str]) -> int:
    from wickhollow.media.message_box import show_message_box

    if words[:1] not in ([], ["play"]) or "--text" in words:
        command = f"{os.environ['WICKHOLLOW_PROGRAM']} {as_typed(*words)}"
        show_message_box(f"This program has no terminal to write in. Use the other:\n\n{command}")
        return 2
    with redirect_stderr(io.StringIO()) as complaints:
        try:
            status = run(words)
        except SystemExit as stop:  # a wrong call
            status = 2 if stop.code else 0
    if status:
        show_message_box(f"Wickhollow: {last_words(complaints.getvalue())}")
    return status


def last_words(complaints: str) -> str:
    """Leaves out a traceback. The words after it say where the report is, which has it all."""
    return f"\n{complaints}".rpartition("\nwickhollow: ")[2].strip()


if __name__ == "__main__":
    multiprocessing.freeze_support()  # each of `simulate`'s workers starts here too
    sys.exit(main(sys.argv[1:]))
