"""The dungeon master's words. The window's log and the terminal both print these."""

from wickhollow.adventures.squirrel.rules import events as ev
from wickhollow.adventures.squirrel.rules.board import Place
from wickhollow.adventures.squirrel.rules.content import Content, ItemKind
from wickhollow.adventures.squirrel.rules.state import Line, State

LOG_LINES = 60
WELCOME = (
    "The Big Enemy Squirrel has caged the princess in the middle of the board. "
    "The only way in is through Fire or Ice, so grow strong first. The first to free her wins."
)


def line_for(event: ev.Event, state: State, content: Content) -> Line:
    if isinstance(event, ev.Refused):
        return Line(event.who, event.reason)
    name = state.players[event.who].name
    if isinstance(event, ev.TurnBegan):
        text = f"Round {event.round}: {name}" if event.round else f"{name} gets ready"
        return Line(event.who, text, is_heading=True)
    return Line(event.who, of_board(event, name, content) or of_fight(event, name, content))


def of_board(event: ev.Event, name: str, content: Content) -> str:
    match event:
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
    return ""


def of_fight(event: ev.Event, name: str, content: Content) -> str:
    match event:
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
    raise NotImplementedError(f"the dungeon master has no words for {event}")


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


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}" + ("" if number == 1 else "s")
