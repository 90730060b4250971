"""Every event is answered with motion and a sound. This is most of how the fight feels."""

from wickhollow.adventures.tower.rules import events
from wickhollow.adventures.tower.rules.arena import CENTER
from wickhollow.adventures.tower.rules.state import CHEST, Shot, Strike
from wickhollow.adventures.tower.view.boss import Boss
from wickhollow.adventures.tower.view.looks import look_of, shot_look, strike_look
from wickhollow.adventures.tower.view.names import DUST, SORCERY, STARLIGHT, Sheet, Sound
from wickhollow.adventures.tower.view.show import Show
from wickhollow.core.adventure import Refused, forgotten
from wickhollow.core.geometry import Vec
from wickhollow.core.relics import RelicSaved
from wickhollow.media import hud, palette
from wickhollow.media.stage import CommonSound

OVERHEAD = Vec(0, -30)
WOUND = palette.mixed(palette.RED, palette.CREAM, 0.55)
TRAIL_SPARKS = 40


class Reactions:
    def __init__(self, show: Show, boss: Boss) -> None:
        self.show, self.boss, self.effects = show, boss, show.effects
        self.hero = show.state.hero
        self.sound = show.media.audio.play

    def react(self, event: events.Event) -> None:
        match event:
            case Refused(reason):
                self.sound(CommonSound.REFUSE, 0.6)
                self.say(reason, palette.SILVER)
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
            case events.Cast(attack):
                self.sound(look_of(self.show.pattern_of(attack)).cast)
            case events.Launched(shot):
                self.to_launch(shot)
            case events.Split(position):
                self.sound(Sound.SPLIT)
                self.effects.burst(position, STARLIGHT, 10, gravity=0)
            case events.Burst(shot):
                if pop := shot_look(self.show, shot).pop:
                    self.effects.play(Sheet.SHOTS, pop, shot.position)
            case events.Struck(strike):
                self.to_strike(strike)
            case events.Blocked(position):
                self.sound(Sound.CLANG)
                self.effects.play(Sheet.EFFECTS, "clang", position)
                self.say("Blocked", palette.YELLOW)
            case events.Absorbed():
                self.to_absorbed()
            case events.HeroHurt():
                self.to_hurt(event)
            case RelicSaved():
                hud.show_relic(self.show.media, self.show.labels, event, OVERHEAD)
            case events.PotionAppeared(potion):
                is_blue = self.show.content.potions[potion.kind].wizard_damage
                self.sound(Sound.POTION, pitch=1.3 if is_blue else 1)
                self.effects.play(Sheet.EFFECTS, "sparkle", potion.position + CHEST)
            case events.PotionVanished(potion):
                self.effects.play(Sheet.EFFECTS, "puff", potion.position + CHEST)
            case events.PotionTaken():
                self.to_drink(event)
            case events.WizardHurt():
                self.to_wizard_hurt(event)
            case events.FightEnded(won):
                self.show.media.audio.stop_tune()
                self.sound(Sound.DOWNFALL if won else Sound.HERO_DIES)
            case events.BroughtIn():
                pass  # `Hud.draw_tip` names it
            case events.PhaseBegan():
                pass  # drama.py acts it out, timed by the wizard's speech
            case _:
                forgotten(event)

    def say(self, text: str, color: palette.Color, large: bool = False) -> None:
        """Small words are said once, however often they are asked for meanwhile."""
        if large or all(floating.text != text for floating in self.show.labels.texts):
            self.show.labels.say(text, OVERHEAD, color, large)

    def to_launch(self, shot: Shot) -> None:
        look = shot_look(self.show, shot)
        self.effects.shake(look.shake)
        if look.launch:
            self.sound(look.launch, pitch=look.pitch)

    def to_strike(self, strike: Strike) -> None:
        look = strike_look(self.show, strike)
        self.effects.shake(look.shake)
        self.sound(look.blow)
        if look.scatter:
            look.scatter(self.show, strike)

    def to_absorbed(self) -> None:
        if self.show.tick % 6 == 0:  # the event comes in every tick that lightning touches the hero
            self.sound(Sound.ABSORBED)
            self.effects.burst(self.hero.position + CHEST, STARLIGHT, 5, gravity=-0.05)
            self.say("Absorbed", palette.ICE)

    def to_hurt(self, event: events.HeroHurt) -> None:
        """It names what hit you, so that you can learn from it."""
        self.sound(Sound.HURT)
        self.effects.play(Sheet.EFFECTS, "hit", self.hero.position + CHEST)
        self.effects.shake(2 + min(event.damage, 3))
        words = f"-{event.lost} {event.cause}" if event.lost else "Grazed"
        self.show.labels.say(words, OVERHEAD, WOUND)

    def to_drink(self, event: events.PotionTaken) -> None:
        if event.potion.in_bubble:
            self.sound(Sound.SPLIT)
            self.effects.burst(event.potion.position + CHEST, SORCERY, 30, speed=3)
        if self.show.content.potions[event.potion.kind].wizard_damage:
            return  # a WizardHurt follows, and shows it
        self.sound(Sound.DRINK)
        if event.healed:
            self.effects.play(Sheet.EFFECTS, "heal", self.hero.position + CHEST)
            self.say(f"+{event.healed}", palette.LIME, large=True)
        elif not event.harm:
            self.say("Already well" if event.rolled else "Nothing happens", palette.SILVER)

    def to_wizard_hurt(self, event: events.WizardHurt) -> None:
        """The star that was in the potion flies at the wizard."""
        heart = self.boss.heart()
        self.sound(Sound.STAR)
        self.sound(Sound.WINCE, pitch=0.6 if self.boss.is_giant() else 1)
        self.trail(event.source + CHEST, heart, STARLIGHT)
        self.effects.play(Sheet.SHOTS, "homing_pop", event.source + CHEST)
        self.effects.play(Sheet.SHOTS, "homing_pop", heart)
        self.effects.burst(heart, STARLIGHT, 40, speed=4, gravity=0)
        self.effects.say(f"-{event.damage}", heart + Vec(56, 4), palette.ICE, large=True)
        self.effects.shake(4)

    def trail(self, start: Vec, end: Vec, colors: list[palette.Color]) -> None:
        """Sparks along a line, which go out one after another, so that the line seems to move."""
        drift = (end - start).direction()
        for number in range(TRAIL_SPARKS):
            share, color = number / TRAIL_SPARKS, colors[number % len(colors)]
            self.effects.spark(start.toward(end, share), drift, color, 0.12 + share * 0.4, size=2)
