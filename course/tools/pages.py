"""Reads the pieces of code in the chapters, and applies them. Needs only the standard library.

A piece is a line in bold that names a file and a place, and then a block of code:

    **Create `main.py`:**                       a python block: the whole file so far
    **Add to the end of `main.py`:**            a python block
    **Add to `main.py`, above `def main`:**     a python block, put before that function or class
    **Change `main.py`, in `main`:**            a diff block, whose old lines occur just once

Pieces below a chapter's "Exercise" heading are its solution, and no later chapter builds on them.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

COURSE = Path(__file__).resolve().parents[1]
PROGRAM = COURSE / "little_crawl"
PIECE = re.compile(
    r"^\*\*(Create|Add to the end of|Add to|Change) `([\w.]+)`(?:, (.+))?:\*\*\n\n"
    r"```(?:python|diff)\n((?s:.*?))^```$",
    re.MULTILINE,
)

Files = dict[str, str]  # a program: the text of each file, by name


class CourseError(Exception):
    """Something to tell the user in plain words."""


@dataclass
class Piece:
    page: str
    line: int
    verb: str
    file: str
    place: str
    code: str

    def __str__(self) -> str:
        return f"{self.page}:{self.line}"

    def side(self, sign: str) -> str:
        """A diff's lines as they are before ("-") or after ("+") it."""
        lines = [line or " " for line in self.code.splitlines()]
        return "".join(line[1:] + "\n" for line in lines if line[0] in (" ", sign))

    def apply(self, files: Files) -> None:
        if (self.file in files) == (self.verb == "Create"):
            raise CourseError(f"{self}: {self.file} must be created first, and only once")
        if self.verb == "Create":
            files[self.file] = self.code
        elif self.verb == "Add to the end of":
            files[self.file] += "\n\n" + self.code
        elif self.verb == "Add to":
            below = self.place.split("`")[1]
            self.replace(files, rf"(?=(?:@.+\n)?{re.escape(below)}\b)(?<=\n\n)", self.code + "\n\n")
        else:
            self.replace(files, re.escape(self.side("-")), self.side("+"))

    def replace(self, files: Files, pattern: str, new: str) -> None:
        text, count = re.subn("^" + pattern, lambda _: new, files[self.file], flags=re.MULTILINE)
        if count != 1:
            raise CourseError(f"{self}: the place is found {count} times in {self.file}")
        files[self.file] = text


@dataclass
class Chapter:
    number: int
    page: Path
    text: str
    pieces: list[Piece]
    solution: list[Piece]


def read_chapter(page: Path) -> Chapter:
    chapter = Chapter(int(page.name[:2]), page, page.read_text(encoding="utf-8"), [], [])
    for match in PIECE.finditer(chapter.text):
        before = chapter.text[: match.start()]
        line = before.count("\n") + 1
        piece = Piece(page.name, line, match[1], match[2], match[3] or "", match[4])
        (chapter.solution if "\n## Exercise" in before else chapter.pieces).append(piece)
    return chapter


def chapters() -> list[Chapter]:
    return [read_chapter(page) for page in sorted(COURSE.glob("[0-9][0-9]-*.md"))]


def program_after(number: int) -> Files:
    """The files that the reader has typed by the end of a chapter."""
    files: Files = {}
    for chapter in chapters()[:number]:
        for piece in chapter.pieces:
            piece.apply(files)
    return files


def ready_made() -> dict[str, bytes]:
    """Chapter 0: what the reader is given."""
    found = [PROGRAM / "clicks.py", *sorted((PROGRAM / "assets").rglob("*.*"))]
    return {file.relative_to(PROGRAM).as_posix(): file.read_bytes() for file in found}


def write(number: int, folder: Path) -> None:
    """Writes the program as it stands after a chapter: all of it or, over a changed file, none."""
    files = ready_made() | {name: text.encode() for name, text in program_after(number).items()}
    there = [name for name in files if (folder / name).exists()]
    changed = [name for name in there if (folder / name).read_bytes() != files[name]]
    if changed:
        raise CourseError(
            f"Nothing was written, because {folder} has its own {', '.join(changed)}."
            " Name a new folder, and compare the two."
        )
    for name, data in files.items():
        if name not in there:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
