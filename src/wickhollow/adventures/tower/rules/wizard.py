"""What the Archwizard does next, and the storm: the attacks that come by themselves."""

from wickhollow.adventures.tower.rules.arena import PERCHES
from wickhollow.adventures.tower.rules.attacks import begin_attack
from wickhollow.adventures.tower.rules.content import Attack, Content, Pattern
from wickhollow.adventures.tower.rules.events import BroughtIn, Event
from wickhollow.adventures.tower.rules.state import State, Wizard
from wickhollow.core.relics import lengthened
from wickhollow.core.ticks import TICKS_PER_SECOND

SHORTEST_GESTURE = 0.5  # seconds
LEISURE = 0.5  # he rests this much longer, as a share, for each attack that he is holding back


def move_wizard(state: State, content: Content) -> list[Event]:
    wizard = state.wizard
    if wizard.casting.is_running:
        wizard.casting.tick()
    else:
        glide(wizard, content)
    if wizard.speech.is_running:
        wizard.speech.tick()
        return []
    events = bring_in_attack(state, content) + stir_storm(state, content)
    wizard.rest.tick()
    if not wizard.rest.is_running:
        events += cast(state, content, content.phases[state.phase].attacks)
    return events


def glide(wizard: Wizard, content: Content) -> None:
    if distance := wizard.position.distance_to(wizard.perch):
        share = content.wizard.speed / TICKS_PER_SECOND / distance
        wizard.position = wizard.position.toward(wizard.perch, share) if share < 1 else wizard.perch


def bring_in_attack(state: State, content: Content) -> list[Event]:
    """One at a time, so that the player can learn each before the next joins it."""
    wizard = state.wizard
    wizard.next_attack_in.tick()
    if not wizard.held_back or wizard.next_attack_in.is_running or wizard.rest.left > 1:
        return []
    name = wizard.held_back.pop(0)
    wizard.next_attack_in.start(content.phases[state.phase].new_attack_every)
    return [BroughtIn(name), *cast(state, content, [name])]


def cast(state: State, content: Content, names: list[str]) -> list[Event]:
    """He casts one of these, if he can, and then rests."""
    wizard = state.wizard
    rest = content.phases[state.phase].rest * (1 + LEISURE * len(wizard.held_back))
    wizard.rest.start(rest)
    spells = [name for name in names if can_cast(state, content, name)]
    if not spells:
        return []
    wizard.spell = state.dice.pick([name for name in spells if name != wizard.spell] or spells)
    attack = content.attacks[wizard.spell]
    wizard.rest.start(rest + delay(state, attack))
    wizard.casting.start(max(SHORTEST_GESTURE, attack.windup + attack.gap) + delay(state, attack))
    wizard.perch = state.dice.pick(PERCHES)
    return begin_attack(state, content, wizard.spell)


def delay(state: State, attack: Attack) -> float:
    """The seconds that relics add to its warning. He waits them out, or warnings would pile up."""
    return lengthened(state.setup.relics, attack.windup) - attack.windup


def can_cast(state: State, content: Content, name: str) -> bool:
    attack = content.attacks[name]
    if name in state.wizard.held_back:
        return False
    if attack.traits.one_at_a_time:
        in_play = [shot.attack for shot in state.shots] + [each.attack for each in state.strikes]
        return all(content.attacks[other].pattern is not attack.pattern for other in in_play)
    return not attack.traits.is_storm


def stir_storm(state: State, content: Content) -> list[Event]:
    events: list[Event] = []
    for name, countdown in state.storm.items():
        if name in state.wizard.held_back:
            continue
        attack = content.attacks[name]
        countdown.tick()
        is_due = not countdown.is_running
        if attack.pattern is Pattern.DRIZZLE:  # `count` says how many may be falling at once
            falling = sum(shot.attack == name for shot in state.shots)
            is_due = falling < attack.count.min or (is_due and falling < attack.count.max)
        if is_due:
            countdown.start(attack.gap * state.dice.between(0.5, 1.5) + delay(state, attack))
            events += begin_attack(state, content, name)
    return events
