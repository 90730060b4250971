"""Fits a saved run to content that has changed since, as when a pack has lost a class or a boss."""

from wickhollow.adventures.town.rules import dungeons
from wickhollow.adventures.town.rules.content import Content
from wickhollow.adventures.town.rules.hero import most_hit_points
from wickhollow.adventures.town.rules.state import Place, State


def refit(state: State, content: Content) -> list[str]:
    hero = state.hero
    losses = [f"the win over the {boss}" for boss in state.beaten if boss not in content.bosses]
    if hero.name not in content.classes:
        losses.append(f"the {hero.name}")
        hero.name = next(iter(content.classes))
    hero.hit_points = min(hero.hit_points, most_hit_points(hero, content))

    state.beaten = [boss for boss in state.beaten if boss in content.bosses]
    state.relics = [boss for boss in state.relics if boss in content.bosses]
    state.falls = [boss for boss in state.falls if boss in content.bosses]
    state.won = not dungeons.bosses_left(state, content)

    if state.place is Place.LAIR and state.boss not in content.bosses:
        dungeons.return_to_town(state)
        if state.outing:
            # The outing goes on. Coming back to the square would count as leaving the tavern.
            state.place = Place.GATE
    return losses
