from wickhollow.adventures.crawl.rules.blows import Blow, Force
from wickhollow.adventures.crawl.view.xray import arithmetic
from wickhollow.core.geometry import Vec


def test_the_arithmetic_of_a_blow():
    assert (
        arithmetic(Blow(Force("Axe", 3, 10), -1, 10))
        == "Axe 3 + bonus 10 + luck -1 - defense 10 = 2"
    )
    assert (
        arithmetic(Blow(Force("Troll", 10), 2, 4, 50))
        == "(Troll 10 + luck 2 - defense 4) × 50% = 4"
    )
    assert arithmetic(Blow(Force("Fireballs", 10, magic=True), 0, 0)) == "Fireballs 10 = 10"


def test_the_game_can_be_frozen_given_an_order_and_stepped(player):
    state = player.start("crawl")
    player.tap("f4")
    assert not player.screen.xray.is_frozen  # only the X-ray can freeze the game
    player.tap("f3", "f4")
    tick, start = state.tick, state.hero.position
    player.click(Vec(400, 200))
    player.wait(0.5)
    assert (state.tick, state.hero.position) == (tick, start)
    player.tap("f5", "f5")
    assert state.tick == tick + 2
    assert state.hero.position != start
    assert "paths.find_path" in [line.source for line in player.screen.xray.legend()]
    player.tap("f3")
    assert state.tick == tick + 4
    assert player.screen.run.assisted
