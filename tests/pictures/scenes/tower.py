from tests.pictures.scenes.town import go_in_as
from tests.recorded.games import ADVENTURES
from wickhollow.core.adventure import Setup
from wickhollow.shell.run import new_run


def opening(player):
    player.start("tower")
    player.wait(2)
    yield "opening"


def first_phase(player):
    player.resume("tower", "phase 1, shots fly, potions lie")
    player.hand_to_bot()
    player.wait(0.5)
    yield "first_phase"


def second_phase(player):
    player.resume("tower", "phase 2, a storm")
    player.hand_to_bot()
    player.tap("f3")
    player.wait(3)
    yield "xray"


def third_phase(player):
    player.resume("tower", "phase 3, a line hurts")
    player.hand_to_bot()
    player.wait(0.35)
    yield "third_phase"
    player.wait_for_the_end_screen()
    yield "end"


def shock(player):
    player.resume("tower", "phase 1, a circle is marked")
    player.hand_to_bot()
    player.wait(1.1)
    yield "shock"


def transformation(player):
    player.resume("tower", "phase 1, dashing")
    player.hand_to_bot()
    player.wait_until(lambda: player.run.glance().place == "Phase 2", seconds=120)
    player.wait(0.5)
    yield "stars_freed"
    player.wait(1.3)
    yield "transformation"


def far_lightning(player):
    player.resume("tower", "phase 2, a speech")
    player.wait(2.3)
    yield "far_lightning"


def from_the_town(player):
    tower = go_in_as(player, "Mage", "Archwizard")
    player.tap("enter", "enter", "enter")
    player.wait(1.2)
    yield "first_attack"
    tower.wizard.health = 50
    player.hand_to_bot()
    player.wait_until(lambda: any(potion.in_bubble for potion in tower.potions), seconds=60)
    player.wait(0.5)
    yield "bubble"


def late_attacks_early(player):
    file = player.home / "pack/tower/game.toml"
    file.parent.mkdir(parents=True)
    phase = '[phases.first]\nnew_attack_every = 1\nattacks = ["Hand Smack", "Rock Slide"]'
    file.write_text(phase, "utf-8")
    state = player.play(new_run(ADVENTURES["tower"], Setup(1), player.home / "pack"))
    player.hand_to_bot()
    player.wait_until(lambda: any(200 < it.position.x < 440 for it in state.shots), seconds=60)
    yield "hand"
    player.wait_until(lambda: any(it.warning.left == 5 for it in state.strikes), seconds=60)
    yield "rocks"
    player.wait(0.15)
    yield "dust"


def defeat(player):
    player.start("tower").hero.health = 1
    player.wait_for_the_end_screen()
    yield "defeat"
