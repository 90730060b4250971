"""`wickhollow check` and `wickhollow new-pack`, as a maker meets them."""

import io
import json
import shutil
import wave
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from art.starter_pack.project import project
from wickhollow.adventures.crawl.load import MOST_FLOORS, load_content
from wickhollow.cli import ADVENTURES, main
from wickhollow.core.adventure import Setup
from wickhollow.core.problems import MOST_PROBLEMS, Problem
from wickhollow.files.assets import OUR_ASSETS, Assets
from wickhollow.files.limits import MOST_FILES
from wickhollow.files.pack_folders import our_content
from wickhollow.files.sounds import check_sound
from wickhollow.files.system import as_typed
from wickhollow.workshop.check import find_problems
from wickhollow.workshop.new_pack import write_pack

FLOOR = "crawl/floors/my_floor.tmx"
OGG = Assets().sound("crawl/hit").read_bytes()
RAT = Assets().picture("crawl/monsters/rat").read_bytes()


@pytest.fixture
def pack(tmp_path):
    write_pack(tmp_path / "pack")
    return tmp_path / "pack"


def write(file, data):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(data if isinstance(data, bytes) else data.encode())


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    write(file, text.replace(old, new, 1))


def add_object(pack, class_name, x, y, **properties):
    lines = "".join(f'<property name="{key}" value="{it}"/>' for key, it in properties.items())
    head = f'<object id="{100 * x + y}" type="{class_name}" x="{x * 16 + 8}" y="{y * 16 + 8}">'
    end = "</objectgroup>"
    edit(pack / FLOOR, end, f"{head}<properties>{lines}</properties></object>{end}")


def problems(path, pack=None):
    return [str(it).replace("\\", "/") for it in find_problems(path, pack, ADVENTURES).found]


def assert_found(path, *expected):
    """Each expected text is in one problem, and there are no others."""
    found = problems(path)
    assert [text for text in expected if not any(text in problem for problem in found)] == [], found
    assert len(found) == len(expected), found


def png(width, height):
    Image.new("RGBA", (width, height), "red").save(data := io.BytesIO(), "PNG")
    return data.getvalue()


@pytest.mark.parametrize("name", ADVENTURES)
def test_our_own_content_passes(name, tmp_path):
    assert problems(our_content()[name]) == []
    shutil.copytree(our_content()[name], tmp_path / name)  # as a pack, its every name is looked up
    assert problems(tmp_path) == []


def test_our_own_pictures_and_sounds_pass():
    assert problems(OUR_ASSETS) == []


# The starter pack


def test_the_new_pack_passes_and_the_bot_wins_it(tmp_path, capsys):
    folder = tmp_path / "my pack"
    assert main(["new-pack", str(folder)]) == 0
    assert as_typed("--pack", folder) in capsys.readouterr().out
    for part in ("", "crawl", FLOOR, "crawl/monsters.toml", "sprites/mine/shroom.png"):
        assert main(["check", str(folder / part)]) == 0
    crawl, content = ADVENTURES["crawl"], load_content(folder)
    state, bot = crawl.new_game(content, Setup(1)), crawl.bots["careful"](content, 1)
    while not state.over and state.tick < 10_000:
        crawl.step(state, content, bot.commands(state))
    assert (state.won, state.hero.weapon.kind) == (True, "Horseshoe")


@pytest.mark.parametrize("name", ["duel", "tower", "squirrel", "town"])
def test_each_starter_works_once_it_is_switched_on(pack, name):
    adventure, (file,) = ADVENTURES[name], (pack / name).iterdir()
    before = adventure.tables(adventure.load_content(pack))
    write(file, "\n".join(line[2:] for line in file.read_text().splitlines()[-2:]))
    assert adventure.tables(adventure.load_content(pack)) != before


def test_new_pack_never_overwrites(pack, capsys):
    write(pack / "README.txt", "mine")
    for path in (pack, pack / "README.txt", pack / "README.txt/inside"):
        assert main(["new-pack", str(path)]) == 1
    assert (pack / "README.txt").read_text() == "mine"
    assert "nothing was changed" in capsys.readouterr().err


