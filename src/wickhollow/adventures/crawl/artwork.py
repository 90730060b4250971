"""Checks the icons, shots and tunes that content names, so that none goes missing in mid-play.

The keys `sprite` and `sound` are the same in every adventure, so `ContentFolder` sees to those.
"""

from collections.abc import Iterator, Mapping
from pathlib import Path

from wickhollow.adventures.crawl.map_objects import blame
from wickhollow.adventures.crawl.rules.content import (
    FISTS,
    Content,
    FloorPlan,
    ItemKind,
    MonsterKind,
    Usable,
    Weapon,
)
from wickhollow.adventures.crawl.rules.effects import HitEffect
from wickhollow.core.names import no_such
from wickhollow.core.problems import Problem, Problems
from wickhollow.files.assets import LONGEST_NAME, OUR_ASSETS, Assets
from wickhollow.files.content import ContentFolder
from wickhollow.files.pack_folders import strays

ITEMS, HELD, SHOTS = "crawl/items", "crawl/held", "crawl/shots"
POSES = ("idle", "move", "windup", "attack", "flinch", "die")

Entry = ItemKind | MonsterKind | HitEffect


def entries(content: Content) -> Iterator[tuple[str, str, str, Entry]]:
    """Each monster, item and effect: its file, its place in that file, its name, and its record."""
    tables: list[tuple[str, str, Mapping[str, Entry]]] = [
        ("monsters.toml", "", content.monsters),
        ("weapons.toml", "", content.weapons),
        ("items.toml", "armor.", content.armor),
        ("items.toml", "usables.", content.usables),
        ("items.toml", "treasure.", content.treasure),
        ("items.toml", "keys.", content.keys),
        ("effects.toml", "", content.named_effects),
    ]
    for file, table, kinds in tables:
        for name, kind in kinds.items():
            yield file, table + name, name, kind


def check_artwork(folder: ContentFolder, content: Content) -> None:
    frames = {sheet: frames_of(folder, sheet) for sheet in (ITEMS, HELD, SHOTS)}
    for file, place, name, kind in entries(content):
        for key, picture, sheet in pictures_of(name, kind):
            try:
                if "/" in picture:
                    found = folder.assets.check_name("sprites", picture)
                    folder.problems.add(*strays([found], folder.pack))
                elif frames[sheet] and picture not in frames[sheet]:
                    raise ValueError(no_such(f"frame in {sheet} called", picture, frames[sheet]))
            except ValueError as error:
                folder.report(str(error), file, f"{place}.{key}")
                break

    sheets = [content.hero.sprite, *(armor.sprite for armor in content.armor.values())]
    for sheet in dict.fromkeys(sheets + [monster.sprite for monster in content.monsters.values()]):
        check_poses(folder, sheet)


def pictures_of(name: str, kind: Entry) -> list[tuple[str, str, str]]:
    """Each picture's key, its name, and our sheet that has it unless the name holds a slash."""
    pictures = []
    if not isinstance(kind, MonsterKind):
        pictures.append(("icon", kind.icon, ITEMS))
    if isinstance(kind, Weapon) and name != FISTS:
        pictures.append(("icon", kind.icon, HELD))
    if isinstance(kind, Weapon | Usable | MonsterKind):
        pictures.append(("shot", kind.shot, SHOTS))
        if kind.on_hit:
            pictures.append(("on_hit.icon", kind.on_hit.icon, ITEMS))
    return pictures


def frames_of(folder: ContentFolder, sheet: str) -> list[str]:
    with folder.problems.catching():
        return folder.frames(sheet)
    return []


def check_poses(folder: ContentFolder, sheet: str) -> None:
    """A creature may lack any pose, so a misspelt one would otherwise never be noticed."""
    file = folder.assets.find(f"sprites/{sheet[:LONGEST_NAME]}", (".toml",))
    if file and not file.is_relative_to(OUR_ASSETS):
        for label in frames_of(folder, sheet):
            if label not in POSES:
                folder.problems.add(Problem(no_such("animation", label, POSES), file, "animations"))


def check_tune(plan: FloorPlan, pack: Path | None, problems: Problems) -> None:
    if plan.music:
        with blame(plan.tilemap, None, problems):
            problems.add(*strays([Assets(pack).check_name("music", plan.music)], pack))
