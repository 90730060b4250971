"""Draws chests, doors, barrels and the like, and the items that lie about."""

import math
from dataclasses import dataclass, replace

from wickhollow.adventures.crawl.rules.content import Content, Item, Prop
from wickhollow.adventures.crawl.rules.doors import is_locked
from wickhollow.adventures.crawl.rules.events import ItemDropped, PropUsed
from wickhollow.adventures.crawl.rules.grid import TILE_SIZE, Tile, center_of
from wickhollow.adventures.crawl.rules.people import still_wants
from wickhollow.adventures.crawl.rules.props import KINDS
from wickhollow.adventures.crawl.rules.sight import is_known
from wickhollow.adventures.crawl.rules.state import GroundItem, State, floor_plan
from wickhollow.adventures.crawl.rules.traps import phase_of
from wickhollow.adventures.crawl.view.names import Sheet, Sound, picture, prop_sheet
from wickhollow.core.adventure import Refused
from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.names import plain
from wickhollow.core.tilemap import TILE_ID
from wickhollow.media import paint, palette, widgets
from wickhollow.media.memory import Memory
from wickhollow.media.palette import NO_TINT, Color
from wickhollow.media.stage import Media
from wickhollow.media.tiles import Ground

HOP_SECONDS = 0.45
HOP_HEIGHT = 18
RATTLE_SECONDS = 0.25
TRAP_TINTS = {"off": palette.DUSK, "": palette.STONE, "warning": palette.ORANGE}


