"""What the Archwizard does next, and the storm that fights beside him."""

from wickhollow.adventures.tower.rules.arena import PERCHES
from wickhollow.adventures.tower.rules.attacks import begin_attack
from wickhollow.adventures.tower.rules.content import STORM, Content, Pattern
from wickhollow.adventures.tower.rules.events import Event
from wickhollow.adventures.tower.rules.state import State, Wizard
from wickhollow.core.ticks import TICKS_PER_SECOND, ticks

SHORTEST_GESTURE = 0.5  # seconds


def move_wizard(state: State, content: Content) -> list[Event]:
    wizard = state.wizard
    if wizard.casting:
        wizard.casting -= 1
    else:
        glide(wizard, content)
    if wizard.speech:
        wizard.speech -= 1
        return []
    events = stir_storm(state, content)
    wizard.rest -= 1
    if wizard.rest <= 0:
        events += cast(state, content)
    return events


def glide(wizard: Wizard, content: Content) -> None:
    if distance := wizard.position.distance_to(wizard.perch):
        share = content.wizard.speed / TICKS_PER_SECOND / distance
        wizard.position = wizard.position.toward(wizard.perch, share) if share < 1 else wizard.perch


def cast(state: State, content: Content) -> list[Event]:
    wizard, phase = state.wizard, content.phases[state.phase]
    wizard.rest = ticks(phase.rest)
    spells = [name for name in phase.attacks if can_cast(state, content, name)]
    if not spells:
        return []
    wizard.spell = state.dice.pick([name for name in spells if name != wizard.spell] or spells)
    attack = content.attacks[wizard.spell]
    wizard.casting = ticks(max(SHORTEST_GESTURE, attack.windup + attack.gap))
    wizard.perch = state.dice.pick(PERCHES)
    return begin_attack(state, content, wizard.spell)


def can_cast(state: State, content: Content, name: str) -> bool:
    """The giant has one hand to smack with and one to point with."""
    pattern = content.attacks[name].pattern
    if pattern in (Pattern.HAND, Pattern.BEAM):
        in_play = [shot.attack for shot in state.shots] + [each.attack for each in state.strikes]
        return all(content.attacks[other].pattern is not pattern for other in in_play)
    return pattern not in STORM


def stir_storm(state: State, content: Content) -> list[Event]:
    events: list[Event] = []
    for name in state.storm:
        attack = content.attacks[name]
        state.storm[name] = max(0, state.storm[name] - 1)
        is_due = state.storm[name] == 0
        if attack.pattern is Pattern.DRIZZLE:
            falling = sum(shot.attack == name for shot in state.shots)
            is_due = falling < attack.count.min or (is_due and falling < attack.count.max)
        if is_due:
            state.storm[name] = ticks(attack.gap * state.dice.between(0.5, 1.5))
            events += begin_attack(state, content, name)
    return events
