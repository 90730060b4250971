"""Reads the Crawl's content: the TOML files first, then the floors, by following their stairs."""

import posixpath
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from wickhollow.adventures.crawl.artwork import check_artwork, check_tune, entries
from wickhollow.adventures.crawl.idle_maps import check_text
from wickhollow.adventures.crawl.item_names import parse_item, parse_loot
from wickhollow.adventures.crawl.levels import read_floor
from wickhollow.adventures.crawl.map_objects import where
from wickhollow.adventures.crawl.rules.content import (
    LONGEST_GOAL,
    Armor,
    Content,
    FloorPlan,
    Hard,
    HeroKind,
    Item,
    Key,
    LastWords,
    Loot,
    Luck,
    MonsterKind,
    Shortcut,
    Treasure,
    Usable,
    Weapon,
)
from wickhollow.adventures.crawl.rules.effects import EFFECT_WORDS, Effect, HitEffect
from wickhollow.core.names import find_name, no_such, plain
from wickhollow.core.numbers import no_longer_than, within
from wickhollow.core.problems import Caution, Problem, Problems, strictly
from wickhollow.files.assets import LONGEST_NAME
from wickhollow.files.content import ContentFolder
from wickhollow.files.pack_folders import strays
from wickhollow.files.reading import find_file
from wickhollow.files.shapes import parse_toml
from wickhollow.files.tiled import read_map

OUR_CONTENT = Path(__file__).parent / "content"
MOST_FLOORS = 200
MOST_DROPS = 100  # from one loot table
MOST_GEAR = 10  # to begin with, and as much again for skipped training: that fills the backpack


@dataclass(frozen=True)
class ShortcutTable:
    floor: str
    depth: int
    gear: list[str]

    def __post_init__(self) -> None:
        within(2, MOST_FLOORS, depth=self.depth)


@dataclass(frozen=True)
class GameFile:
    first_floor: str
    starting_gear: list[str]
    goal: str
    victory: LastWords
    defeat: LastWords
    hero: HeroKind
    luck: Luck
    skip_training: ShortcutTable
    hard: Hard

    def __post_init__(self) -> None:
        no_longer_than(LONGEST_GOAL, goal=self.goal)


@dataclass(frozen=True)
class ItemsFile:
    armor: dict[str, Armor]
    usables: dict[str, Usable]
    treasure: dict[str, Treasure]
    keys: dict[str, Key]


@dataclass(frozen=True)
class LootTable:
    always: list[str] = field(default_factory=list)
    maybe: dict[str, float] = field(default_factory=dict)
    one_of: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        within(0, 100, **{f"the chance of {item}": chance for item, chance in self.maybe.items()})
        if len(self.always) + len(self.maybe) + len(self.one_of) > MOST_DROPS:
            raise ValueError(f"it names more items than the limit of {MOST_DROPS}")


def load_content(pack: Path | None = None) -> Content:
    return strictly(read_content, pack)


def read_content(pack: Path | None, problems: Problems) -> Content:
    folder = ContentFolder(OUR_CONTENT, "crawl", pack, problems)
    game = folder.read("game.toml", GameFile)
    content = load_numbers(folder, game)
    check_artwork(folder, content)
    check_text(game.goal, folder.file("game.toml"), "goal", problems)
    if len(list(folder.file("floors").rglob("*.tm[xj]"))) > MOST_FLOORS:  # before reading any
        raise Problem(f"holds more than the limit of {MOST_FLOORS} floors", folder.file("floors"))

    def locate(name: str) -> Path:
        theirs = folder.file(str(Path("floors", name)))
        return theirs if theirs.exists() else find_file(OUR_CONTENT / "floors", name) or theirs

    if len(content.first_floor) > LONGEST_NAME or not locate(content.first_floor).is_file():
        cause = no_floor(content.first_floor, [locate(""), OUR_CONTENT / "floors"])
        folder.report(cause, "game.toml", "first_floor")
        return content
    floors = load_floors(content.first_floor, locate, content, problems)
    for plan in floors.values():
        problems.add(*strays(plan.tilemap.files, folder.pack))
    content = replace(content, floors=floors)
    return replace(content, skip_training=load_shortcut(folder, content, game.skip_training))


