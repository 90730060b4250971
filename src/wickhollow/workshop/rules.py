"""`wickhollow rules`: an adventure's numbers, as the game has read them."""

import json
from pathlib import Path
from typing import Any

from rich import box
from rich.table import Table
from rich.text import Text

from wickhollow.core.adventure import AnyAdventure, Row
from wickhollow.files.console import harmless, show


def show_rules(adventure: AnyAdventure, pack: Path | None, as_json: bool) -> None:
    tables = adventure.tables(adventure.load_content(pack))
    if as_json:
        print(json.dumps(tables, indent=2))
        return
    for title, rows in tables.items():
        show(as_table(title, rows))


def as_table(title: str, rows: list[Row]) -> Table:
    keys = list(dict.fromkeys(key for row in rows for key in row))
    table = Table(title=heading(title), title_justify="left", box=box.SIMPLE_HEAD, pad_edge=False)
    for key in keys:
        table.add_column(heading(key), overflow="fold")
    for row in rows:
        table.add_row(*(Text(harmless(cell(row.get(key)))) for key in keys))
    return table


def heading(key: str) -> Text:
    return Text(harmless(key.replace("_", " ").capitalize()), "bold")


def cell(value: Any) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{value:g}"
        case list() | tuple():
            return ", ".join(cell(part) for part in value)
    return str(value)