def test_the_tiled_project_is_up_to_date(pack):
    saved = json.loads((pack / "pack.tiled-project").read_text())
    assert saved == project(), "run `python -m art starter_pack`"


def test_the_defaults_that_tiled_shows_are_the_games_own(pack):
    """Tiled leaves a default out of the map, so writing it in must change nothing."""
    classes = [kind for kind in project()["propertyTypes"] if "object" in kind.get("useAs", [])]
    needed = {"monster": {"kind": "Rat"}, "item": {"kind": "Fud"}, "sign": {"text": "Hello"}}
    needed |= {"person": {"text": "Hello"}, "portal": {"to": 3}, "stage": {"monster": 1310}}
    original, plans = (pack / FLOOR).read_bytes(), []
    for spelt_out in (False, True):
        write(pack / FLOOR, original)
        add_object(pack, "monster", 13, 10, kind="Troll")
        for x, kind in enumerate(classes[1:], start=14):
            defaults = {it["name"]: it["value"] for it in kind["members"] if spelt_out}
            add_object(pack, kind["name"], x, 10, **defaults | needed.get(kind["name"], {}))
        plan = load_content(pack).floors["my_floor.tmx"]
        plans.append((plan.props, plan.monsters, plan.items, plan.lights))
    assert plans[0] == plans[1]


# Every problem in one go


def test_mistakes_in_numbers_names_maps_and_other_adventures_all_come_at_once(pack, capsys):
    edit(pack / "crawl/monsters.toml", "health = 6", "helth = 6")
    edit(pack / "crawl/monsters.toml", "cooldown = 1.5", "cooldown = 0")
    edit(pack / "crawl/monsters.toml", "range = 14", "range = 0")
    edit(pack / "crawl/monsters.toml", "[Rat]", "[Snake]")
    edit(pack / "crawl/weapons.toml", "min = 1", "min = 9")
    edit(pack / "crawl/weapons.toml", "shot_speed = 200", 'shot_speed = "fast"')
    edit(pack / "crawl/loot.toml", '"Potion"', '"Poton", "Fudd"')
    edit(pack / FLOOR, "crawl/cellar", "crawl/celar")
    add_object(pack, "monster", 20, 10, kind="Trol", lot="Fud")
    add_object(pack, "monster", 21, 10, kind="Tortile", opens=2)
    add_object(pack, "stairs", 34, 12, to="deeper.tmx")
    write(pack / "duel/creatures.toml", "[Goblin]\nhealth = 'lots'\nsprite = 'duel/gobin'")
    write(pack / "duel/game.toml", "levels = ['Gobin', 'Dragn']")
    assert_found(
        pack,
        "monsters.toml: Shroom: no key 'helth'; did you mean 'health'?",
        "Shroom: cooldown is 0",
        "Shroom: range is 0",
        "Snake: did you mean 'Snek'?",
        "weapons.toml: Horseshoe.damage: min (9) is above max (3)",
        "Horseshoe.shot_speed: must be a number",
        "loot.toml: lucky chest: no item 'Poton'",
        "no item 'Fudd'",
        "did you mean 'crawl/cellar'?",
        "my_floor.tmx: object 2010 at tile (20, 10): no monster 'Trol'; did you mean 'Troll'?",
        "no property 'lot'",
        "at tile (21, 10): the Tortile holds the door (object 2 'Stair gate' at tile (30, 10))",
        "at tile (34, 12): no floor 'deeper.tmx'",
        "creatures.toml: Goblin.health: must be a whole number",
        "did you mean 'duel/goblin'?",
        "no creature 'Gobin'",
        "no creature 'Dragn'",
    )
    assert main(["check", str(pack)]) == 1
    assert "17 problems" in capsys.readouterr().err


def test_the_towns_own_checks_all_come_at_once(pack):
    write(pack / "town/potion.toml", "[Venom]\nrolls.max = 15\n[Healing]\nrolls.max = 80")
    write(pack / "town/townsfolk.toml", "warning = '{Knight.hitpoints}'")
    assert_found(pack, "16 gives no effect", "71 gives Healing and Keenness", "no fact 'Knight.")


