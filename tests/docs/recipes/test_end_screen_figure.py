"""docs/recipes/end-screen-figure.md, followed and played."""

from tests.docs.pages import RECIPES, read
from tests.player import Player
from wickhollow.files.home import usual_folder
from wickhollow.media.window import Window


def dash_twice_and_lose():
    player = Player(Window(), usual_folder())
    state = player.start("tower")
    player.tap("x", "x")  # the second is too soon
    player.wait(3)
    player.tap("x")
    state.hero.health = 1
    player.wait_until(lambda: player.screen_name == "EndScreen", seconds=60)
    player.app.draw()
    return player.screen.figures


def test_the_end_screen_counts_dashes_and_not_presses(game, window):
    game.follow("end-screen-figure")
    assert game.measure(dash_twice_and_lose)["Dashes"] == "2"


def test_every_recipe_is_in_the_index():
    assert all(f"({page.name})" in read(page.with_name("README.md")) for page in RECIPES)
