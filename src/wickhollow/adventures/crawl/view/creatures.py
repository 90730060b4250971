"""Draws the hero and the monsters, each in the pose that fits what it is doing."""

import math

from wickhollow.adventures.crawl.rules import events
from wickhollow.adventures.crawl.rules.content import Content
from wickhollow.adventures.crawl.rules.gear import running_effects
from wickhollow.adventures.crawl.rules.shots import lines_of_fire
from wickhollow.adventures.crawl.rules.state import Body, Corpse, Hero, Monster, Shot, State
from wickhollow.adventures.crawl.view.names import Sheet, creature, picture
from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.ticks import seconds
from wickhollow.media import hud, paint, palette, widgets
from wickhollow.media.memory import Memory
from wickhollow.media.palette import Color
from wickhollow.media.sprites import FEET
from wickhollow.media.sprites import Sheet as LoadedSheet
from wickhollow.media.stage import Media
from wickhollow.media.text import CENTER

CHEST_HEIGHT = Vec(0, -9)  # from the feet; blows land and shots fly at this height
FACE = Vec(0.12, -0.65)  # from the feet, in shares of a monster's height
JUST_FIRED = 8  # pixels
SHOT_SINKS_OVER = 70  # pixels
HAND = Vec(4, -8)
FLASH_SECONDS = 0.1
FLINCH_SECONDS = 0.2
ATTACK_SECONDS = 0.22
RESTING_ANGLE = -1.0  # of a held blade, in radians; 0 points forward
SWING_ANGLES = (-1.9, 1.2)


