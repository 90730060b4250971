"""How each event looks and sounds."""

import random

from wickhollow.adventures.duel.rules import events
from wickhollow.adventures.duel.rules.content import IMMUNE, Tool
from wickhollow.adventures.duel.rules.movement import body
from wickhollow.adventures.duel.view.bar import METERS
from wickhollow.adventures.duel.view.creature import BEATEN_SPARKS, CreatureView
from wickhollow.adventures.duel.view.hand import HandView
from wickhollow.adventures.duel.view.names import Sheet, Sound
from wickhollow.adventures.duel.view.overlay import Overlay
from wickhollow.adventures.duel.view.tools import LOOKS, PELLETS
from wickhollow.core.adventure import Refused, forgotten
from wickhollow.core.geometry import Vec
from wickhollow.core.names import plain
from wickhollow.core.relics import RelicSaved
from wickhollow.media import hud, palette
from wickhollow.media.effects import Effects

HIT_WASH, WARDED_WASH, MISS_WASH = 0.5, 0.3, 0.14  # how red the screen goes
BLOW_Y = 235
RELIC_WORDS = Vec(110, 72)  # under the relic's badge


class Reactions:
    def __init__(self, hand: HandView, creature_view: CreatureView, overlay: Overlay) -> None:
        self.hand, self.creature_view, self.overlay = hand, creature_view, overlay
        self.state, self.content = hand.state, hand.content
        self.audio, self.effects = hand.media.audio, Effects(hand.media)
        self.creature, self.kind = creature_view.creature, creature_view.kind
        self.cast_damage = 0  # sixteen small numbers would be a blur, so they are shown as one

    def react(self, event: events.Event) -> None:
        tip, name = self.state.hero.tip, self.creature.name
        match event:
            case events.Selected(tool):
                self.audio.play(Sound.SELECT, pitch=0.8 + list(Tool).index(tool) * 0.1)
                self.effects.burst(tip, LOOKS[tool].colors, 8, gravity=0)
            case events.Turned():
                self.audio.play(Sound.SWORD, volume=0.25, pitch=1.5)
            case Refused():
                self.show_refusal(event)
            case events.SpellCast(element):
                self.cast_damage = 0
                self.audio.play(LOOKS[element].sound)
                self.effects.burst(tip, LOOKS[element].colors, 12, speed=2.5, gravity=0)
            case events.Healed(amount):
                self.show_healing(amount)
            case events.Swung(leftward):
                self.audio.play(Sound.SWORD)
                self.effects.play(Sheet.BLOWS, "slash", tip, mirrored=leftward)
            case events.Caught(at, gain):
                self.audio.play(Sound.CATCHER)
                self.effects.burst(at, LOOKS[Tool.MAGIC].colors, 12, gravity=-0.03)
                words = f"+{gain} SP" if gain else "SP full"
                self.effects.say(words, at - Vec(0, 14), palette.PINK)
            case events.Regained(gain):
                self.effects.say(f"+{gain} SP", Vec(METERS.right + 20, METERS.y + 22), palette.PINK)
            case events.CreatureHit():
                self.show_hit(event)
            case events.GuardRaised():
                self.audio.play(Sound.GUARD)
                self.overlay.report(f"The {name} guards its front", palette.AMBER)
            case events.Guarded(at):
                self.audio.play(Sound.PARRY, volume=0.5, pitch=1.4)
                self.effects.burst(at, BEATEN_SPARKS, 4, speed=3, gravity=0.2)
            case events.GuardBroken():
                self.audio.play(Sound.SHATTER)
                self.effects.play(Sheet.GUARD, "shatter", self.creature.feet)
                self.overlay.report("You break its guard: catch what spills", palette.YELLOW)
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
                self.effects.say(f"The {name} misses", tip - Vec(0, 16), palette.SILVER)
                self.overlay.report(f"The {name} misses", palette.SILVER)
            case events.HeroHit():
                self.show_wound(event)
            case RelicSaved():
                self.show_blow(Vec(), MISS_WASH)
                hud.show_relic(self.hand.media, self.effects, event, RELIC_WORDS)
            case events.CreatureDied():
                self.show_death()
            case events.LevelBegan():
                self.audio.play(self.kind.voice)
            case events.HeroDied():
                pass  # the hand sinks, which `HandView.draw` sees to
            case _:
                forgotten(event)

    def show_refusal(self, refused: Refused) -> None:
        self.audio.play(Sound.FIZZLE, volume=0.3 if self.state.cast else 1)
        if refused.quiet:
            return
        self.overlay.report(refused.reason, palette.PEACH)
        self.hand.shaking.start(0.25)
        self.effects.say_once(refused.reason, self.state.hero.tip - Vec(0, 14), palette.PEACH)

    def show_healing(self, amount: int) -> None:
        tip = self.state.hero.tip
        self.audio.play(Sound.HEALING)
        self.effects.burst(tip + Vec(0, 30), LOOKS[Tool.HEALING].colors, 40, speed=5, gravity=-0.12)
        self.effects.say(f"+{amount}", tip - Vec(0, 14), palette.YELLOW, large=True)
        self.overlay.report(f"You heal {amount}", palette.YELLOW)

    def show_hit(self, hit: events.CreatureHit) -> None:
        if hit.resistance == IMMUNE:
            self.audio.play(Sound.IMMUNE)
            self.effects.burst(hit.at, [palette.MIST, palette.SILVER], 3, speed=2.5, gravity=0.15)
            return
        self.effects.burst(hit.at, LOOKS[hit.tool].colors, 3, speed=3)
        self.creature_view.flash()
        if hit.tool is Tool.SWORD:
            self.audio.play(Sound.SWORD_HIT)
            self.effects.say(str(hit.damage), hit.at + Vec(-22, -10), palette.CREAM)
            self.overlay.report(f"Your sword hits for {hit.damage}", palette.CREAM)
        else:
            pellet = PELLETS[hit.tool]
            self.audio.play(pellet.hit_sound)
            self.creature_view.flinch()
            self.cast_damage += hit.damage
            self.effects.play(Sheet.MAGIC, pellet.splash, hit.at - Vec(0, random.uniform(0, 24)))

    def sum_up_cast(self, element: Tool, hits: int) -> None:
        target, color = body(self.creature, self.kind), LOOKS[element].colors[-1]
        beside = Vec(target.x - 16, target.center.y)
        if hits == 0 and self.hand.last_cast and self.hand.last_cast.bounced:
            self.effects.say("Guarded!", beside, palette.CREAM, large=True)
            self.overlay.report("Guarded: turn the wand to get past", palette.AMBER)
        elif hits == 0:
            self.overlay.report(f"Your {element} misses", palette.SILVER)
        elif self.kind.is_warded_by(element):
            self.effects.say("Immune!", beside, palette.CREAM, large=True)
            self.overlay.report(f"Immune to {element}: use it as your ward", palette.YELLOW)
        else:
            self.effects.say(str(self.cast_damage), beside, color, large=True)
            pellets = f"{hits} of {self.content.spells[element].pellets}"
            self.overlay.report(f"{element}: {pellets} hit for {self.cast_damage}", color)

    def show_blow(self, aside: Vec, wash: float) -> None:
        between = Vec((self.creature.feet.x + self.state.hero.tip.x) / 2, BLOW_Y)
        self.effects.play(Sheet.BLOWS, plain(self.kind.attack), between + aside)
        self.effects.flash(palette.RED, wash)

    def show_wound(self, hit: events.HeroHit) -> None:
        hero, blow = self.state.hero, f"The {self.creature.name}’s {self.kind.attack}"
        self.show_blow(Vec(), WARDED_WASH if hit.warded else HIT_WASH)
        self.effects.shake(2 if hit.warded else 5)
        self.effects.say(f"-{hit.damage}", hero.tip + Vec(-58, 30), palette.CREAM, large=True)
        if hit.warded:
            self.audio.play(Sound.WARD)
            self.effects.burst(hero.tip, LOOKS[hero.tool].colors, 30, speed=4.5, gravity=0)
            self.effects.say("Warded!", hero.tip + Vec(70, 10), palette.YELLOW)
            self.overlay.report(f"Warded: {hit.damage} instead of {hit.roll}", palette.YELLOW)
        else:
            self.audio.play(Sound.HURT)
            self.overlay.report(f"{blow} hits for {hit.damage}", palette.PEACH)

    def show_death(self) -> None:
        self.audio.play(Sound.BEATEN)
        self.audio.play(self.kind.voice, pitch=0.7)
        self.effects.shake(6)
        middle = body(self.creature, self.kind).center
        self.effects.burst(middle, BEATEN_SPARKS, 90, speed=8)
