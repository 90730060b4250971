"""A fight, round by round: the player strikes, and the squirrel answers."""

from wickhollow.adventures.squirrel.rules import events as ev
from wickhollow.adventures.squirrel.rules.content import Content, Stat
from wickhollow.adventures.squirrel.rules.events import Event
from wickhollow.adventures.squirrel.rules.odds import damage_from, damage_to, odds_against, odds_in
from wickhollow.adventures.squirrel.rules.players import leave, stat_of
from wickhollow.adventures.squirrel.rules.state import Fight, State
from wickhollow.core.adventure import Refused


def begin_fight(state: State, content: Content, name: str) -> list[Event]:
    enemy = content.enemies[name]
    state.fight = fight = Fight(name, enemy.health)
    is_walkover = odds_against([name], state, content, state.player.health).is_sure
    first_blow = bite(state, content, fight) if enemy.strikes_first else []
    return [ev.FightBegan(state.turn, name, is_walkover), *first_blow]


def strike(state: State, content: Content, fight: Fight) -> list[Event]:
    enemy, attack = content.enemies[fight.enemy], stat_of(state.player, Stat.ATTACK, content)
    roll = state.roll_if(damage_to(enemy, attack, 1) < fight.health)
    damage = damage_to(enemy, attack, max(1, roll))
    fight.health = max(0, fight.health - damage)
    fight.rounds += 1
    blow = ev.Struck(state.turn, attack, roll, damage, fight.health)
    if fight.health == 0:
        return [blow, *win(state, content, fight)]
    return [blow, *bite(state, content, fight)]


def is_foregone(fight: Fight, state: State, content: Content) -> bool:
    """It is sure to be won, or else sure to be lost with no potion and no way out."""
    odds = odds_in(fight, state, content)
    has_hope = state.player.potions or content.enemies[fight.enemy].can_be_fled
    return odds.is_sure or (odds.win == 0 and not has_hope)


def finish(state: State, content: Content, fight: Fight) -> list[Event]:
    if not is_foregone(fight, state, content):
        return [Refused("This fight could still go either way.")]
    events: list[Event] = []
    while state.fight:
        events += strike(state, content, fight)
    return events


def bite(state: State, content: Content, fight: Fight) -> list[Event]:
    player, enemy = state.player, content.enemies[fight.enemy]
    damage = damage_from(enemy, state)
    player.health = max(0, player.health - damage)
    player.hurt_by = fight.enemy
    blow = ev.Bitten(state.turn, fight.enemy, enemy.attack, damage, player.health)
    return [blow] if player.health else [blow, knock_out(state, content)]


def why_not_flee(fight: Fight, content: Content) -> str:
    if not content.enemies[fight.enemy].can_be_fled:
        return f"There is no fleeing from the {fight.enemy}."
    return "" if fight.rounds else "You can flee only after the first round."


def flee(state: State, content: Content, fight: Fight) -> list[Event]:
    if reason := why_not_flee(fight, content):
        return [Refused(reason)]
    attempt = ev.TriedToFlee(state.turn, state.roll(), content.game.flee_from)
    if attempt.roll < attempt.needed:
        return [attempt, *bite(state, content, fight)]
    cut_turn_short(state)
    return [attempt]


def win(state: State, content: Content, fight: Fight) -> list[Event]:
    player, points = state.player, content.enemies[fight.enemy].points
    levels, player.points = divmod(player.points + points, content.game.player.points_per_level)
    player.upgrades_due += levels
    player.squirrels_beaten += 1
    state.last_strikes = fight.rounds
    state.fight = None
    return [ev.FightWon(state.turn, fight.enemy, points, levels)]


def knock_out(state: State, content: Content) -> Event:
    player = state.player
    dropped, player.weapon = player.weapon, ""
    leave(state, player.space, dropped)
    player.space = player.start
    player.health = stat_of(player, Stat.HEALTH, content)
    player.knockouts += 1
    cut_turn_short(state)
    return ev.KnockedOut(state.turn, dropped, player.start)


def cut_turn_short(state: State) -> None:
    """Whoever leaves a fight unfinished gets no treasure, fountain or princess this turn."""
    state.fight = None
    state.agenda.clear()