def test_the_towers_own_checks_all_come_at_once(pack):
    write(pack / "tower/potions.toml", "[potions.Blue]\nwizard_damage = 0")
    assert_found(pack, *(f"of phases.{phase} hurts" for phase in ("first", "second", "third")))


def test_the_races_own_checks_all_come_at_once(pack):
    write(pack / "squirrel/game.toml", "names = ['Ann']")
    all_but_toml = shutil.ignore_patterns("*.toml")
    shutil.copytree(
        our_content()["squirrel"], pack / "squirrel", ignore=all_but_toml, dirs_exist_ok=True
    )
    strays = '<object id="901" type="bilding"/><object id="902" type="fountain" x="8" y="8"/>'
    edit(pack / "squirrel/board.tmx", "</objectgroup>", strays + "</objectgroup>")
    assert_found(pack, "must list 4 names", "no class 'bilding'", "where there is no space")


def test_several_faulty_values_of_one_table_all_come_at_once(pack):
    write(pack / "crawl/items.toml", "[usables.Fud]\nheal = -1\nshot_speed = 0")
    write(pack / "tower/game.toml", "[phases]\nsecond.begins_at = 100\nthird.begins_at = 99")
    assert_found(pack, "heal is -1", "shot_speed is 0", "second.begins_at", "third.begins_at")


def test_an_adventure_with_only_load_content_and_load_map_is_checked_too(pack):
    plain = replace(ADVENTURES["crawl"], read_content=None, read_level=None, map_files=None)
    add_object(pack, "monster", 20, 10, kind="Trol")
    add_object(pack, "monster", 21, 10, kind="Snak")
    for path in (pack, pack / FLOOR):
        (problem,) = find_problems(path, None, {"crawl": plain}).found
        assert "no monster 'Trol'" in problem.cause


def test_a_lost_quotation_mark_is_one_problem(pack):
    edit(pack / "crawl/monsters.toml", '"Spores"', '"Spores')
    assert_found(pack, "monsters.toml: is not valid TOML")


def test_a_start_in_a_wall_hides_nothing_on_the_next_floor(pack):
    edit(pack / FLOOR, 'x="64" y="192"', 'x="0" y="192"')
    write(pack / "crawl/floors/two.tmx", "<map")
    add_object(pack, "stairs", 34, 12, to="two.tmx")
    assert_found(pack, "at tile (0, 11): the start is in a wall", "two.tmx")


def test_things_that_would_do_nothing(pack):
    edit(pack / FLOOR, 'name="decor" width="40" height="20">\n  <data encoding="csv">\n0', "@@")
    edit(pack / FLOOR, "@@", 'name="decor" width="40" height="20"><data encoding="csv">2052')
    add_object(pack, "", 20, 10, kind="Rat")
    assert_found(pack, "layer 'decor', tile (0, 0): a thing that is painted", "but no class")


def test_a_level_outside_its_pack(pack, tmp_path):
    shutil.copytree(pack / "crawl/floors", tmp_path / "loose")
    assert "no monster 'Shroom'" in problems(tmp_path / "loose/my_floor.tmx")[-1]
    assert problems(tmp_path / "loose/my_floor.tmx", pack) == []


def test_a_floor_that_no_stairs_lead_to_is_reported_but_can_be_checked_alone(pack):
    shutil.copy(pack / FLOOR, spare := pack / "crawl/floors/floor1.tmx")
    assert_found(pack, "did you mean 'crawl/floors/floor_1.tmx'?")
    assert problems(spare) == []


@pytest.mark.parametrize("name", ["floor_b", "floor_9", "cellar", "my_floor - Copy"])
def test_a_new_floor_is_not_taken_for_a_misspelling_of_ours(pack, name):
    shutil.copy(pack / FLOOR, pack / f"crawl/floors/{name}.tmx")
    (problem,) = problems(pack)
    assert problem.endswith("lead stairs to it, or name it in game.toml")


