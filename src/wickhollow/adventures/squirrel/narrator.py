"""The race in words, for `wickhollow play squirrel --text`."""

from wickhollow.adventures.squirrel.bots import Outlook, careful_choice
from wickhollow.adventures.squirrel.rules import commands, master
from wickhollow.adventures.squirrel.rules.board import Place
from wickhollow.adventures.squirrel.rules.commands import Command
from wickhollow.adventures.squirrel.rules.content import MOST_SEATS, Content, Stat
from wickhollow.adventures.squirrel.rules.events import Event
from wickhollow.adventures.squirrel.rules.master import counted, space_name
from wickhollow.adventures.squirrel.rules.players import gain_from, level_of, stat_of
from wickhollow.adventures.squirrel.rules.seating import spare_name, tidy_name
from wickhollow.adventures.squirrel.rules.state import Phase, Player, Sitter, State
from wickhollow.adventures.squirrel.rules.turns import in_reach
from wickhollow.core.adventure import forgotten
from wickhollow.core.dialogue import Choice, Question

RECAP_LINES = 4
TREASURES_SHOWN = 3


class SquirrelNarrator:
    def __init__(self, state: State, content: Content) -> None:
        self.state = state
        self.content = content

    def opening(self) -> list[str]:
        standings = [self.standing(player) for player in self.state.players]
        recap = [line.text for line in self.state.log[-RECAP_LINES:]]
        return ["Save the Princess Squirrel", master.WELCOME, *standings, *recap]

    def tell(self, events: list[Event]) -> list[str]:
        lines = [master.line_for(event, self.state, self.content) for event in events]
        return [f"\n{line.text}" if line.is_heading else line.text for line in lines]

    def ask(self) -> Question[Command] | Choice[Command]:
        state, content = self.state, self.content
        if state.phase is Phase.SEATING:
            return self.ask_seating()
        player = state.player
        if player.sitter is not Sitter.HUMAN:
            return Choice("The computer's choice", careful_choice(state, content))
        if fight := state.fight:
            foe = f"The {fight.enemy} has {fight.health}."
            return Question(f"{player.name} has {player.health} health. {foe}", self.actions())
        match state.phase:
            case Phase.UPGRADE:
                upgrades = [self.upgrade_choice(stat) for stat in Stat]
                return Question(f"{player.name}, choose an upgrade.", upgrades)
            case Phase.START:
                starts = content.board.all_of(Place.START)
                camps = [Choice(self.describe(key), commands.StartAt(key)) for key in starts]
                return Question(f"{player.name}, where will you start?", camps)
            case Phase.MOVE:
                question = f"{player.name}, where to?"
                if not state.move_roll:  # with no roll to ask for, this question opens the turn
                    question = f"{self.standing(player)}\n{question}"
                return Question(question, self.moves() + self.actions())
            case Phase.CHALLENGE:
                question = f"{player.name}, with {player.health} health, will you challenge?"
                return Question(f"{question} {master.CHALLENGE_RULES}", self.actions())
            case Phase.ROLL:
                return Question(self.standing(player), self.actions())
            case Phase.FIGHT | Phase.OVER:
                raise ValueError(f"there is nothing to ask in {state.phase}")
            case _:
                forgotten(state.phase)

    def ask_seating(self) -> Question[Command]:
        if not self.state.seats:
            counts = range(1, MOST_SEATS + 1)
            tables = [
                Choice(counted(seats, "player"), commands.SetTable(seats)) for seats in counts
            ]
            return Question("How many will play, computers included?", tables)
        taken = [player.name for player in self.state.players]
        name = spare_name(taken, self.content)
        return Question(
            f"Who takes seat {len(taken) + 1}? Choose a number, or type a human player's name.",
            [
                Choice(f"A human, called {name}", commands.Sit(name, Sitter.HUMAN)),
                Choice("The computer", commands.Sit(name, Sitter.COMPUTER)),
            ],
            from_text=lambda typed: commands.Sit(tidy_name(typed, taken), Sitter.HUMAN),
        )

    def actions(self) -> list[Choice[Command]]:
        """Those that can be done now. The potion comes last, so the others keep their numbers."""
        possible = [offer for offer in master.offers(self.state, self.content) if not offer.why_not]
        possible.sort(key=lambda offer: offer.command == commands.Drink())
        return [Choice(offer.sentence, offer.command) for offer in possible]

    def upgrade_choice(self, stat: Stat) -> Choice[Command]:
        now = stat_of(self.state.player, stat, self.content)
        gain = self.content.game.upgrades[stat]
        return Choice(f"+{gain} {stat.value}, from {now} to {now + gain}", commands.Upgrade(stat))

    def moves(self) -> list[Choice[Command]]:
        """A short list: places, prizes and borders in reach, and the best step toward each goal."""
        spaces, routes = self.content.board.spaces, self.content.board.routes
        here, reach = self.state.player.space, in_reach(self.state, self.content)
        heading_for: dict[str, list[str]] = {}
        for goal in self.goals():
            stop = min(reach, key=lambda key: len(routes[key][goal]))
            far = counted(len(routes[stop][goal]), "more space")
            prizes = "".join(f"{item} at " for item in self.state.items.get(goal, [])[:1])
            note = f"Toward {prizes}{space_name(goal, self.content)}, {far}"
            heading_for.setdefault(stop, []).extend([note] if stop != goal else [])
        for key in reach:
            is_border = spaces[key].area != spaces[here].area
            if is_border or spaces[key].name or master.rewards_of(key, self.state, self.content):
                heading_for.setdefault(key, [])
        # There is always a way to stay in the area and earn points, if the board has one.
        trails = [key for key in reach if spaces[key].area == spaces[here].area]
        if trails and not any(key in heading_for for key in trails):
            heading_for[trails[0]] = []
        # With no board to glance at, it helps to hear the more promising ones first.
        stops = sorted(heading_for, key=Outlook(self.state, self.content).worth_of, reverse=True)
        return [Choice(self.describe(key, heading_for[key]), commands.Move(key)) for key in stops]

    def goals(self) -> list[str]:
        """The nearest useful treasures, the nearest fountain, and the princess."""
        player, board = self.state.player, self.content.board
        nearest_first = list(board.routes[player.space])[1:]
        treasures = [
            key
            for key in nearest_first
            if any(gain_from(item, player, self.content) for item in self.state.items.get(key, []))
        ]
        fountains = [key for key in nearest_first if board.spaces[key].place is Place.FOUNTAIN]
        return list(dict.fromkeys([*treasures[:TREASURES_SHOWN], *fountains[:1], board.princess]))

    def describe(self, key: str, notes: list[str] | None = None) -> str:
        name = space_name(key, self.content)
        rewards = master.rewards_of(key, self.state, self.content)
        dangers = master.dangers_of(key, self.state, self.content)
        return ". ".join([name[0].upper() + name[1:], *rewards, *(notes or []), *dangers]) + "."

    def standing(self, player: Player) -> str:
        health, attack, speed = (stat_of(player, stat, self.content) for stat in Stat)
        gear = ", ".join(name for name in (player.weapon, player.shoes, *player.potions) if name)
        where = f" At {space_name(player.space, self.content)}." if player.space else ""
        return (
            f"{player.name}: level {level_of(player, self.content)}, health {player.health} of "
            f"{health}, attack {attack}, speed {speed}, {counted(player.points, 'point')}, "
            f"carrying {gear or 'nothing'}.{where}"
        )
