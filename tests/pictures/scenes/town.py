def arrival(player):
    player.start("town")
    player.wait(0.5)
    yield "classes"


def square(player):
    player.resume("town", "square, 1 beaten")
    player.wait(0.5)
    player.point_at(270, 220)
    yield "square"
    player.point_at(60, 340)
    player.tap("mouse left")
    player.wait(1)
    yield "hero_sheet"


def gate(player):
    player.resume("town", "gate, 0 beaten")
    player.wait(0.5)
    yield "gate"


def lair(player):
    player.resume("town", "lair, 2 beaten")
    player.wait(0.5)
    player.tap("left")
    yield "lair"
    player.point_at(408, 260)
    player.tap("mouse left")
    player.wait(1)
    yield "boss_sheet"
    player.tap("escape")
    player.hand_to_bot()
    player.wait(3)
    yield "fight"
    player.wait_for_the_end_screen()
    yield "end"
