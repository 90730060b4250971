"""The computer players. They see only what is on the table, and send the same commands as people.

`careful_choice` looks at nothing but the state, so a continued save goes on exactly as it would
have. To compare a sword with a wound, it gives everything a worth, counted in the game's points.
"""

from wickhollow.adventures.squirrel.rules import commands
from wickhollow.adventures.squirrel.rules.board import Place
from wickhollow.adventures.squirrel.rules.challenges import challenges_at
from wickhollow.adventures.squirrel.rules.commands import Command
from wickhollow.adventures.squirrel.rules.content import (
    DIE_SIDES,
    MOST_SEATS,
    Area,
    Content,
    ItemKind,
    Stat,
)
from wickhollow.adventures.squirrel.rules.fights import is_foregone, why_not_flee
from wickhollow.adventures.squirrel.rules.odds import damage_from, odds_against, odds_in
from wickhollow.adventures.squirrel.rules.players import (
    gain_from,
    level_of,
    stat_of,
    why_not_drink,
    wounds_of,
)
from wickhollow.adventures.squirrel.rules.state import Fight, Phase, Sitter, State
from wickhollow.adventures.squirrel.rules.turns import in_reach
from wickhollow.core.adventure import forgotten
from wickhollow.core.dice import Dice

AVERAGE_ROLL = (DIE_SIDES + 1) / 2
WINNING_ROLL = 14 / 3  # the average of the higher of two dice that differ
RESCUE_WORTH = 60
ITEM_WORTH = {ItemKind.WEAPON: 1.3, ItemKind.SHOES: 0.7, ItemKind.POTION: 3}  # of each +1
KNOCKOUT_COST = 7
LIFE_WORTH = 5  # what it would cost to lose all the health that is left
PATIENCE = 0.65  # a prize's worth is multiplied by this for each turn that it takes to get there
HEALTH_PER_ATTACK = 3  # the mix of upgrades that it aims for
READY_ODDS = 0.7  # it races for the princess once its odds against her guardian are this good
GAMBLE_ODDS = 0.5  # these will do, if a rival is of a higher level
CHALLENGE_ODDS = 15 / 36  # of rolling higher than a rival; rolling lower is just as likely
HOPELESS_ODDS = 0.5  # it flees from a fight when its odds are worse than this


def careful_choice(state: State, content: Content) -> Command:
    if state.fight:
        return fight_choice(state.fight, state, content)
    match state.phase:
        case Phase.UPGRADE:
            return commands.Upgrade(best_upgrade(state, content))
        case Phase.START:
            return commands.StartAt(quiet_camp(state, content))
        case Phase.MOVE:
            return move_choice(state, content)
        case Phase.CHALLENGE:
            outlook = Outlook(state, content)
            possible = challenges_at(state.player.space, state, content)
            good = [one for one in possible if outlook.challenge_worth(one) > 0]
            return max(good, key=outlook.challenge_worth) if good else commands.LetBe()
        case Phase.ROLL:
            return commands.Roll()
        case Phase.SEATING | Phase.FIGHT | Phase.OVER:
            raise ValueError(f"there is nothing to choose in {state.phase}")
        case _:
            forgotten(state.phase)


def move_choice(state: State, content: Content) -> Command:
    end = max(in_reach(state, content), key=Outlook(state, content).worth_of)
    # The guardian strikes first, so inside there might be no time to drink.
    first_blow = damage_from(content.enemies[content.game.guardian], state)
    would_fall = end == content.board.princess and state.player.health <= first_blow
    if would_fall and not why_not_drink(state.player, content):
        return commands.Drink()
    return commands.Move(end)


def fight_choice(fight: Fight, state: State, content: Content) -> Command:
    if is_foregone(fight, state, content):
        return commands.Finish()
    player = state.player
    odds = odds_in(fight, state, content)
    could_fall_now = player.health <= damage_from(content.enemies[fight.enemy], state)
    if not why_not_drink(player, content):
        return commands.Drink() if could_fall_now and odds.win < READY_ODDS else commands.Strike()
    gives_up = odds.win < HOPELESS_ODDS and not why_not_flee(fight, content)
    return commands.Flee() if gives_up else commands.Strike()


def best_upgrade(state: State, content: Content) -> Stat:
    health, attack, speed = (stat_of(state.player, stat, content) for stat in Stat)
    if speed == 0:
        return Stat.SPEED
    return Stat.HEALTH if health < attack * HEALTH_PER_ATTACK else Stat.ATTACK


def quiet_camp(state: State, content: Content) -> str:
    """A camp with the fewest rivals. No treasure is out yet, so any of those will do."""
    taken, camps = [player.start for player in state.players], content.board.all_of(Place.START)
    fewest = min(taken.count(camp) for camp in camps)
    whim = Dice(state.setup.seed * MOST_SEATS + state.turn)  # the game's own dice stay untouched
    return whim.pick([camp for camp in camps if taken.count(camp) == fewest])


