"""The tool bar, the hero's two meters and the creature's one."""

from wickhollow.adventures.duel.rules import events
from wickhollow.adventures.duel.rules.content import IMMUNE, Content, Tool
from wickhollow.adventures.duel.rules.state import State, kind_of, max_health
from wickhollow.adventures.duel.view.names import Sheet
from wickhollow.adventures.duel.view.tools import LOOKS
from wickhollow.core.geometry import Rect, Vec
from wickhollow.media import hud, palette, widgets
from wickhollow.media.memory import Memory
from wickhollow.media.palette import NO_TINT, Color, mixed
from wickhollow.media.stage import Media
from wickhollow.media.widgets import Frame

SLOTS_TOP = 316 - 32 * len(Tool)  # with more tools, the bar grows upward
SLOTS = {tool: Rect(3, SLOTS_TOP + 32 * number, 64, 31) for number, tool in enumerate(Tool)}
METERS = Rect(3, 318, 136, 39)
HEALTH, POINTS = Rect(12, 323, 122, 13), Rect(22, 339, 112, 13)
CREATURE_PLATE = Rect(200, 3, 290, hud.BOSS_HEIGHT)
LOW_HEALTH = 0.35
TRAIL_SPEED = 0.004  # of a meter's length, each tick


def tool_at(point: Vec) -> Tool | None:
    return next((tool for tool, slot in SLOTS.items() if slot.contains(point)), None)


class Bar:
    def __init__(self, state: State, content: Content, media: Media, memory: Memory) -> None:
        self.state, self.content, self.media, self.memory = state, content, media, memory
        self.kind = kind_of(state, content)
        self.hero_trail, self.creature_trail = hud.Trail(TRAIL_SPEED), hud.Trail(TRAIL_SPEED / 2)

    def health_share(self) -> float:
        return self.state.hero.health / max_health(self.state.setup, self.content)

    def update(self) -> None:
        self.hero_trail.follow(self.health_share())
        self.creature_trail.follow(self.state.creature.health / self.kind.health)

    def draw(self, urged: Tool | None) -> None:
        """`urged` is the tool that the player is being advised to take."""
        blinking = urged if self.memory.now % 0.8 < 0.4 else None
        for tool in Tool:
            self.draw_slot(tool, is_lit=tool in (self.state.hero.tool, blinking))
        self.draw_held_tag()
        self.draw_hero_meters()
        self.draw_creature_meter()
        hud.hero(self.media, Vec(3, 3), self.state.setup, self.state.spent)

    def is_affordable(self, tool: Tool) -> bool:
        return self.state.hero.spell_points >= self.content.cost(tool)

    def slot_of(self, tool: Tool) -> Rect:
        """The slot of the tool in hand sticks out."""
        return SLOTS[tool].moved(Vec(5, 0)) if tool is self.state.hero.tool else SLOTS[tool]

    def draw_slot(self, tool: Tool, is_lit: bool) -> None:
        media, slot, cost = self.media, self.slot_of(tool), self.content.cost(tool)
        widgets.frame(media, slot, Frame.PLATE_LIT if is_lit else Frame.PLATE)
        widgets.key_cap(media, media.bindings.label(LOOKS[tool].key), slot.corner + Vec(29, 3))
        color = palette.SILVER if self.is_affordable(tool) else palette.RED
        media.small.draw(f"{cost} SP" if cost else "Free", slot.corner + Vec(29, 16), color)
        time = self.memory.now if tool is self.state.hero.tool else 0
        tint = NO_TINT if self.is_affordable(tool) else palette.SLATE
        icon = LOOKS[tool].icon
        media.sprites[Sheet.MAGIC].draw(slot.corner + Vec(15, 16), icon, time, tint=tint)
        if tool in self.state.creature.tried and tool is not self.state.hero.tool:
            text, _, color = self.resistance_tag(tool)
            self.draw_tag(tool, text, color)

    def resistance_tag(self, tool: Tool) -> tuple[str, str, Color]:
        """A short tag, the same thing in more words, and a colour."""
        resistance = self.kind.resistance(tool)
        if self.kind.is_warded_by(tool):
            return "Ward", "your ward", palette.YELLOW
        if resistance == IMMUNE:
            return "Immune", "no damage", palette.PEACH
        if resistance:
            return f"-{resistance}%", f"{resistance}% resisted", palette.PEACH
        return "Full", "full damage", palette.LIME

    def draw_held_tag(self) -> None:
        """The tool in hand is named, which also teaches what the others' short tags mean."""
        tool = self.state.hero.tool
        text, color = tool.value, palette.CREAM
        if tool in self.state.creature.tried:
            _, meaning, color = self.resistance_tag(tool)
            text += f": {meaning}"
        self.draw_tag(tool, text, color)

    def draw_tag(self, tool: Tool, text: str, color: Color) -> None:
        slot = self.slot_of(tool)
        tag = Rect(slot.right - 1, slot.y + 7, self.media.small.width(text) + 10, 17)
        widgets.frame(self.media, tag, Frame.PLATE)
        self.media.small.draw_centered(text, tag, color)

    def draw_hero_meters(self) -> None:
        hero, media = self.state.hero, self.media
        widgets.frame(media, METERS, Frame.PLATE)
        most = max_health(self.state.setup, self.content)
        beat = self.memory.now if 0 < self.health_share() <= LOW_HEALTH else 0
        hud.health(media, HEALTH, hero.health, most, self.hero_trail.share, beat)
        color = mixed(palette.PURPLE, palette.PINK, self.memory.fading(events.Caught, 0.3))
        hud.meter(media, POINTS, hero.spell_points, self.content.hero.spell_points, color)
        media.small.draw("SP", Vec(METERS.x + 6, POINTS.y), palette.PINK)

    def draw_creature_meter(self) -> None:
        creature, most = self.state.creature, self.kind.health
        name = f"{self.state.level}/{len(self.content.levels)}  {creature.name}"
        hud.boss(self.media, CREATURE_PLATE, name, creature.health, most, self.creature_trail.share)
