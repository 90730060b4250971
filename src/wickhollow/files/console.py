"""Writes to the terminal. What came from a user's file or keyboard stays plain text."""

import sys


def say(text: str = "", style: str = "") -> None:
    """`style` is one of rich's, such as "bold red". rich leaves it out in a pipe."""
    from rich.console import Console  # here, because the window starts faster without it
    from rich.text import Text

    Console().print(Text(harmless(text), style), soft_wrap=True)


def complain(text: str) -> None:
    print(harmless(text), file=sys.stderr)


def harmless(text: str) -> str:
    """Spells out control codes, which could otherwise recolour or rewrite the user's terminal."""
    return "".join(c if c.isprintable() or c == "\n" else repr(c)[1:-1] for c in text)
