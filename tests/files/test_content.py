from dataclasses import dataclass, field
from enum import Enum

import pytest

from wickhollow.core.numbers import Range, lasts_a_tick
from wickhollow.core.problems import Problem, Problems, strictly
from wickhollow.files.content import ContentFolder


class Style(Enum):
    MELEE = "melee"
    RANGED = "ranged"


@dataclass
class Beast:
    style: Style
    damage: Range
    cooldown: float = 1
    tame: bool = False
    cries: list[str] = field(default_factory=list)

    def __post_init__(self):
        lasts_a_tick(cooldown=self.cooldown)


@pytest.fixture
def read(tmp_path):
    """Reads our one beast, with a pack's file laid over it."""
    (tmp_path / "beasts.toml").write_text('[Wolf]\nstyle = "melee"\ndamage = { min = 1, max = 4 }')

    def read(text, name="zoo/beasts.toml"):
        file = tmp_path / "pack" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text if isinstance(text, bytes) else text.encode())
        return strictly(read_beasts, tmp_path / "pack")

    def read_beasts(pack, problems):
        folder = ContentFolder(tmp_path, "zoo", pack, problems)
        return folder.read("beasts.toml", dict[str, Beast])

    return read


@pytest.mark.parametrize(
    "text",
    [
        "[Wolf]\ndamage.max = 9",
        "\ufeff[Wolf]\r\ndamage.max = 9\r\n",
        '[" wolf "]\nDAMAGE.Max = 9\nstyle = " Melee "',
    ],
)
def test_a_pack_changes_only_what_it_names_however_it_was_typed(read, text):
    assert read(text) == {"Wolf": Beast(Style.MELEE, Range(1, 9))}


def test_the_letter_case_of_a_packs_files_does_not_matter(read):
    assert read("Wolf.tame = true", "Zoo/Beasts.TOML")["Wolf"].tame


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("Wolf.cooldwn = 1", "Wolf", "no key 'cooldwn'; did you mean 'cooldown'?"),
        ("Wolf.cooldown = '1'", "Wolf.cooldown", "must be a number, not text in quotes"),
        ("Wolf.cooldown = 0", "Wolf", "cooldown is 0.0; it must be at least 0.02 seconds"),
        ("Wolf.cooldown = nan", "Wolf.cooldown", "past the limit"),
        ("Wolf.damage.max = 2.5", "Wolf.damage.max", "must be a whole number, not 2.5"),
        ("Wolf.damage.max = true", "Wolf.damage.max", "must be a whole number"),
        ("Wolf.damage.min = 5", "Wolf.damage", "min (5) is above max (4)"),
        ("Wolf.damage = 3", "Wolf.damage", "not 3; write { KEY = VALUE, ... }, with: min, max"),
        ("Wolf.style = 'rangd'", "Wolf.style", "did you mean 'ranged'?"),
        ("Wolf.cries = ['Awoo', 2]", "Wolf.cries, entry 2", "must be text in quotes"),
        ("Bear.style = 'melee'", "Bear", "the key 'damage' is missing"),
        ("Wolf.tame = true\nwolf.tame = false", "", "there twice"),
        ("[Wolf]\ntame = yes", "", "line 2"),
        ("[Big Wolf]", "", 'in quotes, as ["Big Rat"]'),
        ("  [Волк]", "", 'in quotes, as ["Big Rat"]'),
        ("[Wolf]\n[Wolf]", "", "each [name] once"),
        ("[Wolf]\ntame = true\ntame = false", "", "a new entry needs a [name] line"),
        ("[Wolf]\ncooldown = 1,5", "", "name = 0.5"),
        ('[Wolf]\ncries = ["mine\\howl"]', "", "/ in a path"),
        ("[Wolf]\nstyle = “melee”\n", "", "in 'style = “melee”'"),
        ("[Wolf]\ntame\u00a0= true", "", "in 'tame\\xa0= true'"),
        ("Wolf.tame = true".encode("utf-16"), "", "UTF-8"),
        ("x = " + "[" * 5000, "", "too deeply nested"),
        ("#" * 1_100_000, "", "limit of 1 MB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_is_named_with_its_file_and_place(read, text, place, cause):
    with pytest.raises(Problem) as raised:
        read(text)
    problem = raised.value
    assert problem.file.parts[-3:] == ("pack", "zoo", "beasts.toml")
    assert problem.place == place
    assert cause in problem.cause


def test_a_pack_that_is_not_there(tmp_path):
    with pytest.raises(Problem, match="no such folder"):
        ContentFolder(tmp_path, "zoo", tmp_path / "nowhere", Problems())
