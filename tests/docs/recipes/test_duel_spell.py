"""docs/recipes/duel-spell.md, followed and played."""

from pathlib import Path

from PIL import Image, ImageChops

from tests.docs.pages import TOP, blocks
from tests.duel.arena import Arena, only
from tests.duel.test_window import enter, reports
from tests.player import Player
from wickhollow.adventures.duel.rules.content import Tool
from wickhollow.adventures.duel.rules.events import CreatureHit
from wickhollow.adventures.duel.view import bar
from wickhollow.core.geometry import Vec
from wickhollow.files.home import usual_folder
from wickhollow.media.window import Window


def damage_to(name):
    arena = Arena(name)
    hits = only(CreatureHit, arena.cast(Tool.SHARDS))
    return sum(hit.roll for hit in hits), arena.kind.health - arena.creature.health


def cast_shards(folder):
    player = Player(Window(), usual_folder())
    arena = enter(player)
    player.move(Vec(320, 310))  # far enough from the Goblin for the pellets to be seen in flight
    player.wait(0.3)
    player.tap("q", "space")
    player.wait(0.1)
    player.photograph(Path(folder, "with.png"))
    cast, arena.state.cast = arena.state.cast, None
    player.photograph(Path(folder, "without.png"))
    arena.state.cast = cast
    player.wait_until(lambda: arena.state.cast is None)
    return {
        "report": reports(player)[0],
        "lost": 1500 - arena.creature.health,
        "points": arena.hero.spell_points,
        "slot_fits": bar.SLOTS[Tool.SHARDS].bottom <= bar.METERS.y,
        "rolled and done": [damage_to("Wizard"), damage_to("Ice Dragon")],
    }


def test_shards_are_cast_with_q_and_resisted_by_armor(game, window, tmp_path):
    game.follow("duel-spell")
    seen = game.measure(cast_shards, str(tmp_path))
    assert seen["report"] == f"Shards: 8 of 8 hit for {seen['lost']}"
    assert seen["points"] == 95 and seen["slot_fits"]
    wizard, dragon = seen["rolled and done"]
    assert wizard[1] == wizard[0] >= 32 and dragon[1] == dragon[0] * 30 // 100 > 0
    with Image.open(tmp_path / "with.png") as one, Image.open(tmp_path / "without.png") as other:
        pair = one.convert("RGB"), other.convert("RGB")
    assert max(high for _, high in ImageChops.difference(*pair).getextrema()) > 100


def open_the_duel():
    try:
        enter(Player(Window(), usual_folder()))
    except NotImplementedError as error:
        return str(error)


def test_a_spell_with_no_pellet_is_told_as_the_duel_opens(game, window):
    *steps, _ = blocks(TOP / "docs/recipes/duel-spell.md")
    for step in steps:
        game.apply(step)
    assert f"Shards has no pellet: add it to PELLETS in {game.folder}" in game.measure(
        open_the_duel
    )
