"""How a fight begins, and how it passes from one phase to the next."""

from wickhollow.adventures.tower.rules.arena import CENTER, PERCHES
from wickhollow.adventures.tower.rules.content import Content
from wickhollow.adventures.tower.rules.events import Burst, Event, PhaseBegan
from wickhollow.adventures.tower.rules.potions import set_brews
from wickhollow.adventures.tower.rules.state import LAST_PHASE, Hero, State, Wizard
from wickhollow.core.adventure import Setup
from wickhollow.core.dice import Dice
from wickhollow.core.ticks import Timer, seconds, ticks

MIDDLE_PERCH = PERCHES[len(PERCHES) // 2]


def new_game(content: Content, setup: Setup) -> State:
    """The damage boon does nothing here: the hero rolls no damage."""
    phase = {practice_name(number): number for number in content.phases}.get(setup.practice, 1)
    health = max_health(setup, content)
    wizard = Wizard(MIDDLE_PERCH, MIDDLE_PERCH, content.phases[phase].begins_at)
    state = State(setup, Dice(setup.seed), Hero(CENTER, health, health), wizard)
    enter_phase(state, content, phase)
    return state


def max_health(setup: Setup, content: Content) -> int:
    return max(1, round(content.hero.health * (100 + setup.health_boon) / 100))


def practice_name(phase: int) -> str:
    return f"phase {phase}"


def reached(state: State) -> list[str]:
    return [practice_name(phase) for phase in range(2, state.phase + 1)]


def change_phase_if_due(state: State, content: Content) -> list[Event]:
    if state.over or state.phase == LAST_PHASE:
        return []
    if state.wizard.health > content.phases[state.phase + 1].begins_at:
        return []
    return enter_phase(state, content, state.phase + 1)


def enter_phase(state: State, content: Content, number: int) -> list[Event]:
    """All attacks stop while he speaks, so that the player is free to watch."""
    wizard = state.wizard
    events = clear_the_air(state)
    state.phase = number
    wizard.perch = MIDDLE_PERCH
    wizard.rest.stop()
    wizard.casting.stop()
    wizard.speech.start(seconds(speech_length(state, content)))
    wizard.held_back = new_attacks(content, number)
    wizard.next_attack_in.stop()
    state.spent.blocks = 0
    for potion in state.potions:
        potion.in_bubble = False
    set_storm(state, content)
    return [*events, *set_brews(state, content), PhaseBegan()]


def new_attacks(content: Content, number: int) -> list[str]:
    phase = content.phases[number]
    known = content.phases[number - 1].attacks if number > 1 else []
    return [name for name in phase.attacks if name not in known and phase.new_attack_every]


def clear_the_air(state: State) -> list[Event]:
    events: list[Event] = [Burst(shot) for shot in state.shots]
    state.shots, state.strikes = [], []
    return events


def set_storm(state: State, content: Content) -> None:
    names = content.phases[state.phase].attacks
    state.storm = {
        name: state.storm.get(name, Timer())
        for name in names
        if content.attacks[name].traits.is_storm
    }


def speech_length(state: State, content: Content) -> int:
    """In ticks."""
    return len(content.phases[state.phase].lines) * ticks(content.wizard.line_time)


def next_line(state: State, content: Content) -> list[Event]:
    """Cuts the speech down to the whole lines that are still to come."""
    speech = state.wizard.speech
    if state.phase == 1 and speech.is_running:
        line = ticks(content.wizard.line_time)
        speech.left = (speech.left - 1) // line * line
    return []


def refit(state: State, content: Content) -> None:
    """Brings a saved fight in line with content that has changed since."""
    hero, wizard = state.hero, state.wizard
    hero.max_health = max_health(state.setup, content)
    hero.health = min(hero.health, hero.max_health)
    wizard.health = min(wizard.health, content.phases[state.phase].begins_at)
    wizard.speech.left = min(wizard.speech.left, speech_length(state, content))
    wizard.held_back = [n for n in wizard.held_back if n in new_attacks(content, state.phase)]
    if wizard.spell not in content.attacks:
        wizard.spell = ""
        wizard.casting.stop()

    warned = [name for name, attack in content.attacks.items() if attack.traits.warning]
    flying = [name for name in content.attacks if name not in warned]
    state.shots = [shot for shot in state.shots if shot.attack in flying]
    state.strikes = [strike for strike in state.strikes if strike.attack in warned]
    set_storm(state, content)
    set_brews(state, content)
