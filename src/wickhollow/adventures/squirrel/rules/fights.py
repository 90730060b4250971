"""A fight, round by round: the player strikes, and the squirrel answers."""

from wickhollow.adventures.squirrel.rules import events as ev
from wickhollow.adventures.squirrel.rules.content import Content, Enemy, Stat
from wickhollow.adventures.squirrel.rules.events import Event
from wickhollow.adventures.squirrel.rules.players import leave, stat_of
from wickhollow.adventures.squirrel.rules.state import Fight, Sitter, State
from wickhollow.core.adventure import Refused


def begin_fight(state: State, content: Content, name: str) -> list[Event]:
    enemy = content.enemies[name]
    state.fight = fight = Fight(name, enemy.health)
    first_blow = bite(state, content, fight) if enemy.strikes_first else []
    return [ev.FightBegan(state.turn, name), *first_blow]


def strike(state: State, content: Content, fight: Fight) -> list[Event]:
    attack, roll = stat_of(state.player, Stat.ATTACK, content), state.roll()
    fight.health = max(0, fight.health - attack - roll)
    fight.rounds += 1
    blow = ev.Struck(state.turn, attack, roll, attack + roll, fight.health)
    if fight.health == 0:
        return [blow, *win(state, content, fight)]
    return [blow, *bite(state, content, fight)]


def damage_from(enemy: Enemy, state: State) -> int:
    """To the current player. The assist helps humans only, and never makes a bite harmless."""
    percent = state.setup.damage_taken if state.player.sitter is Sitter.HUMAN else 100
    return min(enemy.attack, max(1, round(enemy.attack * percent / 100)))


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
