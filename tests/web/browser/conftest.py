"""The site, built once and served from a sub-folder, and Chromium to visit it.

These tests need Node and Chromium, so only `pytest tests/web/browser` runs them. None waits for a
length of time: each waits for something to be true, and fails if it never is.
"""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.web.browser.visitor import PATIENCE, Visitor
from web.builder.site import build
from web.driving import chromium, serving

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def host(tmp_path_factory):
    """A folder, and its address."""
    folder = tmp_path_factory.mktemp("host")
    with serving(folder) as address:
        yield folder, address


@pytest.fixture(scope="session")
def site(host):
    folder, address = host
    build(folder / "our games" / "wickhollow")
    return f"{address}our%20games/wickhollow/"


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


def visiting(browser, site, **device):
    """Someone who has never been here. Whatever they do, no script may fail or call elsewhere."""
    context = browser.new_context(**{"viewport": {"width": 1280, "height": 770}} | device)
    context.set_default_timeout(PATIENCE)
    visitor = Visitor(context, site)
    errors = []
    context.on("weberror", lambda it: errors.append(it.error))
    yield visitor
    context.close()
    assert errors == []
    assert {urlsplit(it).netloc for it in visitor.requests} <= {urlsplit(site).netloc, ""}


@pytest.fixture
def visitor(browser, site):
    yield from visiting(browser, site)


@pytest.fixture(scope="session")
def regular(browser, site):
    """One open game, on a phone held sideways, for tests that need no first visit."""
    phone = {"viewport": {"width": 844, "height": 390}, "has_touch": True, "is_mobile": True}
    for visitor in visiting(browser, site, **phone):
        visitor.open("play/")
        visitor.take_over()
        yield visitor


@pytest.fixture
def inside(regular):
    """That game, begun afresh, with its loop held. See inside.py."""
    regular.python("inside.begin_afresh(game)")
    return regular
