"""Death ends the run. Looting the final chest wins it."""

from wickhollow.adventures.crawl.rules.content import Content
from wickhollow.adventures.crawl.rules.state import State, floor_plan
from wickhollow.core.adventure import Ending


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
    return f"The {state.killed_by}’s {killer.attack if killer else 'attack'} ended your crawl."


def tally(state: State) -> dict[str, str]:
    """What `simulate` counts over many runs."""
    if state.killed_by is None:
        return {}
    return {"deaths_by_floor": str(state.depth), "deaths_by_monster": state.killed_by}
