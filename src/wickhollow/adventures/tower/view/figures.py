"""What stands on the floor: the hero and the potions."""

import math

from wickhollow.adventures.tower.rules.content import Look
from wickhollow.adventures.tower.rules.events import FightEnded, HeroHurt
from wickhollow.adventures.tower.rules.state import CHEST, Potion
from wickhollow.adventures.tower.view import keys
from wickhollow.adventures.tower.view.names import Sheet
from wickhollow.adventures.tower.view.show import FALLEN_AT, Show
from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.ticks import ticks
from wickhollow.media import paint, palette, widgets
from wickhollow.media.light import Light, flicker
from wickhollow.media.palette import NO_TINT, faded

BLINKS_FOR = ticks(2.5)  # before a potion vanishes
FLINCH_SECONDS = 0.2
WHITE_SECONDS = 0.08
GHOSTS = 3  # fading copies behind a dash
GLOWS = {
    Look.RED: palette.RED,
    Look.ORANGE: palette.WOOD,
    Look.YELLOW: palette.YELLOW,
    Look.BLUE: palette.CREAM,  # starlight, since a blue glow would look like a fireball's
}


class Figures:
    def __init__(self, show: Show) -> None:
        self.show = show
        self.hero_sheet = show.sprites.dressed(Sheet.HERO, show.state.setup.colors)
        self.faces_left = False

    def update(self) -> None:
        if abs(self.show.state.hero.facing.x) > 0.1:
            self.faces_left = self.show.state.hero.facing.x < 0

    def draw(self) -> None:
        """The hero is drawn last, and outlined: you must always know where you are."""
        show, hero = self.show, self.show.state.hero
        lights = []
        for potion in show.state.potions:
            color = GLOWS[show.content.potions[potion.kind].look]
            lights.append(Light(potion.position + CHEST, 30, color, 0.45))
        if hero.health:
            warmth = 0.36 * flicker(show.seconds, Vec())
            lights.append(Light(hero.position + CHEST * 0.5, 44, palette.AMBER, warmth))
        show.media.lighting.glow(lights)
        for potion in show.state.potions:
            self.draw_potion(potion)
            if potion.in_bubble:
                self.draw_bubble(potion.position)
        self.draw_hero()

    def draw_potion(self, potion: Potion) -> None:
        show, at = self.show, potion.position
        kind = show.content.potions[potion.kind]
        if kind.wizard_damage:  # a beam of light and a ring of stars point it out
            for half, strength in ((8, 0.25), (3, 0.4)):
                beam = Rect(at.x - half, at.y - 70, half * 2, 68)
                paint.gradient(beam, faded(palette.AMBER, 0), faded(palette.YELLOW, strength))
            show.sprites[Sheet.WARDS].draw(at, "halo", show.seconds)
        paint.ground_shadow(at, 6)
        left = potion.ticks_left.left
        age = ticks(kind.lasts) - left
        drop, bob = max(0, 12 - age) ** 2 / 4, math.sin(show.seconds * 4 + at.x) * 1.5
        is_dim = left < BLINKS_FOR and left // 10 % 2
        tint = faded(NO_TINT, 0.35) if is_dim else NO_TINT
        at -= Vec(0, drop + 2 + bob)
        show.sprites[Sheet.POTIONS].draw(at, kind.look.value, show.seconds, tint=tint)

    def draw_bubble(self, at: Vec) -> None:
        media = self.show.media
        media.sprites[Sheet.WARDS].draw(at, "bubble", self.show.seconds)
        widgets.key_hint(media, media.bindings.label(keys.DASH), "Dash", at + Vec(0, -38))

    def pose(self) -> tuple[str, float]:
        show, hero = self.show, self.show.state.hero
        is_walking = hero.steering != Vec() and not show.state.over
        if not hero.health:
            return "die", min(10, show.memory.since(FightEnded))
        if show.state.won:
            return "cheer" if show.since_victory() > FALLEN_AT else "idle", show.seconds
        if hero.dashing.is_running:
            return "dash", 0
        if show.memory.since(HeroHurt) < FLINCH_SECONDS:
            return "flinch", show.memory.since(HeroHurt)
        if hero.shielding:
            return "guard_move" if is_walking else "guard", show.seconds
        return "move" if is_walking else "idle", show.seconds

    def draw_hero(self) -> None:
        show, hero = self.show, self.show.state.hero
        sheet, feet, left = self.hero_sheet, hero.position, self.faces_left
        pose, age = self.pose()
        paint.ground_shadow(feet, 7)
        if show.state.over:
            sheet.draw(feet, pose, age, mirrored=left)
            return
        if hero.dashing.is_running:
            gone = hero.dashing.total - hero.dashing.left
            for number in range(1, min(GHOSTS, gone // 2) + 1):
                at, tint = feet - hero.facing * (11 * number), faded(palette.ICE, 0.6 / number)
                sheet.draw(at, pose, mirrored=left, tint=tint, solid=True)
        is_white = show.memory.since(HeroHurt) < WHITE_SECONDS
        tint = palette.RED if hero.safe.left // 5 % 2 and not is_white else NO_TINT
        if not hero.safe.is_running:
            sheet.draw_outline(feet, pose, age, faded(palette.SAND, 0.55), left)
        sheet.draw(feet, pose, age, mirrored=left, tint=tint, solid=is_white)
        self.draw_wards()

    def draw_wards(self) -> None:
        """The shield and shock absorb. Each has a small bar, so you need not look away."""
        show, hero = self.show, self.show.state.hero
        wards, gauge = show.sprites[Sheet.WARDS], Rect(-10, 7, 20, 4).moved(hero.position)
        if hero.shielding:
            paint.disc(hero.position + Vec(0, -11), 15, faded(palette.AMBER, 0.2))
            wards.draw(hero.position, "shield", show.seconds)
            strength = 1 - hero.shield_used / ticks(show.content.shield.time)
            widgets.bar(gauge, strength, palette.AMBER)
            gauge = gauge.moved(Vec(0, 3))
        if hero.absorbing.is_running:
            wards.draw(hero.position, "absorb", show.seconds)
            widgets.bar(gauge, hero.absorbing.share_left, palette.TEAL)
