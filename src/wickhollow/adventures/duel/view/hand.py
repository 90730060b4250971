"""Draws the player's side: the hand and its tool, the ward, the swirl and the triangles."""

import math
import random
from dataclasses import replace

from wickhollow.adventures.duel.rules import events
from wickhollow.adventures.duel.rules.combat import touches
from wickhollow.adventures.duel.rules.content import Content, Tool
from wickhollow.adventures.duel.rules.spells import pellet_places, swirl_middle
from wickhollow.adventures.duel.rules.state import Cast, State, kind_of
from wickhollow.adventures.duel.view.names import Sheet
from wickhollow.adventures.duel.view.tools import LOOKS, PELLETS
from wickhollow.core.geometry import Rect, Vec, heading
from wickhollow.core.ticks import Timer, seconds, ticks
from wickhollow.media import paint, palette
from wickhollow.media.effects import Effects
from wickhollow.media.light import Light, flicker
from wickhollow.media.memory import Memory
from wickhollow.media.palette import NO_TINT, faded, mixed
from wickhollow.media.stage import Media

CATCHER_COLORS = (palette.DEEP, palette.TEAL)  # whoever holds it
RECOIL = 7  # pixels
FIZZLE_PIXELS = 30  # pellets fade over this much of the end of their range
BURN_SECONDS = 0.9  # from a cast until those of its pellets that hit have burnt out
DROP_SPEED = 150  # pixels a second at which the hand sinks when the duel is lost
GUIDE_DOTS = range(20, 70, 10)  # the dots that show the aim, in pixels from the tip


class HandView:
    def __init__(self, state: State, content: Content, media: Media, memory: Memory) -> None:
        self.state, self.content, self.media, self.memory = state, content, media, memory
        self.magic = media.sprites[Sheet.MAGIC]
        self.blows = media.sprites[Sheet.BLOWS]
        self.wand = media.sprites.dressed(Sheet.WAND, state.setup.colors, keep=CATCHER_COLORS)
        self.sword = media.sprites.dressed(Sheet.SWORD, state.setup.colors)
        self.shaking = Timer()  # after a click that was refused
        self.last_cast: Cast | None = None

    def update(self) -> None:
        self.shaking.tick()
        self.last_cast = self.state.cast or self.last_cast

    def leave_trail(self, effects: Effects) -> None:
        cast = self.state.cast
        if cast and cast.pellets:
            at = random.choice(pellet_places(cast, self.content.spells[cast.element], cast.age))
            color = random.choice(LOOKS[cast.element].colors)
            gravity = PELLETS[cast.element].gravity
            effects.spark(at, Vec(), color, 0.45, gravity, size=random.choice((1, 2)))

    def draw_triangles(self) -> None:
        triangles = self.state.triangles
        self.media.lighting.glow([Light(at, 15, palette.ORCHID, 0.5) for at in triangles])
        for at in triangles:
            self.magic.draw(at, "triangle", self.memory.now + at.x)

    def draw_swirl(self, cast: Cast) -> None:
        spell, colors = self.content.spells[cast.element], LOOKS[cast.element].colors
        strength = min(1, (spell.range - spell.speed * seconds(cast.age)) / FIZZLE_PIXELS)
        glow = strength * 0.7 * len(cast.pellets) / spell.pellets
        middle = swirl_middle(cast, spell, cast.age)
        self.media.lighting.glow([Light(middle, spell.spread + 26, colors[0], glow)])
        animation, tint = PELLETS[cast.element].flying, faded(NO_TINT, strength)
        for number, at in zip(cast.pellets, pellet_places(cast, spell, cast.age), strict=True):
            self.magic.draw(at, animation, seconds(cast.age + number * 3), tint=tint)

    def draw_embers(self) -> None:
        """Pellets that have hit whirl on over the creature, or a close cast would barely show."""
        cast, time = self.last_cast, self.memory.since(events.SpellCast)
        if cast is None or cast.bounced or time > BURN_SECONDS:
            return
        spell, kind = self.content.spells[cast.element], kind_of(self.state, self.content)
        landed = [number for number in range(spell.pellets) if number not in cast.pellets]
        tint = faded(NO_TINT, 2 * self.memory.fading(events.SpellCast, BURN_SECONDS))
        for at in pellet_places(replace(cast, pellets=landed), spell, ticks(time)):
            if touches(self.state.creature, kind, at):
                self.magic.draw(at, PELLETS[cast.element].flying, time, tint=tint)

    def draw(self) -> None:
        hero, memory = self.state.hero, self.memory
        tip = hero.tip - heading(hero.aim.angle) * (RECOIL * memory.fading(events.SpellCast, 0.2))
        tip += Vec(math.sin(memory.now * 60) * 3 * self.shaking.share_left, 0)
        if hero.health == 0:
            tip += Vec(0, DROP_SPEED * min(3, memory.since(events.HeroDied)))
        if hero.tool is Tool.SWORD:
            self.draw_sword(tip)
        elif hero.tool is Tool.CATCHER:
            self.wand.draw(tip, f"catcher_{hero.aim.name.lower()}")
            strength = 0.3 + 0.6 * memory.fading(events.Caught, 0.3)
            self.media.lighting.glow([Light(tip, 30, palette.TEAL, strength)])
        else:
            self.draw_wand(tip)

    def draw_sword(self, tip: Vec) -> None:
        swung, time = self.memory.last(events.Swung), self.memory.since(events.Swung)
        if swung and time < self.content.tools.sword.swing:
            self.sword.draw(tip, "left" if swung.leftward else "right", time)
        else:
            self.sword.draw(tip)

    def draw_wand(self, tip: Vec) -> None:
        hero, memory = self.state.hero, self.memory
        colors = LOOKS[hero.tool].colors
        is_ready = hero.spell_points >= self.content.cost(hero.tool)
        if self.shows_ward():
            blow = memory.last(events.HeroHit)
            gleam = memory.fading(events.HeroHit, 0.4) if blow and blow.warded else 0
            tint = mixed(colors[-1], NO_TINT, gleam)
            self.blows.draw(tip + Vec(1, 1), "ward", memory.now, tint=palette.INK)
            self.blows.draw(tip, "ward", memory.now, tint=tint)
        elif hero.tool in self.content.spells and is_ready and not self.state.cast:
            for reach in GUIDE_DOTS:
                dot = tip + heading(hero.aim.angle) * (reach + memory.now * 20 % GUIDE_DOTS.step)
                paint.fill(Rect(dot.x - 1, dot.y - 1, 2, 2), faded(colors[-1], 1.2 - reach / 70))
        self.wand.draw(tip, f"wand_{hero.aim.name.lower()}")
        flare = memory.fading(events.SpellCast, 0.25) + 4 * memory.fading(events.Healed, 0.7)
        radius = (30 if is_ready else 12) * flicker(memory.now, Vec()) + 26 * flare
        self.media.lighting.glow([Light(tip, radius, colors[0], 0.65)])
        tint = NO_TINT if is_ready or self.shows_ward() else palette.STONE
        self.magic.draw(tip, LOOKS[hero.tool].icon, memory.now, tint=tint)

    def shows_ward(self) -> bool:
        return kind_of(self.state, self.content).is_warded_by(self.state.hero.tool)
