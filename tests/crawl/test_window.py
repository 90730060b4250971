"""The training floors, played from the main menu with real mouse and key events."""

from wickhollow.adventures.crawl.rules.content import Item
from wickhollow.adventures.crawl.rules.sight import known_props, monsters_in_view
from wickhollow.adventures.crawl.rules.state import WEAPON_SLOT
from wickhollow.adventures.crawl.view.inventory import SLOT_AREAS
from wickhollow.core.geometry import Vec
from wickhollow.media.stage import Cursor


def click_on(player, thing):
    world = player.view.world
    player.click(world.camera.to_screen(world.body_of(thing).center))


def props(player, kind):
    return [prop for prop in player.view.world.plan.props.values() if prop.kind.name == kind]


def walk_until(player, point, has_arrived):
    player.click(player.view.world.camera.to_screen(point))
    player.wait_until(has_arrived)


def visit(player, prop):
    """Walks toward a prop until it is seen, and then clicks it."""
    state = player.state
    if prop not in known_props(state, player.view.content):
        walk_until(player, prop.position, lambda: prop.tile in state.floor.seen)
    floor = state.floor
    click_on(player, prop)
    player.wait_until(lambda: prop.id in floor.done or state.floor is not floor)
    player.wait(0.6)


def loot(player, chest, kind):
    visit(player, chest)
    lying = next(it for it in player.state.floor.items if it.item.kind == kind)
    click_on(player, lying)
    player.wait_until(lambda: lying.item in player.state.hero.slots)
    return SLOT_AREAS[player.state.hero.slots.index(lying.item)].center


def meet_the_rat(player):
    floor = player.state.floor
    (rat,) = floor.monsters
    gate = min(props(player, "door"), key=lambda door: door.tile)
    assert gate.id in floor.done
    walk_until(player, gate.position + Vec(90, -16), lambda: monsters_in_view(floor))
    return rat


def test_the_three_training_floors(real_player):
    player = real_player
    player.choose("Start Game")
    player.choose("The Crawl")
    player.choose("Begin")
    state = player.state

    loot(player, *props(player, "chest"), "Potion")
    assert "Potion" in player.view.bar.kinds()
    visit(player, *props(player, "stairs"))
    assert state.depth == 2

    first_chest, second_chest = sorted(props(player, "chest"), key=lambda it: it.tile)
    slot = loot(player, first_chest, "Dagger")
    player.tap("i")
    player.drag(slot, SLOT_AREAS[WEAPON_SLOT].center)
    player.tap("i")
    assert state.hero.weapon == Item("Dagger")
    click_on(player, meet_the_rat(player))
    player.wait_until(lambda: state.kills == 1)
    slot = loot(player, second_chest, "Pleather Armor")
    player.tap("i")
    player.click(slot)
    player.tap("mouse left", "escape")
    assert state.hero.armor == Item("Pleather Armor")
    assert (state.inventory_open, player.screen_name) == (False, "PlayScreen")
    visit(player, *props(player, "stairs"))

    slot = loot(player, *props(player, "chest"), "Throwing Daggers")
    player.tap("i")
    player.drag(slot, SLOT_AREAS[WEAPON_SLOT].center)
    player.tap("i")
    click_on(player, meet_the_rat(player))
    assert player.view.cursor() is Cursor.TARGET
    player.wait_until(lambda: state.floor.shots)

    player.tap("escape")
    tick = state.tick
    player.wait(1)
    assert (player.screen_name, state.tick) == ("PauseScreen", tick)
    player.choose("Resume Game")
    player.wait_until(lambda: state.kills == 2)
    visit(player, *props(player, "stairs"))
    assert state.depth == 4
