"""docs/recipes/life-steal.md, followed and played."""

import math

from tests.crawl.scenes import Scene
from tests.docs.recipes.crawling import (
    around,
    files_and_lines,
    on_floor_2,
    steps_of,
)
from wickhollow.adventures.crawl.rules.commands import Attack
from wickhollow.adventures.crawl.rules.content import Item
from wickhollow.adventures.crawl.rules.state import WEAPON_SLOT
from wickhollow.adventures.crawl.view import words
from wickhollow.core.geometry import Vec
from wickhollow.media.palette import LIME


def health_after_a_blow(weapon, monster):
    scene = Scene(f"@{monster}", weapon=weapon, luck=0)
    scene.retune("weapons", scene.hero.weapon.kind, damage=scene.content.weapons["Fists"].damage)
    scene.hero.health = 5
    scene.do(Attack())
    return scene.hero.health


def stabbing(picture):
    blows = [("Dagger +15", "T"), ("Dagger +15", "t"), ("Sword +15", "T")]
    player = on_floor_2()
    state, dagger = player.state, Item("Dagger", 4)
    state.hero.health, state.hero.slots[WEAPON_SLOT] = 5, dagger
    (rat,) = state.floor.monsters
    rat.position, rat.health = state.hero.position + Vec(18, 0), 99
    overhead = state.hero.position - Vec(0, 26)
    player.tap("space")
    colors = around(player, overhead, picture).getcolors()
    return {
        "by the rules": [health_after_a_blow(*blow) for blow in blows],
        "tooltip": [text for text, _ in words.about_item(state, player.view.content, dagger)],
        "damage": 99 - rat.health,
        "health": state.hero.health,
        "green": any(color == LIME[:3] for _, color in colors),
    }


def test_the_dagger_gives_back_half_of_its_damage(game, window, tmp_path):
    game.follow("life-steal")
    seen = game.measure(stabbing, str(tmp_path / "frame.png"))
    assert seen["by the rules"] == [5 + 3, 5, 5]  # 5 damage, none, and another weapon's
    assert "Leech: Heals you by 50% of the damage" in seen["tooltip"]
    assert seen["health"] == 5 + math.ceil(seen["damage"] / 2) > 5
    assert seen["green"]  # the number over the hero's head


def test_a_part_with_no_words_is_told_as_the_content_loads(game):
    game.apply(steps_of("life-steal")[0])
    complaint = game.python("-m", "wickhollow", "rules", "crawl").stderr
    assert f"add 'steal' to EFFECT_WORDS in {game.folder}" in complaint


def test_a_new_effect_takes_three_files_and_forty_lines_at_most():
    files, lines = files_and_lines("life-steal")
    assert files <= 3 and lines <= 40
