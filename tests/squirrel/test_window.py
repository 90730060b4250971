"""The race in a real window: by mouse, by keyboard alone and by pad alone."""

import io

import pytest

from tests.squirrel.table import arrive, content, do, game, named, trail_in
from wickhollow.adventures.squirrel import ADVENTURE
from wickhollow.adventures.squirrel.bots import careful_choice
from wickhollow.adventures.squirrel.rules.commands import Roll, Strike
from wickhollow.adventures.squirrel.rules.state import Phase, Sitter
from wickhollow.adventures.squirrel.view.log import HURRY_BUTTON
from wickhollow.cli import main
from wickhollow.core.adventure import Setup
from wickhollow.shell.run import Run, new_run


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    """Whole games are long, so they are sped up more than a player could, and drawn less."""
    monkeypatch.setattr("wickhollow.adventures.squirrel.view.view.SquirrelView.pace", lambda _: 100)
    monkeypatch.setattr("tests.player.DRAW_EVERY", 40)


def continued(player, state):
    player.play(Run(ADVENTURE, content(), state))
    player.app.draw()


def until_asked(player):
    player.wait_until(lambda: player.view.prompt or player.screen_name == "EndScreen", 300)
    return player.view.prompt


def choose_well(player, choose, onward=None):
    """With the button `choose`, after going there with the button `onward` or else the mouse."""
    prompt, wanted = player.view.prompt, careful_choice(player.state, content())
    (button,) = [button for button in prompt.buttons if button.value == wanted]
    if not onward:
        player.move(button.area.center)
    for _ in prompt.buttons:
        if onward and prompt.focus is not button:
            player.tap(onward)
    player.tap(choose)
    assert player.view.prompt is not prompt


@pytest.mark.parametrize(
    ("hurry", "onward", "choose"), [("f", "tab", "enter"), ("pad y", "pad select", "pad a")]
)
def test_every_kind_of_choice_with_no_mouse(player, hurry, onward, choose):
    state, phases = player.start(ADVENTURE), []
    player.tap(choose, hurry)
    assert player.view.hurries
    while len(set(phases)) < 5:
        until_asked(player)
        phases.append(state.phase)
        choose_well(player, choose, onward)
    assert set(phases) == set(Phase) - {Phase.SEATING, Phase.CHALLENGE, Phase.OVER}


def test_a_whole_game_with_the_mouse(player):
    state = player.play(new_run(ADVENTURE, Setup(3, company=("Old Meg",))))
    player.click(HURRY_BUTTON.center)
    player.wait(1)  # a click straight after another may be meant to skip, and chooses nothing
    while until_asked(player):
        choose_well(player, "mouse left")
    assert player.screen.ending.headline == f"{state.player.name} wins!"
    assert player.view.director.rescue.is_party
    assert player.view.director.log.lines[-60:] == state.log


def test_seating_with_a_typed_name(player):
    state = player.start(ADVENTURE)
    seating = player.view.seating
    player.click(seating.count_tabs[1].area.center)
    player.click(seating.sitter_buttons[1].area.center)
    player.click(seating.name_buttons[0].area.center)
    player.app.queue.write("Zoë was here all day")
    player.tick()
    player.tap("w", "backspace", "enter")
    player.click(seating.name_buttons[1].area.center)
    player.app.queue.write("nobody")
    player.tick()
    player.tap("escape")
    assert player.screen_name == "PlayScreen"
    player.click(seating.begin.area.center)
    assert [(one.name, one.sitter) for one in state.players] == [
        ("Zoë was her", Sitter.HUMAN),
        ("Hazel", Sitter.HUMAN),
    ]


def test_a_pad_can_seat_a_second_human_and_pause(player):
    state = player.start(ADVENTURE)
    player.tap("pad up", "pad a", "pad down", "pad a")
    assert [one.sitter for one in state.players].count(Sitter.HUMAN) == 2
    player.tap("pad start")
    assert player.screen_name == "PauseScreen"


def test_a_game_begun_in_the_terminal_goes_on_in_the_window(player, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("1\nAnn\n3\n3\n1\n1\n"))
    main(["play", "squirrel", "--text", "--seed", "1"])
    keeper = player.app.keeper
    state = player.play(keeper.resume(keeper.find_save("squirrel")))
    assert (state.player.name, state.phase) == ("Ann", Phase.MOVE)
    board, before = player.view.director.board, player.view.chosen_space()
    player.tap("pad right")
    chosen = player.view.chosen_space()
    assert board.position(chosen).x > board.position(before).x
    player.tap("pad a")
    assert state.player.space == chosen


def test_real_clicks_and_keys(real_player):
    state = game(at=named("Mossy Camp"))
    state.player.potions, state.player.health = ["Health Potion"], 3
    continued(real_player, state)
    real_player.tap("p")
    until_asked(real_player)
    real_player.tap("enter")
    button = until_asked(real_player).buttons[0]
    assert (state.player.health, state.phase) == (10, Phase.MOVE)
    real_player.click(button.area.center)
    assert state.players[0].space == button.label


def test_a_continued_fight_is_on_stage_and_a_knockout_is_acted_out(player):
    state = game()
    state.player.weapon = "Dagger"
    arrive(state, trail_in("Ice"))
    do(state, Strike(), 6)
    continued(player, state)
    director = player.view.director
    assert (director.arena.fight.health, director.shown.player.health) == (43, 5)
    assert director.log.lines[-1] == state.log[-1]
    player.press("enter")
    assert director.shown.players[0].space == trail_in("Ice")  # the screen gives nothing away
    until_asked(player)
    assert director.arena is None
    assert (director.shown.players, director.shown.items) == (state.players, state.items)


def test_a_continued_move_lights_the_spaces_in_reach_and_the_log_scrolls(player):
    state = game()
    do(state, Roll(), 2)
    continued(player, state)
    assert (len(player.view.lit_spaces()), player.view.director.tray.die.roll) == (5, 2)
    player.click(player.view.director.board.position(named("Igloo")))
    assert state.phase is Phase.MOVE
    player.tap("page up")
    assert player.view.director.log.scrolled == 1


def test_a_greyed_button_says_why(player, monkeypatch):
    shown = []
    monkeypatch.setattr(
        "wickhollow.media.widgets.tooltip", lambda _, lines, at: shown.extend(lines)
    )
    state = game()
    arrive(state, trail_in("Ice"))
    continued(player, state)
    for button in until_asked(player).buttons:
        player.move(button.area.center)
        player.app.draw()
    assert list(dict(shown)) == ["You have no potion.", "You can flee only after the first round."]
