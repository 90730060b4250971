"""Death ends the run. Looting the final chest wins it."""

from wickhollow.adventures.crawl.rules.content import Content
from wickhollow.adventures.crawl.rules.gear import held_weapon, max_health
from wickhollow.adventures.crawl.rules.state import State, floor_plan
from wickhollow.core.adventure import Ending, Glance


def ending(state: State, content: Content) -> Ending | None:
    if not state.over:
        return None
    figures = {
        "Gold": str(state.gold),
        "Floor": str(state.depth),
        "Monsters slain": str(state.kills),
    }
    if state.won:
        story = "The treasure is yours. You climb back to the lanterns of Wickhollow."
        return Ending(True, "Victory!", story, state.gold, figures)
    story = f"{floor_plan(state, content).name} was as far as you got. {death(state, content)}"
    return Ending(False, "You died", story, state.gold, figures)


def death(state: State, content: Content) -> str:
    killer = content.monsters.get(state.killed_by or "")
    cause = f"{state.killed_by}’s {killer.attack}" if killer else state.killed_by
    return f"The {cause} ended your crawl."


def glance(state: State, content: Content) -> Glance:
    """How the run stands, for the saves and for the reports of `simulate`."""
    plan, hero = floor_plan(state, content), state.hero
    return Glance(
        place=f"Floor {state.depth}: {plan.name}",
        health=max(0, hero.health) / max_health(state, content),
        gear=held_weapon(hero).kind,
        hurt_by=state.killed_by or "",
        position=hero.position,
        map_file=plan.tilemap.file,
    )


def tally(state: State) -> dict[str, str]:
    """What `simulate` counts over many runs."""
    if state.killed_by is None:
        return {}
    return {"deaths_by_floor": str(state.depth), "deaths_by_monster": state.killed_by}
