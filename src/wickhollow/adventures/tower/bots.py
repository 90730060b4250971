"""Two players of the tower: one who dodges, and one who only fetches potions."""

import math
from dataclasses import dataclass

from wickhollow.adventures.tower.rules.arena import CENTER, inside_walls
from wickhollow.adventures.tower.rules.commands import Absorb, Command, Dash, HoldShield, Steer
from wickhollow.adventures.tower.rules.content import Attack, Content, Element
from wickhollow.adventures.tower.rules.defenses import meter_is_full
from wickhollow.adventures.tower.rules.shots import radius_of
from wickhollow.adventures.tower.rules.state import CHEST, LAST_PHASE, State
from wickhollow.core.dice import Dice
from wickhollow.core.geometry import Vec, clamp, heading
from wickhollow.core.reflexes import Reflexes
from wickhollow.core.ticks import REACTION_TICKS, TICKS_PER_SECOND, ticks

# Standing still, and the eight directions that four arrow keys can give.
MOVES = [Vec(), *(heading(math.tau * eighth / 8) for eighth in range(8))]

# For the careful bot.
FORESIGHT = ticks(0.5)
MISJUDGES_BY = 6  # pixels, at the most
ELBOW_ROOM = 4  # pixels that it likes to keep between itself and a shot
FEAR = 100  # one point of damage is worth a detour of this many pixels
UNEASE = 60  # and getting off a red mark early is worth a detour of this many


class Player:
    """Looks, decides, and only then, 0.2 s later, acts. A bot fills in `decide`."""

    def __init__(self, content: Content, seed: int) -> None:
        self.content = content
        self.dice = Dice(seed)  # its own, so that thinking never changes the game's luck
        self.reflexes: Reflexes[list[Command]] = Reflexes()
        self.move = Vec()  # the last that it chose

    def commands(self, state: State) -> list[Command]:
        if self.reflexes.are_busy():
            return []
        due = self.reflexes.release() or []
        self.reflexes.hold(self.decide(state) + self.break_bubble(state))
        return due

    def decide(self, state: State) -> list[Command]:
        raise NotImplementedError

    def break_bubble(self, state: State) -> list[Command]:
        """It dashes when its walk has all but brought it to a potion in a bubble."""
        soon = self.walked(state.hero.position, self.move, 2 * REACTION_TICKS)
        gaps = [soon.distance_to(potion.position) for potion in state.potions if potion.in_bubble]
        return [Dash()] if any(gap <= self.content.hero.reach for gap in gaps) else []

    def walked(self, start: Vec, move: Vec, tick_count: int = REACTION_TICKS) -> Vec:
        distance = self.content.hero.speed * tick_count / TICKS_PER_SECOND
        return inside_walls(start + move * distance)

    def goal(self, state: State) -> Vec:
        """The nearest potion that would do some good, or else the middle of the floor."""
        hero, kinds = state.hero, self.content.potions
        is_hurt = hero.health < hero.max_health
        places = [
            potion.position
            for potion in state.potions
            if kinds[potion.kind].wizard_damage or (is_hurt and kinds[potion.kind].heal.max)
        ]
        return min(places, key=hero.position.distance_to, default=CENTER)


class CarelessBot(Player):
    """Walks straight to the potions, and pays no heed to any attack."""

    def decide(self, state: State) -> list[Command]:
        start, goal = self.walked(state.hero.position, self.move), self.goal(state)
        self.move = min(MOVES, key=lambda move: self.walked(start, move).distance_to(goal))
        return [Steer(self.move)]


@dataclass
class Threat:
    """A shot, where it will be once the bot has had time to react."""

    attack: Attack
    offset: Vec  # from the hero's chest
    velocity: Vec
    radius: float

    def hits(self, hero_velocity: Vec) -> bool:
        """Seen from a walking hero, a shot still flies straight. How near does that line pass?"""
        step = self.velocity - hero_velocity
        ticks_to_nearest = -self.offset.dot(step) / (step.length() ** 2 or 1)
        nearest = self.offset + step * clamp(ticks_to_nearest, 0, FORESIGHT)
        return nearest.length() < self.radius


class CarefulBot(Player):
    """Imagines each way that it could walk for the next half second, and takes the safest.

    It sees what a player sees: where each shot is heading, and how far each red mark has filled.
    Like a player, it judges its own place only roughly while its eyes are on the danger.
    """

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
            offset = shot.position + shot.velocity * (REACTION_TICKS - shot.wait.left) - chest
            radius = radius_of(shot, attack) + hero.radius + ELBOW_ROOM
            found.append(Threat(attack, offset, shot.velocity, radius))
        return found

    def dangers(self, state: State, threats: list[Threat], start: Vec, move: Vec) -> list[Attack]:
        """All that would hit a hero who walked this way."""
        velocity = (self.walked(start, move, FORESIGHT) - start) * (1 / FORESIGHT)
        found = [threat.attack for threat in threats if threat.hits(velocity)]
        for strike in state.strikes:
            lands_in = strike.warning.left - REACTION_TICKS
            feet = self.walked(start, move, max(lands_in, REACTION_TICKS // 2))
            is_out_at_once = not strike.area.covers(self.walked(start, move))
            if (
                lands_in + strike.hurting.left > 0
                and not is_out_at_once
                and strike.area.covers(feet)
            ):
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
