"""The Crawl on screen: the world, with the interface on top of it."""

from wickhollow.adventures.crawl.rules.attacks import weapon_in_hand
from wickhollow.adventures.crawl.rules.content import Content, Prop
from wickhollow.adventures.crawl.rules.doors import is_locked
from wickhollow.adventures.crawl.rules.events import Event, HeroDied, RunWon
from wickhollow.adventures.crawl.rules.grid import TILE_SIZE, tile_at
from wickhollow.adventures.crawl.rules.sight import Thing, nearest_enemy, nearest_thing
from wickhollow.adventures.crawl.rules.state import GroundItem, Monster, State
from wickhollow.adventures.crawl.view import keys, words
from wickhollow.adventures.crawl.view.bar import BAR, LOW_HEALTH, Bar
from wickhollow.adventures.crawl.view.inventory import InventoryWindow
from wickhollow.adventures.crawl.view.names import Sheet, Sound, Tune
from wickhollow.adventures.crawl.view.overlay import HERO_PLATE, Overlay
from wickhollow.adventures.crawl.view.props import check_looks
from wickhollow.adventures.crawl.view.reactions import Reactions
from wickhollow.adventures.crawl.view.talk import draw_talk, talk_box
from wickhollow.adventures.crawl.view.world import World
from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.ticks import Timer, ticks
from wickhollow.media import widgets
from wickhollow.media.inputs import Input
from wickhollow.media.stage import Cursor, Media, View

FADE_SECONDS = 0.5
ENDING_SECONDS = 1.8
BROWSING_SECONDS = 1.2
INTRODUCTION_SECONDS = 7
STEP_EVERY = ticks(0.25)
HEARTBEAT_EVERY = ticks(1)
LESSON_HEIGHT = 21
TOOLTIP_REACH = 250  # pixels from the screen's edge, with some room to spare


