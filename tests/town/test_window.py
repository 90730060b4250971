"""The Town in the real window: by mouse, by keyboard and by pad."""

import pytest

from tests.town.scenes import CONTENT, in_town
from wickhollow.adventures.town import ADVENTURE
from wickhollow.adventures.town.rules.commands import EnterDungeon, GoToGate, PickClass
from wickhollow.adventures.town.rules.state import Place
from wickhollow.adventures.town.view import dock, square
from wickhollow.cli import ADVENTURES
from wickhollow.core.adventure import Setup
from wickhollow.core.geometry import Vec
from wickhollow.media.menu import QUIET_SECONDS
from wickhollow.shell.run import new_run


def begin(player, *commands):
    run = new_run(ADVENTURE, Setup(1))
    run.step(list(commands))
    player.app.keeper.settings.controls_seen += ADVENTURES
    return player.play(run)


def in_the_lair(player, boss="Moderator"):
    return begin(player, PickClass("Knight"), GoToGate(), EnterDungeon(boss))


def settle(player):
    player.wait_until(lambda: not player.view.is_busy(), 40)
    player.wait(QUIET_SECONDS)


def choose(player, label):
    (button,) = [button for button in player.view.menu.buttons if button.label == label]
    player.click(button.area.center)


def shown(player):
    scene = player.view.scene
    return scene.hit_points, scene.draughts, len(scene.relics), bool(scene.lair)


def as_it_is(state):
    return state.hero.hit_points, state.draughts, len(state.relics), state.place is Place.LAIR


def test_the_picture_itself_can_be_clicked(real_player):
    state = begin(real_player)
    choose(real_player, "Ranger")
    settle(real_player)
    bard = real_player.view.scene.square.townsfolk[0]
    real_player.click(bard.chest)
    settle(real_player)
    speech = real_player.view.scene.speech
    assert speech.speaker is bard
    assert speech.text in CONTENT.gossip
    assert real_player.view.scene.hero.feet.distance_to(bard.feet) < 40
    for place in (square.STALL.corner + Vec(50, 10), square.GATE.center):
        real_player.click(place)
        settle(real_player)
    assert (state.hero.name, state.draughts, state.place) == ("Ranger", 2, Place.GATE)


@pytest.mark.parametrize(
    ("right", "confirm", "back"), [("right", "enter", "escape"), ("pad right", "pad a", "pad b")]
)
def test_it_plays_by_keyboard_alone_and_by_pad_alone(player, right, confirm, back):
    state = begin(player)

    def press(*buttons):
        for button in buttons:
            player.tap(button)
            settle(player)

    press(right, right, confirm, confirm)
    assert (state.hero.name, state.place) == ("Mage", Place.GATE)
    press(back)
    assert (state.place, player.screen_name) == (Place.SQUARE, "PlayScreen")
    press(confirm, confirm, confirm)
    assert player.view.scene.inspected == "Moderator"
    press(back, right, right, right, right, confirm)
    assert state.beaten == ["Moderator"]
    assert shown(player) == as_it_is(state)


def test_a_fight_is_shown_blow_by_blow_and_can_be_skipped(player):
    state = in_the_lair(player)
    choose(player, "Fight the boss")
    assert shown(player)[0] == CONTENT.classes["Knight"].hit_points > state.hero.hit_points
    player.wait(2)
    assert len(player.view.scene.log) == 2
    player.tap("enter")
    player.wait(1.5)
    assert not player.view.is_busy()
    assert shown(player) == as_it_is(state)


def test_the_last_fight_can_be_skipped_but_not_by_accident_its_ending(player):
    in_the_lair(player).beaten = ["Archwizard", "Ice Dragon"]
    choose(player, "Fight the boss")
    player.wait(0.5)
    player.tap("enter")
    player.wait(3)
    assert player.view.scene.caption.heading == "Town Champion"


@pytest.mark.parametrize("button", ["enter", "mouse left"])
@pytest.mark.parametrize("pause", [0.05, 0.4])
def test_hammering_on_skip_drinks_no_second_potion(player, button, pause):
    state = begin(player, PickClass("Knight"))
    choose(player, "Drink mystery potion")
    for _ in range(round(3 / pause)):
        player.wait(pause)
        player.tap(button)
    assert (state.draughts, player.view.is_busy()) == (2, False)
    settle(player)
    player.tap(button)
    assert state.draughts == 1


