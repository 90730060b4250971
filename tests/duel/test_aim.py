"""What can be hit, and the guard that makes turning the wand pay."""

import shutil

import numpy as np
import pytest

from art.tools.scenery import solid
from art.tools.sheets import SPRITES, frame_of
from tests.duel.arena import CONTENT, NEVER, Arena, only
from tests.duel.test_runs import pack_with
from wickhollow.adventures.duel import ADVENTURE
from wickhollow.adventures.duel.rules import combat, events
from wickhollow.adventures.duel.rules.commands import MoveTo, Select, Turn, Use
from wickhollow.adventures.duel.rules.content import Tool
from wickhollow.adventures.duel.view import coach, keys
from wickhollow.core.geometry import Vec
from wickhollow.core.problems import Problem
from wickhollow.core.ticks import ticks
from wickhollow.files.assets import Assets

GUARDERS = ["Wizard", "Ice Dragon"]


def strike_pose(arena, pose):
    creature = arena.creature
    creature.goal += 50 * (pose == "move")
    creature.attack_in.left = 5 if pose == "windup" else NEVER
    creature.recovering.left = 5 * (pose == "attack")
    assert combat.pose(creature, arena.kind) == pose


@pytest.mark.parametrize("name", CONTENT.levels)
@pytest.mark.parametrize("pose", ["idle", "move", "windup", "attack"])
def test_every_frame_can_be_hit_wherever_it_is_drawn(name, pose):
    """If this fails after a creature was redrawn, run `python -m art duel.shapes`."""
    arena = Arena(name)
    strike_pose(arena, pose)
    sprite, feet = arena.kind.sprite, arena.creature.feet
    for frame in range(Assets().layout(sprite).animations[pose].frames):
        picture, anchor = frame_of(sprite, pose, frame)
        pixels = (np.argwhere(solid(picture))[::13, ::-1] - anchor).tolist()
        assert all(combat.touches(arena.creature, arena.kind, feet + Vec(*at)) for at in pixels)


@pytest.mark.parametrize(
    ("name", "from_feet", "is_hit"),
    [
        ("Ice Dragon", Vec(130, -115), True),  # a wing
        ("Ice Dragon", Vec(-55, -165), False),  # the sky beside its neck
        ("Goblin", Vec(-82, -80), True),  # his axe
        ("Wizard", Vec(-30, -3), False),  # beside his feet
    ],
)
def test_the_sword_hits_the_picture_and_not_its_box(name, from_feet, is_hit):
    arena = Arena(name)
    happened = arena.swing(Tool.SWORD, arena.creature.feet + from_feet)
    assert bool(only(events.SwordMissed, happened)) is not is_hit


def test_the_dragons_shape_turns_round_with_it():
    arena = Arena("Ice Dragon")
    tail = arena.creature.feet + Vec(-88, -25)
    assert combat.touches(arena.creature, arena.kind, tail)
    arena.creature.start += 1
    arena.creature.step_age = NEVER
    assert not combat.touches(arena.creature, arena.kind, tail)


def test_pellets_hit_legs_and_wings():
    arena = Arena("Ice Dragon")
    feet = arena.creature.feet
    assert max(hit.at.y for hit in only(events.CreatureHit, arena.cast(Tool.FIRE))) > feet.y - 20
    happened = arena.do(MoveTo(feet + Vec(115, 0)), Use()) + arena.wait(100)
    assert only(events.CastEnded, happened) == [events.CastEnded(Tool.FIRE, hits=16)]


@pytest.mark.parametrize("change", ["width = 200", "sprite = 'duel/card'", "redrawn"])
def test_a_creature_that_a_pack_has_resized_or_redrawn_is_hit_in_its_box(tmp_path, change):
    if change == "redrawn":
        (tmp_path / "sprites/duel").mkdir(parents=True)
        shutil.copy(SPRITES / "duel/goblin.png", tmp_path / "sprites/duel")
    content = pack_with(tmp_path, creatures="[Goblin]\n" + change.replace("redrawn", ""))
    creature, kind = Arena().creature, content.creatures["Goblin"]
    corner = creature.feet + Vec(1 - kind.width / 2, -1)
    assert combat.touches(creature, kind, corner)
    assert not combat.touches(creature, kind, corner - Vec(2, 0))
    assert content.creatures["Snake"].shapes


@pytest.mark.parametrize("name", CONTENT.levels)
def test_the_last_two_guard_at_times(name):
    arena, guarded = Arena(name, lively=True, damage_taken=0), 0
    for _ in range(ticks(60)):
        arena.do()
        guarded += arena.creature.guarding.is_running
    assert (ticks(20) < guarded < ticks(35)) if name in GUARDERS else guarded == 0


@pytest.mark.parametrize("name", GUARDERS)
def test_straight_pellets_bounce_off_a_guard(name):
    arena = Arena(name)
    arena.creature.guarding.start(7)
    happened = arena.cast(Tool.FIRE)
    assert len(only(events.Guarded, happened)) == 16
    assert only(events.CastEnded, happened) == [events.CastEnded(Tool.FIRE, hits=0)]
    assert arena.creature.health == arena.kind.health
    assert coach.lesson(arena.state, CONTENT).action in (keys.TURN_LEFT, keys.TURN_RIGHT)


@pytest.mark.parametrize("name", GUARDERS)
@pytest.mark.parametrize("way", [-1, 1])
def test_slanting_pellets_break_a_guard_which_spills_triangles(name, way):
    arena = Arena(name)
    arena.creature.guarding.start(7)
    beside = arena.creature.feet - Vec(way * 70, 0)
    happened = arena.do(Turn(way), MoveTo(beside), Use()) + arena.wait(60)
    assert len(only(events.CreatureHit, happened)) == 16
    assert len(only(events.GuardBroken, happened)) == 1
    assert not arena.creature.guarding.is_running
    arena.do(Select(Tool.CATCHER), MoveTo(arena.creature.feet))
    arena.wait(120)
    assert arena.state.caught == arena.kind.guard.triangles > 0


def test_a_pack_can_give_a_guard_or_take_one_away(tmp_path):
    text = "[Goblin]\nguard = { lasts = 2, rest = 3, triangles = 0 }\n[Wizard]\nguard.lasts = 0"
    content = pack_with(tmp_path, creatures=text)
    for name, is_raised in (("Goblin", True), ("Wizard", False)):
        arena = Arena(name, lively=True, damage_taken=0)
        arena.content = content
        assert bool(only(events.GuardRaised, arena.wait(ticks(15)))) is is_raised
    (tmp_path / "duel/creatures.toml").write_text("[Wizard]\nguard.rest = 0")
    with pytest.raises(Problem, match="rest is 0"):
        ADVENTURE.load_content(tmp_path)
