import pytest

from wickhollow.cli import ADVENTURES
from wickhollow.core.geometry import CANVAS, Vec
from wickhollow.files.home import Home
from wickhollow.files.records import Record
from wickhollow.files.settings import Settings
from wickhollow.media.bindings import EVERYWHERE
from wickhollow.shell.screens.credits import CREDITS


def labels(player):
    return [button.label for button in player.screen.menu.buttons]


def button(player, label):
    return next(button for button in player.screen.menu.buttons if button.label == label)


def test_the_main_menu_and_the_pause_menu(player):
    assert labels(player)[:3] == ["Start Game", "Options", "Quit"]
    player.tap("escape")
    assert player.screen_name == "TitleScreen"
    player.start("crawl")
    player.tap("escape")
    assert labels(player) == ["Resume Game", "Options", "Controls", "Save and leave", "Quit"]
    player.choose("Quit")
    assert player.app.screens == []


@pytest.mark.parametrize("name", ADVENTURES)
def test_each_adventure_starts_from_its_card_and_shows_its_controls_once(player, name):
    player.choose("Start Game")
    assert labels(player)[0] == "The Crawl"
    player.choose(ADVENTURES[name].title)
    assert player.screen_name == "ControlsScreen"
    screen, font = player.screen, player.app.media.small
    assert CANVAS.contains(screen.panel.corner)
    for keys, text in screen.rows:
        assert "{" not in "".join(keys) + text
        assert font.width(text) <= 256
    player.tap("enter", "escape")
    player.choose("Save and leave")
    player.choose("Start Game")
    player.choose(ADVENTURES[name].title)
    player.choose("Continue")
    if ADVENTURES[name].real_time:
        assert player.screen_name == "WaitingScreen"
        player.tap("enter")
    assert player.screen_name == "PlayScreen"


@pytest.mark.parametrize("name", ADVENTURES)
def test_each_cards_words_fit(player, name):
    font, adventure = player.app.media.small, ADVENTURES[name]
    assert len(font.wrap(adventure.title, 104)) <= 2
    assert len(font.wrap(adventure.blurb, 104)) <= 5


@pytest.mark.parametrize("name", ADVENTURES)
def test_no_key_starts_with_two_jobs(name):
    keys = [key for action in ADVENTURES[name].stage().actions + EVERYWHERE for key in action.keys]
    keys = [key.removeprefix("letter ") for key in keys]
    assert len(keys) == len(set(keys))


@pytest.mark.parametrize(
    "path", [[], ["Start Game"], ["Options"], ["Options", "Keys…"], ["Records"]]
)
@pytest.mark.parametrize("pad", ["", "pad "])
def test_every_button_can_be_reached_without_the_mouse(player, path, pad):
    for label in path:
        player.choose(label)
    menu = player.screen.menu
    reached = [menu.focus]
    for start in reached:
        for way in ("up", "down", "left", "right"):
            menu.focus = start
            player.tap(pad + way)
            if menu.focus not in reached:
                reached.append(menu.focus)
    assert len(reached) == len(menu.buttons)


def test_a_press_that_slides_off_a_button_does_not_choose_it(player):
    player.drag(button(player, "Quit").area.center, Vec(5, 5))
    assert player.screen_name == "TitleScreen"


def test_options_are_remembered(player, home):
    player.choose("Options")
    volume = button(player, "Volume").track
    player.drag(volume.center, volume.corner + Vec(volume.width / 4, 90))
    player.tap("down", "left", "down", "left", "left", "down", *["left"] * 12, "down", "left")
    player.tap("down", "enter", "down", "enter")
    player.choose("Back")
    expected = Settings(False, 25, 65, 90, speed=50, damage_taken=95, shake=False, flashes=False)
    assert Home(home).read("settings", Settings) == expected


