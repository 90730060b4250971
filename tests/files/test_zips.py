"""Zipped packs, packs inside a folder, and pack.toml."""

import json
import random
import shutil
import tempfile
import unicodedata
import zipfile

import pytest

from wickhollow.cli import ADVENTURES, main
from wickhollow.core.adventure import Setup
from wickhollow.core.problems import UNPACKED, Problem
from wickhollow.files import zips
from wickhollow.files.assets import Assets
from wickhollow.files.home import Home
from wickhollow.files.limits import MOST_FILES
from wickhollow.files.pack_folders import pack_folder
from wickhollow.files.watcher import Watcher
from wickhollow.shell.keeper import Keeper
from wickhollow.shell.run import new_run
from wickhollow.workshop.check import find_problems

CRAWL = ADVENTURES["crawl"]
WEAK_RAT = {"crawl/monsters.toml": "[Rat]\nhealth = 3\n"}
PICTURE = Assets().picture("crawl/monsters/rat").read_bytes()
ROOM = """<map width="2" height="1" tilewidth="16" tileheight="16">
<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="{}"/></tileset>
<layer name="floor"><data encoding="csv">1,1</data></layer>
<objectgroup><object id="1" type="start" x="8" y="8"/><object id="2" type="stairs" x="24" y="8"/>
</objectgroup></map>"""


