"""Turns the course, the makers' guide and all that they link to into pages."""

import html
import itertools
import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from web.builder.archives import Files
from web.builder.tools import REPOSITORY

RELEASE = "@RELEASE@"  # stands for the release's folder, whose name is not known until the end
FRONT_PAGES = {"course/README.md": "learn/index.html", "docs/making.md": "make/index.html"}
LANGUAGES = {".py": "python", ".toml": "toml"}  # files that are shown as they are
PIECE_HEADING = re.compile(r"(<strong>(?:Create|Add to|Change)[a-z ]*)<code>(\w+\.py)</code>")


@dataclass
class Article:
    source: str  # its path in the repository
    title: str
    html: str


@dataclass
class Reader:
    articles: dict[str, Article] = field(default_factory=dict)  # by their path in the site
    pictures: Files = field(default_factory=dict)
    wanted: list[str] = field(default_factory=lambda: list(FRONT_PAGES))

    def read_all(self) -> None:
        for source in self.wanted:  # which grows, as links are found
            text = (REPOSITORY / source).read_text("utf-8")
            if language := LANGUAGES.get(PurePosixPath(source).suffix):
                page = f"<h1>{html.escape(source)}</h1>{code_block(text, language)}"
                self.articles[page_of(source)] = Article(source, PurePosixPath(source).name, page)
            else:
                self.articles[page_of(source)] = self.read_markdown(source, text)

    def read_markdown(self, source: str, text: str) -> Article:
        markdown = MarkdownIt("commonmark", {"highlight": code_block}).enable("table")
        tokens = markdown.parse(text)
        headings = []
        for token, following in itertools.pairwise(tokens):
            if token.type == "heading_open":
                headings.append(following.content)
                token.attrs["id"] = re.sub(r"[^\w -]", "", following.content.lower()).replace(
                    " ", "-"
                )
        for token in inline_tokens(tokens):
            if token.type == "image":
                self.take_picture(token, source)
            elif token.type == "link_open":
                self.follow_link(token, source)
        page = markdown.renderer.render(tokens, markdown.options, {})
        if is_chapter(source):
            page = PIECE_HEADING.sub(r'\1<button data-file="\2" title="Open it">\2</button>', page)
        return Article(source, headings[0], page)

    def take_picture(self, token: Token, source: str) -> None:
        file = beside(source, str(token.attrs["src"]))
        self.pictures[file] = (REPOSITORY / file).read_bytes()
        token.attrs.update(src=f"{RELEASE}/{file}", loading="lazy")

    def follow_link(self, token: Token, source: str) -> None:
        link = urlsplit(str(token.attrs["href"]))
        if link.scheme or not link.path:
            return
        file = beside(source, link.path)
        if not file.endswith((".md", *LANGUAGES)):
            del token.attrs["href"]  # a folder, say, which the site does not have
            return
        if file not in self.wanted:
            self.wanted.append(file)
        path = posixpath.relpath(page_of(file), posixpath.dirname(page_of(source)) or ".")
        token.attrs["href"] = path + (f"#{link.fragment}" if link.fragment else "")


def inline_tokens(tokens: list[Token]) -> Iterator[Token]:
    for token in tokens:
        yield from token.children or []


def beside(source: str, link: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(source), unquote(link)))


def is_chapter(source: str) -> bool:
    return re.fullmatch(r"course/\d\d-.*\.md", source) is not None


def page_of(source: str) -> str:
    if is_chapter(source):
        return f"learn/{PurePosixPath(source).stem}.html"
    return FRONT_PAGES.get(source) or f"read/{source.removesuffix('.md')}.html"


def code_block(code: str, language: str, _options: str = "") -> str:
    """In a diff, each line's mark is drawn by the style sheet, so that copying leaves it out."""
    if language != "diff":
        return f'<pre tabindex="0"><code>{coloured(code, language)}</code></pre>'
    kinds = {"+": "ins", "-": "del"}
    lines = [(kinds.get(line[:1], "span"), line[1:]) for line in code.splitlines()]
    rows = "".join(f"<{tag}>{coloured(text, 'python')}</{tag}>" for tag, text in lines)
    return f'<pre tabindex="0" class="diff"><code>{rows}</code></pre>'


def coloured(code: str, language: str) -> str:
    if language not in LANGUAGES.values():
        return html.escape(code)
    return str(highlight(code, get_lexer_by_name(language), HtmlFormatter(nowrap=True)))