def test_a_rebound_key_works_is_shown_and_is_remembered(player, home):
    player.choose("Options")
    player.choose("Keys…")
    player.choose("Crawl")
    player.choose("I")
    player.tap("e")
    assert player.screen.message == "E was in use for “Open, take, read”, which is now I."
    player.tap("escape", "escape")
    assert Home(home).read("settings", Settings).keys["crawl.inventory"] == ["e", "tab"]
    state = player.start("crawl")
    player.tap("i")
    assert not state.inventory_open
    player.tap("e")
    assert state.inventory_open
    player.tap("e", "escape")
    player.choose("Controls")
    assert (["E"], "Inventory: drag gear onto the hero") in player.screen.rows


def test_the_pause_key_cannot_take_an_adventures_key_and_keys_can_be_reset(player):
    player.choose("Options")
    player.choose("Keys…")
    player.choose("Esc")
    player.tap("e")
    assert player.screen.message == "E is in use for “Open, take, read”."
    player.choose("Esc")
    player.tap("f9")
    assert "F9" in labels(player)
    player.choose("Reset all keys")
    player.tap("enter")  # it asks first, and the first answer is the safe one
    assert "F9" in labels(player)
    player.choose("Reset all keys")
    player.choose("Reset them")
    assert "Esc" in labels(player)


def test_start_game_opens_on_the_run_that_was_saved_last(player):
    for name in ("duel", "tower"):
        player.start(name)
        player.tap("escape")
        player.choose("Save and leave")
    player.choose("Start Game")
    assert player.screen.menu.focus.label == ADVENTURES["tower"].title


def test_the_records_open_on_the_page_with_the_newest(player):
    for name, date in (("duel", "2026-12-24"), ("town", "2026-12-25")):
        player.app.keeper.records.add(name, Record(1, 1, True, "Won", date))
    player.choose("Records")
    assert player.screen.title == "Records: The Town"


def test_the_credits_name_the_designs(player):
    player.choose("Credits")
    player.wait(0.4)
    words = " ".join(line for lines in CREDITS.values() for line in lines)
    for design in ("RPG Example", "Battle of Magic", "Allen and Bob", "Squirrel", "text roguelike"):
        assert design in words
    assert "our own" in words


@pytest.mark.parametrize("name", ADVENTURES)
def test_pausing_stops_the_game(player, monkeypatch, name):
    player.start(name)
    run = player.screen.run
    for pause in (lambda: player.tap("pad start"), player.screen.on_focus_lost):
        pause()
        before = run.ticks
        player.wait(0.5)
        assert (player.screen_name, run.ticks) == ("PauseScreen", before)
        player.tap("pad start")
        assert player.screen_name == "PlayScreen"


def test_assists_take_effect_in_mid_run_and_are_marked(player):
    state = player.start("crawl")
    assert (player.screen.speed(), player.screen.run.assisted) == (1, False)
    player.app.keeper.settings.speed = 50
    player.app.keeper.settings.damage_taken = 25
    player.tick()
    assert (player.screen.speed(), state.setup.damage_taken) == (0.5, 25)
    state.killed_by = "Rat"
    player.tick()
    assert player.app.keeper.records.best_scores("crawl")[0].assisted


@pytest.mark.parametrize("name", ADVENTURES)
def test_every_adventures_keys_fit_on_their_page(player, name):
    player.choose("Options")
    player.choose("Keys…")
    for page in player.screen.pages:
        player.screen.turn_to(page)
        assert all(
            player.screen.panel.contains(one.area.center) for one in player.screen.menu.buttons
        )
    for action in ADVENTURES[name].stage().actions:
        assert player.app.media.small.width(action.label) <= 122


def test_the_xrays_freeze_keeps_every_command_and_a_held_key_counts_once(player, monkeypatch):
    player.start("crawl")
    player.tap("f3", "f4", "e")
    player.press("d")
    player.tick(10)
    player.release("d")
    player.tap("e", "space")
    given = []
    monkeypatch.setattr(player.screen.current, "step", lambda sent: given.extend(sent) or [])
    player.tap("f5")
    names = [type(command).__name__ for command in given]
    assert names == ["Interact", "Steer", "Interact", "Attack"]
