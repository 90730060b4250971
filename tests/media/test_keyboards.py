"""Real keyboard layouts, set with setxkbmap. Keys are pressed by X11's number for their place."""

import subprocess
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wickhollow.cli import ADVENTURES
from wickhollow.files.settings import Settings
from wickhollow.media import bindings
from wickhollow.media.bindings import Action, Bindings
from wickhollow.media.devices import LAYOUT_EVERY

D, CAPS_LOCK, ESCAPE, ISO, NUMPAD_ENTER = 40, 66, 9, 94, 104
GROUPS = {name: adventure.stage().actions for name, adventure in ADVENTURES.items()}
# These are read together with the keys of menus.
WITH_MENUS = ("squirrel.", "crawl.inventory", "crawl.move_item", "crawl.drop_item", "crawl.use_")
BEPO = {"d": "i", "q": "b", "e": "p", "w": "é", "apostrophe": "m", "slash": "f", "i": "d", "p": "j"}


@pytest.fixture
def set_layout(real_player):
    def set_layout(words):
        subprocess.run(["setxkbmap", "-option", "", *words.split()], check=True)
        real_player.app.draw()
        for _ in range(LAYOUT_EVERY):
            real_player.app.poll()

    strike(real_player, ESCAPE)  # the first key makes the virtual keyboard the one in use
    yield set_layout
    set_layout("us")


def strike(player, *keycodes):
    """Returns the names that the game gave to the keys."""
    changes = player.app.queue.changes
    changes.clear()
    player.send(["key", "--delay", 4, *(f"{code:03}" for code in keycodes)])
    player.pump(lambda: sum(bool(it.button) for it in changes) >= 2 * len(keycodes))
    names = [it.button for it in changes if it.is_down]
    player.tick(2 * len(keycodes))
    return names


def assert_shared_out_fairly(keys, group):
    keys.actions = group
    assert all(keys.keys(action) for action in group + bindings.COMMON)
    pairs = [*combinations(group, 2), *combinations(bindings.COMMON, 2)]
    for action in group:
        rivals = bindings.COMMON if action.name.startswith(WITH_MENUS) else bindings.EVERYWHERE
        pairs += [(action, other) for other in rivals]
    for one, other in pairs:
        assert not set(keys.keys(one)) & set(keys.keys(other)), (one.name, other.name)


@pytest.mark.parametrize(
    ("layout", "walk", "inventory"),
    [
        ("fr bepo", "ÉAUI", "Tab"),
        ("fr", "ZQSD", "I"),
        ("us dvorak", ",AOE", "I"),
        ("us colemak", "WARS", "I"),
        ("de neo", "VUIA", "Tab"),
        ("tr f", "GUIE", "Tab"),
        ("ru", "WASD", "I"),
    ],
)
def test_a_new_layout_is_followed_and_no_key_has_two_actions(
    real_player, set_layout, layout, walk, inventory
):
    real_player.start("crawl")
    set_layout(layout)
    keys = real_player.app.media.bindings
    shown = keys.fill("{up}{left}{down}{right} {inventory}", GROUPS["crawl"])
    assert shown == f"{walk} {inventory}"
    before = real_player.state.hero.position
    assert strike(real_player, D) == ["d"]
    assert real_player.state.hero.position.x > before.x and not real_player.state.inventory_open
    for group in GROUPS.values():
        assert_shared_out_fairly(keys, group)


@given(
    st.sampled_from(["crawl", "duel", "squirrel", "tower"]),
    st.lists(st.permutations("wasdexipfmqu"), min_size=2, max_size=2),
    st.lists(st.tuples(st.integers(0, 99), st.integers(0, 1), st.sampled_from("wdipfmq1"))),
)
def test_nor_after_any_rebinding_and_a_change_to_any_layout(name, layouts, changes):
    keys, group = Bindings(Settings()), GROUPS[name]
    keys.layout = dict(zip("wasdexipfmqu", layouts[0], strict=True))
    for number, slot, key in changes:
        page = group if number % 4 else bindings.MENU_ACTIONS[:5]
        keys.rebind(page[number % len(page)], slot, key, page)
    assert_shared_out_fairly(keys, group)
    keys.layout = dict(zip("wasdexipf", layouts[1], strict=False))  # it lacks some letters
    assert_shared_out_fairly(keys, group)


def test_the_players_own_choice_comes_first_and_is_not_rewritten():
    """The first release stored this on Bépo, where it both walked and opened the inventory."""
    keys = Bindings(Settings(keys={"crawl.inventory": ["d", "q"]}))
    keys.layout, keys.actions = BEPO, GROUPS["crawl"]
    assert keys.fill("{inventory} {right}", keys.actions) == "I →"
    assert keys.settings.keys == {"crawl.inventory": ["d", "q"]}


def test_a_game_may_give_two_of_its_actions_one_key():
    keys = Bindings(Settings())
    keys.actions = [Action("game.jump", "Jump", ("j",)), Action("game.swim", "Swim", ("j",))]
    unlisted = Action("game.fly", "Fly", ("j",))
    assert [keys.keys(action) for action in [*keys.actions, unlisted]] == [["j"]] * 3


def test_remapped_keys_do_what_the_system_says(real_player, set_layout):
    set_layout("us -option caps:swapescape")
    assert strike(real_player, CAPS_LOCK, ESCAPE, ESCAPE) == ["escape", "caps lock", "caps lock"]
    set_layout("us -option ctrl:nocaps")
    assert strike(real_player, CAPS_LOCK) == ["left control"]
    set_layout("us colemak")
    assert strike(real_player, CAPS_LOCK) == ["backspace"]


def test_numpad_enter_chooses_unless_it_has_a_job_of_its_own(real_player):
    strike(real_player, NUMPAD_ENTER)
    assert real_player.screen_name == "ChooseScreen"
    keys = real_player.app.media.bindings
    keys.settings.keys["menu.down"] = ["kp enter"]
    assert "kp enter" not in keys.buttons(bindings.CONFIRM)


def test_the_iso_key_and_the_side_buttons_can_be_bound(real_player):
    player = real_player
    player.choose("Options")
    player.choose("Keys…")
    player.choose("F3")
    strike(player, ISO)
    for label, button in (("F4", 8), ("F5", 9)):
        player.choose(label)
        player.send(["click", button])
        player.pump(lambda: len(player.app.queue.changes) == 2)
        player.tick(2)
    assert list(player.app.media.settings.keys.values()) == [["iso"], ["mouse 4"], ["mouse 5"]]
    assert {"<", "Mouse 4", "Mouse 5"} < {button.label for button in player.screen.menu.buttons}
