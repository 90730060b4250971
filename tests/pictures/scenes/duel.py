from tests.pictures.scenes.town import go_in_as
from wickhollow.core.relics import RelicSaved


def first_level(player):
    player.start("duel")
    player.wait(0.6)
    yield "greeting"
    player.wait(5)
    player.point_at(30, 140)
    yield "lesson"


def fight(player):
    player.resume("duel", "level 3, a cast flies")
    player.hand_to_bot()
    player.wait(6)
    yield "fight"
    player.tap("f3")
    player.wait(3)
    yield "xray"


def defeat(player):
    player.resume("duel", "level 4, the creature winds up")
    player.wait_for_the_end_screen()
    yield "defeat"


def sword(player):
    player.resume("duel", "level 2, the sword swings")
    player.hand_to_bot()
    player.wait(0.1)
    yield "sword"
    player.wait(4.4)
    yield "warning"


def from_the_town(player):
    duel = go_in_as(player, "Ranger", "Ice Dragon")
    player.wait_until(lambda: player.view.memory.last(RelicSaved))
    player.wait(0.3)
    yield "relic"
    player.hand_to_bot()
    player.wait_until(lambda: duel.creature.guarding.is_running, seconds=120)
    player.wait(0.5)
    yield "guard"


def victory(player):
    player.resume("duel", "level 4, the creature winds up")
    player.state.creature.health = 1
    player.hand_to_bot()
    player.wait_for_the_end_screen()
    yield "victory"
