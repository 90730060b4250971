"""A turn: roll, move, and then whatever the space brings."""

from wickhollow.adventures.squirrel.rules import events as ev
from wickhollow.adventures.squirrel.rules.board import Place, Route, Space
from wickhollow.adventures.squirrel.rules.content import DIE_SIDES, Content, Stat
from wickhollow.adventures.squirrel.rules.events import Event
from wickhollow.adventures.squirrel.rules.fights import begin_fight
from wickhollow.adventures.squirrel.rules.players import heal, pick_up, stat_of, wounds_of
from wickhollow.adventures.squirrel.rules.state import Business, Phase, State
from wickhollow.core.adventure import Refused, forgotten


def start_at(state: State, content: Content, space: str) -> list[Event]:
    if space not in content.board.all_of(Place.START):
        return [Refused("Choose one of the camps.")]
    state.player.start = state.player.space = space
    return [ev.Started(state.turn, space)]


def steps_for(roll: int, speed: int) -> int:
    return max(1, roll * speed)  # so that a player with no speed can still play


def needs_roll_to_move(state: State, content: Content) -> bool:
    """Not at speed 0, and not for a player so fast that a 1 reaches all that a 6 would."""
    here, speed = state.player.space, stat_of(state.player, Stat.SPEED, content)
    routes = content.board.reach(here, steps_for(DIE_SIDES, speed)).values()
    return any(len(route) > steps_for(1, speed) for route in routes)


def roll_to_move(state: State, content: Content) -> list[Event]:
    speed = stat_of(state.player, Stat.SPEED, content)
    state.move_roll = roll = state.roll_if(needs_roll_to_move(state, content))
    state.steps = steps_for(max(1, roll), speed)
    state.phase = Phase.MOVE
    return [ev.Rolled(state.turn, roll, speed, state.steps)]


def in_reach(state: State, content: Content) -> dict[str, Route]:
    return content.board.reach(state.player.space, state.steps)


def move(state: State, content: Content, end: str) -> list[Event]:
    route = in_reach(state, content).get(end)
    if not route:
        return [Refused("That space is out of reach.")]
    spaces = content.board.spaces
    new_area = spaces[end].area != spaces[state.player.space].area
    state.player.space = end
    state.agenda = business_of(spaces[end])
    return [ev.Moved(state.turn, route, new_area)]


def business_of(space: Space) -> list[Business]:
    match space.place:
        case Place.PRINCESS:
            return [Business.GUARDIAN, Business.RESCUE]
        case Place.BUILDING | Place.TUNNEL:
            return [Business.PROWL, Business.AMBUSH, Business.LOOT]
        case Place.FOUNTAIN:
            return [Business.PROWL, Business.FOUNTAIN, Business.LOOT]
        case Place.TRAIL | Place.START:
            return [Business.PROWL, Business.LOOT]
        case _:
            forgotten(space.place)


def carry_on(state: State, content: Content) -> list[Event]:
    """The dungeon master works through the turn until somebody has a choice to make."""
    events: list[Event] = []
    while state.phase is not Phase.OVER:
        if choice := choice_due(state):
            state.phase = choice
            break
        if state.agenda:
            events += settle(state.agenda.pop(0), state, content)
            continue
        events += pass_turn(state, content)
        if state.round > 0:
            state.phase = Phase.ROLL
            if not needs_roll_to_move(state, content):
                events += roll_to_move(state, content)
            break
    return events


def choice_due(state: State) -> Phase | None:
    if state.fight:
        return Phase.FIGHT
    if state.player.upgrades_due:
        return Phase.UPGRADE
    return None if state.player.start else Phase.START


def settle(business: Business, state: State, content: Content) -> list[Event]:
    player = state.player
    space = content.board.spaces[player.space]
    match business:
        case Business.PROWL:
            up_to = content.areas[space.area].attack_up_to
            return roll_for_attack(state, content, space.area, up_to)
        case Business.AMBUSH:
            return roll_for_attack(state, content, space.name, content.game.ambush_up_to)
        case Business.FOUNTAIN:
            roll = state.roll_if(wounds_of(player, content) > 1)
            healed = heal(player, max(1, roll), content)
            return [ev.Bathed(state.turn, roll, healed, player.health)]
        case Business.LOOT if player.space in state.items:
            return pick_up(state, content)
        case Business.LOOT:
            return [ev.FoundNothing(state.turn)] if space.holds_treasure else []
        case Business.GUARDIAN:
            state.boss_attempts += 1
            return begin_fight(state, content, content.game.guardian)
        case Business.RESCUE:
            state.phase = Phase.OVER
            return [ev.Rescued(state.turn)]
        case _:
            forgotten(business)


def roll_for_attack(state: State, content: Content, where: str, up_to: int) -> list[Event]:
    danger = ev.DangerRolled(state.turn, where, state.roll_if(0 < up_to < DIE_SIDES), up_to)
    if not danger.is_attacked:
        return [danger]
    enemy = state.dice.pick(content.area_at(state.player.space).enemies)
    return [danger, *begin_fight(state, content, enemy)]


def pass_turn(state: State, content: Content) -> list[Event]:
    """Goes clockwise. Moving first is an advantage, so the dice pick who opens the race."""
    events: list[Event] = []
    state.turn = (state.turn + 1) % len(state.players)
    if state.turn == state.opener:
        race_begins = state.round == 0
        if race_begins:
            state.turn = state.opener = state.dice.roll(0, len(state.players) - 1)
        if state.round % content.game.restock_rounds == 0:
            dealt = deal_treasure(state, content)
            if dealt or race_begins:
                events.append(ev.Restocked(state.turn, dealt, race_begins))
        state.round += 1
    return [*events, ev.TurnBegan(state.turn, state.round)]


def deal_treasure(state: State, content: Content) -> dict[str, str]:
    """Puts an item in each empty building and tunnel, and returns what went where.

    Each area's list of treasure is dealt like a deck of cards.
    """
    decks: dict[str, list[str]] = {}
    dealt = {}
    for key, space in content.board.spaces.items():
        if space.holds_treasure and key not in state.items:
            if not decks.get(space.area):  # a deck that has run out is put together again
                decks[space.area] = list(content.area_at(key).treasure)
            deck = decks[space.area]
            dealt[key] = deck.pop(state.dice.roll(0, len(deck) - 1))
            state.items[key] = [dealt[key]]
    return dealt