class Outlook:
    """What each space is worth to the current player, as things stand."""

    def __init__(self, state: State, content: Content) -> None:
        self.state, self.content, self.board = state, content, content.board
        self.player = player = state.player
        self.max_health = stat_of(player, Stat.HEALTH, content)
        self.stride = max(1, stat_of(player, Stat.SPEED, content) * AVERAGE_ROLL)
        # Its health, counting each potion as two thirds of a full bar.
        self.stamina = player.health + len(player.potions) * self.max_health * 2 // 3
        self.is_racing = self.is_ready() or self.gambles()
        self.fight_worth = {name: self.weigh_fight(area) for name, area in content.areas.items()}
        self.prizes = self.find_prizes()
        self.goals = {key: self.stop_worth(key) for key, worth in self.prizes.items() if worth > 0}

    def weigh_fight(self, area: Area) -> float:
        odds = odds_against(area.enemies, self.state, self.content, self.stamina)
        points = sum(self.content.enemies[name].points for name in area.enemies) / len(area.enemies)
        wear = LIFE_WORTH * odds.damage / self.stamina
        gain = 0 if self.is_racing else odds.win * points  # more levels would only cost time
        return gain - (1 - odds.win) * KNOCKOUT_COST - wear

    def find_prizes(self) -> dict[str, float]:
        content = self.content
        prizes = {
            key: max(self.prize_worth(name) for name in names)
            for key, names in self.state.items.items()
        }
        healing = min(AVERAGE_ROLL, wounds_of(self.player, content))
        for key in self.board.all_of(Place.FOUNTAIN):
            prizes[key] = prizes.get(key, 0) + LIFE_WORTH * healing / self.stamina
        prizes[self.board.princess] = RESCUE_WORTH if self.is_racing else -RESCUE_WORTH
        return prizes

    def is_ready(self) -> bool:
        """Whether it would still beat the guardian after a fight in each area on the way."""
        state, content, health = self.state, self.content, self.stamina
        way = self.board.routes[self.player.space][self.board.princess]
        ahead = dict.fromkeys(self.board.spaces[key].area for key in way[:-1])
        for area in ahead:
            odds = odds_against(content.areas[area].enemies, state, content, health)
            health -= round(odds.damage)
        return odds_against([content.game.guardian], state, content, health).win >= READY_ODDS

    def gambles(self) -> bool:
        """To wait is to lose, for a player who trails. So it hopes to get to him unhurt."""
        state, content = self.state, self.content
        top_level = max(level_of(player, content) for player in state.players)
        odds = odds_against([content.game.guardian], state, content, self.stamina)
        return level_of(self.player, content) < top_level and odds.win >= GAMBLE_ODDS

    def prize_worth(self, item: str) -> float:
        gain = gain_from(item, self.player, self.content)
        return gain * ITEM_WORTH[self.content.items[item].kind]

    def challenge_worth(self, challenge: commands.Challenge) -> float:
        wound = LIFE_WORTH * WINNING_ROLL / self.stamina
        return CHALLENGE_ODDS * (self.prize_worth(challenge.item) - wound)

    def stop_worth(self, key: str) -> float:
        """What ending a move there is worth: its prize, and the fights that may come first."""
        space = self.board.spaces[key]
        rolls = self.content.areas[space.area].attack_up_to
        rolls += self.content.game.ambush_up_to if space.holds_treasure else 0
        return self.prizes.get(key, 0) + self.fight_worth[space.area] * rolls / DIE_SIDES

    def promise_of(self, key: str) -> float:
        """What being there is worth for later turns: the best prize that it leads on to."""
        return max(
            (
                worth * PATIENCE ** self.turns_between(key, goal)
                for goal, worth in self.goals.items()
                if goal != key
            ),
            default=0,
        )

    def turns_between(self, start: str, goal: str) -> float:
        """Roughly. Each border on the way cuts a move short, which wastes about half a turn."""
        spaces = len(self.board.routes[start][goal])
        return 1 + self.board.borders_between(start, goal) / 2 + spaces / self.stride

    def worth_of(self, key: str) -> float:
        possible = challenges_at(key, self.state, self.content)
        challenge = max([0, *(self.challenge_worth(one) for one in possible)])
        return self.stop_worth(key) + challenge + self.promise_of(key)


class CarefulBot:
    """Seats four computers, and plays them all. The run is won if seat 1 wins."""

    def __init__(self, content: Content, seed: int) -> None:
        self.content = content
        self.dice = Dice(seed + 1)  # its own, since a bot must leave the game's dice alone

    def commands(self, state: State) -> list[Command]:
        if state.phase is Phase.SEATING:
            first, *others = self.content.game.names
            rivals = [commands.Sit(name, Sitter.COMPUTER) for name in others]
            return [commands.SetTable(MOST_SEATS), commands.Sit(first, Sitter.BOT), *rivals]
        if state.player.sitter is Sitter.COMPUTER:
            return [careful_choice(state, self.content)]
        return [self.own_choice(state)]

    def own_choice(self, state: State) -> Command:
        return careful_choice(state, self.content)


class CarelessBot(CarefulBot):
    """Seat 1 upgrades at random, runs straight for the princess, and never drinks or flees."""

    def own_choice(self, state: State) -> Command:
        board = self.content.board
        match state.phase:
            case Phase.UPGRADE:
                return commands.Upgrade(self.dice.pick(list(Stat)))
            case Phase.START:
                return commands.StartAt(self.dice.pick(board.all_of(Place.START)))
            case Phase.MOVE:
                to_princess = board.routes[board.princess]
                ends = in_reach(state, self.content)
                return commands.Move(min(ends, key=lambda key: len(to_princess[key])))
            case Phase.CHALLENGE:
                return commands.LetBe()
            case Phase.FIGHT:
                return commands.Strike()
            case _:
                return careful_choice(state, self.content)
