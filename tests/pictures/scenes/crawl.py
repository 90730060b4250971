def first_floor(player):
    player.start("crawl")
    player.wait(0.5)
    yield "arrival"


def inventory(player):
    player.resume("crawl", "floor 7, a buff runs in a fight")
    player.wait(0.4)
    player.point_at(224, 342)
    yield "bar_tooltip"
    player.tap("i")
    player.point_at(245, 127)
    player.press("mouse left")
    player.point_at(60, 200)
    yield "inventory_by_mouse"
    player.point_at(245, 127)
    player.release("mouse left")
    player.tap("right")
    yield "inventory_by_keys"


def fight(player):
    player.resume("crawl", "floor 6, a shot flies at the hero")
    player.hand_to_bot()
    player.wait(3.2)
    yield "fight"
    player.tap("f3")
    player.wait(2)
    yield "xray"


def last_floor(player):
    player.resume("crawl", "floor 8, a shot flies at the hero")
    player.hand_to_bot()
    player.wait(3.2)
    yield "last_floor"
    player.wait_for_the_end_screen()
    yield "victory"


def stairs(player):
    player.resume("crawl", "floor 1, arriving")
    player.hand_to_bot()
    player.wait(1.6)
    yield "sign_and_loot"
    upstairs = player.run.glance().place
    player.wait_until(lambda: player.run.glance().place != upstairs, seconds=120)
    player.wait(0.25)
    yield "fading_in"


def boss(player):
    player.resume("crawl", "floor 8, the hero's shot flies")
    player.hand_to_bot()
    player.wait(3)
    yield "boss"
