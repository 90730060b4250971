"""Reads the tower's three TOML files, and checks the names by which they refer to each other."""

from dataclasses import replace
from pathlib import Path

from wickhollow.adventures.tower.rules.content import Attack, Content, GameFile, Phase, PotionsFile
from wickhollow.core.problems import Problems, strictly
from wickhollow.files.content import ContentFolder

OUR_CONTENT = Path(__file__).parent / "content"


def load_content(pack: Path | None = None) -> Content:
    return strictly(read_content, pack)


def read_content(pack: Path | None, problems: Problems) -> Content:
    folder = ContentFolder(OUR_CONTENT, "tower", pack, problems)
    game = folder.read("game.toml", GameFile)
    attacks = folder.read("attacks.toml", dict[str, Attack])
    shelf = folder.read("potions.toml", PotionsFile)
    phases = {
        1: checked(folder, game.phases.first, "phases.first", attacks, shelf),
        2: checked(folder, game.phases.second, "phases.second", attacks, shelf),
        3: checked(folder, game.phases.third, "phases.third", attacks, shelf),
    }
    kinds = (game.hero, game.dash, game.shield, game.absorb, game.wizard)
    return Content(*kinds, phases, attacks, shelf.rarities, shelf.potions)


def checked(
    folder: ContentFolder, phase: Phase, key: str, attacks: dict[str, Attack], shelf: PotionsFile
) -> Phase:
    """The phase with every name in its proper spelling."""
    names = [
        folder.known("attack", name, attacks, "game.toml", f"{key}.attacks")
        for name in phase.attacks
    ]
    potions = {}
    for typed, rarity in phase.potions.items():
        place = f"{key}.potions.{typed}"
        kind = folder.known("potion", typed, shelf.potions, "game.toml", place)
        potions[kind] = folder.known("rarity", rarity, shelf.rarities, "game.toml", place)
    if not any(shelf.potions[kind].wizard_damage for kind in potions):
        cause = f"no potion of {key} hurts the wizard, so nobody could win; raise one above 0"
        folder.report(cause, "potions.toml", "wizard_damage")
    return replace(phase, attacks=names, potions=potions)
