"""The Crawl's pictures. Each tick of a bot's run is scored, and the best one is taken."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from wickhollow.adventures import crawl
from wickhollow.adventures.crawl.rules.attacks import weapon_in_hand
from wickhollow.adventures.crawl.rules.events import MonsterHit
from wickhollow.adventures.crawl.rules.grid import tile_at
from wickhollow.adventures.crawl.rules.sight import monsters_in_view
from wickhollow.adventures.crawl.rules.state import floor_plan
from wickhollow.core.geometry import Vec
from wickhollow.core.ticks import ticks
from wickhollow.shell.run import Run

from .film import Film
from .studio import Studio

FINDS = ("ItemPickedUp", "ChestOpened", "CoinsGained")
SEEDS = (1, 2, 3, 4, 5, 6)
ANIMATION = ticks(10)
WORDS_STAY = ticks(10)  # those of a sign, or a floor's name
SURVEY_EVERY = ticks(0.5)
NEAR, APART = 150, 40  # pixels
EDGE = 14  # tiles; nearer to a side of the map than this, the hero is off centre
FEW_WIRES = 4  # on deeper floors, the X-ray's wires crowd out what a lesson is about
SCREEN = [(x, y) for x in range(-20, 20) for y in range(-10, 10)]  # tiles, around the hero


@dataclass
class Note:
    events: Counter[str]  # by the name of their class
    scenery: float  # from 0 to about 1: how much lit ground fills the screen, with no words over it
    wounds: int  # blows that hurt a monster
    boss: bool  # is awake; he is kept for the gallery
    boss_in_view: bool
    monsters: int  # in view
    kinds: int
    apart: int  # those that are not in a heap with the hero
    framed: bool  # none of them is near the top or the bottom of the screen
    chasing: int
    winding_up: int
    shots: int  # in flight, and clear of whoever fired them
    bends: int  # in the hero's path, if all of it is on screen
    shoots: bool  # the hero holds a ranged weapon
    depth: int


class NoteTaker:
    def __init__(self) -> None:
        self.scenery = 0.0
        self.words_until = 0

    def take_note(self, run: Run, events: list[Any]) -> Note:
        state, hero = run.state, run.state.hero
        names = Counter(type(event).__name__ for event in events)
        if names["FloorEntered"] or any(hasattr(it, "prop") and it.prop.text for it in events):
            self.words_until = state.tick + WORDS_STAY
        if state.tick % SURVEY_EVERY == 0:
            self.scenery = survey(run)
        monsters, shots = monsters_in_view(state.floor), state.floor.shots
        return Note(
            names,
            self.scenery * (0.3 if state.talk or state.tick < self.words_until else 1),
            sum(isinstance(it, MonsterHit) and it.blow.damage > 0 for it in events),
            any(run.content.monsters[it.kind].boss for it in state.floor.monsters if it.awake),
            any(run.content.monsters[it.kind].boss for it in monsters),
            len(monsters),
            len({it.kind for it in monsters}),
            sum(is_apart(it.position, hero.position) for it in monsters),
            all(abs(it.position.y - hero.position.y) < NEAR / 2 for it in monsters),
            sum(it.moved for it in monsters),
            sum(it.aim is not None for it in monsters),
            sum(all(is_apart(shot.position, it.position) for it in monsters) for shot in shots),
            len(hero.path) * all(it.distance_to(hero.position) < NEAR for it in hero.path),
            weapon_in_hand(state, run.content).is_ranged,
            state.depth,
        )


def is_apart(one: Vec, other: Vec) -> bool:
    return one.distance_to(other) > APART


def survey(run: Run) -> float:
    floor, here = run.state.floor, run.state.hero.position
    column, row = tile_at(here)
    ground = {(column + x, row + y) for x, y in SCREEN} & floor.see_through
    shown = (len(ground & floor.seen) + 4 * len(ground & floor.in_view)) / (2 * len(SCREEN))
    plan = floor_plan(run.state, run.content)
    lamps = sum(lamp.position.distance_to(here) < NEAR for lamp in plan.lights)
    is_centred = EDGE <= column <= plan.tilemap.width - EDGE
    return shown * (3 + min(lamps, 5)) / 8 * (1 if is_centred else 0.3)


@cache
def films() -> list[Film[Note]]:
    return [Film(crawl.ADVENTURE, NoteTaker().take_note, seed) for seed in SEEDS]


def best_of_all(score: Callable[[Note], float]) -> tuple[Film[Note], int]:
    film = max(films(), key=lambda film: score(film.notes[film.best(score) - 1]))
    return film, film.best(score)


def a_fight(note: Note) -> float:
    variety = note.kinds + 2 * note.apart - note.monsters + note.shots
    return note.boss_in_view * note.scenery**2 * note.framed * variety


def a_winding_path(note: Note) -> float:
    return note.scenery * note.bends**2 * (not note.monsters) * (note.depth <= FEW_WIRES)


def a_chase(note: Note) -> float:
    is_clear = note.apart == note.monsters and not (note.boss or note.shoots)
    chase = min(note.chasing, 3) * (1 + bool(note.winding_up))
    return note.scenery * is_clear * chase * (note.depth <= FEW_WIRES)


def a_kill(note: Note) -> float:
    return note.scenery * note.events["MonsterDied"] * note.wounds * (not note.boss)


def still(
    score: Callable[[Note], float], xray: bool = False, after: int = 0
) -> Callable[[Studio], None]:
    def take(studio: Studio) -> None:
        film, tick = best_of_all(score)
        studio.go_to(film, tick + after, xray)

    return take


def swordplay(note: Note) -> float:
    return (note.wounds / 4 + note.events["MonsterDied"]) * (not (note.boss or note.shoots))


def liveliest(film: Film[Note]) -> tuple[float, int]:
    """The score and the end of the best stretch that opens on monsters and ends on finds."""
    half = ANIMATION // 2
    action = film.totals(swordplay, ANIMATION)
    crowd = film.totals(lambda note: (note.monsters + note.kinds) / half, half)
    finds = film.totals(lambda note: sum(note.events[name] for name in FINDS), half)
    scenery = film.totals(lambda note: note.scenery * (not note.boss), ANIMATION)
    return max(
        (
            scenery[end] ** 2 * action[end] * crowd[end - half] ** 0.5 * min(finds[end], 4) ** 0.5,
            end,
        )
        for end in range(2 * ANIMATION, len(scenery))
    )


def fight_and_loot(studio: Studio) -> None:
    film = max(films(), key=liveliest)
    _, end = liveliest(film)
    studio.go_to(film, end - ANIMATION + ticks(0.5))  # a moment more, to see the last find
    studio.record(ANIMATION)