def load_map(content: Content, file: Path) -> Content:
    return strictly(read_level, content, file)


def read_level(content: Content, file: Path, problems: Problems) -> Content:
    """The same rules, played on a maker's own floor and on those that its stairs lead to."""

    def locate(name: str) -> Path:
        return find_file(file.parent, name) or file.parent / name

    floors = load_floors(file.name, locate, content, problems)
    return replace(content, floors=floors, first_floor=file.name, skip_training=None)


def map_files(content: Content) -> list[Path]:
    return [plan.tilemap.file for plan in content.floors.values()]


def load_numbers(folder: ContentFolder, game: GameFile) -> Content:
    """Everything but the floors."""
    items = folder.read("items.toml", ItemsFile)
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
        goal=game.goal,
        victory=game.victory,
        defeat=game.defeat,
        hard=game.hard,
        pack=folder.pack,
    )
    # If a pack has an item with the name of one of our keys, the name is the pack's.
    keys = {name: key for name, key in items.keys.items() if not find_name(name, content.items)}
    effects = folder.read("effects.toml", dict[str, HitEffect])
    named_effects = {name: replace(effect, name=name) for name, effect in effects.items()}
    content = replace(content, keys=keys, named_effects=named_effects)
    check_item_names(folder, content)
    look_up_effects(folder, content)
    check_effect_names(folder, content)
    warn_of_idle_effects(folder, content)
    content = replace(
        content,
        loot=load_loot(folder, content),
        starting_gear=load_gear(folder, content, game.starting_gear, "starting_gear"),
    )
    for name, monster in list(content.monsters.items()):
        try:
            parse_loot(monster.loot, content)
        except ValueError as error:
            folder.report(str(error), "monsters.toml", f"{name}.loot")
            content.monsters[name] = replace(monster, loot="")  # or every map would say it again
    return content


def check_item_names(folder: ContentFolder, content: Content) -> None:
    """An item is known by its name alone, so no two may share one."""
    names: set[str] = set()
    for name in [*content.weapons, *content.armor, *content.usables, *content.treasure]:
        if plain(name) in names:
            cause = "another item, here or in weapons.toml, has the same name; rename one"
            folder.report(cause, "items.toml", name)
        names.add(plain(name))


def look_up_effects(folder: ContentFolder, content: Content) -> None:
    """An `on_hit` that has only a name is exchanged for that effect of effects.toml."""
    tables: list[dict[str, Any]] = [content.monsters, content.weapons, content.usables]
    for file, place, name, kind in list(entries(content)):
        effect = getattr(kind, "on_hit", None)
        if effect and not (effect.name and effect.parts):
            known = None if effect.parts else find_name(effect.name, content.named_effects)
            if not known:
                fix = f"give it a name and one of: {', '.join(EFFECT_WORDS)}; or only the name of"
                cause = f"it does nothing; {fix} one of: {', '.join(content.named_effects)}"
                folder.report(cause, file, f"{place}.on_hit")
            table = next(table for table in tables if table.get(name) is kind)
            table[name] = replace(table[name], on_hit=content.named_effects.get(known or ""))


def warn_of_idle_effects(folder: ContentFolder, content: Content) -> None:
    for file, place, _, kind in entries(content):
        for effect in (kind, getattr(kind, "on_hit", None)):
            if isinstance(effect, Effect) and (cause := effect.idle_part()):
                folder.problems.add(Caution(cause, folder.file(file), place))


def check_effect_names(folder: ContentFolder, content: Content) -> None:
    """A running effect is known by its name alone, so one name must mean one thing."""
    known: dict[str, Effect] = dict(content.usables)
    for file, place, _, kind in entries(content):
        effect = getattr(kind, "on_hit", None)
        if effect and known.setdefault(effect.name, effect) != effect:
            cause = f"an item, or an effect with other numbers, is called {effect.name!r} too"
            folder.report(f"{cause}; rename one", file, f"{place}.on_hit")


