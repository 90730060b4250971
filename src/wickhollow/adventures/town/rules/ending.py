"""Beating every boss wins, and the relics decide the rank. At 0 hit points the run is lost."""

from wickhollow.adventures.town.rules.content import Content, Rank
from wickhollow.adventures.town.rules.hero import most_hit_points
from wickhollow.adventures.town.rules.state import Place, State
from wickhollow.adventures.town.rules.story import tale
from wickhollow.core.adventure import Ending, Glance, forgotten


def ending(state: State, content: Content) -> Ending | None:
    if not state.over:
        return None
    figures = {
        "Class": state.hero.name,
        "Bosses beaten": f"{len(state.beaten)} of {len(content.bosses)}",
        "Relics": str(len(state.relics)),
        "Score": str(score(state, content)),
    }
    if state.won:
        earned = rank(state, content)
        headline, last_words = earned.name, earned.story
        picture = "dawn" if brings_the_dawn(state, content) else "won"
    else:
        headline, picture = "You died", "lost"
        last_words = (
            f"In the end, the {state.hero.hurt_by} was too much. "
            "Wickhollow lights a candle, and watches the road for another hero."
        )
    story = f"{tale(state, content)} {last_words}"
    picture = f"{content.classes[state.hero.name].endings}/{picture}"
    return Ending(state.won, headline, story, score(state, content), figures, picture)


def brings_the_dawn(state: State, content: Content) -> bool:
    return len(state.relics) == len(content.bosses)


def rank(state: State, content: Content) -> Rank:
    return content.ranks[min(len(state.relics), len(content.ranks) - 1)]


def score(state: State, content: Content) -> int:
    points = content.scores
    return (
        len(state.beaten) * points.boss
        + len(state.relics) * points.relic
        + state.hero.hit_points * points.hit_point
    )


def glance(state: State, content: Content) -> Glance:
    hero = state.hero
    health = hero.hit_points / most_hit_points(hero, content)
    return Glance(whereabouts(state, content), health, hero.name, hero.hurt_by)


def whereabouts(state: State, content: Content) -> str:
    """The game saves whenever this text changes. It counts the draughts, so a drink is saved."""
    match state.place:
        case Place.ARRIVAL:
            return "Choosing a class"
        case Place.SQUARE:
            return f"The square, {state.draughts} to drink"
        case Place.GATE:
            return "The gate"
        case Place.LAIR:
            return content.bosses[state.boss].dungeon.name
        case _:
            forgotten(state.place)


def tally(state: State) -> dict[str, str]:
    """What `simulate` counts over many runs."""
    counted = {"runs_by_class": state.hero.name}
    if state.won:
        counted["wins_by_class"] = state.hero.name
    return counted
