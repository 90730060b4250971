"""The two ways that spell points come back: slowly by themselves, and by catching triangles."""

from wickhollow.adventures.duel.rules.content import Content, Tool
from wickhollow.adventures.duel.rules.events import Caught, Event, Regained
from wickhollow.adventures.duel.rules.state import Hero, State
from wickhollow.core.geometry import CANVAS, Vec
from wickhollow.core.ticks import TICKS_PER_SECOND

LEFTMOST, RIGHTMOST = 110, 620  # triangles fall between these, clear of the tool bar
UNEVENNESS = 0.7  # the time between two triangles varies by up to this share of the average


def gain(hero: Hero, content: Content, points: int) -> int:
    """Returns how many of the points there was room for."""
    gained = min(points, content.hero.spell_points - hero.spell_points)
    hero.spell_points += gained
    return gained


def regain(hero: Hero, content: Content) -> list[Event]:
    hero.regain_in.tick()
    if hero.regain_in.is_running:
        return []
    hero.regain_in.start(content.hero.regain_every)
    gained = gain(hero, content, content.hero.regain)
    return [Regained(gained)] if gained else []


def drop_triangles(state: State, content: Content) -> None:
    fall = content.triangles.speed / TICKS_PER_SECOND
    state.triangles = [Vec(at.x, at.y + fall) for at in state.triangles if at.y < CANVAS.height]
    state.triangle_in.tick()
    if not state.triangle_in.is_running:
        gap = content.triangles.every * state.dice.between(1 - UNEVENNESS, 1 + UNEVENNESS)
        state.triangle_in.start(gap)
        state.triangles.append(Vec(state.dice.roll(LEFTMOST, RIGHTMOST), 0))


def catch_triangles(state: State, content: Content) -> list[Event]:
    hero, catcher = state.hero, content.tools.catcher
    if hero.tool is not Tool.CATCHER:
        return []
    events: list[Event] = []
    for at in [at for at in state.triangles if at.distance_to(hero.tip) <= catcher.radius]:
        state.triangles.remove(at)
        state.caught += 1
        events.append(Caught(at, gain(hero, content, catcher.gain)))
    return events
