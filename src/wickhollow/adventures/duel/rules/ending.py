"""Beating the last creature wins the duel. At 0 health it is lost."""

from wickhollow.adventures.duel.rules.content import Content, Tool
from wickhollow.adventures.duel.rules.state import State, kind_of, max_health
from wickhollow.core.adventure import Ending, Glance
from wickhollow.core.ticks import seconds

BONUS_SECONDS = 900  # a win scores a point for each second that it has left of these
PAINTED = ("duel/goblin", "duel/snake", "duel/wizard", "duel/dragon")


def ending(state: State, content: Content) -> Ending | None:
    if not state.over:
        return None
    points, beaten = score(state, content), state.level if state.won else state.level - 1
    rows = {
        "Score": str(points),
        "Creatures beaten": f"{beaten} of {len(content.levels)}",
        "Pellets on target": f"{100 * state.pellets_hit // max(1, state.pellets_cast)}%",
        "Triangles caught": str(state.caught),
        "Blows warded": str(state.warded),
    }
    name = state.creature.name
    if state.won:
        story = f"The {name} falls. You carry your wand home to Wickhollow, still warm."
        return Ending(True, "Victory!", story, points, rows, picture(state, content))
    blow = kind_of(state, content).attack
    story = f"The {name}’s {blow} ended the duel. {advice(state, content)}"
    return Ending(False, "Defeated", story, points, rows, picture(state, content))


def picture(state: State, content: Content) -> str:
    """It shows the last creature that was met or, if that is a pack's own, only the wand."""
    sprite = kind_of(state, content).sprite
    return (sprite if sprite in PAINTED else "duel/wand") + ("_victory" if state.won else "_defeat")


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


def figures(state: State) -> dict[str, dict[str, float]]:
    """For `simulate --json --each`."""
    by_creature = {name: seconds(count) for name, count in state.ticks_by_creature.items()}
    by_tool = {tool.value: seconds(state.ticks_by_tool.get(tool, 0)) for tool in Tool}
    return {"seconds_by_creature": by_creature, "seconds_by_tool": by_tool}
