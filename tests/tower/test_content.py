import pytest

from tests.tower.fights import CONTENT
from wickhollow.adventures.tower import ADVENTURE
from wickhollow.adventures.tower.rules.step import step
from wickhollow.core.adventure import Setup
from wickhollow.core.problems import Problem


def packed(folder, **files):
    (folder / "tower").mkdir()
    for name, text in files.items():
        (folder / "tower" / f"{name}.toml").write_text(text)
    return ADVENTURE.load_content(folder)


@pytest.mark.parametrize(
    ("file", "text", "words"),
    [
        ("attacks", "[Shock]\nwindup = 0.3", ["Shock", "windup", "0.6"]),
        ("attacks", "[Shock]\nhole = 500", ["Shock", "hole"]),
        ("attacks", "[Shock]\npattern = 'rnig'", ["Shock.pattern", "ring"]),
        ("attacks", "['Rock Throw']\nspeed = 0", ["Rock Throw", "speed"]),
        ("attacks", "['Fireball Rain']\ncount = { min = 0, max = 3 }", ["count.min"]),
        ("game", "[hero]\nhelth = 3", ["hero", "health"]),
        ("game", "[phases.first]\nattacks = ['Shok']", ["phases.first.attacks", "Shock"]),
        ("game", "[phases.third.potions]\nBlue = 'rar'", ["phases.third.potions.Blue", "rare"]),
        ("game", "[phases.second]\nbegins_at = 5", ["phases", "third.begins_at"]),
        ("game", "[phases.second]\nlines = []", ["phases.second", "lines"]),
        ("potions", "[potions.Blue]\nwizard_damage = 0", ["wizard_damage", "nobody could win"]),
        ("potions", "[rarities]\nrare = { min = 0, max = 0 }", ["rarities.rare.min"]),
    ],
)
def test_bad_content_is_told_with_its_file_and_key(tmp_path, file, text, words):
    with pytest.raises(Problem) as caught:
        packed(tmp_path, **{file: text})
    assert caught.value.file == tmp_path / "tower" / f"{file}.toml"
    assert all(word in str(caught.value) for word in words)


def test_a_pack_can_add_an_attack_and_an_old_save_is_refitted_to_it(tmp_path):
    hail = "[Hail]\npattern = 'rain'\nelement = 'force'\ndamage = 3\nsize = 5\nspeed = 100"
    game = "[hero]\nhealth = 8\n[phases.second]\nattacks = [' hail ']"
    content = packed(tmp_path, attacks=hail, game=game)
    state = ADVENTURE.new_game(CONTENT, Setup(1, practice="phase 2"))
    state.wizard.speech.stop()
    ADVENTURE.refit(state, content)
    step(state, content, [])
    assert state.hero.health == 8
    assert [shot.attack for shot in state.shots] == ["Hail"]
    ADVENTURE.refit(state, CONTENT)  # and back, to content that has no Hail
    assert not state.shots and set(state.storm) == {"Perpetual Fireball", "Pillar Shock"}


def test_the_tables_hold_the_numbers():
    rows = {row["name"]: row for table in ADVENTURE.tables(CONTENT).values() for row in table}
    assert rows["Archwizard"]["health"] == 100
    assert [rows["Rock Slide"][key] for key in ("phase", "damage", "warning")] == [2, 2, "red line"]
    assert [rows["Blue"][key] for key in ("rarity", "phase_3_rarity")] == ["common", "rare"]
    assert rows["uncommon"] == {"name": "uncommon", "min_seconds": 40, "max_seconds": 60}
