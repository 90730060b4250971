import pytest

from tests.crawl.scenes import NUMBERS, Scene, only, refusals, thing, used
from wickhollow.adventures.crawl.rules.blows import Force
from wickhollow.adventures.crawl.rules.combat import roll_blow
from wickhollow.adventures.crawl.rules.commands import (
    Attack,
    ClickGround,
    ClickThing,
    Equip,
    WalkTo,
)
from wickhollow.adventures.crawl.rules.content import Item
from wickhollow.adventures.crawl.rules.ending import ending
from wickhollow.adventures.crawl.rules.events import (
    HeroAttacked,
    HeroDied,
    HeroHit,
    MonsterDied,
    MonsterHit,
    ShotEnded,
)
from wickhollow.adventures.crawl.rules.gear import odds_against, odds_from


def test_luck_is_a_whole_number_from_minus_3_to_6():
    scene = Scene("@")
    blows = [roll_blow(scene.state, scene.content, Force("Axe", 9), 4, 100) for _ in range(300)]
    assert {blow.luck for blow in blows} == {-3, -2, -1, 0, 1, 2, 3, 4, 5, 6}
    assert all(blow.damage == 9 + blow.luck - 4 for blow in blows)


def test_a_blow_shows_its_arithmetic():
    scene = Scene("@T", weapon="Axe +12", luck=-1)
    (hit,) = only(MonsterHit, scene.do(Attack()))
    force = hit.blow.force
    assert (force.source, force.bonus, hit.blow.luck, hit.blow.defense) == ("Axe", 12, -1, 10)
    assert hit.blow.damage == force.roll + 12 - 1 - 10
    assert scene.monster("T").health == 30 - hit.blow.damage


def test_a_weapon_rolls_its_whole_range():
    scene = Scene("@t", weapon="Axe")
    hits = only(MonsterHit, scene.play(45, holding=[Attack()]))
    assert {hit.blow.force.roll for hit in hits} == {1, 2, 3, 4}


def test_damage_is_never_below_0():
    scene = Scene("@t", weapon="Dagger")
    (hit,) = only(MonsterHit, scene.do(Attack()))
    assert hit.blow.damage == 0
    assert scene.monster("t").health == 5


def test_the_same_formula_serves_monsters():
    scene = Scene("@T", armor="Chain Shirt", luck=3)
    (hit,) = only(HeroHit, scene.play(1))
    assert hit.blow.damage == 10 + 3 - 4
    assert scene.hero.health == 11


def test_melee_hits_every_enemy_within_its_radius_and_no_other():
    scene = Scene(
        """
        .t....
        t@t..t
        """,
        weapon="Sword",
    )
    hits = only(MonsterHit, scene.do(Attack(aim=scene.point("."))))
    assert len({hit.id for hit in hits}) == 3


def test_a_swing_does_not_pass_through_a_wall():
    scene = Scene("@#T", weapon="Bonkmaster 5000")
    assert not only(MonsterHit, scene.do(Attack()))


def test_a_ranged_attack_hits_the_enemy_under_the_cursor_and_not_one_in_front():
    scene = Scene("@.t..T", weapon="Bow +9")
    hits = only(MonsterHit, scene.play(0.6, Attack(target=scene.id("T"))))
    assert [hit.kind for hit in hits] == ["Troll"]


def test_a_shot_at_the_ground_hits_whoever_is_in_its_way():
    scene = Scene("@..t.x", weapon="Bow")
    hits = only(MonsterHit, scene.play(0.6, Attack(aim=scene.point("x"))))
    assert [hit.kind for hit in hits] == ["Tortile"]


def test_an_attack_without_aim_goes_for_the_nearest_enemy():
    scene = Scene("t...@.....T", weapon="Bow")
    assert [hit.kind for hit in only(MonsterHit, scene.play(0.6, Attack()))] == ["Tortile"]


def test_shots_travel_and_need_no_ammunition():
    scene = Scene("@.....t", weapon="Throwing Daggers")
    assert not only(MonsterHit, scene.do(Attack()))
    assert len(only(MonsterHit, scene.play(7.4, holding=[Attack()]))) == 10
    assert scene.hero.weapon == Item("Throwing Daggers")


def test_even_the_fastest_shot_cannot_skip_a_body():
    scene = Scene("@....r..", weapon="Bow +9")
    scene.retune("weapons", "Bow", shot_speed=3000)
    assert only(MonsterDied, scene.play(0.2, Attack()))


