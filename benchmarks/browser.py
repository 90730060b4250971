"""`python -m benchmarks.browser` prints the site's speed figures. docs/web.md explains them."""

import argparse
import tempfile
from pathlib import Path
from statistics import fmean, median

from playwright.sync_api import Browser, Page

from benchmarks.checkouts import HERE, in_turns, probing
from benchmarks.frames import FRAMES_A_TURN
from benchmarks.scenes import FRAMES, SCENES, WARM_UP
from benchmarks.start_up import ROUNDS
from benchmarks.table import heading, show
from web.builder.site import build
from web.driving import add_code, chromium, in_python, serving

# The menu is up when the page has been through a frame of the game, and has come to the next.
MENU_IS_UP = """() => new Promise((done) => {
    const look = () => document.body.dataset.state == "playing"
        ? requestAnimationFrame(() => requestAnimationFrame(() => done(performance.now())))
        : setTimeout(look, 5);
    look();
})"""
BYTES_BEFORE = """(moment) => performance.getEntries()
    .filter((file) => file.encodedBodySize && file.startTime < moment)
    .reduce((sum, file) => sum + file.encodedBodySize, 0)"""
PLAY_FRAMES = "(count) => new Promise((done) => python.globals.get('probe').play(count, done))"


def main() -> None:
    argparse.ArgumentParser("python -m benchmarks.browser", description=__doc__).parse_args()
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as site:
        build(Path(folder))
        measure_arrival(f"{site}play/")
        with chromium() as browser:
            for scene in SCENES:
                with open_page(browser, f"{site}play/") as page:
                    measure_frames(page, scene)


def open_page(browser: Browser, address: str) -> Page:
    """A first visit, with a picture as large as the desktop's window."""
    page = browser.new_page(viewport={"width": 1280, "height": 770})
    page.goto(address, wait_until="commit")
    page.wait_for_selector("body", state="attached")
    return page


def measure_arrival(address: str) -> None:
    seconds, megabytes = [], []
    for _ in range(ROUNDS):
        with chromium() as browser:  # a new one, which has never compiled this Python
            page = open_page(browser, address)
            moment = page.evaluate(MENU_IS_UP)
            page.wait_for_load_state("networkidle")  # a file counts only once it has all come
            seconds.append(moment / 1000)
            megabytes.append(page.evaluate(BYTES_BEFORE, moment) / 1e6)
    heading(f"A first visit, the median of {ROUNDS}")
    show("asked for before the menu is up", [median(megabytes)], "MB")
    show("until the menu is up", [median(seconds)], "s")


def measure_frames(page: Page, scene: str) -> None:
    page.evaluate(MENU_IS_UP)
    add_code(page, "benchmarks", "tests/shell/samples")
    in_python(page, f"from benchmarks.probes.page import Probe; probe = Probe(game, {scene!r})")
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def spent_by_the_page() -> float:
        figures = {
            it["name"]: it["value"] for it in tools.send("Performance.getMetrics")["metrics"]
        }
        return float(figures["ThreadTime"]) * 1000

    in_the_page, on_the_desktop = [], []
    with probing(HERE, "play", scene) as desktop:
        desktop.listen()
        desktop.ask(WARM_UP)
        page.evaluate(PLAY_FRAMES, WARM_UP)
        for _, is_the_pages_turn in in_turns(2, FRAMES // FRAMES_A_TURN):
            if is_the_pages_turn:
                before = spent_by_the_page()
                page.evaluate(PLAY_FRAMES, FRAMES_A_TURN)
                in_the_page.append((spent_by_the_page() - before) / FRAMES_A_TURN)
            else:
                on_the_desktop += [ours for _, ours in desktop.ask(FRAMES_A_TURN)]
    heading(scene)
    show("a mean frame: the page, the desktop", [fmean(in_the_page), fmean(on_the_desktop)], "ms")


main()