def load_gear(folder: ContentFolder, content: Content, names: list[str], key: str) -> list[Item]:
    try:
        gear = [parse_item(typed, content) for typed in names]
        if len(gear) > MOST_GEAR:
            raise ValueError(f"it names more items than the limit of {MOST_GEAR}")
        for item in gear:
            if not isinstance(content.items[item.kind], Weapon | Armor | Usable):
                raise ValueError(f"{item.kind!r} does not go in the backpack; remove it")
        return gear
    except ValueError as error:
        folder.report(str(error), "game.toml", key)
        return []


def load_shortcut(folder: ContentFolder, content: Content, table: ShortcutTable) -> Shortcut | None:
    """Ours suits only our training, so a pack that redraws those floors must name its own."""
    is_ours = asdict(table) == parse_toml(OUR_CONTENT / "game.toml")["skip_training"]
    floor = find_name(table.floor, content.floors)
    if is_ours:
        training = list(content.floors.values())[: table.depth - 1]
        if not all(plan.tilemap.file.is_relative_to(OUR_CONTENT) for plan in training):
            return None
    elif table.floor and not floor:
        cause = no_such("floor on the way down called", table.floor, content.floors)
        folder.report(cause, "game.toml", "skip_training.floor")
    gear = load_gear(folder, content, table.gear, "skip_training.gear")
    return Shortcut(floor, table.depth, gear) if floor else None


def load_loot(folder: ContentFolder, content: Content) -> dict[str, Loot]:
    def item(typed: str, table: str) -> Item | None:
        try:
            return parse_item(typed, content)
        except ValueError as error:
            folder.report(str(error), "loot.toml", table)
            return None

    loot = {}
    for name, table in folder.read("loot.toml", dict[str, LootTable]).items():
        always = [it for typed in table.always if (it := item(typed, name))]
        maybe = [(it, chance) for typed, chance in table.maybe.items() if (it := item(typed, name))]
        one_of = [it for typed in table.one_of if (it := item(typed, name))]
        loot[name] = Loot(tuple(always), tuple(maybe), tuple(one_of))
    return loot


def load_floors(
    first: str, locate: Callable[[str], Path], content: Content, problems: Problems
) -> dict[str, FloorPlan]:
    """`locate` gives the file that a floor's name stands for."""
    floors: dict[str, FloorPlan] = {}
    wanted = [first]
    for name in wanted:  # the list grows as stairs are found
        with problems.catching():
            tilemap = read_map(locate(name))
            plan = floors[name] = read_floor(tilemap, content, posixpath.dirname(name), problems)
            check_tune(plan, content.pack, problems)
            follow_stairs(plan, wanted, locate, problems)
    for plan in floors.values():
        for stairs in plan.props.values():
            below = floors.get(stairs.to)
            if below and stairs.arrive and stairs.arrive not in below.places:
                cause = no_such("object", stairs.arrive, below.places)
                if not below.places:
                    cause = f"none has a Name yet; give one the Name {stairs.arrive!r}"
                fix = f"'arrive' is the name of an object on open floor in {stairs.to}"
                problems.add(Problem(f"{fix}: {cause}", plan.tilemap.file, where(plan, stairs.id)))
    return floors


def follow_stairs(
    plan: FloorPlan, wanted: list[str], locate: Callable[[str], Path], problems: Problems
) -> None:
    for stairs in plan.props.values():
        if stairs.to and stairs.to not in wanted:
            file, place = plan.tilemap.file, where(plan, stairs.id)
            if len(stairs.to) > LONGEST_NAME or not locate(stairs.to).is_file():
                problems.add(Problem(no_floor(stairs.to, [file.parent]), file, place))
            elif len(wanted) == MOST_FLOORS:
                cause = f"these stairs lead past the limit of {MOST_FLOORS} floors"
                problems.add(Problem(cause, file, place))
            else:
                wanted.append(stairs.to)


def no_floor(name: str, folders: list[Path]) -> str:
    maps = {file.name for folder in folders for file in folder.glob("*.tm[xj]")}
    return no_such("floor", name, sorted(maps))
