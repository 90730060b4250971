"""Finds and opens the files that make up one map, each of them once."""

import json
from functools import lru_cache
from pathlib import Path
from typing import Any

from wickhollow.core.problems import Problem
from wickhollow.files import limits
from wickhollow.files.images import check_image
from wickhollow.files.reading import find_file, read_bytes, read_text
from wickhollow.files.tiled.entry import Entry
from wickhollow.files.tiled.xml_form import UNFINISHED, read_xml

TOO_DEEP = f"is nested deeper than the limit of {limits.NESTING}; use fewer levels"
TILESETS_KEPT = 4


class Sources:
    def __init__(self) -> None:
        self.budget = limits.Budget()
        self.documents: dict[Path, Entry] = {}
        self.texts: dict[Path, str] = {}
        self.image_sizes: dict[Path, tuple[int, int]] = {}
        self.found: dict[tuple[Path, str], Path] = {}

    def files(self) -> list[Path]:
        return [*self.documents, *self.image_sizes]

    def find(self, entry: Entry, key: str, what: str) -> Path:
        """The file that `entry` names. The path starts at the folder of the entry's own file."""
        name = entry.text(key)
        if (entry.file, name) not in self.found:
            entry.spend(limits.FILES, 1)
            try:
                file = find_file(entry.file.parent, name.replace("\\", "/"))
            except OSError:  # a name too long for this system, or a folder that we may not read
                file = None
            except Problem as problem:
                raise entry.problem(problem.cause) from None
            if file is None or not file.is_file():
                fix = "put the file there, or open this one in Tiled and locate it"
                raise entry.problem(f"the {what} {name[:200]!r} is missing; {fix}")
            self.found[entry.file, name] = file
        return self.found[entry.file, name]

    def document(self, file: Path, kind: str) -> Entry:
        """`kind` is what the file has to be: a map, a tileset or a template."""
        if file not in self.documents:
            self.documents[file] = Entry(self.parse(file, kind), file, "", self.budget)
        document = self.documents[file]
        found = document.text("type", kind)  # old JSON files do not say
        if found != kind:
            raise document.problem(f"is a {found[:40]!r} file, not a Tiled {kind}; choose a {kind}")
        return document

    def parse(self, file: Path, kind: str) -> dict[str, Any]:
        text = read_text(file, limits.FILE_MEGABYTES).lstrip()
        self.budget.spend(limits.TEXT, len(text), file)
        self.budget.spend(limits.TAGS, sum(text.count(mark) for mark in "<[{"), file)
        self.budget.spend(limits.VALUES, text.count("=") + text.count('":'), file)
        self.texts[file] = text
        return parse_tileset(text, file) if kind == "tileset" else parse_text(text, file)

    def image_size(self, file: Path) -> tuple[int, int]:
        if file not in self.image_sizes:
            data = read_bytes(file, limits.FILE_MEGABYTES)
            self.budget.spend(limits.IMAGE_BYTES, len(data), file)
            self.image_sizes[file] = check_image(data, file, self.budget)
        return self.image_sizes[file]


@lru_cache(maxsize=TILESETS_KEPT)
def parse_tileset(text: str, file: Path) -> dict[str, Any]:
    """Many maps share a tileset, so `lru_cache` keeps the result until the text changes."""
    return parse_text(text, file)


def parse_text(text: str, file: Path) -> dict[str, Any]:
    try:
        if text.startswith("<"):
            return read_xml(text, file)
        if text.startswith("{"):
            return read_json(text, file)
    except RecursionError:
        raise Problem(TOO_DEEP, file) from None
    cause = "is neither XML nor JSON" if text else "is empty"
    raise Problem(f"{cause}; save it from Tiled in one of those two formats", file)


def read_json(text: str, file: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(text))
    except json.JSONDecodeError as error:
        cause = f"is not valid JSON ({error.msg}): {UNFINISHED}"
        raise Problem(cause, file, f"line {error.lineno}") from None
    except ValueError:
        raise Problem(f"holds a number of thousands of digits: {UNFINISHED}", file) from None
