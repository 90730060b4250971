"""The fight ends when the hero or the wizard has no health left."""

from wickhollow.adventures.tower.rules.content import Content
from wickhollow.adventures.tower.rules.state import LAST_PHASE, State
from wickhollow.core.adventure import Ending, Glance

POINTS_FOR_DAMAGE = 10  # for each point that the wizard has lost
FLAWLESS_BONUS = 2000  # for a win, less the cost of each hit taken
COST_OF_A_HIT = 25


def ending(state: State, content: Content) -> Ending | None:
    if not state.over:
        return None
    score = max(0, content.wizard_health - state.wizard.health) * POINTS_FOR_DAMAGE
    if state.won:
        score += max(0, FLAWLESS_BONUS - state.hits * COST_OF_A_HIT)
    figures = {
        "Score": str(score),
        "Phase": f"{state.phase} of {LAST_PHASE}",
        "Hits taken": str(state.hits),
    }
    if state.won:
        story = (
            "The stars stream home, and all Wickhollow comes out to look. "
            "You lend an old man your lantern for the long walk down."
        )
        return Ending(True, "The stars are free!", story, score, figures, "tower/victory")
    story = (
        f"The Archwizard’s {state.hurt_by} put out your lantern. "
        f"He has {state.wizard.health} health left, and an empty bottle just your size."
    )
    return Ending(False, "Your light goes out", story, score, figures, "tower/defeat")


def glance(state: State, content: Content) -> Glance:
    hero = state.hero
    health = hero.health / hero.max_health
    return Glance(f"Phase {state.phase}", health, hurt_by=state.hurt_by, position=hero.position)