class CrawlView(View[Event]):
    def __init__(self, state: State, content: Content, media: Media) -> None:
        self.state, self.content, self.media = state, content, media
        self.bar = Bar(state, content, media)
        self.inventory = InventoryWindow(state, content, media)
        media.audio.prepare(Sound)
        check_looks(media)
        self.show_floor()
        self.has_taken_stairs = False
        self.mouse: Vec | None = None  # None for someone who is playing without it
        self.mouse_down = False
        self.shows_map = False  # in place of the inventory
        self.asks_for_weapon = False
        self.browsing = Timer()  # runs after that, while the choice is on show

    def show_floor(self) -> None:
        self.world = World(self.state, self.content, self.media)
        self.overlay = Overlay(self.world)
        self.reactions = Reactions(self.world, self.bar, self.overlay)
        self.pointed_at: Thing | None = None

    def follow(self, inputs: Input) -> None:
        """Notes what the mouse is on. The mouse is ignored once the player walks by key."""
        if inputs.mouse_moved or inputs.mouse_down:
            self.mouse = inputs.mouse
        elif inputs.bindings.pad_in_use or inputs.direction(*keys.WALK) != Vec():
            self.mouse = None
        self.mouse_down = inputs.mouse_down
        self.asks_for_weapon = bool(inputs.wheel) or inputs.pressed(keys.CHANGE_WEAPON)
        self.pointed_at = None
        if self.mouse and not self.is_on_interface(self.mouse):
            self.pointed_at = self.world.thing_at(self.world.camera.to_world(self.mouse))
        if inputs.clicked and not self.is_on_interface(inputs.mouse):
            point = self.world.camera.to_world(inputs.mouse)
            at = self.pointed_at.position if self.pointed_at else point
            self.world.effects.play(Sheet.EFFECTS, "marker", at)
        if self.state.won and (inputs.clicked or inputs.pressed(keys.INTERACT)):
            self.overlay.show(self.overlay.message[1:])
        if not self.state.inventory_open:
            is_clicked = inputs.clicked and self.overlay.minimap.area().contains(inputs.mouse)
            self.shows_map = is_clicked or inputs.pressed(keys.MAP)
        if not (self.shows_map or self.bar.item_asked_for(inputs)):  # meant for the inventory
            self.inventory.follow(inputs)

    def interrupt(self) -> None:
        self.inventory.put_down()

    def update(self, events: list[Event]) -> None:
        self.browsing.tick()
        if self.asks_for_weapon and not self.state.inventory_open:
            self.browsing.start(BROWSING_SECONDS)
        for event in events:
            self.reactions.react(event)
        if self.world.floor is not self.state.floor:
            self.close()
            self.show_floor()
            self.has_taken_stairs = True
            events = []  # they were about the floor above, whose things had the same ids
        self.world.update(events)
        self.bar.update()
        self.overlay.update(self.pointed_at)
        if not self.state.over:
            self.keep_up_sounds()

    def keep_up_sounds(self) -> None:
        audio, tick = self.media.audio, self.world.memory.tick
        audio.play_tune(Tune.BOSS if self.boss() else self.world.plan.music or Tune.CELLAR)
        if self.state.inventory_open:
            return
        if self.state.hero.moved and tick % STEP_EVERY == 0:
            audio.play(Sound.STEP)
        if self.bar.health_share() <= LOW_HEALTH and tick % HEARTBEAT_EVERY == 0:
            audio.play(Sound.HEARTBEAT)

    def boss(self) -> Monster | None:
        """The boss, once the fight has begun."""
        boss = self.world.boss
        return boss if boss and boss.awake else None

    def enemy(self) -> Monster | None:
        """The one that the player has in mind: pointed at, being chased, or else the nearest."""
        if isinstance(self.pointed_at, Monster):
            return self.pointed_at
        return self.state.floor.monster(self.state.hero.target) or nearest_enemy(self.state)

    def is_on_interface(self, point: Vec) -> bool:
        panels = [BAR, self.overlay.minimap.area(), talk_box(self.world)]
        if self.state.setup.hero_name:
            panels.append(HERO_PLATE)
        return self.state.inventory_open or any(panel.contains(point) for panel in panels)

    def draw(self) -> None:
        world, is_playing = self.world, not (self.state.inventory_open or self.state.over)
        within_reach = (
            None if self.mouse or not is_playing else nearest_thing(self.state, self.content)
        )
        lit = self.pointed_at or within_reach
        world.draw(lit.id if lit and is_playing else None)
        if self.has_taken_stairs:
            widgets.dim(1 - world.memory.now / FADE_SECONDS)
        if self.state.inventory_open:
            widgets.dim(0.45)
        self.overlay.draw_danger(is_playing and self.bar.health_share() <= LOW_HEALTH)
        self.overlay.draw(self.boss())
        self.bar.draw(self.mouse, self.mouse_down)
        if self.state.won:  # the last chest may have something to say
            self.overlay.draw_note(None)
        if self.state.over:
            return
        if self.state.inventory_open and self.shows_map:
            self.overlay.minimap.draw_in_full()
            return
        is_on_bar = self.mouse is not None and BAR.contains(self.mouse)
        if world.plan.tips and not is_on_bar:
            self.bar.draw_lesson()
        self.overlay.draw_note(self.boss())
        if self.browsing.is_running:
            self.bar.draw_weapon_choice(self.overlay.paper)
        if self.state.inventory_open:
            self.inventory.draw(world.creatures, self.mouse)
        elif self.state.talk:
            draw_talk(world)
        else:
            self.draw_hints(within_reach)
        if self.state.setup.hero_name and is_playing:
            self.introduce_hero()
        if self.mouse and is_on_bar:
            self.bar.draw_tooltip(self.mouse, self.overlay.paper)

    def introduce_hero(self) -> None:
        """What came along from the Town: shown on arrival, and when the plate is pointed at."""
        is_new_here = self.world.memory.now < INTRODUCTION_SECONDS and not self.has_taken_stairs
        if is_new_here or (self.mouse and HERO_PLATE.contains(self.mouse)):
            is_hero_left = self.world.hero_on_screen().x < TOOLTIP_REACH
            about = Rect(BAR.right, BAR.y / 2, 0, 0) if is_hero_left else HERO_PLATE
            widgets.tooltip(self.media, words.about_hero(self.state.setup), about)

    def free_corner(self) -> Rect:
        """Where a tooltip is out of the way of a fight: bottom left, unless the hero is there."""
        hero = self.world.hero_on_screen()
        is_taken = hero.x < TOOLTIP_REACH and hero.y > BAR.y / 2
        bottom = BAR.y - 6 - (LESSON_HEIGHT if self.world.plan.tips else 0)
        return Rect(BAR.right if is_taken else 0, bottom, 0, 0)

    def draw_hints(self, within_reach: Prop | GroundItem | None) -> None:
        """A tooltip for what the mouse points at or, with no mouse, for whatever is nearest."""
        subject = self.pointed_at or (None if self.mouse else self.enemy())
        if within_reach and not self.pointed_at:
            if isinstance(within_reach, GroundItem) or within_reach.openers or within_reach.wants:
                subject = subject or within_reach
            self.draw_key_hint(within_reach)
        if subject := subject or self.trap_in_mind():
            is_in_the_way = self.enemy() or not self.mouse
            body = self.world.body_of(subject).moved(self.world.camera.corner * -1)
            lines = words.about_thing(self.state, self.content, subject)
            lines = [(self.media.bindings.fill(text, keys.ACTIONS), color) for text, color in lines]
            about = self.free_corner() if is_in_the_way else body
            widgets.tooltip(self.media, lines, about, avoid=self.overlay.paper)

    def trap_in_mind(self) -> Prop | None:
        """The one under the mouse, or else just ahead. A click on one only walks there."""
        hero, world = self.state.hero, self.world
        ahead = hero.position + hero.facing.direction() * TILE_SIZE
        tile = tile_at(world.camera.to_world(self.mouse) if self.mouse else ahead)
        is_hidden = tile not in world.floor.seen or (
            self.mouse and self.is_on_interface(self.mouse)
        )
        return None if is_hidden else world.plan.traps.get(tile)

    def draw_key_hint(self, thing: Prop | GroundItem) -> None:
        if isinstance(thing, Prop) and is_locked(self.state.floor, thing):
            return
        verb = "Take" if isinstance(thing, GroundItem) else thing.verb
        below = self.world.camera.to_screen(thing.position) + Vec(0, 17)
        widgets.key_hint(self.media, self.media.bindings.label(keys.INTERACT), verb, below)

    def is_busy(self) -> bool:
        memory, is_reading = self.world.memory, self.state.won and bool(self.overlay.message)
        return is_reading or min(memory.since(HeroDied), memory.since(RunWon)) < ENDING_SECONDS

    def cursor(self) -> Cursor:
        if self.state.inventory_open and self.inventory.dragged_to:
            return Cursor.HIDDEN  # the item itself is the cursor
        if self.mouse is None or self.is_on_interface(self.mouse):
            return Cursor.ARROW
        if weapon_in_hand(self.state, self.content).is_ranged:
            return Cursor.TARGET
        if isinstance(self.pointed_at, Monster):
            return Cursor.SWORD
        return Cursor.HAND if self.pointed_at else Cursor.ARROW

    def close(self) -> None:
        self.world.unload()
        self.overlay.minimap.dots.unload()
