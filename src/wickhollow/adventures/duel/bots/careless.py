"""Points at the creature and clicks Fire. It never wards, heals or catches."""

from wickhollow.adventures.duel.bots.player import Plan, Player
from wickhollow.adventures.duel.rules.content import Tool
from wickhollow.adventures.duel.rules.state import State


class CarelessBot(Player):
    def decide(self, state: State) -> Plan:
        return Plan(Tool.FIRE, state.creature.feet, click=True)
