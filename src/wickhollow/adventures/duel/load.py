"""Reads the duel's content from its TOML files."""

from dataclasses import replace
from pathlib import Path

from wickhollow.adventures.duel.rules.content import Content, CreatureKind, GameFile, Shape, Tools
from wickhollow.core.problems import Problems, strictly
from wickhollow.files.assets import OUR_ASSETS
from wickhollow.files.content import ContentFolder

OUR_CONTENT = Path(__file__).parent / "content"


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
    return Content(levels, game.hero, game.triangles, creatures, tools)
