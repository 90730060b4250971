"""The computer players. They see only what is on the table, and send the same commands as people.

`careful_choice` depends on nothing but the state, so a continued save goes on exactly as it would
have. It weighs everything in one currency: a weight of 1 is worth about one point.
"""

from wickhollow.adventures.squirrel.rules.board import Place
from wickhollow.adventures.squirrel.rules.commands import (
    Command,
    Drink,
    Flee,
    Move,
    Roll,
    SetTable,
    Sit,
    StartAt,
    Strike,
    Upgrade,
)
from wickhollow.adventures.squirrel.rules.content import (
    DIE_SIDES,
    MOST_SEATS,
    Area,
    Content,
    ItemKind,
    Stat,
)
from wickhollow.adventures.squirrel.rules.fights import damage_from, why_not_flee
from wickhollow.adventures.squirrel.rules.odds import odds_against, odds_in
from wickhollow.adventures.squirrel.rules.players import (
    gain_from,
    stat_of,
    why_not_drink,
    wounds_of,
)
from wickhollow.adventures.squirrel.rules.state import Fight, Phase, Sitter, State
from wickhollow.adventures.squirrel.rules.turns import in_reach
from wickhollow.core.dice import Dice

AVERAGE_ROLL = (DIE_SIDES + 1) / 2
WORTH = {ItemKind.WEAPON: 1.3, ItemKind.SHOES: 0.7, ItemKind.POTION: 3}  # for each step of gain
RESCUE_WORTH = 60
KNOCKOUT_COST = 7
LIFE_WORTH = 5  # of all the health that a player has left
PATIENCE = 0.65  # the share of its worth that a prize keeps for each turn that it lies ahead
HEALTH_PER_ATTACK = 3  # the mix of upgrades that it aims for
READY_ODDS = 0.7  # it races for the princess once its odds against her guardian are this good
HOPELESS_ODDS = 0.5  # it flees from a fight with worse


def careful_choice(state: State, content: Content) -> Command:
    if state.fight:
        return fight_choice(state.fight, state, content)
    match state.phase:
        case Phase.UPGRADE:
            return Upgrade(best_upgrade(state, content))
        case Phase.START:
            return StartAt(quiet_camp(state, content))
        case Phase.MOVE:
            return Move(max(in_reach(state, content), key=Outlook(state, content).worth_of))
    return Roll()


def fight_choice(fight: Fight, state: State, content: Content) -> Command:
    player = state.player
    odds = odds_in(fight, state, content)
    could_fall_now = player.health <= damage_from(content.enemies[fight.enemy], state)
    if not why_not_drink(player, content):
        return Drink() if could_fall_now and odds.win < READY_ODDS else Strike()
    return Flee() if odds.win < HOPELESS_ODDS and not why_not_flee(fight, content) else Strike()


def best_upgrade(state: State, content: Content) -> Stat:
    health, attack, speed = (stat_of(state.player, stat, content) for stat in Stat)
    if speed == 0:
        return Stat.SPEED
    return Stat.HEALTH if health < attack * HEALTH_PER_ATTACK else Stat.ATTACK


def quiet_camp(state: State, content: Content) -> str:
    """A camp with the fewest rivals. No treasure is out yet, so among those it follows a whim."""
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
        self.stamina = player.health + len(player.potions) * self.max_health * 2 // 3
        self.is_racing = self.is_ready()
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
            key: max(
                gain_from(name, self.player, content) * WORTH[content.items[name].kind]
                for name in names
            )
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

    def stop_worth(self, key: str) -> float:
        """Of ending a move there: its prize, and the fights that may come first."""
        space = self.board.spaces[key]
        rolls = self.content.areas[space.area].attack_up_to
        rolls += self.content.game.ambush_up_to if space.holds_treasure else 0
        return self.prizes.get(key, 0) + self.fight_worth[space.area] * rolls / DIE_SIDES

    def promise_of(self, key: str) -> float:
        """Of being there: the best prize that it leads on to."""
        routes, borders = self.board.routes[key], self.board.borders[key]
        return max(
            (
                worth * PATIENCE ** (1 + borders[goal] / 2 + len(routes[goal]) / self.stride)
                for goal, worth in self.goals.items()
                if goal != key
            ),
            default=0,
        )

    def worth_of(self, key: str) -> float:
        return self.stop_worth(key) + self.promise_of(key)


class CarefulBot:
    """Seats four computers, and plays them all. Seat 1 is the one on trial."""

    def __init__(self, content: Content, seed: int) -> None:
        self.content = content
        self.dice = Dice(seed + 1)  # its own, and unlike the game's

    def commands(self, state: State) -> list[Command]:
        if state.phase is Phase.SEATING:
            first, *others = self.content.game.names
            rivals = [Sit(name, Sitter.COMPUTER) for name in others]
            return [SetTable(MOST_SEATS), Sit(first, Sitter.BOT), *rivals]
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
                return Upgrade(self.dice.pick(list(Stat)))
            case Phase.START:
                return StartAt(self.dice.pick(board.all_of(Place.START)))
            case Phase.MOVE:
                to_princess = board.routes[board.princess]
                ends = in_reach(state, self.content)
                return Move(min(ends, key=lambda key: len(to_princess[key])))
        return Strike() if state.fight else Roll()
