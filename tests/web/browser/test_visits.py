"""Whole visits, with the page's own loop running: arriving, leaving, coming back, and bad luck."""

import zipfile

import pytest
from playwright.sync_api import expect

from wickhollow.cli import ADVENTURES
from wickhollow.core.adventure import Setup
from wickhollow.files.home import Home
from wickhollow.shell.keeper import Keeper
from wickhollow.shell.run import new_run

STATE = "game.app.screens[0].run.state"
PLACE = f"[{STATE}.hero.position.x, {STATE}.hero.position.y]"
HEAR_THE_MUSIC = """
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () { window.heard = this; start.call(this); };
"""
PLUG_IN_A_PAD = """() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    window.pad = { index: 0, buttons, axes: [0, 0, 0, 0] };
    navigator.getGamepads = () => [pad];
}"""
FILL_THE_STORAGE = """() => {
    for (let size = 2 ** 20, count = 0; size >= 1; count++) {
        try { localStorage.setItem(count, "x".repeat(size)); } catch { size /= 2; }
    }
}"""
REFUSE_STORAGE = """
    for (const name of ["localStorage", "indexedDB"]) {
        Object.defineProperty(window, name, { get() { throw new DOMException("refused"); } });
    }
"""


def test_from_the_first_page_by_keys_to_a_menu_with_music_a_pad_and_fullscreen(visitor):
    page = visitor.page
    page.add_init_script(HEAR_THE_MUSIC)
    page.goto(visitor.site)
    expect(page.locator("header a b")).to_have_text(["Play", "Learn", "Make"])
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    visitor.wait_for_the_game()
    assert page.evaluate("progress.value == progress.max && progress.max > 5e6")

    page.keyboard.press("Enter")
    visitor.wait_for("ChooseScreen")
    page.wait_for_function("() => window.heard?.buffer.duration > 0")

    page.evaluate(PLUG_IN_A_PAD)
    page.evaluate("pad.buttons[1].pressed = true")  # B goes back
    visitor.wait_for("TitleScreen")

    visitor.choose("Options")
    visitor.choose("Fullscreen")
    page.wait_for_function("() => document.fullscreenElement")
    page.evaluate("document.exitFullscreen()")
    visitor.wait_until("not game.app.keeper.settings.fullscreen")


def test_a_run_outlasts_a_reload_a_second_tab_and_closing(visitor):
    visitor.open("play/?adventure=Crawl&seed=7")
    assert visitor.python(f"{STATE}.setup.seed") == 7
    visitor.choose("Begin")
    visitor.wait_for("PlayScreen")
    place = walk(visitor, "KeyD")
    visitor.page.reload()
    continue_at(visitor, place)

    visitor.page.keyboard.press("Enter")
    visitor.wait_for("PlayScreen")
    place = walk(visitor, "KeyA")
    first = visitor.page
    first.focus("#open-saves")  # a test's tabs never lose the focus to each other
    visitor.new_tab().goto(first.url)
    expect(first.locator("#notice-title")).to_have_text("Open in another tab")
    continue_at(visitor, place)

    visitor.page.keyboard.press("Enter")
    visitor.wait_for("PlayScreen")
    place = walk(visitor, "KeyD")
    address = first.url
    visitor.close_tab()
    visitor.page = first
    visitor.close_tab()  # last, so that it would win if it still saved
    visitor.new_tab().goto(address)
    continue_at(visitor, place)


def walk(visitor, key):
    """Gives the place where the hero comes to rest."""
    start = visitor.python(PLACE)
    visitor.page.keyboard.down(key)
    visitor.wait_until(f"{PLACE} != {start}")
    visitor.page.keyboard.up(key)
    visitor.wait_until("not game.app.queue.last.down")
    visitor.wait_until(f"game.app.age > {visitor.python('game.app.age') + 10}")
    return visitor.python(PLACE)


def continue_at(visitor, place):
    visitor.wait_for_the_game()
    visitor.choose("Continue")
    visitor.wait_for("WaitingScreen")
    assert visitor.python(PLACE) == place


def test_saves_move_from_the_desktop_and_back(visitor, home, tmp_path):
    run = new_run(ADVENTURES["tower"], Setup(41), None)
    Keeper(Home(home), ADVENTURES).save(run)
    (notes := tmp_path / "notes.json").write_text("[]")
    visitor.open("play/?adventure=town&seed=5")
    visitor.page.click("#open-saves")
    visitor.pick("#import", notes)
    expect(visitor.page.locator("#saves-trouble")).to_contain_text("notes.json: holds no saves")
    with visitor.page.expect_navigation():
        visitor.pick("#import", home / "saves" / "tower.json")
    visitor.wait_for_the_game()
    assert visitor.python("game.app.keeper.find_save('tower').state.setup.seed") == 41

    visitor.page.click("#open-saves")
    zipfile.ZipFile(visitor.download("#export")).extractall(tmp_path / "other")
    keeper = Keeper(Home(tmp_path / "other"), ADVENTURES)
    assert keeper.resume(keeper.find_save("tower")).state == run.state
    assert keeper.find_save("town").state.setup.seed == 5
    assert keeper.settings.controls_seen == ["town"]


def test_play_goes_on_with_storage_refused_and_a_link_stays_text(visitor):
    visitor.page.add_init_script(REFUSE_STORAGE)
    visitor.open("play/?adventure=<img src=x>")
    visitor.expect_warning("not keeping your saves")
    visitor.wait_for_the_game_to_say("<img src=x>")
    assert visitor.page.locator("img[src=x]").count() == 0
    visitor.page.click("#warning-close")
    visitor.choose("Start Game")
    visitor.wait_for("ChooseScreen")


def test_play_goes_on_with_storage_full_and_after_the_graphics_are_lost(visitor):
    page = visitor.page
    visitor.open("play/?adventure=crawl")
    page.evaluate(FILL_THE_STORAGE)
    visitor.python("game.app.keeper.settings.controls_seen.append('x' * 1000); game.save()")
    visitor.expect_warning("not keeping your saves")
    page.click("#warning-close")
    visitor.choose("Begin")
    visitor.wait_for("PlayScreen")

    before = visitor.brightness()
    page.evaluate("""() => {
        const card = document.querySelector("canvas").getContext("webgl2");
        window.loser = card.getExtension("WEBGL_lose_context");
        loser.loseContext();
    }""")
    visitor.wait_for("PauseScreen")
    page.evaluate("loser.restoreContext()")
    visitor.wait_until("game.app.had_focus")
    visitor.choose("Resume Game")
    visitor.wait_for("PlayScreen")
    assert visitor.brightness() == pytest.approx(before, rel=0.15)


def test_without_webgl2_it_says_so(visitor):
    visitor.page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    visitor.page.goto(visitor.site + "play/")
    expect(visitor.page.locator("#notice-text")).to_contain_text("no WebGL2")


@pytest.mark.parametrize("answer", [{"status": 404}, {"body": "only its beginning"}])
def test_a_file_that_does_not_arrive_is_named(visitor, answer):
    visitor.page.route("**/game.bin", lambda route: route.fulfill(**answer))
    visitor.page.goto(visitor.site + "play/")
    expect(visitor.page.locator("#notice-text")).to_contain_text("game.bin did not arrive")
    expect(visitor.page.locator("#again")).to_be_focused()
