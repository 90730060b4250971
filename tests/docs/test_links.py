"""Every relative link and picture in every Markdown file leads somewhere."""

import os
import re
from pathlib import Path
from urllib.parse import unquote

import pytest

from tests.docs.pages import LINK, TOP, read

MOST_PICTURE_BYTES = 5_000_000  # every clone pays for them
NOT_OURS = ("build", "dist", "node_modules")


def markdown_files():
    for folder, folders, files in os.walk(TOP):
        folders[:] = sorted(it for it in folders if it[0] != "." and it not in NOT_OURS)
        yield from (Path(folder, name) for name in sorted(files) if name.endswith(".md"))


def prose(page):
    return re.sub(r"^```.*?^```", "", read(page), flags=re.MULTILINE | re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", it.strip().lower()).replace(" ", "-") for it in headings}


def broken_links(page):
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    targets = LINK.findall(text) + re.findall(r'(?:src|href)="([^"]+)"', text)
    targets += re.findall(r"^\[[^]]+\]: (\S+)", text, re.MULTILINE)
    return [it for it in targets if not re.match(r"\w+:", it) and not resolves(page, it)]


def resolves(page, target):
    path, _, anchor = unquote(target).partition("#")
    file = page.parent / path if path else page
    return file.exists() and (not anchor or file.suffix != ".md" or anchor in anchors(file))


@pytest.mark.parametrize("page", list(markdown_files()), ids=lambda it: str(it.relative_to(TOP)))
def test_links_and_pictures_resolve(page):
    assert broken_links(page) == []


def test_a_missing_file_picture_or_heading_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# The X-ray\n[a](page.md#the-x-ray) [b](https://example.org) `[c](code)`\n"
        '[d](gone.md) ![e](gone.png) [f](#gone) <img src="gone.gif">\n'
    )
    assert broken_links(page) == ["gone.md", "gone.png", "#gone", "gone.gif"]


def test_the_pictures_stay_small():
    sizes = [file.stat().st_size for file in (TOP / "docs" / "pictures").iterdir()]
    assert sum(sizes) < MOST_PICTURE_BYTES
