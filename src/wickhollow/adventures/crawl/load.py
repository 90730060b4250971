"""Reads the Crawl's content: the TOML files first, then the floors, by following their stairs."""

import posixpath
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from wickhollow.adventures.crawl.item_names import parse_item, parse_loot
from wickhollow.adventures.crawl.levels import describe, read_floor
from wickhollow.adventures.crawl.rules.content import (
    Armor,
    Content,
    FloorPlan,
    HeroKind,
    Loot,
    Luck,
    MonsterKind,
    Treasure,
    Usable,
    Weapon,
)
from wickhollow.core.names import find_name, no_such
from wickhollow.core.numbers import within
from wickhollow.core.problems import Problem
from wickhollow.files.content import ContentFolder
from wickhollow.files.reading import find_file
from wickhollow.files.tiled import read_map

OUR_CONTENT = Path(__file__).parent / "content"
MOST_FLOORS = 200
MOST_DROPS = 100  # from one loot table


@dataclass(frozen=True)
class GameFile:
    first_floor: str
    hero: HeroKind
    luck: Luck


@dataclass(frozen=True)
class ItemsFile:
    armor: dict[str, Armor]
    usables: dict[str, Usable]
    treasure: dict[str, Treasure]


@dataclass(frozen=True)
class LootTable:
    always: list[str] = field(default_factory=list)
    maybe: dict[str, float] = field(default_factory=dict)

    def __post_init__(self) -> None:
        within(0, 100, **{f"the chance of {item}": chance for item, chance in self.maybe.items()})
        if len(self.always) + len(self.maybe) > MOST_DROPS:
            raise ValueError(f"it names more items than the limit of {MOST_DROPS}")


def load_content(pack: Path | None = None) -> Content:
    folder = ContentFolder(OUR_CONTENT, "crawl", pack)
    content = load_numbers(folder)

    def locate(name: str) -> Path:
        theirs = folder.file(f"floors/{name}")
        return theirs if theirs.exists() else find_file(OUR_CONTENT / "floors", name) or theirs

    first = locate(content.first_floor)
    if not first.is_file():
        cause = no_floor(content.first_floor, [locate(""), OUR_CONTENT / "floors"])
        raise Problem(cause, folder.file("game.toml"), "first_floor")
    return replace(content, floors=load_floors(content.first_floor, locate, content))


def load_map(content: Content, file: Path) -> Content:
    """The same rules, played on a maker's own floor and on those that its stairs lead to."""

    def locate(name: str) -> Path:
        return find_file(file.parent, name) or file.parent / name

    return replace(content, floors=load_floors(file.name, locate, content), first_floor=file.name)


def load_numbers(folder: ContentFolder) -> Content:
    """Everything but the floors."""
    game, items = folder.read("game.toml", GameFile), folder.read("items.toml", ItemsFile)
    content = Content(
        hero=game.hero,
        luck=game.luck,
        monsters=folder.read("monsters.toml", dict[str, MonsterKind]),
        weapons=folder.read("weapons.toml", dict[str, Weapon]),
        armor=items.armor,
        usables=items.usables,
        treasure=items.treasure,
        loot={},
        floors={},
        first_floor=game.first_floor,
    )
    check_item_names(folder, content)
    content = replace(content, loot=load_loot(folder, content))
    for name, monster in content.monsters.items():
        try:
            parse_loot(monster.loot, content)
        except ValueError as error:
            raise Problem(str(error), folder.file("monsters.toml"), f"{name}.loot") from None
    return content


def check_item_names(folder: ContentFolder, content: Content) -> None:
    """An item is known by its name alone, so no two may share one."""
    names: list[str] = []
    for name in [*content.weapons, *content.armor, *content.usables, *content.treasure]:
        if find_name(name, names):
            cause = "another item, here or in weapons.toml, has the same name; rename one"
            raise Problem(cause, folder.file("items.toml"), name)
        names.append(name)


def load_loot(folder: ContentFolder, content: Content) -> dict[str, Loot]:
    loot = {}
    for name, table in folder.read("loot.toml", dict[str, LootTable]).items():
        try:
            always = [parse_item(item, content) for item in table.always]
            maybe = [(parse_item(item, content), chance) for item, chance in table.maybe.items()]
        except ValueError as error:
            raise Problem(str(error), folder.file("loot.toml"), name) from None
        loot[name] = Loot(tuple(always), tuple(maybe))
    return loot


def load_floors(
    first: str, locate: Callable[[str], Path], content: Content
) -> dict[str, FloorPlan]:
    """`locate` gives the file that a floor's name stands for."""
    floors: dict[str, FloorPlan] = {}
    wanted = [first]
    for name in wanted:  # the list grows as stairs are found
        plan = floors[name] = read_floor(read_map(locate(name)), content, posixpath.dirname(name))
        for stairs in plan.props.values():
            if stairs.to and stairs.to not in wanted:
                where = next(describe(one) for one in plan.tilemap.objects if one.id == stairs.id)
                if not locate(stairs.to).is_file():
                    cause = no_floor(stairs.to, [plan.tilemap.file.parent])
                    raise Problem(cause, plan.tilemap.file, where)
                if len(wanted) == MOST_FLOORS:
                    cause = f"these stairs lead past the limit of {MOST_FLOORS} floors"
                    raise Problem(cause, plan.tilemap.file, where)
                wanted.append(stairs.to)
    return floors


def no_floor(name: str, folders: list[Path]) -> str:
    maps = {file.name for folder in folders for file in folder.glob("*.tm[xj]")}
    return no_such("floor", name, sorted(maps))
