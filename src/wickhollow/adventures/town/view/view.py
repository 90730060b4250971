"""The Town's view. Events wait in a queue, and each is acted out by a script in its turn."""

from collections import deque

from wickhollow.adventures.town.rules.commands import Command, GoToGate
from wickhollow.adventures.town.rules.content import Content
from wickhollow.adventures.town.rules.events import (
    BossStruck,
    Event,
    HeroDied,
    HeroStruck,
    TownSaved,
)
from wickhollow.adventures.town.rules.state import State
from wickhollow.adventures.town.view import menus
from wickhollow.adventures.town.view.actor import Actor, Script
from wickhollow.adventures.town.view.cards import ClassCard, DungeonCard
from wickhollow.adventures.town.view.interface import draw_interface
from wickhollow.adventures.town.view.lair_scripts import note_blow
from wickhollow.adventures.town.view.names import Sound
from wickhollow.adventures.town.view.reactions import act_out, rewind
from wickhollow.adventures.town.view.scene import Scene
from wickhollow.core.ticks import ticks
from wickhollow.media import paint, widgets
from wickhollow.media.menu import Menu
from wickhollow.media.stage import Cursor, Media, View

HURRY = 6  # how many times faster the scripts run when the player skips
STEP_EVERY = ticks(0.25)
TALKING_TICKS = ticks(1.5)
READING_TICKS = ticks(10)
FINISHED = object()


class TownView(View[Event]):
    def __init__(self, state: State, content: Content, media: Media) -> None:
        self.state, self.content, self.media = state, content, media
        self.scene = Scene(state, content, media)
        self.waiting: deque[Event] = deque()
        self.script: Script | None = None
        self.is_skipping = False
        self.is_new = True
        self.pointed_at: Actor | None = None
        self.is_over_a_choice = False
        self.menu = self.new_menu(GoToGate())
        self.load_ahead()

    def load_ahead(self) -> None:
        """So that no fight stutters, and a wrong name in a pack shows before any harm is done."""
        fighters = [*self.content.classes.values(), *self.content.bosses.values()]
        self.media.audio.prepare([*Sound, *(fighter.look.sound for fighter in fighters)])
        sheets = [fighter.look.sprite for fighter in fighters]
        sheets += [boss.dungeon.backdrop for boss in self.content.bosses.values()]
        for name in sheets:
            self.media.sprites[name]

    def new_menu(self, wanted: Command) -> Menu:
        """The focus goes to the `wanted` command, if it is still on offer."""
        menu = Menu(self.media, menus.buttons(self.state, self.content))
        for command in (GoToGate(), wanted):
            menu.focus = next((it for it in menu.buttons if it.value == command), menu.focus)
        return menu

    def update(self, events: list[Event]) -> None:
        if events:
            self.take(events)
        self.is_new = False
        for _ in range(HURRY if self.is_skipping else 1):
            self.run_script()
        self.scene.update()
        self.age_words()
        if self.scene.hero.animation == "move" and self.scene.hero.age % STEP_EVERY == 1:
            self.media.audio.play(Sound.STEP)
        for button in self.menu.buttons:
            if isinstance(button, ClassCard | DungeonCard):
                button.figure.update()

    def take(self, events: list[Event]) -> None:
        if self.is_new:
            rewind(self.scene, events)
        self.waiting.extend(events)
        self.scene.hush()
        self.scene.caption = self.pointed_at = None
        self.menu = self.new_menu(self.menu.focus.value)

    def run_script(self) -> None:
        if self.script is None and self.waiting:
            event = self.waiting.popleft()
            while self.is_skipping and isinstance(event, HeroStruck | BossStruck):
                note_blow(self.scene, event)
                event = self.waiting.popleft()  # a fight always ends in someone's fall
            if isinstance(event, TownSaved | HeroDied):
                self.is_skipping = False  # skipping the last fight must not skip the ending too
            self.script = act_out(self.scene, event)
        if self.script is None:
            self.is_skipping = False
        elif next(self.script, FINISHED) is FINISHED:
            self.script = None

    def age_words(self) -> None:
        scene = self.scene
        if scene.speech and scene.speech.age == TALKING_TICKS:
            scene.speech.speaker.play("idle")
        if scene.speech and scene.speech.age > READING_TICKS:
            scene.hush()
        if scene.caption and scene.caption.age > READING_TICKS:
            scene.caption = None

    def is_busy(self) -> bool:
        return bool(self.script or self.waiting)

    def cursor(self) -> Cursor:
        return Cursor.HAND if self.is_over_a_choice and not self.is_busy() else Cursor.ARROW

    def draw(self) -> None:
        scene = self.scene
        with paint.shifted(scene.effects.shake_offset):
            if scene.lair:
                scene.lair.draw(self.pointed_at)
            else:
                scene.square.draw(scene.relics, self.pointed_at)
            scene.effects.draw()
        scene.effects.draw_flash()
        if not self.state.over or self.is_busy():
            draw_interface(scene, None if self.is_busy() else self.menu)
        widgets.dim(scene.darkness)
