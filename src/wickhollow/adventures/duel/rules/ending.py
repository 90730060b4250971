"""Beating the last creature wins the duel. At 0 health it is lost."""

from wickhollow.adventures.duel.rules.content import Content
from wickhollow.adventures.duel.rules.state import State, kind_of, max_health
from wickhollow.core.adventure import Ending, Glance
from wickhollow.core.ticks import seconds

BONUS_SECONDS = 900  # a win scores a point for each second that it has left of these


def ending(state: State, content: Content) -> Ending | None:
    if not state.over:
        return None
    points, beaten = score(state, content), state.level if state.won else state.level - 1
    figures = {
        "Score": str(points),
        "Creatures beaten": f"{beaten} of {len(content.levels)}",
        "Pellets on target": f"{100 * state.pellets_hit // max(1, state.pellets_cast)}%",
        "Triangles caught": str(state.caught),
        "Blows warded": str(state.warded),
    }
    name = state.creature.name
    if state.won:
        story = f"The {name} falls. You carry your wand home to Wickhollow, still warm."
        return Ending(True, "Victory!", story, points, figures)
    story = (
        f"The {name}’s {kind_of(state, content).attack} ended the duel. {advice(state, content)}"
    )
    return Ending(False, "Defeated", story, points, figures)


def score(state: State, content: Content) -> int:
    """A point for every ten of damage done, and more for a quick win."""
    met = content.levels[: state.level]
    damage = sum(content.creatures[name].health for name in met) - state.creature.health
    return damage // 10 + (max(0, BONUS_SECONDS - int(seconds(state.tick))) if state.won else 0)


def advice(state: State, content: Content) -> str:
    if element := kind_of(state, content).ward():
        return f"Hold {element} as a ward when it winds up, and catch triangles in between."
    return "Catch triangles for SP, and keep some for Healing."


def glance(state: State, content: Content) -> Glance:
    health = state.hero.health / max_health(state.setup, content)
    name = state.creature.name
    return Glance(name, health, gear=state.hero.tool.value, hurt_by=name)


def tally(state: State) -> dict[str, str]:
    """What `simulate` counts over many runs."""
    return {"deaths_by_creature": state.creature.name} if state.hero.health == 0 else {}
