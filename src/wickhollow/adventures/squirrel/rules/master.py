"""The dungeon master's words: what has happened, what may be done next, and what is at risk.

The window and the terminal both show these.
"""

from dataclasses import dataclass

from wickhollow.adventures.squirrel.rules import events as ev
from wickhollow.adventures.squirrel.rules.board import Place
from wickhollow.adventures.squirrel.rules.commands import Command, Drink, Flee, Roll, Strike
from wickhollow.adventures.squirrel.rules.content import Content, ItemKind
from wickhollow.adventures.squirrel.rules.fights import why_not_flee
from wickhollow.adventures.squirrel.rules.odds import odds_against, odds_in
from wickhollow.adventures.squirrel.rules.players import why_not_drink
from wickhollow.adventures.squirrel.rules.state import Line, State
from wickhollow.core.adventure import Refused, forgotten

LOG_LINES = 60
WELCOME = (
    "The Big Enemy Squirrel has caged the princess in the middle of the board. "
    "The only way in is through Fire or Ice, so grow strong first. The first to free her wins."
)


def line_for(event: ev.Event, state: State, content: Content) -> Line:
    who = state.turn if isinstance(event, Refused) else event.who
    name = state.players[who].name if state.players else ""  # the seats may still be empty
    return Line(who, sentence(event, name, content), is_heading=isinstance(event, ev.TurnBegan))


def sentence(event: ev.Event, name: str, content: Content) -> str:
    match event:
        case Refused(reason):
            return reason
        case ev.TurnBegan():
            return f"Round {event.round}: {name}" if event.round else f"{name} gets ready"
        case ev.Upgraded(_, stat, gain, total):
            return f"{name} takes +{gain} {stat.value}, and now has {total}."
        case ev.Started(_, space):
            return f"{name} starts at {space_name(space, content)}."
        case ev.Restocked(race_begins=True):
            return f"The treasure is dealt, and lots are drawn: {name} moves first."
        case ev.Restocked(_, items):
            return f"New treasure turns up in {counted(len(items), 'place')}."
        case ev.Rolled(_, roll, 0, _):
            return f"{name} rolls {roll}, but with speed 0 moves just 1 space."
        case ev.Rolled(_, roll, speed, steps):
            return f"{name} rolls {roll} × speed {speed}: up to {counted(steps, 'space')}."
        case ev.Moved(_, route, new_area):
            text = f"{name} goes {counted(len(route), 'space')} to {space_name(route[-1], content)}"
            return text + (". A new area ends the move." if new_area else ".")
        case ev.DangerRolled(_, where, roll, up_to):
            result = "attacked!" if roll <= up_to else "all quiet."
            return f"{where} attacks on {rolls_up_to(up_to)}. The die shows {roll}: {result}"
        case ev.Bathed(_, roll, healed, health):
            full = ", all that was needed" if healed < roll else ""
            return f"The fountain rolls {roll} and heals {healed}{full}. {name} has {health}."
        case ev.Took(_, item, left_behind):
            swap = f" and leaves the {left_behind}" if left_behind else ""
            return f"{name} takes the {item} ({effect_of(item, content)}){swap}."
        case ev.PassedOver(_, item):
            is_potion = content.items[item].kind is ItemKind.POTION
            why = "has no room for it" if is_potion else "has as good already"
            return f"The {item} stays: {name} {why}."
        case ev.FoundNothing():
            return "There is no treasure left here."
        case ev.Drank(_, item, _, health):
            return f"{name} drinks a {item}, and is back to {health} health."
        case ev.FightBegan(_, enemy):
            kind = content.enemies[enemy]
            first = " He strikes first." if kind.strikes_first else ""
            return f"The {enemy} leaps out: attack {kind.attack}, health {kind.health}.{first}"
        case ev.Struck(_, attack, roll, damage, left):
            blow = f"attack {attack} + roll {roll} = {damage}"
            return f"{name} strikes: {blow}. The squirrel has {left}."
        case ev.Bitten(_, enemy, attack, damage, health):
            assist = f" ({attack} without the assist)" if damage != attack else ""
            return f"The {enemy} hits for {damage}{assist}. {name} has {health}."
        case ev.TriedToFlee(_, roll, needed):
            result = "gets away, which ends the turn" if roll >= needed else "is caught"
            return f"Fleeing takes {needed} or more. {name} rolls {roll} and {result}."
        case ev.FightWon(_, enemy, points, levels):
            prize = f": {counted(points, 'point')}" if points else ""
            bought = f" Points buy {counted(levels, 'level')}!" if levels else ""
            return f"{name} beats the {enemy}{prize}.{bought}"
        case ev.KnockedOut(_, dropped, start):
            loss = f", drops the {dropped}" if dropped else ""
            camp = space_name(start, content)
            return f"{name} is knocked out{loss} and wakes at {camp} with full health."
        case ev.Rescued():
            return f"{name} opens the cage. The Princess Squirrel is free!"
        case _:
            forgotten(event)


