"""The Town's view. It acts out each event with a script, and then offers the next choices."""

from wickhollow.adventures.town.rules import commands
from wickhollow.adventures.town.rules import events as happened
from wickhollow.adventures.town.rules.commands import Command
from wickhollow.adventures.town.rules.content import Content
from wickhollow.adventures.town.rules.events import Event
from wickhollow.adventures.town.rules.state import State
from wickhollow.adventures.town.view import menus, reactions
from wickhollow.adventures.town.view.actor import Actor
from wickhollow.adventures.town.view.cards import Card
from wickhollow.adventures.town.view.interface import draw_interface
from wickhollow.adventures.town.view.lair_scripts import note_blow
from wickhollow.adventures.town.view.names import Sound
from wickhollow.adventures.town.view.scene import Scene
from wickhollow.core.ticks import Timer
from wickhollow.media import bindings, paint, widgets
from wickhollow.media.inputs import Input
from wickhollow.media.menu import Button, Menu, SkipGuard, goes_on
from wickhollow.media.scripts import Script, ScriptQueue
from wickhollow.media.stage import CommonSound, Cursor, Media, View

HURRY = 6  # how many times faster the scripts run when the player skips
# Presses are ignored for this long after a choice, so that a double click does not skip its scene.
DEAF_SECONDS = 0.3


class TownView(View[Event]):
    def __init__(self, state: State, content: Content, media: Media) -> None:
        self.state, self.content, self.media = state, content, media
        self.scene = Scene(state, content, media)
        self.scripts = ScriptQueue()
        self.is_skipping = False
        self.is_new = True
        self.deaf = Timer()
        self.guard = SkipGuard()
        self.menu = self.new_menu(commands.GoToGate())
        self.chosen: Button | None = None  # in this tick; the controls send its command
        self.pointed_at: Actor | None = None
        self.is_over_a_choice = False
        self.load_ahead()

    def load_ahead(self) -> None:
        """Loads the fighters' pictures and sounds now, so a pack's wrong name shows at once."""
        fighters = [*self.content.classes.values(), *self.content.bosses.values()]
        self.media.audio.prepare([*Sound, *(fighter.look.sound for fighter in fighters)])
        sheets = [fighter.look.sprite for fighter in fighters]
        sheets += [boss.dungeon.backdrop for boss in self.content.bosses.values()]
        for name in sheets:
            self.media.sprites[name]

    def new_menu(self, wanted: Command) -> Menu:
        """The focus goes to the `wanted` command, or to a safe one if that is not on offer."""
        menu = Menu(self.media, menus.buttons(self.state, self.content))
        for command in (commands.GoToGate(), commands.InspectBoss(), wanted):
            menu.focus = next((it for it in menu.buttons if it.value == command), menu.focus)
        return menu

    def follow(self, inputs: Input) -> None:
        self.chosen = None
        self.deaf.tick()
        self.guard.follow(inputs, self.is_busy() or bool(self.scene.inspected))
        skips = goes_on(inputs) and not self.deaf.is_running
        if self.is_busy():
            self.is_skipping = self.is_skipping or skips
        elif self.scene.inspected:
            if skips or inputs.pressed(bindings.BACK):
                self.scene.inspected = ""
                self.media.audio.play(CommonSound.BACK)
        elif self.guard.is_open or not goes_on(inputs):
            self.follow_menu(inputs)

    def follow_menu(self, inputs: Input) -> None:
        focus = self.menu.focus
        self.chosen = self.point_at_picture(inputs) or self.menu.update(inputs)
        is_a_host = self.menu.focus.value in (commands.Drink(), commands.PlayAtTavern())
        if is_a_host and self.menu.focus is not focus:
            self.scene.hush()  # the brewer or the innkeeper has something to say
        if self.chosen:
            self.deaf.start(DEAF_SECONDS)

    def point_at_picture(self, inputs: Input) -> Button | None:
        """Pointing at a person or a place is like pointing at its button."""
        spot = menus.spot_at(inputs.mouse, self.scene)
        self.is_over_a_choice = spot is not None
        if not (inputs.mouse_moved or inputs.clicked):
            return None
        self.pointed_at = spot.actor if spot else None
        if spot is None:
            return None
        (button,) = [button for button in self.menu.buttons if button.value == spot.command]
        self.menu.focus_on(button)
        if inputs.clicked and spot.command == commands.Chat():
            self.scene.listener = spot.actor
        return self.menu.choose(button) if inputs.clicked else None

    def interrupt(self) -> None:
        self.menu.held = None

    def update(self, events: list[Event]) -> None:
        if events:
            self.take(events)
        self.is_new = False
        for _ in range(HURRY if self.is_skipping else 1):
            if not self.is_busy():
                self.is_skipping = False
            self.scripts.advance()
        self.scene.update()
        for button in self.menu.buttons:
            if isinstance(button, Card):
                button.figure.update()

    def take(self, events: list[Event]) -> None:
        if self.is_new:
            reactions.rewind(self.scene, events)
        self.guard.close()
        for event in events:
            self.scripts.add(self.act_out(event))
        self.scene.hush()
        self.scene.caption = self.pointed_at = None
        self.menu = self.new_menu(self.menu.focus.value)

    def act_out(self, event: Event) -> Script:
        if isinstance(event, happened.TownSaved | happened.HeroDied):
            self.is_skipping = False  # skipping the last fight must not skip the ending too
        if self.is_skipping and isinstance(event, happened.HeroStruck | happened.BossStruck):
            note_blow(self.scene, event)
        else:
            yield from reactions.act_out(self.scene, event)
            if len(self.scripts.queue) > 1:
                yield  # a pause of one tick before the next event

    def is_busy(self) -> bool:
        return self.scripts.is_busy()

    def cursor(self) -> Cursor:
        return Cursor.HAND if self.is_over_a_choice and not self.is_busy() else Cursor.ARROW

    def draw(self) -> None:
        scene = self.scene
        with paint.shifted(scene.effects.shake_offset):
            if scene.lair:
                scene.lair.draw(self.pointed_at)
            else:
                scene.square.draw(scene.relics, scene.aftermaths(), self.pointed_at)
            scene.effects.draw()
        scene.effects.draw_flash()
        if not self.state.over or self.is_busy():
            draw_interface(scene, None if self.is_busy() else self.menu, self.guard.is_open)
        widgets.dim(scene.darkness)
