"""The inventory window: a paper doll and a backpack.

A dragged item stays in its slot, as far as the rules know. Only its picture follows the mouse, so
a drag that is cut short has nothing to put back.
"""

from wickhollow.adventures.crawl.rules.content import Content, Item
from wickhollow.adventures.crawl.rules.gear import defense_of, doll_slot, max_health
from wickhollow.adventures.crawl.rules.state import ARMOR_SLOT, BACKPACK, WEAPON_SLOT, State
from wickhollow.adventures.crawl.view import keys, words
from wickhollow.adventures.crawl.view.bar import BAR
from wickhollow.adventures.crawl.view.creatures import Creatures
from wickhollow.adventures.crawl.view.names import Sheet
from wickhollow.adventures.crawl.view.props import draw_icon
from wickhollow.core.geometry import Rect, Vec
from wickhollow.media import bindings, paint, palette, widgets
from wickhollow.media.inputs import Input
from wickhollow.media.menu import WAYS, neighbour
from wickhollow.media.stage import CommonSound, Media
from wickhollow.media.text import CENTER, RIGHT
from wickhollow.media.widgets import Frame

WINDOW = Rect(92, 56, 456, 198)
CLOSE_BUTTON = Rect(WINDOW.right - 27, WINDOW.y + 10, 16, 16)
ALCOVE = Rect(WINDOW.x + 54, WINDOW.y + 42, 40, 52)
DETAILS = Rect(WINDOW.x + 284, WINDOW.y + 42, 160, 110)
DESCRIPTION_TOP = DETAILS.bottom + 5
SLOT_SIZE, PITCH, COLUMNS = 26, 28, 5


def slot_at_corner(x: int, y: int) -> Rect:
    return Rect(WINDOW.x + x, WINDOW.y + y, SLOT_SIZE, SLOT_SIZE)


