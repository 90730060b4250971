"""The duel on screen, from back to front: the place, the creature, the hand and the interface."""

from wickhollow.adventures.duel.rules.content import Content
from wickhollow.adventures.duel.rules.events import CreatureDied, Event, HeroDied, LevelBegan
from wickhollow.adventures.duel.rules.levels import GREETING
from wickhollow.adventures.duel.rules.state import State, kind_of
from wickhollow.adventures.duel.view import coach, keys
from wickhollow.adventures.duel.view.bar import LOW_HEALTH, Bar, tool_at
from wickhollow.adventures.duel.view.creature import CreatureView
from wickhollow.adventures.duel.view.hand import HandView
from wickhollow.adventures.duel.view.names import Sound
from wickhollow.adventures.duel.view.overlay import Overlay
from wickhollow.adventures.duel.view.reactions import Reactions
from wickhollow.adventures.duel.view.scenery import Scenery
from wickhollow.adventures.duel.view.tools import check_pellets
from wickhollow.core.geometry import Vec
from wickhollow.core.ticks import seconds, ticks
from wickhollow.media import paint, widgets
from wickhollow.media.inputs import Input
from wickhollow.media.memory import Memory
from wickhollow.media.stage import CommonTune, Cursor, Media, View

FADE_SECONDS = 0.4
BANNER_SECONDS = GREETING + 0.5
ENDING_SECONDS = 2
HEARTBEAT_EVERY = ticks(1)


class DuelView(View[Event]):
    def __init__(self, state: State, content: Content, media: Media) -> None:
        self.state, self.content, self.media = state, content, media
        self.mouse: Vec | None = None  # None while the keys or the stick move the hand
        check_pellets(content)
        media.audio.prepare(Sound)
        self.show_level()

    def show_level(self) -> None:
        """Everything is made anew, so that nothing of the last level can show in this one."""
        state, content, media = self.state, self.content, self.media
        self.kind = kind_of(state, content)
        self.memory = memory = Memory()
        self.scenery = Scenery(self.kind.backdrop, media)
        self.creature = CreatureView(state, content, media, memory)
        self.hand = HandView(state, content, media, memory)
        self.bar = Bar(state, content, media, memory)
        self.overlay = Overlay(media, memory)
        self.reactions = Reactions(self.hand, self.creature, self.overlay)
        self.effects = self.reactions.effects
        media.audio.play_tune(self.kind.music)

    def follow(self, inputs: Input) -> None:
        if keys.push(inputs) != Vec():
            self.mouse = None
        elif inputs.mouse_moved or inputs.clicked:
            self.mouse = inputs.mouse

    def update(self, events: list[Event]) -> None:
        self.memory.tick += 1
        if LevelBegan() in events:
            self.show_level()
        self.memory.note(events)
        self.effects.update()
        self.hand.update()
        self.creature.update()
        for event in events:
            self.reactions.react(event)
        self.hand.leave_trail(self.effects)
        self.creature.shed_sparks(self.effects)
        self.bar.update()
        if self.state.over:
            theme = CommonTune.VICTORY if self.state.won else CommonTune.DEFEAT
            self.media.audio.play_tune(theme, loop=False)
        elif self.bar.health_share() <= LOW_HEALTH and self.memory.tick % HEARTBEAT_EVERY == 0:
            self.media.audio.play(Sound.HEARTBEAT)

    def draw(self) -> None:
        state, now = self.state, self.memory.now
        with paint.shifted(self.effects.shake_offset):
            self.scenery.draw(now, state.hero.tip)
            self.creature.draw()
            self.creature.draw_guard()
            self.scenery.draw_weather(now)
            self.hand.draw_triangles()
            self.hand.draw_embers()
            if state.cast:
                self.hand.draw_swirl(state.cast)
            self.hand.draw()
            self.creature.draw_warning()
        self.effects.draw_flash()
        self.effects.draw()
        self.draw_interface()
        widgets.dim(self.darkness())

    def draw_interface(self) -> None:
        state, lesson = self.state, coach.lesson(self.state, self.content)
        self.bar.draw(lesson.tool if lesson else None)
        name, is_unhurt = state.creature.name, state.creature.health == self.kind.health
        if state.creature.health == 0 and not state.won:
            self.overlay.draw_banner(f"The {name} is beaten", "Your health and SP will refill.")
        elif is_unhurt and self.memory.now < BANNER_SECONDS and not state.over:
            self.overlay.draw_banner(name, self.kind.lore)
        else:
            self.overlay.draw_reports()
            if lesson:
                self.overlay.draw_lesson(lesson, has_mouse=self.mouse is not None)

    def darkness(self) -> float:
        """The screen fades between levels, and dims for a hero who has lost."""
        if self.state.creature.health == 0 and not self.state.won:
            return 1 - seconds(self.state.next_level_in.left) / FADE_SECONDS
        if self.state.hero.health == 0:
            return min(0.4, self.memory.since(HeroDied) / ENDING_SECONDS)
        return self.memory.fading(LevelBegan, FADE_SECONDS)

    def is_busy(self) -> bool:
        since_end = self.memory.since(CreatureDied if self.state.won else HeroDied)
        return self.state.over and since_end < ENDING_SECONDS

    def cursor(self) -> Cursor:
        """The pointer is hidden while the wand is on it, and shown where the wand cannot go."""
        if self.mouse and tool_at(self.mouse):
            return Cursor.HAND
        return Cursor.HIDDEN if self.mouse in (None, self.state.hero.tip) else Cursor.TARGET
