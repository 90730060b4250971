"""The dungeon master's words: what has happened, what may be done next, and what is at risk.

The window and the terminal both show these.
"""

from dataclasses import dataclass

from wickhollow.adventures.squirrel.rules import commands
from wickhollow.adventures.squirrel.rules import events as ev
from wickhollow.adventures.squirrel.rules.board import Place
from wickhollow.adventures.squirrel.rules.challenges import challenges_at
from wickhollow.adventures.squirrel.rules.commands import Command
from wickhollow.adventures.squirrel.rules.content import Content, Enemy, ItemKind
from wickhollow.adventures.squirrel.rules.fights import is_foregone, why_not_flee
from wickhollow.adventures.squirrel.rules.odds import odds_against, odds_in
from wickhollow.adventures.squirrel.rules.players import why_not_drink
from wickhollow.adventures.squirrel.rules.state import Line, Phase, State
from wickhollow.core.adventure import Refused, forgotten

LOG_LINES = 60
CHALLENGE_RULES = (
    "One roll each. Roll higher, and the prize is yours; weapons are swapped. "
    "Roll lower, and you lose their roll in health, but never your last point."
)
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
        case ev.Rolled(speed=0):
            return f"With speed 0, {name} moves just 1 space, and needs no roll."
        case ev.Rolled(roll=0):
            return f"{name} needs no roll: a 1 would reach all that a 6 would."
        case ev.Rolled(_, roll, speed, steps):
            return f"{name} rolls {roll} × speed {speed}: up to {counted(steps, 'space')}."
        case ev.Moved(_, route, new_area):
            text = f"{name} goes {counted(len(route), 'space')} to {space_name(route[-1], content)}"
            return text + (". A new area ends the move." if new_area else ".")
        case ev.Challenged():
            return challenge_in_words(event, name)
        case ev.DangerRolled(_, where, 0, up_to):
            return f"{where}: a squirrel attacks on {rolls_up_to(up_to)}, so no die is needed."
        case ev.DangerRolled(_, where, roll, up_to):
            result = f"The die shows {roll}: {'attacked!' if event.is_attacked else 'all quiet.'}"
            return f"{where}: a squirrel attacks on {rolls_up_to(up_to)}. {result}"
        case ev.Bathed(_, 0, _, health):
            return f"The fountain needs no roll: {name} leaves with full health, {health}."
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
            armour = f" {armour_of(kind)}." if kind.most_per_pip else ""
            numbers = f"attack {kind.attack}, health {kind.health}"
            return f"The {enemy} leaps out: {numbers}.{first}{armour}"
        case ev.Struck(roll=0):
            return f"{name} strikes with no die: even a 1 would fell the squirrel."
        case ev.Struck(_, attack, roll, damage, left):
            blow = f"attack {attack} + roll {roll} = {attack + roll}"
            blow += f", but armour lets only {damage} through" if damage < attack + roll else ""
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


def challenge_in_words(event: ev.Challenged, name: str) -> str:
    result = "It is a tie, and nothing changes."
    if event.roll > event.answer:
        result = f"{name} wins it!"
    elif event.roll < event.answer:
        result = f"{event.rival_name} keeps it, and {name} loses {event.wound} health."
    rolls = f"rolls {event.roll} against {event.answer}"
    return f"{name} challenges {event.rival_name} for the {event.item}, and {rolls}. {result}"


@dataclass(frozen=True)
class Offer:
    command: Command
    button: str  # what the window calls it
    sentence: str  # what the terminal calls it
    why_not: str = ""  # empty if it can be done now


def offers(state: State, content: Content) -> list[Offer]:
    """What a player may do before moving, on meeting a rival, or between the rounds of a fight."""
    if state.phase is Phase.CHALLENGE:
        return challenge_offers(state, content)
    player, fight, needed = state.player, state.fight, content.game.flee_from
    potion = player.potions[-1] if player.potions else "potion"
    why_not = why_not_drink(player, content)
    drink = Offer(commands.Drink(), "Drink potion", f"Drink a {potion}", why_not)
    if state.phase is Phase.MOVE:
        return [drink]
    if not fight:
        return [Offer(commands.Roll(), "Roll", "Roll to move"), drink]
    odds = f"(your odds of winning: {as_percent(odds_in(fight, state, content).win)})"
    attack = Offer(commands.Strike(), "Strike", f"Strike {odds}")
    if is_foregone(fight, state, content):
        attack = Offer(commands.Finish(), "Fight it out", f"Fight it out {odds}")
    why_not = why_not_flee(fight, content)
    flee = Offer(commands.Flee(), f"Flee on {needed}+", f"Flee, on a {needed} or more", why_not)
    return [attack, drink, flee]


def challenge_offers(state: State, content: Content) -> list[Offer]:
    listed = []
    for one in challenges_at(state.player.space, state, content):
        words = f"Challenge {state.players[one.rival].name} for the {one.item}"
        listed.append(Offer(one, words, f"{words} ({effect_of(one.item, content)})"))
    return [*listed, Offer(commands.LetBe(), "Leave them be", "Leave them be")]


def dangers_of(key: str, state: State, content: Content) -> list[str]:
    """What a player should know before stopping on a space."""
    space, area, game = content.board.spaces[key], content.area_at(key), content.game
    enemies = [game.guardian] if space.place is Place.PRINCESS else area.enemies
    who = enemies[0] if len(enemies) == 1 else "Any squirrel"
    when = "always" if space.place is Place.PRINCESS else f"on {rolls_up_to(area.attack_up_to)}"
    odds = odds_against(enemies, state, content, state.player.health)
    lines = [f"{who} attacks {when}"]
    if len(enemies) == 1 and content.enemies[who].most_per_pip:
        lines.append(armour_of(content.enemies[who]))
    if space.holds_treasure:
        lines.append(f"Ambush inside on {rolls_up_to(game.ambush_up_to)}")
    return [*lines, f"{as_percent(odds.win)} to win, at a cost of about {odds.damage:.0f} health"]


def rewards_of(key: str, state: State, content: Content) -> list[str]:
    space = content.board.spaces[key]
    lines = [f"{item}: {effect_of(item, content)}" for item in state.items.get(key, [])]
    for one in challenges_at(key, state, content):
        lines.append(f"Challenge {state.players[one.rival].name} for the {one.item}")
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


def armour_of(enemy: Enemy) -> str:
    return f"Armour: a strike does at most {enemy.most_per_pip} × the die"


def rolls_up_to(highest: int) -> str:
    return {0: "no roll", 1: "1"}.get(highest, f"1-{highest}")


def as_percent(chance: float) -> str:
    """Only a certainty is called 0% or 100%."""
    is_certain = round(chance, 9) in (0, 1)
    return f"{chance if is_certain else min(0.99, max(0.01, chance)):.0%}"


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}" + ("" if number == 1 else "s")
