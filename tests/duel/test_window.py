"""The duel as a player meets it, in a real window."""

import pytest
from PIL import Image, ImageStat

from tests.duel.arena import CONTENT, NEVER, Arena
from wickhollow.adventures.duel import ADVENTURE
from wickhollow.adventures.duel.rules import events
from wickhollow.adventures.duel.rules.commands import Select
from wickhollow.adventures.duel.rules.content import Tool
from wickhollow.adventures.duel.rules.state import Aim
from wickhollow.adventures.duel.view import bar, coach
from wickhollow.adventures.duel.view.tools import LOOKS
from wickhollow.core.geometry import Vec
from wickhollow.shell.run import Run


def enter(player, creature="Goblin", **options):
    arena = Arena(creature, **options)
    player.app.keeper.adventures["duel"] = ADVENTURE
    player.play(Run(ADVENTURE, arena.content, arena.state))
    return arena


def reports(player):
    return [report.text for report in player.view.overlay.reports]


def test_select_aim_and_cast_with_real_input(real_player):
    arena = enter(real_player)
    real_player.tap("m", "right")
    real_player.move(Vec(225, 100))
    assert (arena.hero.tool, arena.hero.aim) == (Tool.MAGIC, Aim.NORTH_EAST)
    assert arena.hero.tip == Vec(225, 240)
    real_player.tap("mouse left")
    real_player.wait_until(lambda: arena.state.cast is None)
    assert arena.hero.spell_points == 80
    assert arena.creature.health < 1500


def test_letters_digits_the_wheel_and_the_tool_bar_all_select(player):
    hero = enter(player).hero
    for keys in ("fimphsc", "1234567"):
        for key, tool in zip(keys, Tool, strict=True):
            player.tap(key)
            assert hero.tool is tool
    player.app.queue.wheel = -1
    player.tick()
    assert hero.tool is Tool.FIRE
    player.click(bar.SLOTS[Tool.POISON].center)
    assert (hero.tool, hero.spell_points) == (Tool.POISON, 100)


@pytest.mark.parametrize(
    ("ice", "left", "turn", "use", "sword", "up"),
    [
        ("i", "j", "d", "space", "s", "u"),
        ("pad x", "stick left", "pad rb", "pad rt", "pad down", "stick up"),
    ],
)
def test_the_keyboard_alone_and_the_pad_alone(player, ice, left, turn, use, sword, up):
    arena = enter(player)
    player.press(left)
    player.wait_until(lambda: arena.hero.tip.x < 240)
    player.release(left)
    player.tap(ice, turn, use)
    player.wait_until(lambda: arena.state.cast is None)
    assert arena.creature.tried == [Tool.ICE]
    player.tap(sword)
    player.press(up)
    player.wait(0.5)
    assert arena.hero.tip.y < 120


def test_holding_goes_on_casting_until_another_tool_is_taken(player):
    arena = enter(player, "Snake")
    player.press("mouse left")
    player.wait_until(lambda: arena.hero.spell_points == 70)
    player.tap("p")
    player.wait(2)
    assert arena.hero.spell_points == 70


def test_a_hit_washes_the_screen_red_and_a_miss_more_faintly(player, tmp_path):
    enter(player)

    def redness(happened):
        player.wait(1)
        player.view.update(happened)
        player.photograph(tmp_path / "screen.png")
        with Image.open(tmp_path / "screen.png") as picture:
            red, green, *_ = ImageStat.Stat(picture).mean
        return red - green

    calm, miss = redness([]), redness([events.CreatureMissed()])
    assert calm + 5 < miss < redness([events.HeroHit(9, False, 9)]) - 5
    assert reports(player) == ["The Goblin’s axe hits for 9", "The Goblin misses"]


