"""Every event is answered with motion and a sound. This is most of how the fight feels."""

import math

from wickhollow.adventures.tower.rules import events
from wickhollow.adventures.tower.rules.arena import CENTER, around
from wickhollow.adventures.tower.rules.content import Pattern
from wickhollow.adventures.tower.rules.state import CHEST, Strike
from wickhollow.adventures.tower.view.boss import Boss
from wickhollow.adventures.tower.view.marks import rock_places
from wickhollow.adventures.tower.view.names import ANNOUNCEMENTS, Sheet, Sound
from wickhollow.adventures.tower.view.show import Moment, Show
from wickhollow.core.geometry import Vec
from wickhollow.media import palette
from wickhollow.media.stage import CommonSound

OVERHEAD = Vec(0, -24)
WOUND = palette.mixed(palette.RED, palette.CREAM, 0.55)
DUST = [palette.MIST, palette.STONE, palette.SILVER]
STARLIGHT = [palette.ICE, palette.SKY, palette.CREAM]
SORCERY = [palette.PINK, palette.ORCHID, palette.CREAM]
TRAIL_SPARKS = 40


class Reactions:
    def __init__(self, show: Show, boss: Boss) -> None:
        self.show, self.boss, self.effects = show, boss, show.effects
        self.hero = show.state.hero
        self.sound = show.media.audio.play

    def react(self, event: events.Event) -> None:
        if isinstance(event, events.HeroEvent):
            self.to_hero(event)
        elif isinstance(event, events.AttackEvent):
            self.to_attack(event)
        elif isinstance(event, events.PotionEvent):
            self.to_potion(event)
        elif isinstance(event, events.WizardHurt):
            self.to_wizard_hurt(event)

    def say(self, text: str, color: palette.Color, large: bool = False) -> None:
        """Small words are said once, however often they are asked for meanwhile."""
        if large or all(floating.text != text for floating in self.effects.texts):
            self.effects.say(text, self.hero.position + OVERHEAD, color, large)

    def to_hero(self, event: events.HeroEvent) -> None:
        match event:
            case events.Refused(reason):
                self.sound(CommonSound.REFUSE, 0.6)
                self.say(reason.value, palette.SILVER)
            case events.Dashed(start):
                self.sound(Sound.DASH)
                self.effects.burst(start, DUST, 9, speed=1.1, gravity=-0.01)
            case events.Teleported(start):
                self.sound(Sound.TELEPORT)
                self.trail(start + CHEST, CENTER + CHEST, SORCERY)
                self.effects.burst(start + CHEST, SORCERY, 14, gravity=-0.05)
                self.effects.play(Sheet.EFFECTS, "sparkle", CENTER + CHEST, tint=palette.PINK)
            case events.ShieldRaised():
                self.sound(Sound.SHIELD)
            case events.MeterFilled():
                self.sound(Sound.READY)
                self.say("Shock absorb ready", palette.ICE)
            case events.AbsorbBegan():
                self.sound(Sound.ABSORB)
                self.effects.burst(self.hero.position + CHEST, STARLIGHT, 24, 2.4, gravity=0)

    def to_attack(self, event: events.AttackEvent) -> None:
        pattern_of = self.show.pattern_of
        match event:
            case events.Cast(attack):
                self.sound(ANNOUNCEMENTS[pattern_of(attack)])
            case events.Launched(shot) if pattern_of(shot.attack) is Pattern.HAND:
                self.sound(Sound.SMACK)
                self.effects.shake(2)
            case events.Launched(shot) if pattern_of(shot.attack) is not Pattern.RAIN:
                is_heavy = pattern_of(shot.attack) is Pattern.THROW
                self.sound(Sound.LAUNCH, pitch=0.6 if is_heavy else 1)
            case events.Split(position):
                self.sound(Sound.SPLIT)
                self.effects.burst(position, STARLIGHT, 10, gravity=0)
            case events.Burst(shot) if pattern_of(shot.attack) is not Pattern.HAND:
                pop = f"{pattern_of(shot.attack).value}_pop"
                self.effects.play(Sheet.SHOTS, pop, shot.position)
            case events.Struck(strike):
                self.to_strike(strike)
            case events.Blocked(position):
                self.sound(Sound.CLANG)
                self.effects.play(Sheet.EFFECTS, "clang", position)
                self.say("Blocked", palette.YELLOW)
            case events.Absorbed() if self.show.tick % 6 == 0:
                self.sound(Sound.ABSORBED)
                self.effects.burst(self.hero.position + CHEST, STARLIGHT, 5, gravity=-0.05)
                self.say("Absorbed", palette.ICE)
            case events.HeroHurt():
                self.to_hurt(event)

    def to_strike(self, strike: Strike) -> None:
        pattern = self.show.pattern_of(strike.attack)
        self.effects.shake(4 if pattern is Pattern.SLIDE else 2)
        if strike.circle:
            self.sound(Sound.THUNDER if pattern is Pattern.PILLAR else Sound.SHOCK)
            for number in range(8):
                at = around(strike.circle.center, number * math.tau / 8, strike.circle.radius - 8)
                self.effects.burst(at, STARLIGHT, 2)
        elif strike.line and pattern is Pattern.SLIDE:
            self.sound(Sound.ROCKS)
            for number, place in enumerate(rock_places(strike.line)):
                self.show.rubble.play(
                    Sheet.ROCKS, "crumble", place - Vec(0, 5), mirrored=number % 3 == 0
                )
                self.effects.burst(place, DUST, 1)
        else:
            self.sound(Sound.LASER)

    def to_hurt(self, event: events.HeroHurt) -> None:
        """It names what hit you, so that you can learn from it."""
        self.show.note(Moment.HERO_HURT)
        self.sound(Sound.HURT)
        self.effects.play(Sheet.EFFECTS, "hit", self.hero.position + CHEST)
        self.effects.shake(2 + min(event.damage, 3))
        words = f"-{event.lost} {event.cause}" if event.lost else "Grazed"
        self.effects.say(words, self.hero.position + OVERHEAD, WOUND)

    def to_potion(self, event: events.PotionEvent) -> None:
        at, kind = event.potion.position + CHEST, self.show.content.potions[event.potion.kind]
        match event:
            case events.PotionAppeared():
                self.sound(Sound.POTION, pitch=1.3 if kind.wizard_damage else 1)
                self.effects.play(Sheet.EFFECTS, "sparkle", at)
            case events.PotionVanished():
                self.effects.play(Sheet.EFFECTS, "puff", at)
            case events.PotionTaken() if not kind.wizard_damage:
                self.sound(Sound.DRINK)
                if event.healed:
                    self.effects.play(Sheet.EFFECTS, "heal", self.hero.position + CHEST)
                    self.say(f"+{event.healed}", palette.LIME, large=True)
                elif not event.harm:
                    self.say("Already well" if event.rolled else "Nothing happens", palette.SILVER)

    def to_wizard_hurt(self, event: events.WizardHurt) -> None:
        """The bottled star flies straight at its jailer."""
        heart = self.boss.heart()
        self.show.note(Moment.WIZARD_HURT)
        self.sound(Sound.STAR)
        self.sound(Sound.WINCE, pitch=0.6 if self.boss.is_giant() else 1)
        self.trail(event.source + CHEST, heart, STARLIGHT)
        self.effects.play(Sheet.SHOTS, "homing_pop", event.source + CHEST)
        self.effects.play(Sheet.SHOTS, "homing_pop", heart)
        self.effects.burst(heart, STARLIGHT, 40, speed=4, gravity=0)
        self.effects.say(f"-{event.damage}", heart + Vec(56, 4), palette.ICE, large=True)
        self.effects.shake(4)

    def trail(self, start: Vec, end: Vec, colors: list[palette.Color]) -> None:
        """Sparks along a line, which die in order so that it seems to move."""
        drift = (end - start).direction()
        for number in range(TRAIL_SPARKS):
            share, color = number / TRAIL_SPARKS, colors[number % len(colors)]
            self.effects.spark(start.toward(end, share), drift, color, 0.12 + share * 0.4, size=2)