def test_a_floor_that_is_tried_alone_is_not_called_unused(pack, monkeypatch, capsys):
    monkeypatch.setattr("wickhollow.cli.open_window", lambda *_: None)
    shutil.copy(pack / FLOOR, spare := pack / "crawl/floors/floor_b.tmx")
    assert main(["play", "crawl", "--pack", str(pack), "--map", str(spare)]) == 0
    assert capsys.readouterr().err == ""
    assert main(["play", "crawl", "--pack", str(pack)]) == 0
    assert "nothing uses this file" in capsys.readouterr().err


def test_stairs_that_arrive_at_a_name_that_nothing_has(pack):
    shutil.copy(pack / FLOOR, pack / "crawl/floors/two.tmx")
    add_object(pack, "stairs", 34, 12, to="two.tmx", arrive="Way down")
    assert_found(pack, "in two.tmx: none has a Name yet; give one the Name 'way down'")


@pytest.mark.parametrize("loot", ["Axe, Potion", "3 Potions"])
def test_several_things_as_loot(pack, loot):
    add_object(pack, "chest", 20, 10, loot=loot)
    assert_found(pack, "for several, add a table to loot.toml")


def add_boss(pack, kind, guard_opens=2210):
    add_object(pack, "monster", 20, 10, kind=kind)
    add_object(pack, "monster", 21, 10, kind="Rat", opens=guard_opens)
    add_object(pack, "stage", 22, 10, monster=2010, opens=2110)


def test_a_boss_who_cannot_be_hurt_is_one_problem(pack):
    add_boss(pack, "Troll")
    assert_found(pack, "(22, 10): this stage waits for the Troll to be hurt, but no weapon")


def test_a_stage_is_called_a_stage(pack):
    add_boss(pack, "Shroom", guard_opens=2010)
    assert_found(pack, "it opens the stage (object 2210")


def test_a_floor_named_like_ours_is_unused_too_if_the_run_never_gets_there(pack):
    write(spare := pack / "crawl/floors/floor_2.tmx", "<map")
    assert_found(pack, "floor_2.tmx: nothing uses this file")
    assert_found(spare, "XML")


