"""How a run stands, for the shell's saves and for the reports of `simulate`."""

from wickhollow.adventures.crawl.rules.content import Content
from wickhollow.adventures.crawl.rules.gear import held_weapon, max_health
from wickhollow.adventures.crawl.rules.state import State, floor_plan
from wickhollow.core.adventure import Glance


def glance(state: State, content: Content) -> Glance:
    plan, hero = floor_plan(state, content), state.hero
    return Glance(
        place=f"Floor {state.depth}: {plan.name}",
        health=max(0, hero.health) / max_health(state, content),
        gear=held_weapon(hero).kind,
        hurt_by=state.killed_by or "",
        position=hero.position,
        map_file=plan.tilemap.file,
    )
