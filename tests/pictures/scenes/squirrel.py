def before_the_race(player):
    player.start("squirrel")
    player.wait(0.5)
    yield "seating"
    player.tap("enter")
    player.wait(12)
    yield "upgrade"
    for _ in range(2):
        player.tap("enter")
        player.wait(3)
    yield "camps"
    for _ in range(2):
        player.tap("enter")
        player.wait(20)
    player.point_at(240, 150)
    yield "move"


def race(player):
    player.resume("squirrel", "late, move")
    player.wait(0.5)
    yield "race"
    player.hand_to_bot()
    player.tap("f")
    player.play_to_the_end()
    player.wait(1)
    yield "last_fight"
    player.wait(9)
    yield "rescue"
    player.wait_for_the_end_screen()
    yield "end"


def turns(player):
    player.resume("squirrel", "late, move")
    player.point_at(60, 330)
    player.hand_to_bot()
    player.wait(1.7)
    yield "prowl"
    player.wait(5.8)
    yield "knockout"
    player.wait(1.5)
    yield "level_up"
