"""Brings a fight in line with content that was edited meanwhile.

If nothing was edited, nothing changes.
"""

from wickhollow.adventures.tower.rules.content import Content
from wickhollow.adventures.tower.rules.phases import max_health, set_storm, speech_length
from wickhollow.adventures.tower.rules.potions import set_brews
from wickhollow.adventures.tower.rules.state import State


def refit(state: State, content: Content) -> None:
    hero, wizard = state.hero, state.wizard
    hero.max_health = max_health(state.setup, content)
    hero.health = min(hero.health, hero.max_health)
    wizard.health = min(wizard.health, content.phases[state.phase].begins_at)
    wizard.speech.left = min(wizard.speech.left, speech_length(state, content))
    if wizard.spell not in content.attacks:
        wizard.spell = ""
        wizard.casting.stop()

    warned = [name for name, attack in content.attacks.items() if attack.traits.warning]
    flying = [name for name in content.attacks if name not in warned]
    state.shots = [shot for shot in state.shots if shot.attack in flying]
    state.strikes = [strike for strike in state.strikes if strike.attack in warned]
    set_storm(state, content)
    set_brews(state, content)
