"""docs/recipes/tower-attack.md, followed and played."""

import math
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import Image

from tests.docs.pages import TOP, blocks
from tests.player import Player
from tests.tower.fights import CONTENT, calm, only, play
from wickhollow.adventures.tower.rules.attacks import begin_attack
from wickhollow.adventures.tower.rules.commands import HoldShield
from wickhollow.adventures.tower.rules.events import Blocked, HeroHurt
from wickhollow.core.ticks import ticks
from wickhollow.files.home import usual_folder
from wickhollow.media.window import Window

FAN = "Fan of Flame"


def stand_in_its_way(shield):
    state = calm()
    begin_attack(state, CONTENT, FAN)
    happened = play(state, ticks(0.7))
    state.hero.position = state.shots[2].position + state.shots[2].velocity * 60
    happened += play(state, ticks(1.5), HoldShield(shield))
    return [[hurt.cause for hurt in only(HeroHurt, happened)], len(only(Blocked, happened))]


def meet_the_fan(picture):
    player = Player(Window(), usual_folder())
    state = player.start("tower")
    player.tap("enter", "enter", "enter")
    player.wait_until(lambda: state.wizard.spell == FAN)
    player.wait(1.4)
    player.photograph(Path(picture))
    fan = [shot for shot in state.shots if shot.attack == FAN]
    return {
        "places": [(shot.position.x, shot.position.y) for shot in fan],
        "degrees": [math.degrees(shot.velocity.angle()) for shot in fan],
        "bare": stand_in_its_way(shield=False),
        "shielded": stand_in_its_way(shield=True),
    }


def test_the_wizard_casts_a_fan_that_is_seen_hurts_and_can_be_blocked(game, window, tmp_path):
    game.follow("tower-attack")
    seen = game.measure(meet_the_fan, str(tmp_path / "fan.png"))
    assert 5 <= len(seen["places"]) <= 7
    assert all(b - a == pytest.approx(16) for a, b in pairwise(seen["degrees"]))
    assert (seen["bare"], seen["shielded"]) == ([[FAN], 0], [[], 1])
    with Image.open(tmp_path / "fan.png") as picture:
        assert all(picture.getpixel((int(x), int(y)))[2] > 220 for x, y in seen["places"])


def open_the_tower():
    try:
        Player(Window(), usual_folder()).start("tower")
    except TypeError as error:
        return str(error)


def test_a_look_of_the_wrong_class_is_told_as_the_tower_opens(game, window):
    for step in blocks(TOP / "docs/recipes/tower-attack.md"):
        wrong = "return look_of(Pattern.RING)  # ShotLook("
        game.apply(replace(step, code=step.code.replace("return ShotLook(", wrong)))
    assert "Pattern.FAN needs a ShotLook in `look_of`" in game.measure(open_the_tower)
