"""A fight, staged across the board."""

import math

from wickhollow.adventures.squirrel.rules import events as ev
from wickhollow.adventures.squirrel.rules.content import Content, Stat
from wickhollow.adventures.squirrel.rules.master import counted
from wickhollow.adventures.squirrel.rules.players import stat_of
from wickhollow.adventures.squirrel.rules.state import Fight, State
from wickhollow.adventures.squirrel.view import names
from wickhollow.adventures.squirrel.view.actors import Actor, hero_actor
from wickhollow.adventures.squirrel.view.names import ARENA, ARENA_BAR, BOARD, Icon, Sheet, Sound
from wickhollow.adventures.squirrel.view.outfits import outfits
from wickhollow.adventures.squirrel.view.tray import Die
from wickhollow.adventures.squirrel.view.weather import drift
from wickhollow.core.geometry import Rect, Vec, heading
from wickhollow.media import hud, paint, palette, widgets
from wickhollow.media.effects import Effects
from wickhollow.media.palette import Color, faded
from wickhollow.media.scripts import Script, gradually, slowing, wait
from wickhollow.media.stage import Media
from wickhollow.media.text import RIGHT
from wickhollow.media.widgets import Frame

FLOOR = ARENA.y + 170
HERO_HOME, ENEMY_HOME, CAGE_HOME = Vec(140, FLOOR), Vec(315, FLOOR), Vec(422, FLOOR - 16)
HERO_PLATE, ENEMY_PLATE = Rect(8, ARENA.y + 7, 150, 33), Rect(322, ARENA.y + 7, 150, 33)
WHOLE = Rect(ARENA.x, ARENA.y, ARENA.width, ARENA_BAR.bottom - ARENA.y)
LUNGE = 122  # pixels
HEAVY_BLOW = 8  # this much damage shakes the stage harder
TRAIL_SPEED = 0.006
SPARKS = [palette.CREAM, palette.YELLOW, palette.AMBER]