@pytest.fixture(autouse=True)
def temporary(tmp_path, monkeypatch):
    (tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    return tmp_path / "temporary"


def zipped(file, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file


def inside(folder, files):
    return {folder + name: data for name, data in files.items()}


def problems(path):
    return [str(it).replace("\\", "/") for it in find_problems(path, None, ADVENTURES).found]


@pytest.mark.parametrize(
    "files",
    [
        WEAK_RAT,
        inside("My Cave/", WEAK_RAT),
        inside("cave/cave/", WEAK_RAT) | {"read me.txt": "", "desktop.ini": ""},
        inside("Tower/", WEAK_RAT),
        inside("music/", WEAK_RAT | {"pack.toml": ""}),
        inside("cave/", WEAK_RAT) | {"__MACOSX/cave/crawl/._monsters.toml": "\0", ".DS_Store": ""},
        {"cave\\": "", "cave\\crawl\\monsters.toml": WEAK_RAT["crawl/monsters.toml"]},
    ],
)
def test_a_pack_is_found_however_it_was_zipped_or_unzipped(tmp_path, files):
    file = zipped(tmp_path / "cave.ZIP", files)
    folder = shutil.copytree(zips.unpacked(file), tmp_path / "unzipped")
    for pack in (file, folder):
        assert CRAWL.load_content(pack).monsters["Rat"].health == 3
        assert problems(pack) == []


def test_a_pack_of_pictures_alone_is_not_taken_for_a_wrapper(tmp_path):
    file = zipped(tmp_path / "art.zip", {"sprites/crawl/monsters/rat.png": PICTURE})
    assert Assets(file).picture("crawl/monsters/rat").is_relative_to(pack_folder(file))


@pytest.mark.parametrize("spelling", ["utf-8", "cp437"])
def test_names_with_accents_are_found_as_a_mac_or_windows_zips_them(tmp_path, spelling):
    name = unicodedata.normalize("NFD" if spelling == "utf-8" else "NFC", "é").encode(spelling)
    stand_in = "Q" * len(name)  # `zipfile` itself would mark the name as UTF-8
    files = {f"sprites/{stand_in}.png": PICTURE, "crawl/monsters.toml": '[Rat]\nsprite = "é"'}
    file = zipped(tmp_path / "cave.zip", files)
    file.write_bytes(file.read_bytes().replace(f"/{stand_in}.".encode(), b"/" + name + b"."))
    assert problems(file) == []


def test_the_commands_take_a_zip_and_name_its_files_by_it(tmp_path, capsys):
    file = zipped(tmp_path / "cave.zip", inside("cave/", WEAK_RAT))
    assert main(["rules", "crawl", "--pack", str(file), "--json"]) == 0
    monsters = json.loads(capsys.readouterr().out)["monsters"]
    assert [it["health"] for it in monsters if it["name"] == "Rat"] == [3]
    watcher = Watcher(file, [])
    zipped(file, {"crawl/monsters.toml": "[Rat]\nhelth = 3\n"})
    assert watcher.look() != watcher.latest
    assert main(["check", str(file)]) == 1
    assert capsys.readouterr().out.replace("\\", "/").startswith("cave.zip/crawl/monsters.toml")


def test_a_save_remembers_the_zip_and_not_where_it_was_unpacked(tmp_path, home):
    file = zipped(tmp_path / "cave.zip", WEAK_RAT | {"pack.toml": 'title = "The Cave"'})
    keeper = Keeper(Home(home), ADVENTURES)
    keeper.save(new_run(CRAWL, Setup(1), file))
    run = keeper.resume(keeper.find_save("crawl"))
    assert (run.pack, run.adventure.title) == (file, "The Cave")


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"../../escaped.txt": ""}, "no place inside"),
        ({"..\\..\\escaped.txt": ""}, "no place inside"),
        ({"/escaped.txt": ""}, "no place inside"),
        ({"C:/escaped.txt": ""}, "no place inside"),
        ({"a": "", "a/b": ""}, "cannot be unpacked"),
        ({f"{number}/a/b/c/d": "" for number in range(MOST_FILES // 4)}, "5,000 files"),
        ({"notes.txt": bytes(2**20), "more.txt": "x"}, "unpacks to more than"),
    ],
)
def test_a_zip_out_of_bounds_is_refused_and_leaves_nothing(
    tmp_path, temporary, monkeypatch, files, cause
):
    monkeypatch.setattr(zips, "ZIP_MEGABYTES", 1)
    (found,) = problems(zipped(tmp_path / "cave.zip", files))
    assert cause in found
    assert not list(temporary.iterdir()) and not list(tmp_path.rglob("escaped.txt"))


def test_a_rare_way_of_packing_gets_a_message(tmp_path):
    (found,) = problems(zipped(tmp_path / "cave.zip", WEAK_RAT, zipfile.ZIP_BZIP2))
    assert "zip it again" in found


@pytest.mark.parametrize("way", ["tileset", "sprite", "floor", "board"])
@pytest.mark.parametrize("climb", ["", "../" * 30])
def test_a_zip_reads_nothing_outside_itself(tmp_path, way, climb):
    (tmp_path / "private.png").write_bytes(PICTURE)
    (tmp_path / "private.tmx").write_text(ROOM.format("private.png"))
    private = climb + (tmp_path / "private").as_posix()
    files = {
        "tileset": {"crawl/floors/floor_1.tmx": ROOM.format(f"{private}.png")},
        "sprite": {"crawl/monsters.toml": f'[Rat]\nsprite = "{private}"'},
        "floor": {"crawl/game.toml": f'first_floor = "{private}.tmx"'},
        "board": {"squirrel/game.toml": f'board = "{private}.tmx"'},
    }[way]
    found = problems(zipped(tmp_path / "cave.zip", files))[0]
    assert "outside the zip" in found or (way == "sprite" and "there is no file" in found)
    assert UNPACKED not in found


def test_a_damaged_zip_is_read_or_gets_a_message(tmp_path):
    whole = zipped(tmp_path / "whole.zip", WEAK_RAT | {"sprites/é.png": PICTURE[:50]}).read_bytes()
    dice, refused = random.Random(1), 0
    for number in range(400):
        data = bytearray(whole)
        for _ in range(dice.randint(1, 3)):
            data[dice.randrange(len(data))] = dice.choice([0, 255, dice.randrange(256)])
        file = tmp_path / f"{number}.zip"
        file.write_bytes(data[: dice.randrange(len(data))] if number % 10 == 0 else data)
        try:
            pack_folder(file)
        except Problem as problem:
            refused += 1
            assert problem.file == file
    assert 100 < refused < 400


def test_the_first_adventure_of_a_pack_takes_its_title_blurb_and_card(tmp_path):
    about = '\ufeffTitle = " The Cave "\r\nblurb = "Deep."\r\ncard = "mine/card"\r\n'
    files = {"pack.toml": about, "sprites/mine/card.png": PICTURE, "town/notes.txt": ""}
    file = zipped(tmp_path / "cave.zip", WEAK_RAT | files)
    assert problems(file) == []
    shown = new_run(CRAWL, Setup(1), file).adventure
    assert (shown.title, shown.blurb, shown.card) == ("The Cave", "Deep.", "mine/card")
    assert new_run(ADVENTURES["town"], Setup(1), file).adventure is ADVENTURES["town"]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"pack.toml": 'titel = "x"'}, "did you mean 'title'"),
        ({"pack.toml": 'card = "mine/card"'}, "card: there is no file sprites/mine/card.png"),
        ({"crawl/pack.toml": ""}, "did you mean 'pack.toml'"),
    ],
)
def test_a_mistake_in_pack_toml_is_named(tmp_path, files, cause):
    (found,) = problems(zipped(tmp_path / "cave.zip", WEAK_RAT | files))
    assert cause in found