def test_text_reports_hits_parries_and_low_spell_points(player):
    arena = enter(player)
    player.tap("space")
    player.wait_until(lambda: arena.state.cast is None)
    player.view.update([events.Parried(Vec())])
    arena.hero.spell_points = 9
    player.tap("space")
    hit = f"Fire: 16 of 16 hit for {1500 - arena.creature.health}"
    assert reports(player) == ["Not enough SP", "The Goblin parries", hit]


def test_each_tool_and_creature_has_its_own_sound(player):
    assets, kinds = player.app.media.audio.assets, CONTENT.creatures.values()
    names = [*(look.sound for look in LOOKS.values()), *(kind.voice for kind in kinds)]
    assert len({assets.sound(name).read_bytes() for name in names}) == 7 + 4


def test_each_level_has_its_own_place_and_music_until_the_victory_theme(player):
    state, audio, tunes, places = enter(player).state, player.app.media.audio, [], set()
    for level in range(1, 5):
        player.wait_until(lambda level=level: state.level == level)
        tunes.append(audio.tune)
        places.add(player.view.scenery.near.file)
        assert (player.view.effects.clips, player.view.overlay.reports) == ([], [])
        state.creature.health, state.creature.attack_in.left = 1, NEVER
        player.click(state.creature.feet)
        player.wait_until(lambda: state.creature.health == 0)
    assert tunes == ["duel/forest", "duel/desert", "duel/castle", "duel/glacier"]
    assert len(places) == 4
    assert audio.tune == "common/victory"
    player.wait_until(lambda: player.screen_name == "EndScreen")


def test_defeat_stops_the_battle_music_for_its_own_theme(player):
    arena = enter(player, "Wizard", lively=True)
    arena.hero.health = 1
    assert player.app.media.audio.tune == "duel/castle"
    player.wait_until(lambda: arena.state.over)
    assert player.app.media.audio.tune == "common/defeat"
    player.wait_until(lambda: player.screen_name == "EndScreen")


def test_the_coach_teaches_the_ward_until_it_has_been_used():
    arena = Arena("Snake")
    arena.state.pellets_hit = 100
    assert coach.lesson(arena.state, CONTENT).tool is Tool.POISON
    arena.do(Select(Tool.POISON))
    while arena.state.warded < coach.WARDS_TO_LEARN:
        arena.take_blow()
    arena.do(Select(Tool.FIRE))
    arena.creature.attack_in.left = 30
    assert coach.lesson(arena.state, CONTENT) is None


@pytest.mark.parametrize("creature", CONTENT.levels)
def test_the_coach_teaches_the_catcher_when_spell_points_run_low(creature):
    arena = Arena(creature)
    arena.state.pellets_hit, arena.hero.spell_points = 100, 20
    assert coach.lesson(arena.state, CONTENT).tool is Tool.CATCHER
    arena.state.caught = coach.CATCHES_TO_LEARN
    lesson = coach.lesson(arena.state, CONTENT)
    assert lesson is None or lesson.tool is not Tool.CATCHER


def test_the_xray_gives_the_arithmetic_of_each_blow(player):
    arena = enter(player, "Ice Dragon")
    player.tap("f3", "space")
    player.wait_until(lambda: arena.state.cast is None)
    xray = player.screen.xray
    assert xray.is_on
    assert [line.source for line in xray.blows] == ["combat.wound"] * 4
    assert "× 75% unresisted" in xray.blows[0].text
    assert xray.explain(events.HeroHit(41, True, 20)).text == "To you: roll 41 × 50% ward = 20"


@pytest.mark.parametrize(("creature", "is_urged"), [("Goblin", False), ("Ice Dragon", True)])
def test_the_coach_urges_healing_sooner_when_blows_are_heavy(creature, is_urged):
    arena = Arena(creature)
    arena.hero.health = 50
    assert (coach.lesson(arena.state, CONTENT).tool is Tool.HEALING) is is_urged


def test_a_miss_beside_the_wand_says_whose_it_is(player):
    enter(player)
    player.view.update([events.CreatureMissed()])
    assert [it.text for it in player.view.effects.texts] == ["The Goblin misses"]
