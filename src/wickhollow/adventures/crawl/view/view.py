"""The Crawl on screen: the world, with the interface on top of it."""

from wickhollow.adventures.crawl.rules.attacks import weapon_in_hand
from wickhollow.adventures.crawl.rules.content import Content, Prop
from wickhollow.adventures.crawl.rules.doors import is_locked
from wickhollow.adventures.crawl.rules.events import Event
from wickhollow.adventures.crawl.rules.sight import nearest_enemy
from wickhollow.adventures.crawl.rules.state import GroundItem, Monster, State
from wickhollow.adventures.crawl.rules.things import Thing, nearest_thing
from wickhollow.adventures.crawl.view import keys, minimap, words
from wickhollow.adventures.crawl.view.bar import BAR, LOW_HEALTH, Bar
from wickhollow.adventures.crawl.view.inventory import InventoryWindow
from wickhollow.adventures.crawl.view.memory import Moment
from wickhollow.adventures.crawl.view.names import Sheet, Sound, Tune
from wickhollow.adventures.crawl.view.overlay import Overlay
from wickhollow.adventures.crawl.view.reactions import Reactions
from wickhollow.adventures.crawl.view.world import World
from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.ticks import ticks
from wickhollow.media import widgets
from wickhollow.media.stage import Cursor, Media, View

FADE_SECONDS = 0.5
ENDING_SECONDS = 1.8
STEP_EVERY = ticks(0.25)
HEARTBEAT_EVERY = ticks(1)
RETELL = ticks(0.1)
CORNER = Rect(0, BAR.y - 6, 0, 0)  # where a tooltip goes to be out of the way of a fight
ABOVE_LESSON = CORNER.moved(Vec(0, -21))


class CrawlView(View[Event]):
    def __init__(self, state: State, content: Content, media: Media) -> None:
        self.state, self.content, self.media = state, content, media
        self.bar = Bar(state, content, media)
        self.inventory = InventoryWindow(state, content, media)
        media.audio.prepare(Sound)
        self.show_floor()
        self.has_taken_stairs = False
        # The controls set these. `mouse` is None for someone who is playing without it.
        self.mouse: Vec | None = None
        self.mouse_down = False
        self.pointed_at: Thing | None = None

    def show_floor(self) -> None:
        self.world = World(self.state, self.content, self.media)
        self.overlay = Overlay(self.state, self.content, self.media)
        self.reactions = Reactions(self.world, self.bar, self.overlay)
        self.pointed_at = None
        self.described: Thing | None = None
        self.described_at = 0
        self.description: list[words.Line] = []

    def update(self, events: list[Event]) -> None:
        for event in events:
            self.reactions.react(event)
        if self.world.floor is not self.state.floor:
            self.world.unload()
            self.show_floor()
            self.has_taken_stairs = True
        self.world.update()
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

    def mark(self, point: Vec) -> None:
        """Shows where a click landed."""
        self.world.effects.play(Sheet.EFFECTS, "marker", point)

    def is_on_interface(self, point: Vec) -> bool:
        return self.state.inventory_open or BAR.contains(point) or minimap.FRAME.contains(point)

    def draw(self) -> None:
        world, is_playing = self.world, not (self.state.inventory_open or self.state.over)
        within_reach = (
            None if self.mouse or not is_playing else nearest_thing(self.state, self.content)
        )
        lit = self.pointed_at or within_reach
        world.draw(lit.id if lit and is_playing else None)
        if self.has_taken_stairs:
            widgets.dim(1 - world.memory.since(Moment.ARRIVED) / FADE_SECONDS)
        if self.state.inventory_open:
            widgets.dim(0.45)
        self.overlay.draw(world, self.boss())
        world.minimap.draw(world.memory.tick)
        self.bar.draw(self.mouse, self.mouse_down)
        if self.state.over:
            return
        is_on_bar = self.mouse is not None and BAR.contains(self.mouse)
        if world.plan.tips and not is_on_bar:
            self.bar.draw_lesson()
        self.overlay.draw_note(world, self.boss())
        if self.state.inventory_open:
            self.inventory.draw(world.creatures, self.mouse)
        else:
            self.draw_hints(within_reach)
        if self.mouse and is_on_bar:
            self.bar.draw_tooltip(self.mouse)

    def draw_hints(self, within_reach: Prop | GroundItem | None) -> None:
        """The mouse asks by pointing. Without it, we tell of whatever is nearest."""
        subject = self.pointed_at or (None if self.mouse else nearest_enemy(self.state))
        if within_reach and not self.pointed_at:
            if isinstance(within_reach, GroundItem) or is_locked(self.state.floor, within_reach):
                subject = subject or within_reach
            self.draw_key_hint(within_reach)
        if subject:
            is_in_the_way = isinstance(subject, Monster) or not self.mouse
            corner = ABOVE_LESSON if self.world.plan.tips else CORNER
            body = self.world.body_of(subject).moved(self.world.camera.corner * -1)
            widgets.tooltip(
                self.media, self.words_about(subject), corner if is_in_the_way else body
            )

    def words_about(self, subject: Thing) -> list[words.Line]:
        """Working out the odds is slow, and nobody reads sixty times a second."""
        if subject is not self.described or self.world.memory.tick - self.described_at > RETELL:
            self.described, self.described_at = subject, self.world.memory.tick
            self.description = words.about_thing(self.state, self.content, subject)
        return self.description

    def draw_key_hint(self, thing: Prop | GroundItem) -> None:
        if isinstance(thing, Prop) and is_locked(self.state.floor, thing):
            return
        verb = "Take" if isinstance(thing, GroundItem) else words.VERBS[thing.kind]
        below = self.world.camera.to_screen(thing.position) + Vec(0, 17)
        widgets.key_hint(self.media, self.media.bindings.label(keys.INTERACT), verb, below)

    def is_busy(self) -> bool:
        memory = self.world.memory
        return min(memory.since(Moment.DIED), memory.since(Moment.WON)) < ENDING_SECONDS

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
