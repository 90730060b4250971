"""What stays out of a download, though PyInstaller finds it."""

from pathlib import Path

LEFT_OUT = [
    # Only `simulate --report` needs these, and they would double the size.
    "wickhollow.workshop.balance.report",
    "matplotlib",
    "numpy",
    "PIL",
    # Libraries mention these, for things that the game never asks of them.
    "setuptools",
    "distutils",
    "pycparser",
    "tkinter",
    "unittest",
    "pydoc",
    "readline",
    "curses",
    "sqlite3",
    "IPython",
    "attr",
    "yaml",
    # OpenSSL. The game uses no network, and Python can make hashes without it.
    "ssl",
    "_ssl",
    "_hashlib",
]

# Every Linux desktop has X's libraries, and its graphics driver must meet its own, not ours.
# Windows 10 and later have the C runtime.
THE_SYSTEMS = ("libX", "libxcb", "libbsd", "libmd.", "libgcc_s", "api-ms-win-", "ucrtbase")


def is_the_systems(library: str) -> bool:
    return Path(library).name.startswith(THE_SYSTEMS)
