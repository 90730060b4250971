"""Small pieces of HTML. Whatever a maker has named goes through `text`, and so stays text."""

import base64
import html
from collections.abc import Iterable, Sequence

from wickhollow.files.console import harmless
from wickhollow.media.palette import Color


def text(value: object) -> str:
    return html.escape(harmless(str(value)))


def css_color(color: Color) -> str:
    return "#" + bytes(color[:3]).hex()


def embedded(data: bytes, kind: str) -> str:
    """An address that holds the picture itself, so that the page needs no other file."""
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def table(headings: Sequence[str], rows: Iterable[Sequence[object]], kind: str = "") -> str:
    """The first cell of each row is its heading. A wide table scrolls, by keyboard too."""
    head = "".join(f'<th scope="col">{text(heading)}</th>' for heading in headings)
    body = ""
    for first, *rest in rows:
        cells = "".join(f"<td>{text(cell)}</td>" for cell in rest)
        body += f'<tr><th scope="row">{text(first)}</th>{cells}</tr>\n'
    return (
        f'<div class="scrolls" tabindex="0"><table class="{kind}">'
        f"<thead><tr>{head}</tr></thead><tbody>\n{body}</tbody></table></div>"
    )


def section(title: str, note: str, body: str, wide: bool = False) -> str:
    return (
        f'<section class="{"wide" if wide else ""}"><h2>{text(title)}</h2>'
        f'<p class="note">{text(note)}</p>\n{body}</section>\n'
    )


def plot(svg: bytes, description: str, numbers: str) -> str:
    """A plot, with its numbers in a table beneath for those who cannot see it."""
    return (
        f'<div class="scrolls" tabindex="0">'
        f'<img class="plot" src="{embedded(svg, "svg+xml")}" alt="{text(description)}"></div>'
        f"<details><summary>The numbers</summary>{numbers}</details>"
    )
