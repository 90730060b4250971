"""Writes to the terminal. What came from a user's file or keyboard stays plain text."""

import sys

PIPE_WIDTH = 200  # letters; a pipe has no width of its own


def say(text: str = "", style: str = "", wraps: bool = False) -> None:
    """`style` is one of rich's, such as "bold red". rich leaves it out in a pipe.

    Prose `wraps` at the ends of words. A command or a path does not, so that it can be copied.
    """
    from rich.text import Text  # here, because the window starts faster without rich

    show(Text(harmless(text), style), soft_wrap=not (wraps and sys.stdout.isatty()))


def show(thing: object, soft_wrap: bool = False) -> None:
    """Prints one of rich's own objects, such as a table."""
    from rich.console import Console

    console = Console()
    if not console.is_terminal:
        console.width = PIPE_WIDTH
    try:
        console.print(thing, soft_wrap=soft_wrap)
    except SystemExit:  # rich exits with 1 when a pipe is closed, but that is nobody's mistake
        raise BrokenPipeError from None


def complain(text: str) -> None:
    print(harmless(text), file=sys.stderr)


def harmless(text: str) -> str:
    """Spells out control codes, which could otherwise recolour or rewrite the user's terminal."""
    return "".join(c if c.isprintable() or c == "\n" else repr(c)[1:-1] for c in text)
