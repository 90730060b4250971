from tests.crawl.every_part import as_xml, write_every_part
from tests.recorded.games import ADVENTURES
from wickhollow.core.adventure import Setup
from wickhollow.core.geometry import Vec
from wickhollow.core.relics import Powers, Relic
from wickhollow.shell.run import new_run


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


def map_and_weapons(player):
    player.resume("crawl", "floor 7, a buff runs in a fight")
    player.wait(0.4)
    player.tap("q")
    yield "changing_weapon"
    player.tap("f")
    yield "full_map"


def from_the_town(player):
    relics = (Relic("Golden Gavel", Powers(blocks=1)), Relic("Frozen Heart", Powers()))
    hero = {"hero_name": "Knight", "portrait": "town/portraits/knight", "relics": relics}
    setup = Setup(2, modes=("Skip training",), colors="town/colors/knight", **hero)
    player.play(new_run(ADVENTURES["crawl"], setup))
    player.hand_to_bot("careless")
    player.wait_until(lambda: player.state.spent.blocks, seconds=200)
    player.wait(0.2)
    yield "relic"
    player.wait_until(lambda: player.state.hero.health <= 6, seconds=900)
    player.wait(0.05)
    yield "low_health"
    player.wait_for_the_end_screen()
    yield "defeat"


def parts(player):
    pack = write_every_part(player.home / "every part")
    player.app.media.settings.damage_taken = 0
    state = player.play(new_run(ADVENTURES["crawl"], Setup(1, damage_taken=0), pack))
    player.hand_to_bot()
    player.wait_until(lambda: state.talk, seconds=60)
    yield "talk"
    player.wait_until(lambda: state.floor.withdrawn, seconds=120)
    player.wait(0.4)
    yield "stage"


def own_picture(player):
    """The hero of the Town arrives by a final chest, drawn as a tile of the maker's choice."""
    file = write_every_part(player.home / "pack") / "crawl/floors/my_floor.tmx"
    chest = as_xml(99, "chest", (6, 10), {"final": "true", "text": "The last word."})
    chest = chest.replace("<object ", '<object gid="193" ') + "</objectgroup>"
    file.write_text(file.read_text("utf-8").replace("</objectgroup>", chest), "utf-8")
    setup = Setup(1, hero_name="Knight", portrait="town/portraits/knight")
    state = player.play(new_run(ADVENTURES["crawl"], setup, player.home / "pack"))
    player.wait(1)
    yield "own_picture"
    player.click(Vec(104, 154))
    player.wait_until(lambda: state.won, seconds=10)
    yield "last_word"
