"""Turns the mouse, the keys and the pad into the duel's commands."""

from wickhollow.adventures.duel.rules.commands import Command, MoveTo, Select, Turn, Use
from wickhollow.adventures.duel.rules.content import Tool
from wickhollow.adventures.duel.rules.events import SpellCast
from wickhollow.adventures.duel.view import bar, keys
from wickhollow.adventures.duel.view.tools import LOOKS, PELLETS
from wickhollow.adventures.duel.view.view import DuelView
from wickhollow.adventures.duel.view.xray import DuelXRay
from wickhollow.core.geometry import Vec
from wickhollow.core.ticks import ticks
from wickhollow.media.inputs import Input
from wickhollow.media.stage import Controls, Stage

TOP_SPEED = 7  # pixels a tick, for a hand that is moved by keys or by the stick
SPEEDING_UP = ticks(0.15)  # the hand starts slowly, so that a tap on a key is a small step
HOLD = ticks(0.3)  # a button that is down for longer than a click goes on attacking
RECAST = 0.6  # seconds between a held button's casts, which land at once from close by


class DuelControls(Controls[Command]):
    def __init__(self, view: DuelView) -> None:
        self.view, self.state, self.content = view, view.state, view.content
        self.moving_for = 0
        self.held_for: int | None = None

    def commands(self, inputs: Input) -> list[Command]:
        clicked_tool = bar.tool_at(inputs.mouse) if inputs.clicked else None
        if clicked_tool:
            return [Select(clicked_tool)]
        return [*self.select(inputs), *self.turn(inputs), *self.move(inputs), *self.use(inputs)]

    def select(self, inputs: Input) -> list[Command]:
        chosen = [tool for tool in Tool if inputs.pressed(LOOKS[tool].key)]
        if inputs.wheel:
            tools = list(Tool)
            chosen.append(tools[(tools.index(self.state.hero.tool) - inputs.wheel) % len(tools)])
        if chosen:
            self.held_for = None  # or a button that is still held would cast the new spell at once
        return [Select(tool) for tool in chosen]

    def turn(self, inputs: Input) -> list[Command]:
        way = inputs.pressed(keys.TURN_RIGHT) - inputs.pressed(keys.TURN_LEFT)
        return [Turn(way)] if way else []

    def move(self, inputs: Input) -> list[Command]:
        push = keys.push(inputs)
        if push == Vec():
            self.moving_for = 0
            return [MoveTo(self.view.mouse)] if self.view.mouse else []
        self.moving_for = min(SPEEDING_UP, self.moving_for + 1)
        return [MoveTo(self.state.hero.tip + push * (TOP_SPEED * self.moving_for / SPEEDING_UP))]

    def use(self, inputs: Input) -> list[Command]:
        if inputs.clicked or inputs.pressed(keys.USE):
            self.held_for = 0
            return [Use()]
        if self.held_for is None or not (inputs.mouse_down or inputs.held(keys.USE)):
            self.held_for = None
            return []
        self.held_for += 1
        return [Use()] if self.held_for > HOLD and self.can_attack() else []

    def can_attack(self) -> bool:
        hero = self.state.hero
        if hero.tool in self.content.spells:
            is_due = self.state.cast is None and self.view.memory.since(SpellCast) >= RECAST
            return is_due and hero.spell_points >= self.content.cost(hero.tool)
        return hero.tool is Tool.SWORD

    def interrupt(self) -> None:
        self.held_for = None


SPELL_KEYS = "  ".join("{" + spell.lower() + "}" for spell in PELLETS)  # "{fire}  {ice}" and so on
TOOL_HELP = [
    (SPELL_KEYS, ", ".join(PELLETS)),
    ("{healing}  {sword}", "Healing, and the Sword, which costs nothing"),
    ("{catcher}", "Catcher: touch the falling triangles for SP"),
]

STAGE = Stage(
    view=DuelView,
    controls=DuelControls,
    xray=DuelXRay,
    needs_keys=True,
    actions=[look.key for look in LOOKS.values()] + keys.ACTIONS,
    goal="Beat four creatures in a row. Spells cost spell points (SP). While your wand is set to "
    "the element that a creature is immune to, it is a ward, and blows do half.",
    help=[
        ("Mouse", "Move the wand"),
        ("{turn_left}  {turn_right}", "Turn it, to slant a spell past a guard"),
        *TOOL_HELP,
        ("Click  {use}", "Use the tool in hand. Hold to keep attacking"),
        ("{move_left}  {move_right}  {move_up}  {move_down}", "Move without a mouse"),
    ],
    pad_help=[
        ("Left stick", "Move the wand"),
        ("{turn_left}  {turn_right}", "Turn it, to slant a spell past a guard"),
        *TOOL_HELP,
        ("{use}", "Use the tool in hand. Hold to keep attacking"),
    ],
)
