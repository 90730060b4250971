"""What each picture shows. Moments are found by what happens in them, so they survive retuning."""

from collections.abc import Callable
from typing import Any

from examples import starfall
from wickhollow.adventures import crawl, duel, squirrel, tower, town
from wickhollow.adventures.town.rules.commands import Drink, PickClass
from wickhollow.core.adventure import Setup
from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.ticks import ticks
from wickhollow.shell.run import Run, new_run
from wickhollow.shell.screens.choose import ChooseScreen

from . import dungeon
from .film import SEED, Film
from .studio import Studio

SPARKS_SPREAD = 6  # ticks after a blow
CARD = (108, 132)


def title(studio: Studio) -> None:
    studio.wait(ticks(4))


def duel_cast(studio: Studio) -> None:
    """A full swirl, well on its way to the last creature."""

    def score(run: Run, events: list[Any]) -> float:
        cast, state = run.state.cast, run.state
        swirl = len(cast.pellets) * min(cast.age, 24) if cast else 0
        return float(state.level * 1000 + swirl + 10 * len(state.triangles))

    film = Film(duel.ADVENTURE, score)
    studio.go_to(film, film.best(float))


def tower_storm(studio: Studio) -> None:
    def score(run: Run, events: list[Any]) -> float:
        state = run.state
        flying = [shot for shot in state.shots if not shot.wait.left and shot.position.y > 60]
        kinds = {each.attack for each in [*flying, *state.strikes]}
        return float(
            100 * state.phase + 5 * len(kinds) + len(flying) - 50 * bool(state.hero.safe.left)
        )

    film = Film(tower.ADVENTURE, score)
    studio.go_to(film, film.best(float))


def squirrel_race(studio: Studio) -> None:
    """A few rounds in, with the spaces that can be reached lit up."""
    run = studio.watch_bot(squirrel.ADVENTURE)
    studio.wait_until(
        lambda: run.state.round >= 4 and studio.view.is_waiting() and studio.view.lit_spaces()
    )


def town_square(studio: Studio, *commands: object) -> None:
    run = new_run(town.ADVENTURE, Setup(SEED))
    run.step([PickClass(next(iter(run.content.classes)))])
    studio.show(run)
    studio.wait(ticks(2))
    studio.view.update(run.step(list(commands)))
    studio.wait_until(lambda: not studio.view.is_busy())
    studio.wait(ticks(0.5))


def saved_runs(studio: Studio) -> None:
    for adventure in (crawl.ADVENTURE, tower.ADVENTURE):
        studio.app.keeper.save(new_run(adventure, Setup(SEED)))
    studio.app.push(ChooseScreen(studio.app))
    studio.wait(ticks(1))


def catching_stars(studio: Studio) -> None:
    """Also cuts the example's card for the menu out of the same moment."""
    run = studio.watch_bot(starfall.ADVENTURE)
    studio.wait_until(lambda: run.state.caught >= starfall.GOAL // 3)
    above_hero = Rect(-20, starfall.HANDS - 60, 40, 15)
    studio.wait_until(lambda: above_hero.contains(run.state.stars[0] - Vec(run.state.x, 0)))
    left, top = round(run.state.x) - CARD[0] // 2, starfall.GROUND + 12 - CARD[1]
    card = studio.look().crop((left, top, left + CARD[0], top + CARD[1]))
    card.save(starfall.PACK / "sprites" / "starfall" / "card.png")


MOMENTS: dict[str, Callable[[Studio], None]] = {
    "play": dungeon.fight_and_loot,
    "title": title,
    "crawl": dungeon.still(dungeon.a_fight),
    "duel": duel_cast,
    "tower": tower_storm,
    "squirrel": squirrel_race,
    "town": town_square,
    "lesson-state": lambda studio: town_square(studio, Drink()),
    "lesson-paths": dungeon.still(dungeon.a_winding_path, xray=True),
    "lesson-monsters": dungeon.still(dungeon.a_chase, xray=True),
    "lesson-feel": dungeon.still(dungeon.a_kill, after=SPARKS_SPREAD),
    "lesson-saving": saved_runs,
    "lesson-starfall": catching_stars,
}