@dataclass(frozen=True)
class Offer:
    command: Command
    button: str  # what the window calls it
    sentence: str  # what the terminal calls it
    why_not: str = ""  # empty if it can be done now


def offers(state: State, content: Content) -> list[Offer]:
    """What a player may do before rolling, or between the rounds of a fight."""
    player, fight, needed = state.player, state.fight, content.game.flee_from
    potion = player.potions[-1] if player.potions else "potion"
    drink = Offer(Drink(), "Drink potion", f"Drink a {potion}", why_not_drink(player, content))
    if not fight:
        return [Offer(Roll(), "Roll", "Roll to move"), drink]
    odds, why_not = as_percent(odds_in(fight, state, content).win), why_not_flee(fight, content)
    return [
        Offer(Strike(), "Strike", f"Strike (your odds of winning: {odds})"),
        drink,
        Offer(Flee(), f"Flee on {needed}+", f"Flee, on a {needed} or more", why_not),
    ]


def dangers_of(key: str, state: State, content: Content) -> list[str]:
    """What a player should know before stopping on a space."""
    space, area, game = content.board.spaces[key], content.area_at(key), content.game
    enemies = [game.guardian] if space.place is Place.PRINCESS else area.enemies
    who = enemies[0] if len(enemies) == 1 else "Any squirrel"
    when = "always" if space.place is Place.PRINCESS else f"on {rolls_up_to(area.attack_up_to)}"
    odds = odds_against(enemies, state, content, state.player.health)
    lines = [f"{who} attacks {when}"]
    if space.holds_treasure:
        lines.append(f"Ambush inside on {rolls_up_to(game.ambush_up_to)}")
    return [*lines, f"{as_percent(odds.win)} to win, at a cost of about {odds.damage:.0f} health"]


def rewards_of(key: str, state: State, content: Content) -> list[str]:
    space = content.board.spaces[key]
    lines = [f"{item}: {effect_of(item, content)}" for item in state.items.get(key, [])]
    if space.place is Place.FOUNTAIN:
        lines.append("Heals one die roll")
    if space.far_end:
        lines.append(f"One step from {content.board.spaces[space.far_end].name}")
    return lines


def space_name(key: str, content: Content) -> str:
    space = content.board.spaces[key]
    if space.place is Place.PRINCESS:
        return space.name
    return f"{space.name} ({space.area})" if space.name else f"the {space.area} trail"


def effect_of(name: str, content: Content) -> str:
    item = content.items[name]
    if item.kind is ItemKind.POTION:
        return "restores all health"
    gains = {"attack": item.attack, "speed": item.speed}
    return ", ".join(f"+{gain} {stat}" for stat, gain in gains.items() if gain) or "no effect"


def rolls_up_to(highest: int) -> str:
    return {0: "no roll", 1: "1"}.get(highest, f"1-{highest}")


def as_percent(chance: float) -> str:
    """Only a certainty is called 0% or 100%."""
    is_certain = round(chance, 9) in (0, 1)
    return f"{chance if is_certain else min(0.99, max(0.01, chance)):.0%}"


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}" + ("" if number == 1 else "s")
