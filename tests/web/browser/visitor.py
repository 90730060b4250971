"""Someone with a browser. All their clicks, keys and touches go in through Chromium's own input."""

import io
import json
import time

from PIL import Image, ImageStat
from playwright.sync_api import expect

from web.driving import add_code, in_python

PATIENCE = 180_000  # milliseconds; only a failing test ever waits this long
WIDTH, HEIGHT = 640, 360

# Lets a script in the page's Python stop, ask for a hand, and go on when it has been given.
GO_BETWEEN = """() => {
    let tell, fail, resume;
    const step = (go) => new Promise((...ends) => { [tell, fail] = ends; go(); });
    window.askForAHand = (words) => new Promise((done) => { resume = done; tell(words); });
    window.carryOn = () => step(resume);
    window.begin = (code) =>
        step(() => python.runPythonAsync(code).then(() => tell(null), (error) => fail(error)));
}"""

# The game takes a warning down after a few seconds, and a slow test could miss it.
KEEP_WARNINGS_UP = """
    Object.defineProperty(window, "python", { configurable: true, set(value) {
        Object.defineProperty(window, "python", { value });
        value.runPython("from wickhollow.shell import app; app.WARNING_TICKS = 10**9");
    }});
"""


class Visitor:
    def __init__(self, context, site):
        self.context, self.site = context, site
        self.requests = []
        context.on("request", lambda request: self.requests.append(request.url))
        context.add_init_script(KEEP_WARNINGS_UP)
        self.new_tab()

    def new_tab(self):
        self.page = self.context.new_page()
        self.chromium = self.context.new_cdp_session(self.page)
        return self.page

    def close_tab(self):
        """As a player closes one, so that the page hears of it."""
        with self.page.expect_event("close"):
            self.page.close(run_before_unload=True)

    def open(self, path):
        self.page.goto(self.site + path)
        self.wait_for_the_game()

    def wait_for_the_game(self):
        self.page.wait_for_selector("body.play:not([data-state=loading])")
        assert self.page.text_content("#notice-text") == ""
        self.wait_until("game.app.age > 0")

    def python(self, code):
        return in_python(self.page, code)

    def wait_until(self, condition):
        has_come = "(code) => document.body.dataset.state != 'playing' || python.runPython(code)"
        try:
            self.page.wait_for_function(has_come, arg=f"bool({condition})")
        finally:
            assert self.page.text_content("#notice-text") == ""

    def wait_for(self, screen):
        self.wait_until(f"type(game.app.screens[-1]).__name__ == {screen!r}")

    def wait_for_the_game_to_say(self, text):
        self.wait_until(f"any({text!r} in it for it in game.app.keeper.home.warnings)")

    def expect_warning(self, text):
        expect(self.page.locator("#warning:visible")).to_contain_text(text)

    def on_page(self, x, y):
        """From the game's pixels to the page's."""
        box = self.page.locator("#screen").bounding_box()
        across, down = (x + 0.5) / WIDTH, (y + 0.5) / HEIGHT
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def choose(self, label):
        """Clicks the button of the game's top menu that begins with this label."""
        buttons = "getattr(getattr(game.app.screens[-1], 'menu', None), 'buttons', [])"
        places = f"[it.area.center for it in {buttons} if it.label.startswith({label!r})]"
        self.wait_until(places)
        self.page.mouse.click(*self.on_page(*self.python(f"at = {places}[0]; at.x, at.y")))

    def brightness(self):
        picture = Image.open(io.BytesIO(self.page.locator("#screen").screenshot()))
        return ImageStat.Stat(picture.convert("L")).mean[0]

    def drop(self, file):
        data = {"items": [], "files": [str(file)], "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            event = {"type": kind, "x": 400, "y": 300, "data": data}
            self.chromium.send("Input.dispatchDragEvent", event)

    def pick(self, button, file):
        with self.page.expect_file_chooser() as chooser:
            self.page.click(button)
        chooser.value.set_files(file)

    def download(self, button):
        with self.page.expect_download() as download:
            self.page.click(button)
        return download.value.path()

    # Scripts that run inside the page

    def take_over(self):
        add_code(self.page, "tests", "course/tools")
        self.page.evaluate(GO_BETWEEN)
        self.python("from tests.web.browser import inside; inside.hold_the_loop(game)")
        self.began = time.time()

    def lend_hands(self, code):
        """Runs code inside the page, and does whatever its player asks for."""
        words = self.page.evaluate("(code) => begin(code)", code)
        while words:
            self.use_hands(*json.loads(words))
            words = self.page.evaluate("carryOn()")

    def use_hands(self, seconds, verb, *what):
        match verb, what:
            case "move", (x, y):
                self.page.mouse.move(*self.on_page(x, y))
            case (("down" | "up"), ("mouse left" | "mouse right" | "mouse middle" as button,)):
                getattr(self.page.mouse, verb)(button=button.removeprefix("mouse "))
            case (("down" | "up"), (code,)):
                getattr(self.page.keyboard, verb)(code)
            case "tap", (selector,):
                self.page.tap(selector)
            case _:
                points = [dict(zip("xy", self.on_page(*what), strict=True))] if what else []
                # Whether two taps are a double one must go by the game's time, and not by ours.
                event = {"type": verb, "touchPoints": points, "timestamp": self.began + seconds}
                self.chromium.send("Input.dispatchTouchEvent", event)