class Arena:
    def __init__(self, fight: Fight, shown: State, content: Content, media: Media) -> None:
        self.fight, self.shown, self.content, self.media = fight, shown, content, media
        self.kind = content.enemies[fight.enemy]
        self.look = content.area_at(shown.player.space).look
        self.is_last_fight = shown.player.space == content.board.princess
        self.hero = hero_actor(shown.turn, shown, HERO_HOME, content, media)
        self.enemy = Actor(self.kind.sprite, ENEMY_HOME, mirrored=True)
        self.die = Die(media, HERO_HOME + Vec(10, 0), Vec(208, FLOOR + 7), toss=70)
        self.effects = Effects(media)
        self.caption = ""
        self.openness = 1.0  # the arena opens like a shutter, from 0 to 1
        self.most_health = stat_of(shown.player, Stat.HEALTH, content)
        self.hero_trail, self.enemy_trail = hud.Trail(TRAIL_SPEED), hud.Trail(TRAIL_SPEED)
        for _ in range(40):
            drift(self.effects, self.look, ARENA, size=2)

    def open(self) -> Script:
        self.enemy.offset = Vec(220, 0)
        for share in gradually(0.3):
            self.openness = slowing(share)
            yield
        yield from self.enemy.run(0, 0.55, hops=2, height=34)
        self.enemy.pose, self.caption = "attack", f"{self.fight.enemy}!"
        self.media.audio.play(Sound.ROAR if self.is_last_fight else Sound.CHATTER, pitch=self.voice)
        self.effects.shake(6 if self.is_last_fight else 2)
        yield from wait(1.2 if self.is_last_fight else 0.55)
        self.enemy.pose, self.caption = "idle", ""

    @property
    def voice(self) -> float:
        """The tougher the squirrel, the deeper."""
        return 1 if self.is_last_fight else max(0.6, 1.15 - self.kind.health / 100)

    def close(self) -> Script:
        for share in gradually(0.25):
            self.openness = 1 - share
            yield

    def strike(self, blow: ev.Struck) -> Script:
        self.hero.pose, self.caption = "windup", ""
        yield from self.die.throw(blow.roll)
        total = blow.attack + blow.roll
        self.caption = f"{blow.attack} + {blow.roll} = {total}" if blow.roll else "A sure blow!"
        yield from wait(0.2)
        if blow.damage < total:
            yield from wait(0.3)
            self.caption = f"Armour: at most {self.kind.most_per_pip} × {blow.roll} = {blow.damage}"
            yield from wait(0.3)
        yield from self.lunge(self.hero)
        self.fight.health = blow.enemy_health
        yield from self.land(self.hero, self.enemy, blow.damage, Sound.HIT)

    def bite(self, blow: ev.Bitten) -> Script:
        self.enemy.pose = "windup"
        yield from self.enemy.run(-10, 0.3)
        yield from self.lunge(self.enemy)
        self.shown.player.health = blow.health
        yield from self.land(self.enemy, self.hero, blow.damage, Sound.BITE)

    def lunge(self, actor: Actor) -> Script:
        self.media.audio.play(Sound.SWING)
        yield from actor.run(LUNGE, 0.14, hops=1)
        actor.pose = "attack"

    def land(self, striker: Actor, target: Actor, damage: int, sound: Sound) -> Script:
        self.media.audio.play(sound)
        self.effects.play(Sheet.SLASH, "idle", target.chest, mirrored=striker.mirrored)
        self.effects.burst(target.chest, SPARKS, 18, speed=3)
        color = palette.RED if target is self.hero else palette.YELLOW
        self.effects.say(f"−{damage}", target.chest - Vec(0, 34), color, large=True)
        self.effects.shake(4 if damage >= HEAVY_BLOW else 2)
        yield from target.reel()
        striker.pose = "idle"
        yield from striker.run(0, 0.22, hops=1, height=12)
        if self.fight.health and self.shown.player.health:
            target.pose = "idle"
            yield from target.run(0, 0.12)

    def flee(self, attempt: ev.TriedToFlee) -> Script:
        self.caption = f"Needs {attempt.needed} or more"
        yield from self.die.throw(attempt.roll)
        got_away = attempt.roll >= attempt.needed
        self.caption = "Got away!" if got_away else "Caught!"
        yield from wait(0.4)
        if got_away:
            self.media.audio.play(Sound.FLEE)
            yield from self.hero.run(-200, 0.6, hops=4)

    def win(self, prize: ev.FightWon) -> Script:
        self.enemy.pose = "die"
        yield from wait(1.2 if self.is_last_fight else 0.45)
        self.enemy.is_gone, self.hero.pose = True, "cheer"
        self.media.audio.play(Sound.POOF)
        self.effects.play(Sheet.POOF, "idle", self.enemy.chest)
        self.effects.burst(self.enemy.chest, SPARKS, 40, speed=4)
        self.caption = f"+{counted(prize.points, 'point')}" if prize.points else "Victory!"
        yield from self.hero.run(0, 0.9, hops=2)

    def lose(self) -> Script:
        self.hero.pose, self.caption = "die", "Knocked out!"
        self.media.audio.play(Sound.KNOCKOUT)
        yield from self.enemy.run(0, 1.5, hops=4)

    def update(self) -> None:
        self.hero_trail.follow(self.shown.player.health / self.most_health)
        self.enemy_trail.follow(self.fight.health / self.kind.health)
        if len(self.effects.sparks) < 40:
            drift(self.effects, self.look, ARENA, size=2)
        self.effects.update()

    def window(self) -> Rect:
        height = int(WHOLE.height * self.openness)
        return Rect(0, WHOLE.center.y - height // 2, WHOLE.width, height)

    def uncovered(self) -> list[Rect]:
        """The strips of the board that still show, above and below the fight."""
        window = self.window()
        below = Rect(0, window.bottom, BOARD.width, BOARD.bottom - window.bottom)
        return [Rect(0, 0, BOARD.width, window.y), below]

    def draw(self, seconds: float) -> None:
        window = self.window()
        for strip in self.uncovered():
            paint.fill(strip, faded(palette.INK, 0.6 * self.openness))
        with paint.clipped(window):
            self.media.sprites[names.stage_picture(self.look)].draw(ARENA.corner)
            with paint.shifted(self.effects.shake_offset):
                self.draw_cast(seconds)
            self.draw_plates()
            widgets.frame(self.media, ARENA_BAR, Frame.PLATE)
            if self.caption:
                self.draw_caption()
        for y in (window.y - 1, window.bottom):
            paint.fill(Rect(0, y, WHOLE.width, 1), palette.TAN)

    def draw_caption(self) -> None:
        width = self.media.large.width(self.caption) + 20
        band = Rect(ARENA.center.x - width // 2, ARENA.y + 44, width, 26)
        paint.fill(band, faded(palette.INK, 0.65))
        self.media.large.draw_centered(self.caption, band)

    def draw_cast(self, seconds: float) -> None:
        sprites = self.media.sprites
        if self.is_last_fight:
            pose = "cheer" if self.enemy.is_gone else "idle"
            sprites[Sheet.PRINCESS].draw(CAGE_HOME - Vec(8, 2), pose, seconds, mirrored=True)
            sprites[Sheet.CAGE].draw(CAGE_HOME, "shut")
        for actor in sorted((self.enemy, self.hero), key=lambda actor: actor.pose == "attack"):
            actor.draw(self.media, seconds)
            if actor.pose == "die" and not actor.is_gone:
                self.draw_stars(actor, seconds)
        self.die.draw()
        self.effects.draw()

    def draw_stars(self, actor: Actor, seconds: float) -> None:
        middle = actor.chest + (Vec(-12, -2) if actor is self.hero else Vec(0, -30))
        for number in range(3):
            way = heading(seconds * 6 + number * math.tau / 3)
            self.media.sprites[Sheet.ICONS].draw(middle + Vec(way.x * 15, way.y * 4), Icon.STAR)

    def draw_plates(self) -> None:
        player, kind = self.shown.player, self.kind
        attack = stat_of(player, Stat.ATTACK, self.content)
        color = outfits(self.shown.setup)[self.shown.turn].color
        bar = self.draw_plate(HERO_PLATE, player.name, attack, color)
        hud.health(self.media, bar, player.health, self.most_health, self.hero_trail.share)
        bar = self.draw_plate(ENEMY_PLATE, self.fight.enemy, kind.attack, palette.CREAM)
        health, trail = self.fight.health, self.enemy_trail.share
        hud.meter(self.media, bar, health, kind.health, hud.FOE_COLOR, trail)

    def draw_plate(self, plate: Rect, name: str, attack: int, color: Color) -> Rect:
        """Returns the place for its health bar."""
        font = self.media.small
        widgets.frame(self.media, plate, Frame.PLATE)
        font.draw(font.shorten(name, 106), plate.corner + Vec(7, 3), color)
        font.draw(str(attack), Vec(plate.right - 7, plate.y + 3), align=RIGHT)
        beside = Vec(plate.right - 14 - font.width(str(attack)), plate.y + 10)
        self.media.sprites[Sheet.ICONS].draw(beside, Stat.ATTACK.value)
        return Rect(plate.x + 6, plate.y + 17, plate.width - 12, 11)
