"""Draws chests, doors, barrels and the like, and the items that lie about."""

import math

from wickhollow.adventures.crawl.rules.content import Content, Item, Prop, PropKind
from wickhollow.adventures.crawl.rules.doors import is_locked
from wickhollow.adventures.crawl.rules.state import GroundItem, State
from wickhollow.adventures.crawl.view.memory import Memory, Moment
from wickhollow.adventures.crawl.view.names import Sheet, picture
from wickhollow.core.geometry import Rect, Vec
from wickhollow.media import paint, palette
from wickhollow.media.palette import NO_TINT, Color
from wickhollow.media.stage import Media

HOP_SECONDS = 0.45
HOP_HEIGHT = 18
RATTLE_SECONDS = 0.25


def is_flat(prop: Prop) -> bool:
    """Flat things are drawn first, since anyone can stand on them."""
    return prop.kind in (PropKind.STAIRS, PropKind.TRIGGER)


def draw_icon(
    media: Media, content: Content, item: Item | str, at: Vec, tint: Color = NO_TINT
) -> None:
    icon = content.items[item if isinstance(item, str) else item.kind].icon
    picture(media, Sheet.ITEMS, icon).draw(at, icon, tint=tint)


class Props:
    def __init__(self, state: State, content: Content, media: Media, memory: Memory) -> None:
        self.state, self.content, self.media, self.memory = state, content, media, memory

    def animation_of(self, prop: Prop) -> str:
        is_done = prop.id in self.state.floor.done
        match prop.kind:
            case PropKind.CHEST:
                name = "final_chest" if prop.final else "chest"
                if is_locked(self.state.floor, prop):
                    return f"{name}_locked"
                return f"{name}_opening" if is_done else name
            case PropKind.DOOR:  # one that a click cannot open looks different from the start
                name = ("side_" if prop.sideways else "") + ("gate" if prop.openers else "door")
                return f"{name}_opening" if is_done else name
            case PropKind.BARREL:
                return "barrel_breaking" if is_done else "barrel"
            case PropKind.TRIGGER:
                return "plate_down" if is_done else "plate"
            case PropKind.SIGN:
                return "sign"
            case PropKind.STAIRS:
                return "stairs"

    def body_of(self, thing: Prop | GroundItem) -> Rect:
        """What the mouse can point at."""
        at = thing.position
        if isinstance(thing, GroundItem):
            return Rect(at.x - 8, at.y - 13, 16, 17)
        return Rect(at.x - 9, at.y - 12, 18, 21)

    def draw_prop(self, prop: Prop, is_pointed_at: bool) -> None:
        if prop.kind is PropKind.TRIGGER and not prop.plate:
            return
        sheet, animation = self.media.sprites[Sheet.PROPS], self.animation_of(prop)
        if prop.id in self.state.floor.done:
            time = self.memory.since(Moment.OPENED, prop.id)
        else:
            time = self.memory.seconds + prop.id * 0.7
        at = prop.position
        if (rattled := self.memory.since(Moment.RATTLED, prop.id)) < RATTLE_SECONDS:
            at += Vec(math.sin(rattled * 60), 0)
        if is_pointed_at:
            sheet.draw_outline(at, animation, time, palette.YELLOW)
        sheet.draw(at, animation, time)

    def draw_item(self, lying: GroundItem, is_pointed_at: bool) -> None:
        """It hops from where it was dropped, and then bobs, so that it catches the eye."""
        progress = min(1, self.memory.since(Moment.DROPPED, lying.id) / HOP_SECONDS)
        origin = self.memory.drop_origins.get(lying.id, lying.position)
        ground = origin.toward(lying.position, progress)
        height = 6 + HOP_HEIGHT * math.sin(progress * math.pi)
        at = ground - Vec(0, height + math.sin(self.memory.seconds * 3 + lying.id))
        paint.ground_shadow(ground + Vec(0, 2), 5)
        icon = self.content.items[lying.item.kind].icon
        sheet = picture(self.media, Sheet.ITEMS, icon)
        if is_pointed_at:
            sheet.draw_outline(at, icon, 0, palette.YELLOW)
        sheet.draw(at, icon)
