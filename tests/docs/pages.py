"""Reads the code blocks of the lessons. The paragraph above a block says which file it is about."""

import re
import textwrap
from dataclasses import dataclass
from pathlib import Path

TOP = Path(__file__).parents[2]
LESSONS = sorted((TOP / "docs" / "lessons").glob("[0-9]*.md"))
RECIPES = sorted(set((TOP / "docs" / "recipes").glob("*.md")) - {TOP / "docs/recipes/README.md"})

BLOCK = re.compile(r"((?:^.+\n)+)\n```(python|toml|diff)\n((?s:.*?))^```", re.MULTILINE)
LINK = re.compile(r"\]\(([^)\s]+)\)")


@dataclass
class Block:
    page: Path
    line: int
    introduction: str
    language: str
    code: str
    is_solution: bool

    def __str__(self):
        return f"{self.page.relative_to(TOP).as_posix()}:{self.line}"

    @property
    def source(self):
        links = LINK.findall(self.introduction)
        assert links, f"{self}: end the paragraph above this code with a link to its file"
        return (self.page.parent / links[-1]).resolve()

    def side(self, sign):
        """A diff's lines as they are before ("-") or after ("+") it."""
        return "".join(line[1:] for line in self.code.splitlines(True) if line[0] in (" ", sign))


def read(file):
    return file.read_text(encoding="utf-8")


def blocks(page):
    text = read(page)
    return [
        Block(
            page,
            text.count("\n", 0, match.start(3)) + 1,
            *match.groups(),
            is_solution=text.rfind("<details>", 0, match.end())
            > text.rfind("</details>", 0, match.end()),
        )
        for match in BLOCK.finditer(text)
    ]


def stretches(text, length):
    """Every run of `length` lines, without the indentation that they share."""
    lines = text.splitlines(True)
    return [textwrap.dedent("".join(lines[at : at + length])) for at in range(len(lines))]
