"""Imagines each way that it could walk for the next half second, and takes the least dangerous.

It sees what a player sees: where each shot is heading, and how far each red mark has filled.
Like a player, it judges its own place only roughly while its eyes are on the danger.
"""

from dataclasses import dataclass

from wickhollow.adventures.tower.bots.player import MOVES, Player
from wickhollow.adventures.tower.rules.arena import CENTER
from wickhollow.adventures.tower.rules.commands import Absorb, Command, Dash, HoldShield, Steer
from wickhollow.adventures.tower.rules.content import Attack, Element
from wickhollow.adventures.tower.rules.defenses import meter_is_full
from wickhollow.adventures.tower.rules.shots import radius_of
from wickhollow.adventures.tower.rules.state import CHEST, LAST_PHASE, State
from wickhollow.core.geometry import Vec, clamp
from wickhollow.core.ticks import REACTION_TICKS, TICKS_PER_SECOND, ticks

FORESIGHT = ticks(0.5)
MISJUDGES_BY = 6  # pixels, at the most
ELBOW_ROOM = 4  # pixels that it likes to keep between itself and a shot
FEAR = 100  # one point of damage is worth a detour of this many pixels
UNEASE = 60  # and getting off a red mark early, of this many


@dataclass
class Threat:
    """A shot, as it will be when the bot's hands catch up with its eyes."""

    attack: Attack
    offset: Vec  # from the hero's chest
    velocity: Vec
    radius: float

    def hits(self, hero_velocity: Vec) -> bool:
        """Seen from a walking hero, a shot still flies straight. How near does that line pass?"""
        x, y = self.offset.x, self.offset.y
        speed_x, speed_y = self.velocity.x - hero_velocity.x, self.velocity.y - hero_velocity.y
        nearest = -(x * speed_x + y * speed_y) / (speed_x**2 + speed_y**2 or 1)
        when = clamp(nearest, 0, FORESIGHT)
        return (x + speed_x * when) ** 2 + (y + speed_y * when) ** 2 < self.radius**2


class CarefulBot(Player):
    def decide(self, state: State) -> list[Command]:
        error = Vec(*(self.dice.between(-MISJUDGES_BY, MISJUDGES_BY) for _ in "xy"))
        start = self.walked(state.hero.position + error, self.move)
        threats, goal = self.threats(state, start), self.goal(state)

        def cost(move: Vec) -> float:
            damage = sum(attack.damage for attack in self.dangers(state, threats, start, move))
            soon = self.walked(start, move)
            marks = sum(strike.area.covers(soon) for strike in state.strikes)
            return damage * FEAR + marks * UNEASE + soon.distance_to(goal)

        self.move = min(MOVES, key=cost)
        dangers = self.dangers(state, threats, start, self.move)
        return [Steer(self.move), *self.defenses(state, dangers)]

    def threats(self, state: State, start: Vec) -> list[Threat]:
        found = []
        chest, hero = start + CHEST, self.content.hero
        for shot in state.shots:
            if shot.velocity is None or shot.position.y < 0:  # not yet aimed, or out of sight
                continue
            attack = self.content.attacks[shot.attack]
            offset = shot.position + shot.velocity * (REACTION_TICKS - shot.wait) - chest
            radius = radius_of(shot, attack) + hero.radius + ELBOW_ROOM
            stride = hero.speed * FORESIGHT / TICKS_PER_SECOND
            if Threat(attack, offset, shot.velocity, radius + stride).hits(Vec()):
                found.append(Threat(attack, offset, shot.velocity, radius))
        return found

    def dangers(self, state: State, threats: list[Threat], start: Vec, move: Vec) -> list[Attack]:
        """All that would hit a hero who walked this way."""
        found = []
        if threats:
            velocity = (self.walked(start, move, FORESIGHT) - start) * (1 / FORESIGHT)
            found = [threat.attack for threat in threats if threat.hits(velocity)]
        for strike in state.strikes:
            lands_in = strike.warning - REACTION_TICKS
            feet = self.walked(start, move, max(lands_in, REACTION_TICKS // 2))
            is_out_at_once = not strike.area.covers(self.walked(start, move))
            if lands_in + strike.hurting > 0 and not is_out_at_once and strike.area.covers(feet):
                found.append(self.content.attacks[strike.attack])
        return found

    def defenses(self, state: State, dangers: list[Attack]) -> list[Command]:
        """For whatever it cannot walk away from."""
        elements = [attack.element for attack in dangers]
        commands: list[Command] = [HoldShield(Element.FIRE in elements)]
        if Element.LIGHTNING in elements and meter_is_full(state.hero, self.content):
            commands.append(Absorb())
        elif any(element is not Element.FIRE for element in elements) and self.can_flee(state):
            commands.append(Dash())
        return commands

    def can_flee(self, state: State) -> bool:
        if state.phase != LAST_PHASE:
            return True
        return not self.dangers(state, self.threats(state, CENTER), CENTER, Vec())
