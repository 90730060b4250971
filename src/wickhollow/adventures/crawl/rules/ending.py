"""Death ends the run, and looting the final chest wins it. This file tells its story."""

from typing import Any

from wickhollow.adventures.crawl.rules.chance import as_drawn
from wickhollow.adventures.crawl.rules.content import HARD, SKIP_TRAINING, Content
from wickhollow.adventures.crawl.rules.events import Event, ItemPickedUp, MonsterDied, MonsterHit
from wickhollow.adventures.crawl.rules.gear import doll_slot, held_weapon, max_health
from wickhollow.adventures.crawl.rules.state import State, floor_plan
from wickhollow.core.adventure import Ending, Glance
from wickhollow.core.ticks import seconds


def ending(state: State, content: Content) -> Ending | None:
    if not state.over:
        return None
    hero, setup = state.hero, state.setup
    rows = {
        "Gold": str(state.gold),
        "Floor": f"{state.depth}: {floor_plan(state, content).name}",
        "Monsters slain": str(state.kills),
        **secrets_row(state, content),
        "Gear": ", ".join(str(item) for item in (held_weapon(hero), hero.armor) if item),
        "Seed": ", ".join([str(setup.seed), *setup.modes]),
    }
    if state.won:
        words = content.victory
        return Ending(True, words.headline, words.story, state.gold, rows, "crawl/victory")
    story = f"{content.defeat.story} {death(state, content)}"
    return Ending(False, content.defeat.headline, story, state.gold, rows, "crawl/defeat")


def secrets_row(state: State, content: Content) -> dict[str, str]:
    """Of those on the floors that were visited. One that opens by its wire is not for finding."""
    visited, found = state.floors_left | {state.floor.file: state.floor}, []
    for file in visited.keys() & content.floors.keys():  # a maker may have removed one since
        for prop in as_drawn(content.floors[file], state.setup).props.values():
            if prop.kind.is_secret and not prop.openers:
                found.append(prop.id in visited[file].done)
    return {"Secrets found": f"{sum(found)} of {len(found)}"} if found else {}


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


def earned(state: State, content: Content) -> list[str]:
    """The modes that this run has shown its player to be ready for."""
    shortcut = content.skip_training
    is_trained = shortcut and state.depth >= shortcut.depth
    return ([SKIP_TRAINING] if is_trained else []) + ([HARD] if state.won else [])


def note_events(state: State, content: Content, events: list[Event]) -> None:
    """Counting from events keeps the bookkeeping out of the rules that cause them."""
    story = state.story
    for event in events:
        match event:
            case ItemPickedUp(item) if doll_slot(item, content) and item not in story.gear_found:
                story.gear_found.append(item)
            case MonsterHit(_, kind, _, blow):
                weapon = content.weapons.get(blow.force.source)
                if weapon and weapon.is_melee:
                    story.blows += 1
                    story.blows_for_nothing += blow.damage == 0
                if content.monsters[kind].boss and story.boss_first_hit is None:
                    story.boss_first_hit = state.tick
            case MonsterDied(_, kind) if content.monsters[kind].boss:
                story.boss_ticks = state.tick - (story.boss_first_hit or 0)


def figures(state: State) -> dict[str, Any]:
    story = state.story
    return {
        "gear_found": [str(item) for item in story.gear_found],
        "blows": story.blows,
        "blows_for_nothing": story.blows_for_nothing,
        "boss_seconds": None if story.boss_ticks is None else round(seconds(story.boss_ticks), 2),
    }