@pytest.mark.parametrize("screen", ["PlayScreen", "ControlsScreen"])
def test_hammering_on_the_way_to_the_tavern_chooses_nothing_inside(player, screen):
    begin(player, PickClass("Knight"))
    if screen == "ControlsScreen":
        player.app.keeper.settings.controls_seen = ["town"]
    choose(player, "Play at the tavern")
    for _ in range(20):
        player.wait(0.15)
        player.tap("enter")
    assert (player.screen_name, player.state.players[0].upgrades) == (screen, [])
    for _ in range(2 if screen == "ControlsScreen" else 1):
        player.wait(0.6)
        player.tap("enter")
    assert player.state.players[0].upgrades == ["health"]


@pytest.mark.parametrize("button", ["enter", "mouse left"])
def test_a_skip_that_comes_just_too_late_chooses_nothing(player, button):
    state = begin(player, PickClass("Knight"), GoToGate())
    player.tap("enter")
    player.move(dock.button_area(0).center)  # where "Fight the boss" will be
    player.wait_until(lambda: not player.view.is_busy())
    player.wait(0.4)
    player.tap(button)
    assert (state.place, state.beaten, player.view.scene.inspected) == (Place.LAIR, [], "")


def test_even_a_slow_enter_in_a_lair_forfeits_no_relic(player):
    state = begin(player, PickClass("Knight"), GoToGate())
    for _ in range(8):
        player.tap("enter")
        player.wait(0.8)
    assert (state.place, state.beaten) == (Place.LAIR, [])


def test_the_square_changes_as_bosses_fall(player):
    state = begin(player, PickClass("Knight"))
    assert player.view.scene.aftermaths() == []
    state.beaten = ["Moderator", "Ice Dragon"]
    assert player.view.scene.aftermaths() == ["town/aftermaths/thaw", "town/aftermaths/bunting"]


def test_a_lost_game_starts_again(player):
    in_the_lair(player, "Ice Dragon").hero.hit_points = 1
    choose(player, "Fight the boss")
    player.wait_until(lambda: player.screen_name == "EndScreen")
    player.wait(1)
    player.choose("Play again")
    assert player.state.place is Place.ARRIVAL


def go_in(player):
    choose(player, "Go in yourself")
    player.wait_until(lambda: player.screen.run.outing)


def test_into_the_crawl_and_back_with_a_relic(player):
    town = in_the_lair(player)
    go_in(player)
    assert player.screen.current.adventure.name == "crawl"
    assert player.state.setup.health_boon == 30
    player.state.won = True  # test_campaign.py wins it honestly
    player.wait_until(lambda: player.screen_name == "EndScreen")
    player.wait(1)
    player.choose("Return to town")
    assert (town.relics, player.view.scene.relics) == (["Moderator"], [])
    settle(player)
    assert shown(player) == as_it_is(town)


@pytest.mark.parametrize("boss", CONTENT.bosses)
def test_giving_up_is_a_fall(player, boss):
    town = in_the_lair(player, boss)
    full = town.hero.hit_points
    go_in(player)
    player.tap("escape")
    player.choose("Give up")
    assert "lose 49 of your 145 hit points" in player.screen.text
    player.choose("Give up")
    assert shown(player)[0] == full
    settle(player)
    assert town.hero.hit_points == pytest.approx(full * 2 / 3, abs=1)
    assert shown(player) == as_it_is(town)


def test_leaving_inside_a_dungeon_continues_inside_it(player):
    in_the_lair(player)
    go_in(player)
    player.tap("escape")
    player.choose("Save and leave")
    keeper = player.app.keeper
    player.play(keeper.resume(keeper.find_save("town")))
    assert player.screen.current.adventure.name == "crawl"


def test_to_the_tavern_and_back(player):
    town = begin(player, PickClass("Knight"))
    player.click(square.TAVERN.corner + Vec(50, 40))
    player.wait_until(lambda: player.screen.run.outing)
    assert player.screen.current.adventure.name == "squirrel"
    player.screen.end_outing()
    settle(player)
    assert town.hero == in_town().hero
    assert player.view.scene.speech.speaker is player.view.scene.square.innkeeper


def test_the_third_relic_brings_the_dawn(player):
    town = in_the_lair(player)
    town.beaten, town.relics = ["Archwizard", "Ice Dragon"], ["Archwizard", "Ice Dragon"]
    go_in(player)
    player.state.won = True
    player.screen.end_outing()
    player.wait_until(lambda: player.screen_name == "EndScreen")
    assert (player.view.scene.square.dawn, player.screen.ending.headline) == (1, "Dawnbringer")


def test_a_straight_fight_warns_that_losing_ends_the_run(player, monkeypatch):
    shown = []
    monkeypatch.setattr(
        "wickhollow.media.widgets.tooltip", lambda _, lines, at: shown.extend(lines)
    )
    in_the_lair(player)
    settle(player)
    player.move(player.view.menu.buttons[0].area.center)
    player.app.draw()
    assert "Lose, and the run ends." in dict(shown)