class Creatures:
    def __init__(self, state: State, content: Content, media: Media, memory: Memory) -> None:
        self.state, self.content, self.media, self.memory = state, content, media, memory
        # By the id of a monster's shot: where its feet were, and its face from there.
        self.shot_origins: dict[int, tuple[Vec, Vec]] = {}

    def since_hurt(self, body: Body | Corpse) -> float:
        if isinstance(body, Hero):
            return self.memory.since(events.HeroHit)
        return self.memory.since(events.MonsterHit, body.id)

    def pose(self, body: Body) -> tuple[str, float]:
        """An animation, and how far into it. The most urgent one wins."""
        if isinstance(body, Hero):
            attacked, head_start = self.memory.since(events.HeroAttacked), 0.0
        elif body.is_winding_up:
            return "windup", seconds(body.windup.total - body.windup.left)
        else:  # each has its own head start, so that a pack does not walk in step
            attacked = self.memory.since(events.MonsterAttacked, body.id)
            head_start = body.id * 0.13
        if attacked < ATTACK_SECONDS:
            return "attack", attacked
        if self.since_hurt(body) < FLINCH_SECONDS:
            return "flinch", self.since_hurt(body)
        is_walking = body.moved and not (self.state.inventory_open or self.state.over)
        return ("move" if is_walking else "idle"), self.memory.now + head_start

    def draw_body(self, body: Body, sheet: LoadedSheet, outline: Color | None) -> None:
        animation, time = self.pose(body)
        left, flash = body.facing.x < 0, self.since_hurt(body) < FLASH_SECONDS
        if flash and isinstance(body, Hero):  # a white shape could be anyone, so it is outlined
            flash, outline = False, palette.CREAM
        if color := outline or self.aura(body):
            sheet.draw_outline(body.position, animation, time, color, left)
        sheet.draw(body.position, animation, time, mirrored=left, solid=flash)
        if any(effect.defense > 0 for effect in running_effects(body, self.content)):
            bubble = self.media.sprites[Sheet.EFFECTS]
            bubble.draw(body.position + CHEST_HEIGHT, "shield", self.memory.now)

    def aura(self, body: Body) -> Color | None:
        """The colour of the outline that shows a running effect."""
        for effect in running_effects(body, self.content):
            if effect.fury > 0:
                return palette.ORANGE
            if effect.every:
                return palette.LIME if effect.harm else palette.PINK
            if effect.speed:
                return palette.YELLOW if effect.speed > 0 else palette.ICE
            if effect.fury < 0 or effect.defense < 0:
                return palette.ORCHID
        return None

    # The hero

    def hero_sheet(self) -> LoadedSheet:
        armor = self.state.hero.armor
        kind = self.content.armor[armor.kind] if armor else self.content.hero
        return self.media.sprites.dressed(kind.sprite, self.state.setup.colors, default_anchor=FEET)

    def draw_hero(self, outline: Color | None = None) -> None:
        hero, sheet = self.state.hero, self.hero_sheet()
        left = hero.facing.x < 0
        if self.state.killed_by:
            sheet.draw(hero.position, "die", self.memory.since(events.HeroDied), mirrored=left)
            return
        self.draw_body(hero, sheet, outline)
        self.draw_weapon(hero.position, left)

    def draw_weapon(self, feet: Vec, left: bool) -> None:
        if self.state.hero.weapon is None:
            return
        weapon = self.content.weapons[self.state.hero.weapon.kind]
        angle = RESTING_ANGLE if weapon.is_melee else 0.0
        attack = self.memory.last(events.HeroAttacked)
        progress = self.memory.since(events.HeroAttacked) / ATTACK_SECONDS
        if attack and progress < 1:
            aim = attack.direction
            angle = Vec(abs(aim.x), aim.y).angle()  # as if facing right; mirroring does the rest
            if weapon.is_melee:
                start, end = SWING_ANGLES
                angle += start + (end - start) * math.sqrt(progress)  # fast, then slowing
        side = -1 if left else 1
        hand = feet + Vec(HAND.x * side, HAND.y)
        sheet = picture(self.media, Sheet.HELD, weapon.icon)
        sheet.draw(hand, weapon.icon, mirrored=left, angle=angle * side)

    # Monsters

    def sheet_of(self, kind: str) -> LoadedSheet:
        return creature(self.media, self.content.monsters[kind].sprite)

    def body_of(self, monster: Monster) -> Rect:
        """What the mouse can point at. It is centred, so it stays put when the monster turns."""
        body = self.sheet_of(monster.kind).body()
        at = monster.position
        return Rect(at.x - body.width / 2, at.y + body.y, body.width, body.height)

    def note_shots_of(self, monster: Monster) -> None:
        """It has just attacked, so any shot that is still at its feet is its own."""
        height = -self.sheet_of(monster.kind).body().y
        face = Vec(math.copysign(FACE.x, monster.facing.x), FACE.y) * height
        for shot in self.state.floor.shots:
            if shot.hostile and shot.position.distance_to(monster.position) < JUST_FIRED:
                self.shot_origins.setdefault(shot.id, (monster.position, face))

    def height_of(self, shot: Shot, ground: Vec) -> Vec:
        """To the rules a shot has no height. We show it leave a monster's face, and then sink."""
        if shot.id not in self.shot_origins:
            return CHEST_HEIGHT
        feet, face = self.shot_origins[shot.id]
        return face.toward(CHEST_HEIGHT, min(1, feet.distance_to(ground) / SHOT_SINKS_OVER))

    def draw_monster(self, monster: Monster, is_pointed_at: bool) -> None:
        self.draw_body(monster, self.sheet_of(monster.kind), palette.RED if is_pointed_at else None)

    def draw_withdrawn(self, boss: Monster) -> None:
        """A shimmering shape, which plainly cannot be hit."""
        time = self.memory.now
        tint = palette.faded(palette.ICE, 0.45 + 0.12 * math.sin(time * 4))
        self.sheet_of(boss.kind).draw(boss.position, "idle", time, tint=tint)

    def draw_corpse(self, corpse: Corpse) -> None:
        sheet, time = self.sheet_of(corpse.kind), self.memory.since(events.MonsterDied, corpse.id)
        left, flash = corpse.facing.x < 0, self.since_hurt(corpse) < FLASH_SECONDS
        tint = palette.mixed(palette.NO_TINT, palette.MIST, 0 if flash else min(time, 1))
        sheet.draw(corpse.position, "die", time, mirrored=left, tint=tint, solid=flash)

    def draw_warning(self, monster: Monster) -> None:
        """On the ground: where an attack that is being wound up will land, and how soon."""
        if monster.aim is None:
            return
        kind, progress = self.content.monsters[monster.kind], 1 - monster.windup.share_left
        # A pale line with a dark edge shows on any floor, a red carpet included.
        color = palette.mixed(palette.AMBER, palette.CREAM, progress)
        if kind.is_melee:
            reach = kind.range + self.content.hero.radius
            paint.disc(monster.position, reach * progress, palette.faded(palette.ORANGE, 0.45))
            paint.ring(monster.position, reach + 1, palette.INK, thickness=3)
            paint.ring(monster.position, reach, color)
            return
        distance = monster.position.distance_to(monster.aim)
        for direction in lines_of_fire(monster, kind):
            for along in range(10, int(distance * progress) + 10, 7):
                dot = monster.position + direction * along
                paint.fill(Rect(dot.x - 2, dot.y - 2, 4, 4), palette.INK)
                paint.fill(Rect(dot.x - 1, dot.y - 1, 2, 2), color)

    def draw_overhead(self, monster: Monster) -> None:
        kind = self.content.monsters[monster.kind]
        top = Vec(monster.position.x, self.body_of(monster).y)
        if monster.health < kind.health and not kind.boss:
            widgets.bar(
                Rect(top.x - 9, top.y - 6, 18, 4), monster.health / kind.health, palette.RED
            )
        for number, name in enumerate(monster.buffs):
            icon = self.content.effects[name].icon
            picture(self.media, Sheet.ITEMS, icon).draw(top + Vec(17 + 12 * number, -4), icon)
        for relic in self.state.setup.relics:
            if relic.powers.warning_boon and monster.is_winding_up:  # it is holding the blow back
                self.media.sprites[hud.RELICS].draw(top - Vec(0, 15), relic.icon)
        if self.memory.since(events.MonsterWoke, monster.id) < 0.7:
            self.media.small.draw("!", top - Vec(0, 17), palette.YELLOW, CENTER, outlined=True)
