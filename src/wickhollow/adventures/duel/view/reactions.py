"""How each event looks and sounds."""

import random

from wickhollow.adventures.duel.rules import events
from wickhollow.adventures.duel.rules.content import IMMUNE, Content, Tool
from wickhollow.adventures.duel.rules.movement import body, chest
from wickhollow.adventures.duel.rules.state import State, kind_of
from wickhollow.adventures.duel.view.bar import METERS
from wickhollow.adventures.duel.view.memory import Memory, Moment
from wickhollow.adventures.duel.view.names import (
    BEATEN_SPARKS,
    COLORS,
    HIT_SOUNDS,
    USE_SOUNDS,
    Sheet,
    Sound,
)
from wickhollow.adventures.duel.view.overlay import Overlay
from wickhollow.core.geometry import Vec
from wickhollow.core.names import plain
from wickhollow.media import palette
from wickhollow.media.effects import Effects
from wickhollow.media.stage import Media

HIT_WASH, WARDED_WASH, MISS_WASH = 0.5, 0.3, 0.14  # how red the screen goes
FLASH_GAP = 0.34  # seconds: pellets land in a stream, and a flash for each would strobe
BLOW_Y = 235


class Reactions:
    def __init__(
        self, state: State, content: Content, media: Media, memory: Memory, overlay: Overlay
    ) -> None:
        self.state, self.content, self.memory, self.overlay = state, content, memory, overlay
        self.audio, self.effects = media.audio, Effects(media)
        self.creature, self.kind = state.creature, kind_of(state, content)
        self.cast_damage = 0  # sixteen small numbers would be a blur, so they are shown as one

    def react(self, event: events.Event) -> None:
        self.react_to_hand(event)
        self.react_to_fight(event)

    def react_to_hand(self, event: events.Event) -> None:
        tip = self.state.hero.tip
        match event:
            case events.Selected(tool):
                self.audio.play(Sound.SELECT, pitch=0.8 + list(Tool).index(tool) * 0.1)
                self.effects.burst(tip, COLORS[tool], 8, gravity=0)
            case events.Turned():
                self.audio.play(Sound.SWORD, volume=0.25, pitch=1.5)
            case events.Refused(reason):
                self.audio.play(Sound.FIZZLE, volume=0.3 if self.state.cast else 1)
                if reason is not events.Reason.IN_FLIGHT:
                    self.tell_of_refusal(reason.value)
            case events.SpellCast(element):
                self.cast_damage = 0
                self.memory.note(Moment.CAST)
                self.audio.play(USE_SOUNDS[element])
                self.effects.burst(tip, COLORS[element], 12, speed=2.5, gravity=0)
            case events.Healed(amount):
                self.show_healing(amount)
            case events.Swung(leftward):
                self.memory.note(Moment.SWUNG)
                self.memory.swung_leftward = leftward
                self.audio.play(Sound.SWORD)
                self.effects.play(Sheet.BLOWS, "slash", tip, mirrored=leftward)
            case events.Caught(at, gain):
                self.memory.note(Moment.CAUGHT)
                self.audio.play(Sound.CATCHER)
                self.effects.burst(at, COLORS[Tool.MAGIC], 12, gravity=-0.03)
                self.effects.say(
                    f"+{gain} SP" if gain else "SP full", at - Vec(0, 14), palette.PINK
                )
            case events.Regained(gain):
                self.effects.say(f"+{gain} SP", Vec(METERS.right + 20, METERS.y + 22), palette.PINK)

    def react_to_fight(self, event: events.Event) -> None:
        name = self.creature.name
        match event:
            case events.CreatureHit():
                self.show_hit(event)
            case events.CastEnded(element, hits):
                self.sum_up_cast(element, hits)
            case events.SwordMissed():
                self.overlay.report("Your sword misses", palette.SILVER)
            case events.Parried(at):
                self.audio.play(Sound.PARRY)
                self.effects.burst(at, [palette.YELLOW, palette.CREAM], 14, speed=3)
                self.effects.say("Parried!", at - Vec(0, 16), palette.YELLOW)
                self.overlay.report(f"The {name} parries", palette.YELLOW)
            case events.WoundUp():
                self.audio.play(Sound.WINDUP)
                self.audio.play(self.kind.voice, volume=0.7)
            case events.CreatureMissed():
                self.show_blow(Vec(random.choice((-120, 120)), -20), MISS_WASH)
                self.audio.play(Sound.MISS)
                self.effects.say("Miss", self.state.hero.tip + Vec(-44, 20), palette.SILVER, True)
                self.overlay.report(f"The {name} misses", palette.SILVER)
            case events.HeroHit():
                self.show_wound(event)
            case events.CreatureDied():
                self.show_death()

    def tell_of_refusal(self, text: str) -> None:
        if not self.memory.fading(Moment.REFUSED, 0.6):
            self.memory.note(Moment.REFUSED)
            self.effects.say(text, self.state.hero.tip - Vec(0, 14), palette.PEACH)
        self.overlay.report(text, palette.PEACH)

    def show_healing(self, amount: int) -> None:
        tip = self.state.hero.tip
        self.memory.note(Moment.HEALED)
        self.audio.play(Sound.HEALING)
        self.effects.burst(tip + Vec(0, 30), COLORS[Tool.HEALING], 40, speed=5, gravity=-0.12)
        self.effects.say(f"+{amount}", tip - Vec(0, 14), palette.YELLOW, large=True)
        self.overlay.report(f"You heal {amount}", palette.YELLOW)

    def show_hit(self, hit: events.CreatureHit) -> None:
        if hit.resistance == IMMUNE:
            self.audio.play(Sound.IMMUNE)
            self.effects.burst(hit.at, [palette.MIST, palette.SILVER], 3, speed=2.5, gravity=0.15)
            return
        self.audio.play(HIT_SOUNDS[hit.tool])
        self.effects.burst(hit.at, COLORS[hit.tool], 3, speed=3)
        if self.memory.since(Moment.CREATURE_FLASHED) > FLASH_GAP:
            self.memory.note(Moment.CREATURE_FLASHED)
        if hit.tool is Tool.SWORD:
            self.effects.say(str(hit.damage), hit.at + Vec(-22, -10), palette.CREAM)
            self.overlay.report(f"Your sword hits for {hit.damage}", palette.CREAM)
        else:
            self.memory.note(Moment.CREATURE_HIT)
            self.cast_damage += hit.damage
            self.effects.play(
                Sheet.MAGIC, f"{hit.tool.lower()}_splash", hit.at - Vec(0, random.uniform(0, 24))
            )

    def sum_up_cast(self, element: Tool, hits: int) -> None:
        target, color = chest(self.creature, self.kind), COLORS[element][-1]
        beside = Vec(target.x - 16, target.center.y)
        if hits == 0:
            self.overlay.report(f"Your {element} misses", palette.SILVER)
        elif self.kind.is_warded_by(element):
            self.effects.say("Immune!", beside, palette.CREAM, large=True)
            self.overlay.report(f"Immune to {element}: use it as your ward", palette.YELLOW)
        else:
            self.effects.say(str(self.cast_damage), beside, color, large=True)
            pellets = f"{hits} of {self.content.spells[element].pellets}"
            self.overlay.report(f"{element}: {pellets} hit for {self.cast_damage}", color)

    def show_blow(self, aside: Vec, wash: float) -> None:
        self.memory.note(Moment.ATTACKED)
        between = Vec((self.creature.feet.x + self.state.hero.tip.x) / 2, BLOW_Y)
        self.effects.play(Sheet.BLOWS, plain(self.kind.attack), between + aside)
        self.effects.flash(palette.RED, wash)

    def show_wound(self, hit: events.HeroHit) -> None:
        hero, blow = self.state.hero, f"The {self.creature.name}’s {self.kind.attack}"
        self.show_blow(Vec(), WARDED_WASH if hit.warded else HIT_WASH)
        self.effects.shake(2 if hit.warded else 5)
        self.effects.say(f"-{hit.damage}", hero.tip + Vec(-58, 30), palette.CREAM, large=True)
        if hit.warded:
            self.memory.note(Moment.WARDED)
            self.audio.play(Sound.WARD)
            self.effects.burst(hero.tip, COLORS[hero.tool], 30, speed=4.5, gravity=0)
            self.effects.say("Warded!", hero.tip + Vec(70, 10), palette.YELLOW)
            self.overlay.report(f"Warded: {hit.damage} instead of {hit.roll}", palette.YELLOW)
        else:
            self.audio.play(Sound.HURT)
            self.overlay.report(f"{blow} hits for {hit.damage}", palette.PEACH)

    def show_death(self) -> None:
        self.memory.note(Moment.CREATURE_DIED)
        self.audio.play(Sound.BEATEN)
        self.audio.play(self.kind.voice, pitch=0.7)
        self.effects.shake(6)
        middle = body(self.creature, self.kind).center
        self.effects.burst(middle, BEATEN_SPARKS, 90, speed=8)
