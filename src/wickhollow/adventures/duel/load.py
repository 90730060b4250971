"""Reads the duel's content from its three TOML files."""

from dataclasses import dataclass
from pathlib import Path

from wickhollow.adventures.duel.rules.content import (
    ELEMENTS,
    Catcher,
    Content,
    CreatureKind,
    Healing,
    HeroKind,
    Spell,
    Sword,
    Triangles,
)
from wickhollow.core.numbers import BadValue
from wickhollow.core.problems import Problems, strictly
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


@dataclass(frozen=True)
class ToolsFile:
    fire: Spell
    ice: Spell
    magic: Spell
    poison: Spell
    healing: Healing
    sword: Sword
    catcher: Catcher


def load_content(pack: Path | None = None) -> Content:
    return strictly(read_content, pack)


def read_content(pack: Path | None, problems: Problems) -> Content:
    folder = ContentFolder(OUR_CONTENT, "duel", pack, problems)
    game = folder.read("game.toml", GameFile)
    tools = folder.read("tools.toml", ToolsFile)
    creatures = folder.read("creatures.toml", dict[str, CreatureKind])
    spells = (tools.fire, tools.ice, tools.magic, tools.poison)
    return Content(
        [folder.known("creature", name, creatures, "game.toml", "levels") for name in game.levels],
        creatures,
        game.hero,
        game.triangles,
        dict(zip(ELEMENTS, spells, strict=True)),
        tools.healing,
        tools.sword,
        tools.catcher,
    )
