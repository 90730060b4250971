"""Draws the hero and the monsters, each in the pose that fits what it is doing."""

import math

from wickhollow.adventures.crawl.rules.content import Content
from wickhollow.adventures.crawl.rules.shots import lines_of_fire
from wickhollow.adventures.crawl.rules.state import Corpse, Monster, State
from wickhollow.adventures.crawl.view.memory import HERO, Memory, Moment
from wickhollow.adventures.crawl.view.names import Sheet, creature, picture
from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.ticks import seconds
from wickhollow.media import paint, palette, widgets
from wickhollow.media.sprites import Sheet as LoadedSheet
from wickhollow.media.stage import Media
from wickhollow.media.text import CENTER

CHEST_HEIGHT = Vec(0, -9)  # from the feet; blows land and shots fly at this height
FACE = Vec(0.12, -0.65)  # from the feet, in shares of a monster's height
JUST_FIRED = 8  # pixels
HAND = Vec(4, -8)
FLASH_SECONDS = 0.1
FLINCH_SECONDS = 0.2
ATTACK_SECONDS = 0.22
RESTING_ANGLE = -1.0  # of a held blade, in radians; 0 points forward
SWING_ANGLES = (-1.9, 1.2)


class Creatures:
    def __init__(self, state: State, content: Content, media: Media, memory: Memory) -> None:
        self.state, self.content, self.media, self.memory = state, content, media, memory

    def pose(self, id: int, moved: bool) -> tuple[str, float]:
        """An animation, and how far into it. The most urgent one wins."""
        attacked, hurt = self.memory.since(Moment.ATTACKED, id), self.memory.since(Moment.HURT, id)
        if attacked < ATTACK_SECONDS:
            return "attack", attacked
        if hurt < FLINCH_SECONDS:
            return "flinch", hurt
        return ("move" if moved else "idle"), self.memory.seconds + abs(id) * 0.13

    def is_flashing(self, id: int) -> bool:
        return self.memory.since(Moment.HURT, id) < FLASH_SECONDS

    # The hero

    def hero_sheet(self) -> LoadedSheet:
        armor = self.state.hero.armor
        kind = self.content.armor[armor.kind] if armor else self.content.hero
        return creature(self.media, kind.sprite)

    def draw_hero(self) -> None:
        hero, sheet = self.state.hero, self.hero_sheet()
        left = hero.facing.x < 0
        if self.state.killed_by:
            sheet.draw(hero.position, "die", self.memory.since(Moment.DIED), mirrored=left)
            return
        is_walking = hero.moved and not (self.state.inventory_open or self.state.won)
        animation, time = self.pose(HERO, is_walking)
        if any(self.content.usables[kind].fury for kind in hero.buffs):
            sheet.draw_outline(hero.position, animation, time, palette.ORANGE, left)
        sheet.draw(hero.position, animation, time, mirrored=left, solid=self.is_flashing(HERO))
        self.draw_weapon(hero.position, left)
        if any(self.content.usables[kind].defense for kind in hero.buffs):
            bubble = self.media.sprites[Sheet.EFFECTS]
            bubble.draw(hero.position + CHEST_HEIGHT, "shield", self.memory.seconds)

    def draw_weapon(self, feet: Vec, left: bool) -> None:
        if self.state.hero.weapon is None:
            return
        weapon = self.content.weapons[self.state.hero.weapon.kind]
        is_melee = weapon.is_melee
        angle = RESTING_ANGLE if is_melee else 0.0
        progress = self.memory.since(Moment.ATTACKED) / ATTACK_SECONDS
        if progress < 1:
            aim = self.memory.attack_direction
            angle = Vec(abs(aim.x), aim.y).angle()  # as if facing right; mirroring does the rest
            if is_melee:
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
                self.memory.shot_origins.setdefault(shot.id, (monster.position, face))

    def draw_monster(self, monster: Monster, is_pointed_at: bool) -> None:
        sheet, left = self.sheet_of(monster.kind), monster.facing.x < 0
        if monster.is_winding_up:
            animation, time = "windup", seconds(monster.windup.total - monster.windup.left)
        else:
            is_walking = monster.moved and not (self.state.inventory_open or self.state.over)
            animation, time = self.pose(monster.id, is_walking)
        if is_pointed_at:
            sheet.draw_outline(monster.position, animation, time, palette.RED, left)
        flash = self.is_flashing(monster.id)
        sheet.draw(monster.position, animation, time, mirrored=left, solid=flash)

    def draw_corpse(self, corpse: Corpse) -> None:
        sheet, time = self.sheet_of(corpse.kind), self.memory.since(Moment.DIED, corpse.id)
        left, flash = corpse.facing.x < 0, self.is_flashing(corpse.id)
        tint = (
            palette.NO_TINT if flash else palette.mixed(palette.NO_TINT, palette.MIST, min(time, 1))
        )
        sheet.draw(corpse.position, "die", time, mirrored=left, tint=tint, solid=flash)

    def draw_warning(self, monster: Monster) -> None:
        """On the ground: where an attack that is being wound up will land, and how soon."""
        if monster.aim is None:
            return
        kind, progress = self.content.monsters[monster.kind], 1 - monster.windup.share_left
        color = palette.faded(palette.RED, 0.4 + 0.6 * progress)
        if kind.is_melee:
            reach = kind.range + self.content.hero.radius
            paint.disc(monster.position, reach * progress, palette.faded(palette.RED, 0.25))
            paint.ring(monster.position, reach, color)
            return
        distance = monster.position.distance_to(monster.aim)
        for direction in lines_of_fire(monster, kind):
            for along in range(10, int(distance * progress) + 10, 7):
                dot = monster.position + direction * along
                paint.fill(Rect(dot.x - 1, dot.y - 1, 2, 2), color)

    def draw_overhead(self, monster: Monster) -> None:
        kind = self.content.monsters[monster.kind]
        top = Vec(monster.position.x, self.body_of(monster).y)
        if monster.health < kind.health and not kind.boss:
            widgets.bar(
                Rect(top.x - 9, top.y - 6, 18, 4), monster.health / kind.health, palette.RED
            )
        if self.memory.since(Moment.WOKE, monster.id) < 0.7:
            self.media.small.draw("!", top - Vec(0, 17), palette.YELLOW, CENTER, outlined=True)
