"""The tool bar, the hero's two meters and the creature's one."""

from wickhollow.adventures.duel.rules.content import IMMUNE, Content, Tool
from wickhollow.adventures.duel.rules.state import State, full_health, kind_of
from wickhollow.adventures.duel.view import keys
from wickhollow.adventures.duel.view.memory import Memory, Moment
from wickhollow.adventures.duel.view.names import Sheet
from wickhollow.core.geometry import Rect, Vec
from wickhollow.media import palette, widgets
from wickhollow.media.palette import NO_TINT, Color, mixed
from wickhollow.media.stage import Media
from wickhollow.media.text import RIGHT
from wickhollow.media.widgets import Frame

SLOTS = {tool: Rect(3, 92 + 32 * number, 64, 31) for number, tool in enumerate(Tool)}
TOOL_BAR = Rect(3, 92, 116, 224)  # the slots, and the tags beside them
METERS = Rect(3, 318, 136, 39)
CREATURE_PLATE = Rect(200, 3, 290, 27)
LOW_HEALTH = 0.35
TRAIL_SPEED = 0.004  # of a meter's length, each tick


def tool_at(point: Vec) -> Tool | None:
    return next((tool for tool, slot in SLOTS.items() if slot.contains(point)), None)


class Bar:
    def __init__(self, state: State, content: Content, media: Media, memory: Memory) -> None:
        self.state, self.content, self.media, self.memory = state, content, media, memory
        self.kind = kind_of(state, content)
        self.hero_trail = self.creature_trail = 0.0

    def health_share(self) -> float:
        return self.state.hero.health / full_health(self.state.setup, self.content)

    def creature_share(self) -> float:
        return self.state.creature.health / self.kind.health

    def update(self) -> None:
        self.hero_trail = max(self.health_share(), self.hero_trail - TRAIL_SPEED)
        self.creature_trail = max(self.creature_share(), self.creature_trail - TRAIL_SPEED / 2)

    def draw(self, urged: Tool | None) -> None:
        """`urged` is the tool that the player is being advised to take."""
        hero, label = self.state.hero, self.media.bindings.label
        lit = [hero.tool, urged if self.memory.now % 0.8 < 0.4 else None]
        looks = [(label(keys.SELECT[tool]), self.is_affordable(tool)) for tool in Tool]
        facts = (lit, looks, list(self.state.creature.tried))
        self.media.snapshots.draw(TOOL_BAR, facts, lambda: self.draw_slots(lit))
        for tool in Tool:
            time = self.memory.now if tool is hero.tool else 0
            tint = NO_TINT if self.is_affordable(tool) else palette.SLATE
            middle = self.slot_of(tool).corner + Vec(15, 16)
            self.media.sprites[Sheet.MAGIC].draw(middle, tool.lower(), time, tint=tint)
        self.draw_hero_meters()
        self.draw_creature_meter()

    def is_affordable(self, tool: Tool) -> bool:
        return self.state.hero.spell_points >= self.content.cost(tool)

    def slot_of(self, tool: Tool) -> Rect:
        """The slot of the tool in hand sticks out."""
        return SLOTS[tool].moved(Vec(5, 0)) if tool is self.state.hero.tool else SLOTS[tool]

    def draw_slots(self, lit: list[Tool | None]) -> None:
        for tool in Tool:
            self.draw_slot(tool, tool in lit)

    def draw_slot(self, tool: Tool, is_lit: bool) -> None:
        media, slot, cost = self.media, self.slot_of(tool), self.content.cost(tool)
        widgets.frame(media, slot, Frame.PLATE_LIT if is_lit else Frame.PLATE)
        widgets.key_cap(media, media.bindings.label(keys.SELECT[tool]), slot.corner + Vec(29, 3))
        color = palette.SILVER if self.is_affordable(tool) else palette.RED
        media.small.draw(f"{cost} SP" if cost else "Free", slot.corner + Vec(29, 16), color)
        if tool in self.state.creature.tried:
            text, color = self.resistance_tag(tool)
            tag = Rect(slot.right - 1, slot.y + 7, media.small.width(text) + 10, 17)
            widgets.frame(media, tag, Frame.PLATE)
            media.small.draw_centered(text, tag, color)

    def resistance_tag(self, tool: Tool) -> tuple[str, Color]:
        resistance = self.kind.resistance(tool)
        if self.kind.is_warded_by(tool):
            return "Ward", palette.YELLOW
        if resistance == IMMUNE:
            return "Immune", palette.PEACH
        return (f"-{resistance}%", palette.PEACH) if resistance else ("Full", palette.LIME)

    def draw_hero_meters(self) -> None:
        hero, font, most = self.state.hero, self.media.small, self.content.hero.spell_points
        widgets.frame(self.media, METERS, Frame.PLATE)
        health, points = (Rect(METERS.x + 22, METERS.y + y, 109, 13) for y in (5, 21))
        widgets.bar(health, self.health_share(), palette.RED, self.hero_trail)
        color = mixed(palette.PURPLE, palette.PINK, self.memory.fading(Moment.CAUGHT, 0.3))
        widgets.bar(points, hero.spell_points / most, color)
        for label, value, area in (("HP", hero.health, health), ("SP", hero.spell_points, points)):
            font.draw(label, Vec(METERS.x + 7, area.y), palette.SILVER)
            font.draw_centered(str(value), area, outlined=True)

    def draw_creature_meter(self) -> None:
        creature, font, plate = self.state.creature, self.media.small, CREATURE_PLATE
        widgets.frame(self.media, plate, Frame.PLATE)
        meter = Rect(plate.x + 5, plate.y + 15, plate.width - 10, 8)
        widgets.bar(meter, self.creature_share(), palette.ORANGE, self.creature_trail)
        title = f"{self.state.level}/{len(self.content.levels)}  {creature.name}"
        font.draw(font.shorten(title, 190), plate.corner + Vec(7, 2), palette.AMBER)
        health = f"{creature.health} / {self.kind.health}"
        font.draw(health, Vec(plate.right - 7, plate.y + 2), palette.SILVER, RIGHT)
