"""The bar along the bottom: health, the attack button, items, the backpack, gold and effects."""

import math
from dataclasses import dataclass
from functools import partial

from wickhollow.adventures.crawl.rules import gear
from wickhollow.adventures.crawl.rules.content import Content, Item
from wickhollow.adventures.crawl.rules.inventory import action_bar, refusal_to_use
from wickhollow.adventures.crawl.rules.state import State
from wickhollow.adventures.crawl.view import keys, words
from wickhollow.adventures.crawl.view.camera import BAR_HEIGHT, WORLD_AREA
from wickhollow.adventures.crawl.view.names import Sheet, picture
from wickhollow.adventures.crawl.view.props import draw_icon
from wickhollow.core.geometry import CANVAS, Rect, Vec
from wickhollow.core.ticks import seconds
from wickhollow.media import hud, paint, palette, widgets
from wickhollow.media.bindings import Action
from wickhollow.media.inputs import Input
from wickhollow.media.palette import CREAM, Color
from wickhollow.media.stage import Media
from wickhollow.media.text import RIGHT
from wickhollow.media.widgets import Frame

BAR = Rect(0, WORLD_AREA.bottom, CANVAS.width, BAR_HEIGHT)
HEALTH = Rect(12, 336, 134, 14)
DEFENSE = Rect(154, 333, 38, 20)
ATTACK_BUTTON = Rect(212, 330, 26, 26)
ITEM_BUTTONS = [Rect(252 + 28 * number, 330, 26, 26) for number in range(len(keys.USE))]
BACKPACK_BUTTON = Rect(404, 330, 26, 26)
BUTTONS = [ATTACK_BUTTON, *ITEM_BUTTONS, BACKPACK_BUTTON]
GOLD = Rect(440, 333, 56, 20)
EFFECTS = Rect(500, 330, 134, 26)
WEAPON_ROW = Rect(ATTACK_BUTTON.x, 266, 240, 26)
TIPS = {
    HEALTH: ("Health", "At 0 the run is over."),
    DEFENSE: ("Defense", "Taken off every blow."),
    GOLD: ("Gold", "Your score."),
    BACKPACK_BUTTON: ("Inventory", "The world waits for you."),
    **dict.fromkeys(ITEM_BUTTONS, ("Items", "Food, potions and scrolls appear here.")),
}

LOW_HEALTH = 0.3
FLIGHT_TICKS = 28


@dataclass
class Flyer:
    """A coin or an item, on its way from the floor to its place in the bar."""

    kind: str | None  # None for a coin
    start: Vec
    end: Vec
    age: int  # below 0, it has yet to set off