# In the order of the hero's slots: the backpack, then the weapon and the armor.
SLOT_AREAS = [
    *(slot_at_corner(140 + n % COLUMNS * PITCH, 42 + n // COLUMNS * PITCH) for n in BACKPACK),
    slot_at_corner(20, 55),
    slot_at_corner(102, 55),
]
GHOSTS = {WEAPON_SLOT: "weapon_slot", ARMOR_SLOT: "armor_slot"}


def slot_at(point: Vec) -> int | None:
    return next((slot for slot, area in enumerate(SLOT_AREAS) if area.contains(point)), None)


def would_drop(point: Vec) -> bool:
    return not (WINDOW.contains(point) or BAR.contains(point))


class InventoryWindow:
    def __init__(self, state: State, content: Content, media: Media) -> None:
        self.state, self.content, self.media = state, content, media
        self.selected = 0
        self.lifted: int | None = None  # the slot whose item is being moved
        self.dragged_to: Vec | None = None  # None while the keys are doing the moving
        self.let_go: int | None = None  # what was `lifted`, in the tick in which it is put down
        self.by_mouse = True

    def follow(self, inputs: Input) -> None:
        self.let_go = None
        backs_out = inputs.pressed(bindings.BACK) or inputs.pressed(keys.INVENTORY)
        if backs_out or not self.state.inventory_open:
            self.put_down()
        elif inputs.mouse_moved or inputs.clicked or self.dragged_to:
            self.follow_mouse(inputs)
        else:
            self.follow_keys(inputs)

    def follow_mouse(self, inputs: Input) -> None:
        self.by_mouse = True
        slot = slot_at(inputs.mouse)
        if slot is not None:
            self.selected = slot
            if inputs.clicked and not inputs.double_clicked and self.state.hero.slots[slot]:
                self.lifted, self.dragged_to = slot, inputs.mouse
        if self.dragged_to:
            self.dragged_to = inputs.mouse
            if not inputs.mouse_down:
                self.put_down()

    def follow_keys(self, inputs: Input) -> None:
        if inputs.buttons_pressed():
            self.by_mouse = False
        for action, way in WAYS.items():
            if inputs.repeated(action):
                self.selected = neighbour(SLOT_AREAS, self.selected, way)
                self.media.audio.play(CommonSound.HOVER)
        if self.lifted is not None:
            if inputs.pressed(bindings.CONFIRM) or inputs.pressed(keys.MOVE_ITEM):
                self.put_down()
        elif inputs.pressed(keys.MOVE_ITEM) and self.state.hero.slots[self.selected]:
            self.lifted = self.selected

    def put_down(self) -> None:
        self.let_go, self.lifted, self.dragged_to = self.lifted, None, None

    def draw(self, creatures: Creatures, mouse: Vec | None) -> None:
        widgets.titled_panel(self.media, WINDOW, "Inventory")
        is_lit = mouse and CLOSE_BUTTON.contains(mouse)
        widgets.frame(self.media, CLOSE_BUTTON, Frame.BUTTON_LIT if is_lit else Frame.BUTTON)
        self.media.small.draw_centered("×", CLOSE_BUTTON.moved(Vec(0.5, -1)))
        self.draw_doll(creatures)
        lifted = None if self.lifted is None else self.state.hero.slots[self.lifted]
        shown = lifted or self.state.hero.slots[self.selected]
        for slot in range(len(SLOT_AREAS)):
            self.draw_slot(slot, lifted)
        self.draw_details(shown)
        self.draw_hints()
        if lifted:
            self.draw_lifted(lifted)

    def draw_doll(self, creatures: Creatures) -> None:
        font = self.media.small
        widgets.frame(self.media, ALCOVE, Frame.SLOT)
        paint.gradient(ALCOVE.inset(2), palette.NIGHT, palette.SLATE)
        feet = Vec(ALCOVE.center.x - 2, ALCOVE.bottom - 11)
        paint.ground_shadow(feet, 8)
        creatures.hero_sheet().draw(feet, seconds=creatures.memory.now)
        creatures.draw_weapon(feet, left=False)
        for slot, label in ((WEAPON_SLOT, "Weapon"), (ARMOR_SLOT, "Armor")):
            font.draw(label, Vec(SLOT_AREAS[slot].center.x, ALCOVE.y), palette.MIST, CENTER)
        facts = {
            "heart": f"{self.state.hero.health} / {max_health(self.state, self.content)}",
            "shield": f"{defense_of(self.state.hero, self.content)} defense",
            "coin": f"{self.state.gold} gold",
        }
        for row, (symbol, text) in enumerate(facts.items()):
            at = Vec(WINDOW.x + 46, ALCOVE.bottom + 13 + row * 17)
            self.media.sprites[Sheet.SYMBOLS].draw(at, symbol)
            font.draw(text, at + Vec(12, -6))

    def draw_slot(self, slot: int, lifted: Item | None) -> None:
        area, item = SLOT_AREAS[slot], self.state.hero.slots[slot]
        widgets.frame(self.media, area, Frame.SLOT_LIT if slot == self.selected else Frame.SLOT)
        if lifted and slot == doll_slot(lifted, self.content) and slot != self.lifted:
            paint.outline(area.inset(-1), palette.LIME)  # it would go here
        if item:
            tint = palette.SLATE if slot == self.lifted else palette.NO_TINT
            draw_icon(self.media, self.content, item, area.center, tint)
            if item.bonus and slot != self.lifted:
                corner = Vec(area.right - 2, area.bottom - 12)
                self.media.small.draw(f"{item.bonus:+}", corner, palette.ICE, RIGHT, outlined=True)
        elif slot in GHOSTS:
            self.media.sprites[Sheet.ITEMS].draw(area.center, GHOSTS[slot])

    def draw_details(self, item: Item | None) -> None:
        widgets.frame(self.media, DETAILS, Frame.SLOT)
        empty = [("Point at an item to see what it does.", palette.MIST)]
        text = DETAILS.inset(6)
        for line, color in words.about_item(self.state, self.content, item) if item else empty:
            bottom = self.media.small.draw_wrapped(line, text, color)
            text = Rect(text.x, bottom, text.width, 0)
        if item:
            line = self.media.small.shorten(self.content.items[item.kind].description, 430)
            self.media.small.draw(line, Vec(WINDOW.center.x, DESCRIPTION_TOP), palette.TAN, CENTER)

    def draw_hints(self) -> None:
        middle = Vec(WINDOW.center.x, WINDOW.bottom - 17)
        if self.by_mouse:
            text = "Drag gear onto the hero · Double-click to equip or use · Drag out to drop"
            self.media.small.draw(text, middle - Vec(0, 6), palette.MIST, CENTER)
            return
        hints = {bindings.CONFIRM: "Equip or use", keys.MOVE_ITEM: "Move", keys.DROP_ITEM: "Drop"}
        if self.lifted is not None:
            hints = {bindings.CONFIRM: "Put here", bindings.BACK: "Put back"}
        for place, (action, text) in enumerate(hints.items()):
            offset = Vec((place - (len(hints) - 1) / 2) * 110, 0)
            widgets.key_hint(self.media, self.media.bindings.label(action), text, middle + offset)

    def draw_lifted(self, item: Item) -> None:
        at = self.dragged_to or SLOT_AREAS[self.selected].center + Vec(6, -8)
        draw_icon(self.media, self.content, item, at)
        if would_drop(at):
            self.media.small.draw("Drop", at - Vec(0, 22), palette.YELLOW, CENTER, outlined=True)