@dataclass(frozen=True)
class Look:
    """How a prop looks and sounds. Its pictures are in sprites/crawl/props or more_props."""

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
            name = "stairs_up" if prop.up else "stairs"
            return Look(
                name,
                locked_picture=f"{name}_locked",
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
        case "lever":
            name = prop.look or "lever"
            sound = Sound.LEVER if name == "lever" else Sound.TOLL
            return Look(name, f"{name}_pulling", minimap_color=palette.PINK, sound=sound)
        case "secret door":
            name = "" if prop.openers else "crack"  # one that a click cannot open has no tell
            return Look(name, "gap", is_flat=True, sound=Sound.SECRET, news="A wall gives way")
        case "portal":
            return Look(
                "portal",
                locked_picture="portal_locked",
                is_flat=True,
                minimap_color=palette.SKY,
                minimap_grow=1,
                sound=Sound.PORTAL,
            )
        case "person":
            task = f"Talk to {prop.name or 'the right person'}"
            return Look(prop.look or "hermit", minimap_color=palette.TEAL, task=task)
        case "trap":
            effect = plain(prop.effect)
            name = prop.look or (effect if effect in prop.kind.looks else "magic")
            return Look(name, is_flat=True, sound=Sound.SPIKES if name == "spikes" else Sound.VENT)
        case "stage":
            return Look("", task="Fight on")
        case other:
            raise NotImplementedError(f"a {other} has no look: add one to `look_of` in {__file__}")


def check_looks(media: Media) -> None:
    """Finds a look that is missing or misspelt as the game starts, and not on the fifth floor."""
    for kind in KINDS:
        look = look_of(Prop(0, kind, (0, 0), Rect(0, 0, 0, 0)))
        pictures = [look.picture, look.done_picture, look.locked_picture]
        wanted = [(name, prop_sheet(media, name)) for name in pictures]
        for name, sheet in [*wanted, (look.flourish, media.sprites[Sheet.EFFECTS])]:
            if name and name not in sheet.animations:
                raise LookupError(f"{sheet.file} has no {name!r}: mend `look_of` in {__file__}")


def draw_icon(
    media: Media, content: Content, item: Item | str, at: Vec, tint: Color = NO_TINT
) -> None:
    icon = content.items[item if isinstance(item, str) else item.kind].icon
    picture(media, Sheet.ITEMS, icon).draw(at, icon, tint=tint)


class Props:
    def __init__(
        self, state: State, content: Content, media: Media, memory: Memory, ground: Ground
    ) -> None:
        self.state, self.content, self.media, self.memory = state, content, media, memory
        self.plan, self.ground = floor_plan(state, content), ground
        self.looks = {id: look_of(prop) for id, prop in self.plan.props.items()}

    def is_flat(self, prop: Prop) -> bool:
        look = self.looks[prop.id]
        is_debris = look.leaves_debris and prop.id in self.state.floor.done
        return look.is_flat or is_debris or prop.kind.is_stepped_on

    def body_of(self, thing: Prop | GroundItem) -> Rect:
        """What the mouse can point at."""
        at = thing.position
        if thing.id in self.plan.pictures:
            return self.plan.pictures[thing.id].area
        if isinstance(thing, GroundItem):
            return Rect(at.x - 8, at.y - 13, 16, 17)
        return thing.area if thing.kind.fills_its_area else Rect(at.x - 9, at.y - 12, 18, 21)

    def pose(self, prop: Prop) -> tuple[str, float]:
        """An animation, and how far into it."""
        look, floor = self.looks[prop.id], self.state.floor
        if look.done_picture and prop.id in floor.done:
            return look.done_picture, self.memory.since(PropUsed, prop.id)
        time = self.memory.now + prop.id * 0.7  # so that two chests do not glint together
        if prop.effect and (phase := phase_of(prop, self.state)):
            return f"{look.picture}_{phase}", time
        if look.locked_picture and (is_locked(floor, prop) or still_wants(floor, prop)):
            return look.locked_picture, time
        return look.picture, time

    def draw_prop(self, prop: Prop, is_pointed_at: bool) -> None:
        floor, (animation, time) = self.state.floor, self.pose(prop)
        sheet, shake, tint = prop_sheet(self.media, animation), Vec(), NO_TINT
        refusal, ago = self.memory.last(Refused), self.memory.since(Refused)
        if refusal and refusal.position == prop.position and ago < RATTLE_SECONDS:
            shake = Vec(math.sin(ago * 60), 0)
        if animation == "crack" and not is_known(self.state, prop):
            tint = palette.faded(NO_TINT, 0.45)
        if prop.id in self.plan.pictures and animation != "gap":
            self.draw_own_picture(prop, is_pointed_at)
        elif animation:
            for tile in prop.tiles:
                if tile in floor.seen and (tile in floor.walkable or not prop.effect):
                    if is_pointed_at:
                        sheet.draw_outline(center_of(tile) + shake, animation, time, palette.YELLOW)
                    sheet.draw(center_of(tile) + shake, animation, time, tint=tint)
                    if animation == "gap":
                        self.draw_floor_under_wall(tile)
        if still_wants(floor, prop):  # on a plate, or it would pass for an item on the ground
            above = Vec(prop.position.x, self.body_of(prop).y - 11)
            widgets.frame(
                self.media, Rect(above.x - 9, above.y - 7, 18, 14), widgets.Frame.PLATE_LIT
            )
            draw_icon(self.media, self.content, prop.wants, above)

    def draw_floor_under_wall(self, tile: Tile) -> None:
        tilemap, (x, y) = self.plan.tilemap, tile
        cell = next((it.rows[y][x] for it in tilemap.layers if plain(it.name) != "walls"), 0)
        if cell and "solid" not in map(plain, tilemap.tiles[cell & TILE_ID].properties):
            self.ground.draw_tile(cell, Rect(x, y, 1, 1).scaled(TILE_SIZE))

    def draw_own_picture(self, thing: Prop | GroundItem, is_pointed_at: bool) -> None:
        """A maker's tile is all that there is, so a tint shows its state. An open door vanishes."""
        tile = self.plan.pictures[thing.id]
        if isinstance(thing, Prop) and thing.effect:
            tile = replace(tile, tint=TRAP_TINTS.get(phase_of(thing, self.state), tile.tint))
        elif isinstance(thing, Prop) and thing.id in self.state.floor.done:
            tile = tile if thing.kind.is_reusable else replace(tile, tint=palette.STONE)
            tile = replace(tile, visible=not thing.kind.gives_way)
        self.ground.draw_object(tile, self.memory.now)
        if is_pointed_at:
            paint.outline(tile.area.inset(-1), palette.YELLOW)

    def draw_item(self, lying: GroundItem, is_pointed_at: bool) -> None:
        """It hops from where it was dropped, and then bobs, so that it catches the eye."""
        if lying.id in self.plan.pictures:
            self.draw_own_picture(lying, is_pointed_at)
            return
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