class Bar:
    def __init__(self, state: State, content: Content, media: Media) -> None:
        self.state, self.content, self.media = state, content, media
        self.trail = hud.Trail(speed=0.005, share=self.health_share())
        self.flyers: list[Flyer] = []
        self.tick = 0

    def health_share(self) -> float:
        return max(0, self.state.hero.health) / gear.max_health(self.state, self.content)

    def has_better_armor(self) -> bool:
        hero, defense = self.state.hero, partial(gear.armor_defense, content=self.content)
        armors = [item for item in hero.slots if item and item.kind in self.content.armor]
        return any(defense(item) > defense(hero.armor) for item in armors)

    def kinds(self) -> list[str | None]:
        """What is on each item button. Where there is room, each kind keeps a key of its own."""
        carried = action_bar(self.state, self.content)
        fits = len(self.content.usables) <= len(ITEM_BUTTONS)
        kinds = [
            kind if kind in carried else None
            for kind in (self.content.usables if fits else carried)
        ]
        return (kinds + [None] * len(ITEM_BUTTONS))[: len(ITEM_BUTTONS)]

    def item_asked_for(self, inputs: Input) -> str | None:
        """What is on the item button that was just clicked, or whose key was just pressed."""
        # In the inventory, the pad's cross moves between slots instead.
        keys_work = not (self.state.inventory_open and inputs.bindings.pad_in_use)
        for number, (action, button) in enumerate(zip(keys.USE, ITEM_BUTTONS, strict=True)):
            is_clicked = inputs.clicked and button.contains(inputs.mouse)
            if is_clicked or (keys_work and inputs.pressed(action)):
                return self.kinds()[number]
        return None

    def catch_coins(self, count: int, start: Vec) -> None:
        for number in range(min(count, 10)):
            self.flyers.append(Flyer(None, start, Vec(GOLD.x + 8, GOLD.center.y), -3 * number))

    def catch_item(self, kind: str, start: Vec) -> None:
        kinds = self.kinds()
        button = ITEM_BUTTONS[kinds.index(kind)] if kind in kinds else BACKPACK_BUTTON
        self.flyers.append(Flyer(kind, start, button.center, 0))

    def update(self) -> None:
        self.tick += 1
        self.trail.follow(self.health_share())
        for flyer in self.flyers:
            flyer.age += 1
        self.flyers = [flyer for flyer in self.flyers if flyer.age < FLIGHT_TICKS]

    def draw(self, mouse: Vec | None, mouse_down: bool) -> None:
        widgets.frame(self.media, Rect(BAR.x - 8, BAR.y, BAR.width + 16, BAR.height + 8))
        for button in BUTTONS:
            style = Frame.SLOT
            if mouse and button.contains(mouse):
                style = Frame.BUTTON_DOWN if mouse_down else Frame.SLOT_LIT
            widgets.frame(self.media, button, style)
        self.draw_number(DEFENSE, "shield", gear.defense_of(self.state.hero, self.content))
        self.draw_item_buttons()
        self.media.sprites[Sheet.ITEMS].draw(BACKPACK_BUTTON.center, "backpack")
        self.draw_key(keys.INVENTORY, BACKPACK_BUTTON)
        if self.has_better_armor():
            corner = Vec(BACKPACK_BUTTON.right - 2, BACKPACK_BUTTON.bottom - 12)
            self.media.small.draw("▲", corner, palette.LIME, RIGHT, outlined=True)
        in_flight = sum(flyer.kind is None for flyer in self.flyers)  # coins count as they land
        self.draw_number(GOLD, "coin", self.state.gold - in_flight, palette.YELLOW)
        self.draw_health()
        self.draw_weapon()
        self.draw_effects()
        self.draw_flyers()

    def draw_health(self) -> None:
        beat = seconds(self.tick) if 0 < self.health_share() <= LOW_HEALTH else 0
        most = gear.max_health(self.state, self.content)
        hud.health(self.media, HEALTH, self.state.hero.health, most, self.trail.share, beat)
        if beat:
            paint.outline(HEALTH.inset(-3), palette.faded(palette.YELLOW, 1 - beat % 1))

    def draw_number(self, area: Rect, symbol: str, number: int, color: Color = CREAM) -> None:
        self.media.sprites[Sheet.SYMBOLS].draw(Vec(area.x + 8, area.center.y), symbol)
        self.media.small.draw(str(number), area.corner + Vec(19, 4), color)

    def draw_weapon(self) -> None:
        hero = self.state.hero
        tint = palette.STONE if hero.cooldown.is_running else palette.NO_TINT
        draw_icon(self.media, self.content, gear.held_weapon(hero), ATTACK_BUTTON.center, tint)
        draw_sweep(ATTACK_BUTTON, hero.cooldown.share_left)
        self.draw_key(keys.ATTACK, ATTACK_BUTTON)
        if set(gear.weapons_carried(hero, self.content)) - {hero.weapon}:
            self.draw_key(keys.CHANGE_WEAPON, ATTACK_BUTTON.moved(Vec(-20, 22)))

    def draw_item_buttons(self) -> None:
        counts = action_bar(self.state, self.content)
        for kind, button, action in zip(self.kinds(), ITEM_BUTTONS, keys.USE, strict=True):
            if kind is None:
                continue
            refusal = refusal_to_use(self.state, self.content, kind)
            tint = palette.MIST if refusal and not refusal.quiet else palette.NO_TINT
            draw_icon(self.media, self.content, kind, button.center, tint)
            corner = Vec(button.right - 2, button.bottom - 12)
            self.media.small.draw(str(counts[kind]), corner, align=RIGHT, outlined=True)
            self.draw_key(action, button)

    def draw_key(self, action: Action, button: Rect) -> None:
        label = self.media.bindings.label(action).removeprefix("Pad ")
        label = self.media.small.shorten(label, 30)
        left = button.center.x - widgets.key_width(self.media, label) // 2
        widgets.key_cap(self.media, label, Vec(left, button.y - 10))

    def effect_areas(self) -> dict[str, Rect]:
        """Where each running effect shows. Many of them overlap, like a hand of cards."""
        names = self.state.hero.buffs
        pitch = min(27, (EFFECTS.width - 26) // max(1, len(names) - 1))
        return {it: Rect(EFFECTS.x + n * pitch, EFFECTS.y, 26, 26) for n, it in enumerate(names)}

    def draw_effects(self) -> None:
        for name, area in self.effect_areas().items():
            timer, icon = self.state.hero.buffs[name], self.content.effects[name].icon
            widgets.frame(self.media, area, Frame.SLOT_LIT)
            picture(self.media, Sheet.ITEMS, icon).draw(area.center, icon)
            draw_sweep(area, 1 - timer.share_left)
            left = f"{math.ceil(seconds(timer.left))} s"
            self.media.small.draw_centered(left, area.moved(Vec(0, -18)), outlined=True)

    def draw_weapon_choice(self, note: Rect | None) -> None:
        """Every weapon in a row, for a moment after a change, so that the next can be seen."""
        held = gear.held_weapon(self.state.hero)
        top = note.y - 28 if note and note.overlaps(WEAPON_ROW) else WEAPON_ROW.y
        area = Rect(WEAPON_ROW.x, top, 26, 26)
        self.media.small.draw(str(held), area.corner - Vec(0, 13), palette.AMBER, outlined=True)
        for weapon in gear.weapons_carried(self.state.hero, self.content):
            widgets.frame(self.media, area, Frame.SLOT_LIT if weapon == held else Frame.SLOT)
            draw_icon(self.media, self.content, weapon, area.center)
            area = area.moved(Vec(27, 0))

    def draw_flyers(self) -> None:
        for flyer in self.flyers:
            if flyer.age >= 0:
                progress = flyer.age / FLIGHT_TICKS
                at = flyer.start.toward(flyer.end, progress**2)
                at -= Vec(0, 26 * math.sin(progress * math.pi))
                if flyer.kind:
                    draw_icon(self.media, self.content, flyer.kind, at)
                else:
                    self.media.sprites[Sheet.EFFECTS].draw(at, "coin", seconds(flyer.age))

    def draw_tooltip(self, mouse: Vec, note: Rect | None) -> None:
        for area, lines in self.tooltips().items():
            if area.contains(mouse):
                widgets.tooltip(self.media, lines, Rect(area.x, BAR.y - 4, area.width, 1), note)

    def tooltips(self) -> dict[Rect, list[words.Line]]:
        about = partial(words.about_item, self.state, self.content)
        tips = {area: words.titled(*texts) for area, texts in TIPS.items()}
        hint = self.media.bindings.fill("Click: attack. {weapon}: change weapon.", keys.ACTIONS)
        tips[ATTACK_BUTTON] = [*about(gear.held_weapon(self.state.hero)), (hint, palette.MIST)]
        for kind, button in zip(self.kinds(), ITEM_BUTTONS, strict=True):
            if kind:
                tips[button] = [*about(Item(kind)), ("Click to use one.", palette.MIST)]
        for name, area in self.effect_areas().items():
            tips[area] = words.titled(name, *self.content.effects[name].in_words())
        return tips

    def draw_lesson(self) -> None:
        """On the first floor, every part of the bar is labelled."""
        labels = [
            (HEALTH.center.x, "Your health"),
            (DEFENSE.x + 8, "Defense"),
            (ATTACK_BUTTON.center.x, "Attack"),
            (ITEM_BUTTONS[2].center.x, "Items to use"),
            (BACKPACK_BUTTON.center.x - 4, "Inventory"),
            (GOLD.x + 46, "Gold: score"),
        ]
        for x, label in labels:
            widgets.tooltip(self.media, [(label, palette.SAND)], Rect(x, BAR.y - 3, 0, 0))


def draw_sweep(button: Rect, share: float) -> None:
    """A grey blind that sinks as a wait runs out."""
    inside = button.inset(2)
    height = math.ceil(inside.height * share)
    area = Rect(inside.x, inside.bottom - height, inside.width, height)
    paint.fill(area, palette.faded(palette.STONE, 0.5))
