import pytest
from PIL import Image

from tests.tower.fights import CONTENT, NEVER, calm
from wickhollow.adventures.tower import ADVENTURE
from wickhollow.adventures.tower.rules import arena
from wickhollow.adventures.tower.rules.attacks import begin_attack
from wickhollow.adventures.tower.rules.events import BroughtIn
from wickhollow.adventures.tower.rules.state import Potion
from wickhollow.adventures.tower.view.hud import HERO_PANEL, SPEECH_WIDTH, TIP_MIDDLE
from wickhollow.core.adventure import Setup
from wickhollow.core.geometry import CANVAS, Vec
from wickhollow.core.ticks import ticks, timer
from wickhollow.media import palette
from wickhollow.shell.run import Run


def show(player, state):
    """As a continued save would be shown."""
    player.app.keeper.adventures["tower"] = ADVENTURE
    return player.play(Run(ADVENTURE, CONTENT, state))


def try_every_control(player, right, dash, shield, absorb):
    hero = show(player, calm()).hero
    player.press(right)
    assert hero.position.x > arena.CENTER.x
    player.release(right)
    start = hero.position
    player.tap(dash)
    player.wait(0.3)
    assert hero.position.x - start.x == pytest.approx(60)
    player.press(shield)
    assert hero.shielding
    player.release(shield)
    assert not hero.shielding
    hero.meter = ticks(20)
    player.tap(absorb)
    assert hero.absorbing.left


def test_real_keys_move_dash_shield_and_absorb(real_player):
    try_every_control(real_player, "right", "x", "c", "z")


def test_so_does_a_pad(player):
    try_every_control(player, "pad right", "pad a", "pad x", "pad y")
    player.app.queue.stick = Vec(0, -0.6)
    player.tick()
    assert player.state.hero.position.y < arena.CENTER.y
    player.tap("pad start")
    assert player.screen_name == "PauseScreen"


def test_a_key_let_go_during_a_pause_does_not_stick(player):
    hero = show(player, calm()).hero
    for key in ("left", "c"):
        player.press(key)
    player.tap("escape")
    for key in ("left", "c"):
        player.release(key)
    player.tap("escape")
    player.tick()
    assert (hero.steering, hero.shielding) == (Vec(), False)


def photograph(player, file):
    player.photograph(file)
    with Image.open(file) as picture:
        return picture.convert("RGB")


@pytest.mark.parametrize("name", ["Shock", "Pillar Shock", "Rock Slide", "Finger Laser"])
def test_the_floor_turns_red_just_where_it_will_hurt(player, tmp_path, name):
    state = show(player, calm(at=Vec(280, 250)))
    before = photograph(player, tmp_path / "before.png")
    begin_attack(state, CONTENT, name)
    after, area = photograph(player, tmp_path / "after.png"), state.strikes[0].area
    checked = {True: 0, False: 0}
    for x in range(110, 530, 5):
        for y in range(150, 320, 3):
            nearby = {area.covers(Vec(x + dx, y + dy)) for dx in (-2, 3) for dy in (-2, 3)}
            if len(nearby) == 1:
                (is_covered,) = nearby
                is_changed = before.getpixel((x, y)) != after.getpixel((x, y))
                is_behind_hero = state.hero.position.distance_to(Vec(x, y + 10)) < 20
                assert is_changed == is_covered or is_behind_hero, (x, y)
                checked[is_covered] += 1
    assert min(checked.values()) > 100


def test_every_attack_is_shown_on_the_way_to_a_victory(player):
    state = show(player, calm())
    while not state.won:
        if state.wizard.health in (50, 10):
            player.wait(3.5)
            for name in CONTENT.phases[state.phase].attacks:
                begin_attack(state, CONTENT, name)
            player.wait(1.5)
        state.potions.append(Potion("Blue", state.hero.position, timer(NEVER)))
        player.tick()
    player.wait(5)
    assert player.view.show.speech()[0] == CONTENT.wizard.last_words[-1]
    player.wait_until(lambda: player.screen_name == "EndScreen", seconds=3)
    assert player.app.keeper.records.reached["tower"] == ["phase 2", "phase 3"]


def test_a_defeat_is_shown_before_the_end_screen(player):
    state = show(player, calm(3))
    state.hero.health = 1
    begin_attack(state, CONTENT, "Hand Smack")
    player.wait_until(lambda: state.over)
    player.wait(2)
    assert player.screen_name == "PlayScreen"
    player.wait(1)
    assert player.screen_name == "EndScreen"


def test_the_xray_gives_the_arithmetic_of_each_blow(player):
    player.app.keeper.settings.damage_taken = 50
    state = show(player, calm())
    player.tap("f3")
    for name in ("Shock", "Finger Laser", "Fireball Rain"):
        begin_attack(state, CONTENT, name)
    player.wait_until(lambda: state.hits)
    (line,) = player.screen.xray.blows
    assert line.text == "Finger Laser 2 × 50% + leftovers = 1"
    assert line.source == "defenses.hurt_hero"


def test_all_our_words_fit(player):
    media = player.app.media
    for phase in CONTENT.phases.values():
        assert media.large.width(phase.title) < CANVAS.width
        for line in phase.lines + CONTENT.wizard.last_words:
            assert len(media.small.wrap(line, SPEECH_WIDTH)) <= 2
    assert len(ADVENTURE.blurb) <= 75


def test_no_label_or_banner_hides_the_hero(player, tmp_path):
    state = show(player, ADVENTURE.new_game(CONTENT, Setup(1)))
    state.hero.position = Vec(320, 180)  # where the name of the phase is written
    player.wait(1)
    player.view.show.labels.say("WWWWWWWW", Vec(0, -4), palette.LIME, large=True)
    covered = photograph(player, tmp_path / "covered.png")
    player.view.show.labels.texts.clear()
    state.wizard.speech.stop()
    body = (317, 164, 323, 174)
    assert covered.crop(body) == photograph(player, tmp_path / "clear.png").crop(body)


def test_a_warning_is_drawn_over_the_interface(player, tmp_path):
    state = show(player, calm(at=Vec(105, 226)))
    before = photograph(player, tmp_path / "before.png")
    begin_attack(state, CONTENT, "Hand Smack")
    spot = (105, int(HERO_PANEL.bottom - 5))
    assert photograph(player, tmp_path / "after.png").getpixel(spot) != before.getpixel(spot)


def test_no_attack_covers_a_tip(player, tmp_path):
    state = show(player, calm(at=Vec(TIP_MIDDLE.x, 226)))
    player.view.update([BroughtIn("Hand Smack")])
    words = (TIP_MIDDLE.x - 60, TIP_MIDDLE.y - 6, TIP_MIDDLE.x + 60, TIP_MIDDLE.y + 6)
    before = photograph(player, tmp_path / "before.png").crop(words)
    begin_attack(state, CONTENT, "Hand Smack")
    assert photograph(player, tmp_path / "after.png").crop(words) == before


def test_victory_and_defeat_have_pictures_of_their_own(player):
    won, lost = calm(), calm()
    won.wizard.health = lost.hero.health = 0
    sheets = [player.app.media.sprites[ADVENTURE.ending(s, CONTENT).picture] for s in (won, lost)]
    assert [(s.file.stem, s.width, s.height) for s in sheets] == [
        ("victory", 108, 132),
        ("defeat", 108, 132),
    ]
