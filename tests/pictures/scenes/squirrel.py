def wait_for_a_choice(player):
    player.wait(0.1)
    player.wait_until(lambda: not player.view.is_busy())
    player.wait(0.1)


def before_the_race(player):
    player.start("squirrel")
    player.wait(0.5)
    yield "seating"
    player.tap("enter")
    player.wait(12)
    yield "upgrade"


def race(player):
    player.resume("squirrel", "late, move")
    player.wait(0.5)
    yield "race"
    player.hand_to_bot()
    player.tap("f")
    player.play_to_the_end()
    player.wait(1)
    yield "last_fight"
    player.wait_for_the_end_screen()
    yield "end"
