"""What the Archwizard does next, and the storm: the attacks that come by themselves."""

from wickhollow.adventures.tower.rules.arena import PERCHES
from wickhollow.adventures.tower.rules.attacks import begin_attack
from wickhollow.adventures.tower.rules.content import Content, Pattern
from wickhollow.adventures.tower.rules.events import Event
from wickhollow.adventures.tower.rules.state import State, Wizard
from wickhollow.core.ticks import TICKS_PER_SECOND

SHORTEST_GESTURE = 0.5  # seconds


def move_wizard(state: State, content: Content) -> list[Event]:
    wizard = state.wizard
    if wizard.casting.is_running:
        wizard.casting.tick()
    else:
        glide(wizard, content)
    if wizard.speech.is_running:
        wizard.speech.tick()
        return []
    events = stir_storm(state, content)
    wizard.rest.tick()
    if not wizard.rest.is_running:
        events += cast(state, content)
    return events


def glide(wizard: Wizard, content: Content) -> None:
    if distance := wizard.position.distance_to(wizard.perch):
        share = content.wizard.speed / TICKS_PER_SECOND / distance
        wizard.position = wizard.position.toward(wizard.perch, share) if share < 1 else wizard.perch


def cast(state: State, content: Content) -> list[Event]:
    wizard, phase = state.wizard, content.phases[state.phase]
    wizard.rest.start(phase.rest)
    spells = [name for name in phase.attacks if can_cast(state, content, name)]
    if not spells:
        return []
    wizard.spell = state.dice.pick([name for name in spells if name != wizard.spell] or spells)
    attack = content.attacks[wizard.spell]
    wizard.casting.start(max(SHORTEST_GESTURE, attack.windup + attack.gap))
    wizard.perch = state.dice.pick(PERCHES)
    return begin_attack(state, content, wizard.spell)


def can_cast(state: State, content: Content, name: str) -> bool:
    attack = content.attacks[name]
    if attack.traits.one_at_a_time:
        in_play = [shot.attack for shot in state.shots] + [each.attack for each in state.strikes]
        return all(content.attacks[other].pattern is not attack.pattern for other in in_play)
    return not attack.traits.is_storm


def stir_storm(state: State, content: Content) -> list[Event]:
    events: list[Event] = []
    for name, countdown in state.storm.items():
        attack = content.attacks[name]
        countdown.tick()
        is_due = not countdown.is_running
        if attack.pattern is Pattern.DRIZZLE:  # `count` says how many may be falling at once
            falling = sum(shot.attack == name for shot in state.shots)
            is_due = falling < attack.count.min or (is_due and falling < attack.count.max)
        if is_due:
            countdown.start(attack.gap * state.dice.between(0.5, 1.5))
            events += begin_attack(state, content, name)
    return events
