"""A boss's stages. Each is a prop, which is done when his health falls to its share.

If other things point at the stage, he then waits at its place, out of reach, until they are done.
"""

import math

from wickhollow.adventures.crawl.rules.content import Content, Prop
from wickhollow.adventures.crawl.rules.doors import mark_done
from wickhollow.adventures.crawl.rules.events import (
    Event,
    MonsterAppeared,
    MonsterWithdrew,
    PropUsed,
)
from wickhollow.adventures.crawl.rules.grid import center_of
from wickhollow.adventures.crawl.rules.state import Monster, State, floor_plan


def stages_of(props: dict[int, Prop], id: int) -> list[Prop]:
    """In the order in which they come."""
    stages = [prop for prop in props.values() if prop.monster == id]
    return sorted(stages, key=lambda stage: -stage.numbers["health"])


def next_stage(state: State, content: Content, monster: Monster) -> Prop | None:
    stages = stages_of(floor_plan(state, content).props, monster.id)
    return next((stage for stage in stages if stage.id not in state.floor.done), None)


def health_at(stage: Prop, monster: Monster) -> int:
    return min(monster.health, math.ceil(monster.max_health * stage.numbers["health"] / 100))


def stage_to_wait_out(state: State, content: Content, monster: Monster) -> Prop | None:
    done, stages = state.floor.done, stages_of(floor_plan(state, content).props, monster.id)
    return next((it for it in stages if it.id in done and not done.issuperset(it.openers)), None)


def begin_stage(state: State, content: Content, monster: Monster, stage: Prop) -> list[Event]:
    events = [PropUsed(stage.id, stage), *mark_done(state, content, stage.id)]
    if stage_to_wait_out(state, content, monster):
        events.append(MonsterWithdrew(monster.id, monster.position))
        # Off the list of monsters, he is out of reach of every rule that fights.
        state.floor.monsters.remove(monster)
        state.floor.withdrawn.append(monster)
        monster.position, monster.aim, monster.path, monster.moved = stage.position, None, [], False
        monster.windup.stop()
    return events


def bring_back_bosses(state: State, content: Content) -> list[Event]:
    events: list[Event] = []
    for monster in list(state.floor.withdrawn):
        if not stage_to_wait_out(state, content, monster):
            state.floor.withdrawn.remove(monster)
            state.floor.monsters.append(monster)
            monster.position = center_of(monster.home)
            events.append(MonsterAppeared(monster.id, monster.position))
    return events
