"""One creature after another: how a duel starts, and how each level gives way to the next."""

from wickhollow.adventures.duel.rules.content import Content
from wickhollow.adventures.duel.rules.events import CreatureDied, Event, LevelBegan
from wickhollow.adventures.duel.rules.hand import WAND_AREA
from wickhollow.adventures.duel.rules.movement import GROUND
from wickhollow.adventures.duel.rules.state import Creature, Hero, State, kind_of, max_health
from wickhollow.core.adventure import Setup
from wickhollow.core.dice import Dice
from wickhollow.core.geometry import CANVAS, Vec
from wickhollow.core.relics import lengthened
from wickhollow.core.ticks import Timer, ticks, timer

GREETING = 2  # seconds added to a creature's first attack, so that there is time to look at it
BREATHER = 3  # seconds between levels


def new_game(content: Content, setup: Setup) -> State:
    level = content.levels.index(setup.practice) + 1 if setup.practice in content.levels else 1
    hero = Hero(0, 0, Timer(), tip=Vec(CANVAS.center.x, WAND_AREA.y))
    refill(hero, setup, content)
    return State(setup, Dice(setup.seed), hero, new_creature(content, setup, level), level)


def new_creature(content: Content, setup: Setup, level: int) -> Creature:
    name = content.levels[level - 1]
    kind, x = content.creatures[name], CANVAS.center.x
    delay = lengthened(setup.relics, kind.windup) - kind.windup
    attack_in = timer(GREETING + kind.attack_every + delay)
    return Creature(name, kind.health, Vec(x, GROUND), x, x, attack_in, delay=delay)


def refill(hero: Hero, setup: Setup, content: Content) -> None:
    hero.health = max_health(setup, content)
    hero.spell_points = content.hero.spell_points
    hero.regain_in.start(content.hero.regain_every)


def beat_creature(state: State, content: Content) -> list[Event]:
    state.won = state.level >= len(content.levels)
    state.next_level_in.start(BREATHER)
    state.creature.guarding.stop()
    state.cast = None
    state.triangles = []
    return [CreatureDied()]


def wait_for_next_level(state: State, content: Content) -> list[Event]:
    state.next_level_in.tick()
    if state.next_level_in.is_running:
        return []
    state.level += 1
    state.creature = new_creature(content, state.setup, state.level)
    state.spent.blocks = 0
    refill(state.hero, state.setup, content)
    return [LevelBegan()]


def reached(state: State) -> list[str]:
    """A creature that has been met can be practised on."""
    return [state.creature.name] if state.level > 1 else []


def refit(state: State, content: Content) -> list[str]:
    """Brings a saved duel in line with content that has changed since."""
    losses = []
    state.level = min(state.level, len(content.levels))
    if state.creature.name != content.levels[state.level - 1]:
        losses.append(f"the fight with the {state.creature.name}")
        state.creature, state.cast = new_creature(content, state.setup, state.level), None
    hero, creature, kind = state.hero, state.creature, kind_of(state, content)
    hero.health = min(hero.health, max_health(state.setup, content))
    hero.spell_points = min(hero.spell_points, content.hero.spell_points)
    hero.regain_in.left = min(hero.regain_in.left, ticks(content.hero.regain_every))
    creature.health = min(creature.health, kind.health)
    longest = ticks(GREETING + kind.attack_every + creature.delay)
    creature.attack_in.left = min(creature.attack_in.left, longest)
    if kind.guard is None:
        creature.guarding.stop()
    state.won = creature.health == 0 and state.level == len(content.levels)
    if state.cast:
        most = content.spells[state.cast.element].pellets
        state.cast.pellets = [number for number in state.cast.pellets if number < most]
    return losses
