"""The numbers that define the Crawl."""

import json

import pytest

from tests.crawl.scenes import NUMBERS, Scene
from wickhollow.adventures.crawl.rules.gear import defense_of, max_health
from wickhollow.adventures.crawl.tables import tables

TABLES = tables(NUMBERS)


def rows(table):
    return {row["name"]: tuple(row.values())[1:] for row in TABLES[table]}


def test_monsters():
    assert rows("monsters") == {
        "Rat": (1, 0, "Claw", "melee", 1, 1),
        "Snek": (3, 10, "Bite", "melee", 2, 1),
        "Ghust": (2, 15, "Scare", "ranged", 10, 5),
        "Troll": (30, 10, "Punch", "melee", 10, 1),
        "Tortile": (5, 18, "Headbut", "melee", 1, 15),
        "Blorb": (20, 10, "Eww", "melee", 15, 2),
        "DudeBro": (20, 10, "Rust", "melee", 20, 2),
        "Munk": (15, 14, "Chant", "ranged", 25, 3),
        "Moderator": (50, 10, "Ray", "ranged", 25, 3),
    }


def test_weapons():
    assert rows("weapons") == {
        "Fists": ("melee", 0, 0, 1),
        "Dagger": ("melee", 0, 1, 0.75),
        "Throwing Daggers": ("ranged", 0, 1, 0.75),
        "Sword": ("melee", 0, 2, 1),
        "Really Cool Sword": ("melee", 2, 4, 1),
        "Awesome Sword": ("melee", 4, 6, 1),
        "Axe": ("melee", 1, 4, 1.5),
        "Mighty Axe": ("melee", 2, 6, 1.5),
        "Battle Fork": ("melee", 0, 2, 0.5),
        "Bow": ("ranged", 0, 2, 0.25),
        "Bonkmaster 5000": ("melee", 5, 10, 3),
    }


def test_items():
    assert rows("items") == {  # heal, defense, fury, duration, damage
        "Fud": (5, 0, 0, 0, 0),
        "Potion": (20, 0, 0, 0, 0),
        "Shield": (0, 10, 0, 30, 0),
        "Fury Potion": (0, 0, 5, 30, 0),
        "Fireballs": (0, 0, 0, 0, 10),
    }
    assert rows("treasure") == {"Monies": (1, 10)}


@pytest.mark.parametrize(
    ("armor", "defense"),
    [("Pleather Armor", 2), ("Chain Shirt", 4), ("Full Plate", 10), ("Chain Shirt +3", 7)],
)
def test_armor_gives_its_defense(armor, defense):
    scene = Scene("@", armor=armor)
    assert defense_of(scene.hero, scene.content) == defense


def test_the_hero_starts_with_20_health_and_nothing_else():
    scene = Scene("@")
    assert scene.hero.health == max_health(scene.state, scene.content) == 20
    assert defense_of(scene.hero, scene.content) == 0
    assert scene.hero.slots == [None] * 22
    assert scene.state.gold == 0


def test_every_row_has_a_name_and_is_plain_json():
    assert json.loads(json.dumps(TABLES)) == TABLES
    assert all(row["name"] for table in TABLES.values() for row in table)
