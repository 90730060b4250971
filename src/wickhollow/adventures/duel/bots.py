"""Two players of the duel: one who thinks, and one who only clicks."""

from dataclasses import dataclass

from wickhollow.adventures.duel.rules.combat import is_winding_up
from wickhollow.adventures.duel.rules.commands import Command, MoveTo, Select, Turn, Use
from wickhollow.adventures.duel.rules.content import Content, Tool
from wickhollow.adventures.duel.rules.hand import WAND_AREA, reach
from wickhollow.adventures.duel.rules.movement import body, step_share
from wickhollow.adventures.duel.rules.state import Aim, State, kind_of, max_health
from wickhollow.core.dice import Dice
from wickhollow.core.geometry import Vec
from wickhollow.core.reflexes import Reflexes
from wickhollow.core.ticks import REACTION_TICKS, TICKS_PER_SECOND

HAND_SPEED = 7  # pixels a tick: across the screen in a second and a half

# For the careful bot.
UNSTEADINESS = 20  # the most pixels by which its hand misses the spot that it means
LOOK_AHEAD = 60  # pixels above the wand's reach at which it goes for a triangle
LAPSES = 20  # percent of wind-ups that it fails to notice, with its eyes on something else
HEALS_KEPT = 2  # it saves enough spell points for this many heals, and attacks with the rest


@dataclass
class Plan:
    tool: Tool
    point: Vec
    click: bool = False  # once the hand is there
    aim: Aim | None = None  # None leaves the wand as it is


class Player:
    """Looks, decides, and only then, 0.2 s later, acts. A bot fills in `decide`."""

    def __init__(self, content: Content, seed: int) -> None:
        self.content = content
        self.dice = Dice(seed)  # its own, so that thinking never changes the game's luck
        self.reflexes: Reflexes[Plan] = Reflexes()
        self.plan: Plan | None = None  # the one that its hand is carrying out

    def commands(self, state: State) -> list[Command]:
        if not self.reflexes.are_busy():
            self.plan = self.reflexes.release()
            self.reflexes.hold(self.decide(state))
        return self.follow(self.plan, state) if self.plan else []

    def decide(self, state: State) -> Plan:
        raise NotImplementedError

    def follow(self, plan: Plan, state: State) -> list[Command]:
        hero = state.hero
        if hero.tool is not plan.tool:
            return [Select(plan.tool)]
        if plan.aim is not None and hero.aim is not plan.aim:
            return [Turn(1 if plan.aim > hero.aim else -1)]
        goal = reach(plan.tool).nearest_to(plan.point)
        distance = hero.tip.distance_to(goal)
        if distance > HAND_SPEED:
            return [MoveTo(hero.tip.toward(goal, HAND_SPEED / distance))]
        self.plan = None
        return [MoveTo(goal), Use()] if plan.click else [MoveTo(goal)]


class CarelessBot(Player):
    """Points at the creature and clicks Fire. It never wards, heals or catches."""

    def decide(self, state: State) -> Plan:
        return Plan(Tool.FIRE, state.creature.feet, click=True)


class CarefulBot(Player):
    """Plays as the game teaches: try each element, ward, turn, heal and catch triangles."""

    is_watching = True

    def decide(self, state: State) -> Plan:
        plan = self.ward(state) or self.heal(state) or self.cast(state) or self.catch(state)
        return plan or Plan(Tool.SWORD, self.near(self.target(state)), click=True)

    def ward(self, state: State) -> Plan | None:
        kind = kind_of(state, self.content)
        wards = [tool for tool in state.creature.tried if kind.is_warded_by(tool)]
        if not is_winding_up(state.creature, kind):
            self.is_watching = not self.dice.chance(LAPSES)
        elif wards and self.is_watching:
            return Plan(wards[0], self.next_triangle(state) or state.hero.tip)
        return None

    def heal(self, state: State) -> Plan | None:
        hero, healing = state.hero, self.content.tools.healing
        lost = max_health(state.setup, self.content) - hero.health
        if lost >= healing.heal and hero.spell_points >= healing.cost and not self.is_clicking():
            return Plan(Tool.HEALING, hero.tip, click=True)
        return None

    def cast(self, state: State) -> Plan | None:
        element = self.best_element(state)
        spare = state.hero.spell_points - HEALS_KEPT * self.content.tools.healing.cost
        is_still = step_share(state.creature, kind_of(state, self.content)) > 0.6
        if state.cast is None and spare >= self.content.cost(element) and is_still:
            return self.aimed(state, element)
        return None

    def aimed(self, state: State, element: Tool) -> Plan:
        """Straight up from below the creature or, to get past its guard, from the nearer side."""
        target, aim = self.target(state), Aim.NORTH
        if state.creature.guarding.is_running:
            aim = Aim.NORTH_EAST if state.hero.tip.x < target.x else Aim.NORTH_WEST
        rise = WAND_AREA.y - target.y  # a slanting cast goes as far sideways as it goes up
        return Plan(element, self.near(target - Vec(aim * rise, 0)), click=True, aim=aim)

    def catch(self, state: State) -> Plan | None:
        triangle = self.next_triangle(state)
        has_room = state.hero.spell_points < self.content.hero.spell_points
        return Plan(Tool.CATCHER, self.near(triangle)) if triangle and has_room else None

    def best_element(self, state: State) -> Tool:
        """The most damage for its cost. Until it has tried a spell, it expects no resistance."""

        def worth(element: Tool) -> float:
            spell, is_known = self.content.spells[element], element in state.creature.tried
            resistance = kind_of(state, self.content).resistance(element) if is_known else 0
            damage = (spell.damage.min + spell.damage.max) * spell.pellets * (100 - resistance)
            return damage / max(1, spell.cost)

        return max(self.content.spells, key=worth)

    def next_triangle(self, state: State) -> Vec | None:
        """Where to meet the lowest triangle that the hand can still get to."""
        fall = self.content.triangles.speed / TICKS_PER_SECOND
        for at in state.triangles:
            delay = REACTION_TICKS + abs(at.x - state.hero.tip.x) / HAND_SPEED
            meeting = Vec(at.x, at.y + fall * delay)
            if WAND_AREA.y - LOOK_AHEAD < meeting.y < WAND_AREA.bottom:
                return meeting
        return None

    def target(self, state: State) -> Vec:
        return body(state.creature, kind_of(state, self.content)).center

    def near(self, point: Vec) -> Vec:
        return point + Vec(self.dice.between(-UNSTEADINESS, UNSTEADINESS), 0)

    def is_clicking(self) -> bool:
        """True while its hand is on the way to cast. This keeps it from healing twice over."""
        return bool(self.plan and self.plan.click and self.plan.tool is not Tool.SWORD)
