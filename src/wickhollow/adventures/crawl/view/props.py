"""Draws chests, doors, barrels and the like, and the items that lie about."""

import math
from dataclasses import dataclass

from wickhollow.adventures.crawl.rules.content import Content, Item, Prop
from wickhollow.adventures.crawl.rules.doors import is_locked
from wickhollow.adventures.crawl.rules.events import ItemDropped, PropUsed
from wickhollow.adventures.crawl.rules.props import KINDS
from wickhollow.adventures.crawl.rules.state import GroundItem, State, floor_plan
from wickhollow.adventures.crawl.view.names import Sheet, Sound, picture
from wickhollow.core.adventure import Refused
from wickhollow.core.geometry import Rect, Vec
from wickhollow.media import paint, palette
from wickhollow.media.memory import Memory
from wickhollow.media.palette import NO_TINT, Color
from wickhollow.media.stage import Media

HOP_SECONDS = 0.45
HOP_HEIGHT = 18
RATTLE_SECONDS = 0.25


@dataclass(frozen=True)
class Look:
    """How a prop looks and sounds. Its pictures are animations in sprites/crawl/props.toml."""

    picture: str  # "" if it is invisible
    done_picture: str = ""  # without these two, it keeps its usual picture
    locked_picture: str = ""
    is_flat: bool = False  # anyone can stand on it, so it is drawn beneath them
    leaves_debris: bool = False  # it is flat once it is done
    shows_text: bool = False  # to a hero who is near, or points at it
    task: str = ""  # for the tooltip of a lock that waits for it, if its verb will not do

    minimap_color: Color | None = None
    minimap_grow: int = 0  # pixels, on every side

    # When it is used
    sound: str = ""
    flourish: str = ""  # an animation in sprites/crawl/effects.toml
    flourish_height: int = 0
    news: str = ""  # said over the hero's head, because it may happen far away


def look_of(prop: Prop) -> Look:
    match prop.kind.name:
        case "stairs":
            return Look(
                "stairs",
                is_flat=True,
                minimap_color=palette.LIME,
                minimap_grow=1,
                sound=Sound.STAIRS,
            )
        case "door" if prop.openers:  # one that a click cannot open looks different
            name = "side_gate" if prop.sideways else "gate"
            return Look(
                name,
                f"{name}_opening",
                minimap_color=palette.ORCHID,
                sound=Sound.GATE,
                news="A gate opens",
            )
        case "door":
            name = "side_door" if prop.sideways else "door"
            return Look(name, f"{name}_opening", minimap_color=palette.TAN, sound=Sound.DOOR)
        case "chest":
            name = "final_chest" if prop.final else "chest"
            return Look(
                name,
                f"{name}_opening",
                f"{name}_locked",
                minimap_color=palette.YELLOW,
                sound=Sound.CHEST,
                flourish="sparkle",
                flourish_height=9,
            )
        case "barrel":
            return Look(
                "barrel",
                "barrel_breaking",
                leaves_debris=True,
                sound=Sound.BARREL,
                flourish="splinters",
            )
        case "sign":
            return Look("sign", shows_text=True, sound=Sound.SIGN)
        case "trigger" if prop.plate:
            return Look(
                "plate", "plate_down", is_flat=True, task="Step on a plate", sound=Sound.PLATE
            )
        case "trigger":
            return Look("", task="Explore further")
        case "lever" | "trap":
            return Look("plate", "plate_down", is_flat=True, sound=Sound.PLATE)
        case "portal":
            return Look("stairs", is_flat=True, sound=Sound.STAIRS)
        case "person":
            return Look("sign", shows_text=True, sound=Sound.SIGN)
        case "secret door" | "stage":
            return Look("")
        case other:
            raise NotImplementedError(f"a {other} has no look: add one to `look_of` in {__file__}")


def check_looks(media: Media) -> None:
    """Finds a look that is missing or misspelt as the game starts, and not on the fifth floor."""
    for kind in KINDS:
        look = look_of(Prop(0, kind, (0, 0), Rect(0, 0, 0, 0)))
        pictures = [look.picture, look.done_picture, look.locked_picture]
        for sheet, names in ((Sheet.PROPS, pictures), (Sheet.EFFECTS, [look.flourish])):
            for name in names:
                if name and name not in media.sprites[sheet].animations:
                    raise LookupError(f"{sheet} has no {name!r}: mend `look_of` in {__file__}")


def draw_icon(
    media: Media, content: Content, item: Item | str, at: Vec, tint: Color = NO_TINT
) -> None:
    icon = content.items[item if isinstance(item, str) else item.kind].icon
    picture(media, Sheet.ITEMS, icon).draw(at, icon, tint=tint)


class Props:
    def __init__(self, state: State, content: Content, media: Media, memory: Memory) -> None:
        self.state, self.content, self.media, self.memory = state, content, media, memory
        self.looks = {id: look_of(prop) for id, prop in floor_plan(state, content).props.items()}

    def is_flat(self, prop: Prop) -> bool:
        look = self.looks[prop.id]
        return look.is_flat or (look.leaves_debris and prop.id in self.state.floor.done)

    def body_of(self, thing: Prop | GroundItem) -> Rect:
        """What the mouse can point at."""
        at = thing.position
        if isinstance(thing, GroundItem):
            return Rect(at.x - 8, at.y - 13, 16, 17)
        return Rect(at.x - 9, at.y - 12, 18, 21)

    def pose(self, prop: Prop) -> tuple[str, float]:
        """An animation, and how far into it."""
        look, floor = self.looks[prop.id], self.state.floor
        if look.done_picture and prop.id in floor.done:
            return look.done_picture, self.memory.since(PropUsed, prop.id)
        time = self.memory.now + prop.id * 0.7  # so that two chests do not glint together
        if look.locked_picture and is_locked(floor, prop):
            return look.locked_picture, time
        return look.picture, time

    def draw_prop(self, prop: Prop, is_pointed_at: bool) -> None:
        animation, time = self.pose(prop)
        if not animation:
            return
        sheet, at = self.media.sprites[Sheet.PROPS], prop.position
        refusal = self.memory.last(Refused)
        if refusal and refusal.position == at and self.memory.since(Refused) < RATTLE_SECONDS:
            at += Vec(math.sin(self.memory.since(Refused) * 60), 0)
        if is_pointed_at:
            sheet.draw_outline(at, animation, time, palette.YELLOW)
        sheet.draw(at, animation, time)

    def draw_item(self, lying: GroundItem, is_pointed_at: bool) -> None:
        """It hops from where it was dropped, and then bobs, so that it catches the eye."""
        progress = min(1, self.memory.since(ItemDropped, lying.id) / HOP_SECONDS)
        drop = self.memory.last(ItemDropped, lying.id)
        ground = drop.origin.toward(lying.position, progress) if drop else lying.position
        height = 6 + HOP_HEIGHT * math.sin(progress * math.pi)
        at = ground - Vec(0, height + math.sin(self.memory.now * 3 + lying.id))
        paint.ground_shadow(ground + Vec(0, 2), 5)
        icon = self.content.items[lying.item.kind].icon
        sheet = picture(self.media, Sheet.ITEMS, icon)
        if is_pointed_at:
            sheet.draw_outline(at, icon, 0, palette.YELLOW)
        sheet.draw(at, icon)