@pytest.mark.parametrize(
    ("between", "hit"), [("#", False), ("%", False), ("+", False), ("~", True)]
)
def test_walls_and_doors_stop_shots_and_water_does_not(between, hit):
    scene = Scene(f"@.{between}.t", weapon="Bow")
    (ended,) = only(ShotEnded, scene.play(1, Attack(target=scene.id("t"))))
    assert ended.hit is hit


@pytest.mark.parametrize(
    ("weapon", "every"), [("Bow", 15), ("Battle Fork", 30), ("Axe", 90), ("Bonkmaster 5000", 180)]
)
def test_fast_clicking_does_not_beat_the_cooldown(weapon, every):
    scene = Scene("@t", weapon=weapon)
    frantic = [Attack(), ClickGround(scene.point("@")), Attack(), ClickThing(scene.id("t"))]
    events = [scene.do(*frantic) for _ in range(2 * every + 1)]
    attacks = [tick for tick, some in enumerate(events) for _ in only(HeroAttacked, some)]
    assert attacks == [0, every, 2 * every]


def test_changing_weapons_does_not_reset_a_running_cooldown():
    scene = Scene("@", weapon="Bonkmaster 5000", carrying=["Bow"])
    scene.do(Attack())
    assert refusals(scene.do(Equip(0), Attack())) == ["Not ready yet"]
    assert scene.ticks_of(HeroAttacked, 3.1, holding=[Attack()]) == [178]


def test_clicking_a_far_monster_walks_there_and_attacks_until_it_dies():
    scene = Scene("@.......t", weapon="Mighty Axe +14")
    events = scene.play(12, ClickThing(scene.id("t")))
    assert only(MonsterDied, events)
    assert scene.hero.target is None


def test_another_order_ends_the_attack():
    scene = Scene("x@t", weapon="Dagger")
    scene.do(ClickThing(scene.id("t")))
    assert not only(HeroAttacked, scene.play(2, WalkTo(scene.point("x"))))


def test_a_click_on_the_ground_also_swings_but_only_at_an_enemy_in_range():
    near, far = Scene("x@t", weapon="Sword"), Scene("x@....t", weapon="Sword")
    assert only(MonsterHit, near.do(ClickGround(near.point("x"))))
    assert not only(HeroAttacked, far.do(ClickGround(far.point("x"))))
    assert near.hero.moved and far.hero.moved


def test_a_swing_breaks_barrels():
    scene = Scene("o@o.o", weapon="Sword")
    assert len(used("barrel", scene.do(Attack()))) == 2


def test_a_dead_monster_leaves_a_corpse_and_its_loot():
    scene = Scene("..@R..", {"R": thing("monster", kind="Rat", loot="Axe +10")}, luck=1)
    scene.do(Attack())
    assert not scene.floor.monsters
    assert [corpse.kind for corpse in scene.floor.corpses] == ["Rat"]
    assert scene.on_the_ground == ["Axe +10"]
    assert scene.floor.items[0].position.distance_to(scene.point("R")) < 16


def test_a_monster_without_loot_uses_the_table_of_its_kind():
    scene = Scene("..@T..", weapon="Axe +50")
    scene.do(Attack())
    assert "Monies" in scene.on_the_ground


def test_death_ends_the_run_once():
    scene = Scene("T@T", luck=6)
    assert only(HeroDied, scene.play(3)) == [HeroDied("Troll")]
    assert scene.hero.health == 0
    assert scene.do(Attack()) == []
    end = ending(scene.state, scene.content)
    assert not end.won and "Troll’s Punch" in end.story


def test_boons_and_the_assist():
    scene = Scene("@T", luck=0, health_boon=50, damage_boon=100, damage_taken=50)
    scene.hero.slots[20] = Item("Fists", 13)
    assert scene.hero.health == 30
    scene.play(1, Attack())
    assert scene.monster("T").health == 30 - 6
    assert scene.hero.health == 30 - 5


def test_odds_tell_what_a_weapon_can_do():
    scene = Scene("@", weapon="Sword +8")
    snek = odds_against(scene.state, NUMBERS, "Snek")
    assert (snek.least, snek.most, snek.chance) == (0, 6, pytest.approx(0.5))
    assert odds_against(scene.state, NUMBERS, "Tortile").chance == 0
    assert odds_against(scene.state, NUMBERS, "Tortile", Item("Axe", 10)).most == 2
    assert odds_from(scene.state, NUMBERS, "Munk").most == 31


def test_very_slow_shots_do_not_pile_up():
    scene = Scene("#@....#", weapon="Bow")
    scene.retune("weapons", "Bow", shot_speed=1, cooldown=0.02)
    scene.play(8, holding=[Attack()])
    assert len(scene.floor.shots) == 200
