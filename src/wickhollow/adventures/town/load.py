"""Reads the Town's TOML files, and checks what they say about one another."""

import re
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from wickhollow.adventures.town.rules.content import (
    ENDINGS,
    POTION_ROLL,
    Boss,
    Content,
    Effect,
    GameFile,
    HeroClass,
    Look,
)
from wickhollow.adventures.town.rules.story import name_deeds
from wickhollow.adventures.town.words import DUNGEON_GAMES
from wickhollow.core.numbers import not_empty
from wickhollow.core.problems import Problems, strictly
from wickhollow.files.content import ContentFolder

OUR_CONTENT = Path(__file__).parent / "content"
MOST_CARDS = 4  # the window has room for this many classes, or dungeons, side by side
LONGEST_LINE = 200  # a speech bubble has room for this many letters
SHOTS = "town/shots"
BLANK = re.compile(r"\{([^{}]*)\}")  # such as {Knight.hit_points}


@dataclass(frozen=True)
class TownsfolkFile:
    warning: str
    gossip: list[str]
    news: dict[str, list[str]]

    def __post_init__(self) -> None:
        not_empty(gossip=self.gossip)
        for line in chain([self.warning], self.gossip, *self.news.values()):
            if len(line) > LONGEST_LINE:
                raise ValueError(f"{line[:30]!r}… is past the limit of {LONGEST_LINE} letters")


def load_content(pack: Path | None = None) -> Content:
    return strictly(read_content, pack)


def read_content(pack: Path | None, problems: Problems) -> Content:
    folder = ContentFolder(OUR_CONTENT, "town", pack, problems)
    game = folder.read("game.toml", GameFile)
    classes = read_classes(folder)
    bosses = read_bosses(folder, [hero.damage_type for hero in classes.values()])
    effects = read_effects(folder)

    numbers = {"bonuses": game.bonuses, "draughts": game.draughts, "campaign": game.campaign}
    facts = list_facts({**numbers, **classes, **bosses}, effects)
    deeds = name_deeds(effects, tavern=True, falls=bosses, relics=bosses, beaten=bosses)
    talk = folder.read("townsfolk.toml", TownsfolkFile)
    gossip = [fill_blanks(folder, line, facts, "gossip") for line in talk.gossip]
    news = {}
    for typed, lines in talk.news.items():
        deed = folder.known("deed", typed, deeds, "townsfolk.toml", "news")
        news[deed] = [fill_blanks(folder, line, facts, f"news.{typed}") for line in lines]
    warning = fill_blanks(folder, talk.warning, facts, "warning")
    settings = (game.bonuses, game.draughts, game.campaign, game.scores, game.ranks)
    return Content(*settings, classes, bosses, effects, gossip, news, warning)


def read_classes(folder: ContentFolder) -> dict[str, HeroClass]:
    file = "classes.toml"
    classes = folder.read(file, dict[str, HeroClass])
    check_room(folder, len(classes), file)
    for name, hero in classes.items():
        damage_type = hero.damage_type.lower()  # so that "Steel" and "steel" are one type
        look = checked_look(folder, hero.look, file, name)
        if hero.colors:
            folder.check_asset("sprites", hero.colors, file, f"{name}.colors")
        for ending in ENDINGS:
            folder.check_asset("sprites", f"{hero.endings}/{ending}", file, f"{name}.endings")
        classes[name] = replace(hero, damage_type=damage_type, look=look)
    return classes


def read_bosses(folder: ContentFolder, damage_types: list[str]) -> dict[str, Boss]:
    file = "bosses.toml"
    bosses = folder.read(file, dict[str, Boss])
    check_room(folder, len(bosses), file)
    for name, boss in bosses.items():
        weak_to = folder.known("damage type", boss.weak_to, damage_types, file, f"{name}.weak_to")
        dungeon = boss.dungeon
        key = f"{name}.dungeon.backdrop"
        folder.check_asset("sprites", dungeon.backdrop, file, key)
        if dungeon.aftermath:
            folder.check_asset("sprites", dungeon.aftermath, file, f"{name}.dungeon.aftermath")
        if dungeon.adventure:
            key = f"{name}.dungeon.adventure"
            adventure = folder.known("adventure", dungeon.adventure, DUNGEON_GAMES, file, key)
            dungeon = replace(dungeon, adventure=adventure)
        look = checked_look(folder, boss.look, file, name)
        bosses[name] = replace(boss, weak_to=weak_to, dungeon=dungeon, look=look)
    return bosses


def checked_look(folder: ContentFolder, look: Look, file: str, name: str) -> Look:
    """The same look, with its shot in the proper spelling."""
    if not look.shot:
        return look
    shots = folder.frames(SHOTS)
    return replace(look, shot=folder.known("shot", look.shot, shots, file, f"{name}.look.shot"))


def check_room(folder: ContentFolder, count: int, file: str) -> None:
    if count > MOST_CARDS:
        folder.report(f"with ours there are {count}, and the limit is {MOST_CARDS}", file)


def read_effects(folder: ContentFolder) -> dict[str, Effect]:
    effects = folder.read("potion.toml", dict[str, Effect])
    owners_before = None
    for roll in range(POTION_ROLL.min, POTION_ROLL.max + 1):
        owners = [name for name, it in effects.items() if it.rolls.min <= roll <= it.rolls.max]
        if len(owners) != 1 and owners != owners_before:  # once for each gap or overlap
            found = " and ".join(owners) or "no effect"
            cause = f"a roll of {roll} gives {found}; every roll needs exactly one"
            folder.report(cause, "potion.toml", "rolls")
        owners_before = owners
    return effects


def list_facts(tables: dict[str, object], effects: dict[str, Effect]) -> dict[str, str]:
    """All that townsfolk can quote: {"Knight.hit_points": "150", ...}."""
    facts = {f"{name}.chance": str(effect.chance) for name, effect in effects.items()}
    for name, table in {**tables, **effects}.items():
        for key, value in vars(table).items():
            # People say "it costs 20", never "it costs -20".
            facts[f"{name}.{key}"] = str(abs(value) if isinstance(value, int) else value)
    return facts


def fill_blanks(folder: ContentFolder, line: str, facts: dict[str, str], key: str) -> str:
    def fact(blank: re.Match[str]) -> str:
        return facts[folder.known("fact", blank[1], facts, "townsfolk.toml", key)]

    return BLANK.sub(fact, line)
