"""Turns input into commands while the inventory is open: by dragging, or slot by slot."""

from wickhollow.adventures.crawl.rules.commands import (
    CloseInventory,
    Command,
    Drop,
    Equip,
    MoveItem,
    Use,
)
from wickhollow.adventures.crawl.view import keys
from wickhollow.adventures.crawl.view.inventory import (
    CLOSE_BUTTON,
    SLOT_AREAS,
    WINDOW,
    InventoryWindow,
    slot_at,
)
from wickhollow.media import bindings
from wickhollow.media.inputs import Input
from wickhollow.media.menu import WAYS, neighbour
from wickhollow.media.stage import CommonSound


class InventoryControls:
    def __init__(self, window: InventoryWindow) -> None:
        self.window = window
        self.hero = window.state.hero

    def commands(self, inputs: Input) -> list[Command]:
        if inputs.pressed(bindings.BACK) and self.window.lifted is not None:
            self.interrupt()
            return []
        if inputs.pressed(bindings.BACK) or (
            inputs.clicked and CLOSE_BUTTON.contains(inputs.mouse)
        ):
            return [CloseInventory()]
        if inputs.mouse_moved or inputs.clicked or self.window.dragged_to:
            return self.use_mouse(inputs)
        return self.use_keys(inputs)

    def interrupt(self) -> None:
        self.window.put_down()

    def use_mouse(self, inputs: Input) -> list[Command]:
        window, slot = self.window, slot_at(inputs.mouse)
        window.by_mouse = True
        if slot is not None:
            window.selected = slot
        if inputs.clicked and slot is not None and self.hero.slots[slot]:
            if inputs.double_clicked:
                return [self.equip_or_use(slot)]
            window.lifted, window.dragged_to = slot, inputs.mouse
        if window.dragged_to is None or window.lifted is None:
            return []
        window.dragged_to = inputs.mouse
        return [] if inputs.mouse_down else self.end_drag(window.lifted, slot, inputs)

    def end_drag(self, from_slot: int, to_slot: int | None, inputs: Input) -> list[Command]:
        self.window.put_down()
        if to_slot is not None:
            return [MoveItem(from_slot, to_slot)]
        return [] if WINDOW.contains(inputs.mouse) else [Drop(from_slot)]

    def use_keys(self, inputs: Input) -> list[Command]:
        window = self.window
        if inputs.buttons_pressed():
            window.by_mouse = False
        for action, way in WAYS.items():
            if inputs.repeated(action):
                window.selected = neighbour(SLOT_AREAS, window.selected, way)
                window.media.audio.play(CommonSound.HOVER)
        slot, lifted = window.selected, window.lifted
        if lifted is not None:
            if inputs.pressed(bindings.CONFIRM) or inputs.pressed(keys.MOVE_ITEM):
                window.put_down()
                return [MoveItem(lifted, slot)]
        elif self.hero.slots[slot]:
            if inputs.pressed(bindings.CONFIRM):
                return [self.equip_or_use(slot)]
            if inputs.pressed(keys.DROP_ITEM):
                return [Drop(slot)]
            if inputs.pressed(keys.MOVE_ITEM):
                window.lifted = slot
        return []

    def equip_or_use(self, slot: int) -> Command:
        item = self.hero.slots[slot]
        if item and item.kind in self.window.content.usables:
            return Use(item.kind, slot)
        return Equip(slot)
