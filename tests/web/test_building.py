"""The parts of the build that need no Node."""

import posixpath
import re

import pytest

from web.builder import site
from web.builder.reading import RELEASE, Reader
from wickhollow.core.problems import Problem


def test_a_changed_file_gives_the_release_a_new_address(tmp_path):
    pages = {"play/index.html": f"{RELEASE}/play.js"}
    addresses = []
    for game in (b"old", b"new", b"new"):
        site.write_site(tmp_path, pages, {"play.js": b"same", "game.bin": game})
        addresses.append((tmp_path / "play" / "index.html").read_text())
        assert (tmp_path / "play" / addresses[-1]).read_bytes() == b"same"
    assert addresses[0] != addresses[1] == addresses[2]
    assert len(list(tmp_path.glob("release-*"))) == 1


def test_without_node_it_says_so(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Problem, match=r"needs Node\.js"):
        site.build(tmp_path / "site")
    assert not (tmp_path / "site").exists()


def test_it_leaves_a_folder_in_use_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(Problem, match="already holds other files"):
        site.build(tmp_path)


def test_a_folder_that_is_no_pack_gets_no_site(tmp_path):
    (tmp_path / "photos").mkdir()
    with pytest.raises(Problem, match="is not a pack"):
        site.build(tmp_path / "site", tmp_path / "photos")


def test_every_link_between_the_pages_leads_to_one():
    reader = Reader()
    reader.read_all()
    links = [
        posixpath.normpath(posixpath.join(posixpath.dirname(path), link))
        for path, article in reader.articles.items()
        for link in re.findall(r'<a href="(?!https?:)([^"#]+)', article.html)
    ]
    assert "learn/01-the-loop.html" in links
    assert set(links) <= set(reader.articles)