# Files


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("crawl/monster.toml", "", "did you mean 'crawl/monsters.toml'?"),
        ("crawl/items.toml.txt", "", "did you mean 'crawl/items.toml'?"),
        ("crawl/floors/loot.toml", "", "did you mean 'crawl/loot.toml'?"),
        ("monsters.toml", "", "did you mean 'crawl/monsters.toml'?"),
        ("crwal/items.toml", "", "no folder 'crwal'; did you mean 'crawl'?"),
        ("sprite/mine/bat.png", RAT, "did you mean 'sprites'?"),
        ("crawl/sprites/bat.png", RAT, "move it up"),
        ("sprites/mine/shroom.png", RAT[:200], "damaged or half written"),
        ("sprites/mine/shroom.png", png(24, 24), "holds 1 frames of 24x24, and needs 12"),
        ("sprites/mine/shroom.png", png(9000, 1), "past the limit"),
        ("sprites/mine/shroom.toml", "animations.idel = {}", "did you mean 'idle'?"),
        ("sprites/mine/shroom.toml", "frame = { width = 0, height = 24 }", "width is 0"),
        ("sprites/mine/shroom.toml", "anchor = 3", "anchor: must be a table"),
        ("sprites/mine/shrom.toml", "", "did you mean 'mine/shroom'?"),
        ("sprites/crawl/monsters/rat.png", png(16, 16), "put a rat.toml beside it"),
        ("sprites/crawl/props.toml", "", "the game needs these too"),
        ("sounds/crawl/hit.ogg", OGG[:-9], "damaged, half written"),
        ("music/crawl/boss.wav", OGG, "not really a .wav file"),
        ("crawl/items.toml", "usables.Fud.icon = 'fudd'", "did you mean 'fud'?"),
        ("crawl/items.toml", "usables.Fud.icon = 'mine/pie'", "no file sprites/mine/pie.png"),
        ("crawl/items.toml", "usables.Fud.icon = 'mine/pie.PNG'", "leave the ending off"),
        ("crawl/items.toml", "usables.Fud.sound = 'crawl/eat.wav'", "leave the ending off"),
        ("crawl/items.toml", "usables.Fud.sound = 'crawl/eet'", "did you mean 'crawl/eat'?"),
        ("crawl/items.toml", "usables.Fireballs.shot = 'fire'", "did you mean 'fireball'?"),
        ("crawl/items.toml", f"usables.Fud.sound = '{'x' * 999}'", "past the limit"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_stray_or_broken_file_stops_both_check_and_play(pack, name, data, cause):
    write(pack / name, data)
    assert_found(pack, cause)
    with pytest.raises(Problem) as caught:
        load_content(pack)
    assert cause in str(caught.value)


def test_a_weapon_needs_a_picture_for_the_hand_too(pack):
    edit(pack / "crawl/weapons.toml", 'icon = "mine/horseshoe"', 'icon = "potion"')
    assert_found(pack, "Horseshoe.icon: no frame in crawl/held called 'potion'")


def test_pictures_that_nothing_uses(pack):
    write(pack / "sprites/crawl/monsters/ratt.png", RAT)
    write(pack / "sprites/mine/photo.jpg", "")
    assert_found(pack, "did you mean 'crawl/monsters/rat'?", "save it as .png")


def test_a_makers_own_notes_and_sources_are_left_alone(pack):
    for name in ("notes/ideas.txt", "_old/monsters.toml", "crawl/loot.toml~", ".git/x.toml"):
        write(pack / name, "?")
    write(pack / "sprites/mine/shroom.aseprite", "?")
    write(pack / "Sounds/Crawl/HIT.OGG", OGG)
    assert problems(pack) == []


def test_a_wav_must_be_whole(tmp_path):
    with wave.open(str(file := tmp_path / "boing.wav"), "wb") as sound:
        sound.setparams((1, 2, 22050, 0, "NONE", ""))
        sound.writeframes(bytes(400))
    check_sound(file)
    write(file, file.read_bytes()[:-2])
    with pytest.raises(Problem, match="half written"):
        check_sound(file)


def test_paths_that_are_not_packs(tmp_path):
    assert_found(tmp_path / "nowhere", "no such file or folder")
    assert_found(tmp_path, "holds nothing for the game")
    for number in range(MOST_FILES + 1):
        (tmp_path / str(number)).touch()
    assert_found(tmp_path, "more than the limit of 5,000 files")


def test_it_stops_at_a_limit_and_keeps_control_codes_out_of_the_terminal(pack, capsys):
    write(pack / "crawl/game.toml", "".join(f'"\\u001b{n}" = 1\n' for n in range(999)))
    assert main(["check", str(pack)]) == 1
    out, err = capsys.readouterr()
    assert f"stopped at {MOST_PROBLEMS} problems" in err
    assert "\x1b" not in out


def test_too_many_floors_are_refused_before_any_is_read(pack):
    for number in range(MOST_FLOORS + 1):
        write(pack / f"crawl/floors/{number}.tmx", "")
    with pytest.raises(Problem, match="more than the limit of 200 floors"):
        load_content(pack)


def test_the_monster_of_the_guide_works_as_it_is_printed(pack):
    guide = (Path(__file__).parents[2] / "docs/making.md").read_text(encoding="utf-8")
    file = pack / "crawl/monsters.toml"
    write(file, file.read_text() + guide.split("```toml")[1].split("```")[0])
    add_object(pack, "monster", 21, 10, kind="Grumble", opens=2)
    assert problems(pack) == []


def test_the_boss_of_the_how_to_can_be_beaten_with_the_new_packs_weapon(pack):
    page = (Path(__file__).parents[2] / "docs/how-to.md").read_text(encoding="utf-8")
    file, steps = pack / "crawl/monsters.toml", page.split("## A boss")[1].split("\n## ")[0]
    write(file, file.read_text() + steps.split("```toml")[1].split("```")[0])
    add_boss(pack, "Troll")
    assert problems(pack) == []
    assert load_content(pack).monsters["Troll"].boss
