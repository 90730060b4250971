"""Reads the duel's content from its TOML files."""

from dataclasses import dataclass, replace
from pathlib import Path

from wickhollow.adventures.duel.rules.content import (
    Content,
    CreatureKind,
    HeroKind,
    Shape,
    Spell,
    Tool,
    Tools,
    Triangles,
)
from wickhollow.core.numbers import BadValue
from wickhollow.core.problems import Problems, strictly
from wickhollow.files.assets import OUR_ASSETS
from wickhollow.files.content import ContentFolder

OUR_CONTENT = Path(__file__).parent / "content"
MOST_LEVELS = 20


@dataclass(frozen=True)
class GameFile:
    levels: list[str]
    hero: HeroKind
    triangles: Triangles

    def __post_init__(self) -> None:
        if not 1 <= len(self.levels) <= MOST_LEVELS:
            raise BadValue(f"levels must name from 1 to {MOST_LEVELS} creatures", "levels")


def load_content(pack: Path | None = None) -> Content:
    return strictly(read_content, pack)


def read_content(pack: Path | None, problems: Problems) -> Content:
    folder = ContentFolder(OUR_CONTENT, "duel", pack, problems)
    game = folder.read("game.toml", GameFile)
    tools = folder.read("tools.toml", Tools)
    kinds = folder.read("creatures.toml", dict[str, CreatureKind])
    shapes = folder.read("shapes.toml", dict[str, dict[str, Shape]])
    creatures = {}
    for name, kind in kinds.items():
        # Our tracings no longer fit once a pack has redrawn a creature, or given it a new size.
        picture = folder.assets.find(f"sprites/{kind.sprite}", (".png",))
        is_ours = picture and picture.is_relative_to(OUR_ASSETS)
        traced = shapes.get(f"{kind.sprite} {kind.width}x{kind.height}", {}) if is_ours else {}
        creatures[name] = replace(kind, shapes=kind.shapes or traced)
    levels = [
        folder.known("creature", name, creatures, "game.toml", "levels") for name in game.levels
    ]
    spells = {}
    for tool in Tool:
        numbers = tools.numbers_of(tool)
        if isinstance(numbers, Spell):
            spells[tool] = numbers
    return Content(levels, creatures, game.hero, game.triangles, tools, spells)
