"""Health, abilities, the meter and the wizard's words. All of it keeps to the edges."""

from wickhollow.adventures.tower.rules.content import Element
from wickhollow.adventures.tower.rules.defenses import meter_is_full
from wickhollow.adventures.tower.rules.events import BroughtIn
from wickhollow.adventures.tower.rules.state import LAST_PHASE
from wickhollow.adventures.tower.view import keys
from wickhollow.adventures.tower.view.names import Sheet
from wickhollow.adventures.tower.view.show import TRANSFORMS_AT, Show
from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.ticks import ticks
from wickhollow.media import hud, paint, palette, widgets
from wickhollow.media.bindings import Action
from wickhollow.media.palette import Color
from wickhollow.media.scripts import progress
from wickhollow.media.widgets import Frame

HERO_PANEL = Rect(4, 4, 136, 55)
METER_PANEL = Rect(520, 4, 116, 31)
PORTRAIT = Vec(541, 319)
WIZARD_PANEL = Rect(114, 339, 290, hud.BOSS_HEIGHT)
BREW_PANEL = Rect(406, 339, 120, hud.BOSS_HEIGHT)
SPEECH_PANEL = Rect(76, 324, 488, 36)  # below the lowest place where a potion can lie
SPEECH_WIDTH = 346
BANNER_TOP = 150
LONGEST_LABEL = 28  # pixels
LOW_HEALTH = 0.25
TRAIL_SPEED = 0.004  # of a bar, each tick
LETTERS_A_SECOND = 60
TIP_MIDDLE, TIP_SECONDS = Vec(320, 15), 6  # in the sky, where it hides no part of the floor
ANSWERS = {
    Element.FIRE: (keys.SHIELD, "step aside, or hold up your shield"),
    Element.LIGHTNING: (keys.ABSORB, "get off the red, or absorb it"),
}
ANY_ANSWER = (keys.DASH, "get out of its way")


class Hud:
    def __init__(self, show: Show) -> None:
        self.show, self.media, self.font = show, show.media, show.media.small
        self.hero_trail, self.wizard_trail = hud.Trail(TRAIL_SPEED), hud.Trail(TRAIL_SPEED / 3)

    def hero_share(self) -> float:
        return self.show.state.hero.health / self.show.state.hero.max_health

    def update(self) -> None:
        self.hero_trail.follow(self.hero_share())
        self.wizard_trail.follow(self.show.state.wizard.health / self.show.content.wizard_health)

    def draw(self) -> None:
        self.draw_hero()
        self.draw_meter()
        self.draw_banner()
        if speech := self.show.speech():
            self.draw_speech(*speech)
        else:
            self.draw_wizard()
            hud.hero(self.media, PORTRAIT, self.show.state.setup, self.show.state.spent)

    def sign(self, name: str, at: Vec, is_ready: bool = True) -> None:
        tint = palette.NO_TINT if is_ready else palette.STONE
        self.show.sprites[Sheet.SIGNS].draw(at, name, tint=tint)

    def is_blinking(self) -> bool:
        return self.show.tick // 20 % 2 == 0

    def draw_hero(self) -> None:
        state, content, corner = self.show.state, self.show.content, HERO_PANEL.corner
        hero = state.hero
        is_low = self.hero_share() <= LOW_HEALTH and self.is_blinking()
        widgets.frame(self.media, HERO_PANEL, Frame.PLATE_LIT if is_low else Frame.PLATE)
        beat = self.show.seconds if 0 < self.hero_share() <= LOW_HEALTH else 0
        bar = Rect(7, 5, 124, 13).moved(corner)
        hud.health(self.media, bar, hero.health, hero.max_health, self.hero_trail.share, beat)

        dash = 1 - hero.dash_cooldown.share_left
        sign = "teleport" if state.phase == LAST_PHASE else "dash"
        self.draw_ability(Rect(5, 21, 126, 13), sign, keys.DASH, dash, dash == 1, palette.SILVER)
        shield = 1 - hero.shield_used / ticks(content.shield.time)
        if hero.shield_tired.is_running:
            shield = 1 - hero.shield_tired.share_left
        area, is_ready = Rect(5, 36, 126, 13), not hero.shield_tired.is_running
        self.draw_ability(area, "shield", keys.SHIELD, shield, is_ready, palette.AMBER)

    def draw_ability(
        self, area: Rect, sign: str, action: Action, share: float, is_ready: bool, color: Color
    ) -> None:
        area = area.moved(HERO_PANEL.corner)
        self.sign(sign, area.corner + Vec(6, 6), is_ready)
        self.font.draw(sign.title(), area.corner + Vec(15, 0), palette.SILVER)
        left = widgets.key_cap(self.media, self.label(action), area.corner + Vec(57, 0)) + 2
        bar = Rect(left, area.y + 3, area.right - left, 7)
        widgets.bar(bar, share, color if is_ready else palette.STONE)

    def label(self, action: Action) -> str:
        return self.font.shorten(self.media.bindings.label(action), LONGEST_LABEL)

    def draw_meter(self) -> None:
        hero, content, corner = self.show.state.hero, self.show.content, METER_PANEL.corner
        is_full = meter_is_full(hero, content)
        share, text = hero.meter / ticks(content.absorb.fill_time), "Shock absorb"
        if hero.absorbing.is_running:
            share, text = hero.absorbing.share_left, "Absorbing"
        is_on = is_full or hero.absorbing.is_running
        widgets.frame(self.media, METER_PANEL, Frame.PLATE_LIT if is_on else Frame.PLATE)
        self.sign("bolt", corner + Vec(11, 15), is_on)
        self.font.draw(text, corner + Vec(20, 3), palette.ICE if is_on else palette.MIST)
        color = palette.ICE if is_full and self.is_blinking() else palette.TEAL
        right = METER_PANEL.width - 8 - widgets.key_width(self.media, self.label(keys.ABSORB))
        widgets.key_cap(self.media, self.label(keys.ABSORB), corner + Vec(right + 2, 14))
        bar = Rect(20, 17, right - 20, 8).moved(corner)
        widgets.bar(bar, share, color if is_on else palette.DEEP)

    def draw_wizard(self) -> None:
        """His health, notched where each phase begins; and the next blue potion, brewing."""
        state, content, corner = self.show.state, self.show.content, BREW_PANEL.corner
        health, most = state.wizard.health, content.wizard_health
        trail = self.wizard_trail.share
        bar = hud.boss(self.media, WIZARD_PANEL, "Archwizard", health, most, trail)
        for number in range(2, LAST_PHASE + 1):
            x = bar.x + 1 + content.phases[number].begins_at / most * (bar.width - 2)
            for y in (bar.y - 2, bar.bottom - 1):  # clear of the numbers
                paint.fill(Rect(x, y, 1, 3), palette.CREAM)
        brews = [brew for kind, brew in state.brews.items() if content.potions[kind].wizard_damage]
        brew = min(brews, key=lambda brew: brew.left)
        widgets.frame(self.media, BREW_PANEL, Frame.PLATE)
        self.font.draw("Next", corner + Vec(7, 4), palette.ICE)
        self.show.sprites[Sheet.POTIONS].draw(corner + Vec(39, 17), "blue")
        widgets.bar(Rect(50, 6, 65, 9).moved(corner), 1 - brew.share_left, palette.SKY)

    def draw_tip(self) -> None:
        """Names an attack that has just been brought in, and says what to do about it."""
        show, news = self.show, self.show.memory.last(BroughtIn)
        if news and show.memory.since(BroughtIn) < TIP_SECONDS and not show.state.over:
            action, advice = ANSWERS.get(show.content.attacks[news.attack].element, ANY_ANSWER)
            label = self.media.bindings.label(action)
            widgets.tip(self.media, label, f"{news.attack}: {advice}", TIP_MIDDLE)

    def draw_banner(self) -> None:
        show, phase = self.show, self.show.state.phase
        age = show.since_phase_began() - (TRANSFORMS_AT if phase > 1 else 0)
        strength = progress(age, 0, 0.3) - progress(age, 2.6, 3.1)
        if strength > 0:
            name = show.content.phases[phase].title
            hud.title(self.media, BANNER_TOP, f"Phase {phase}", name, strength)

    def draw_speech(self, line: str, age: float) -> None:
        widgets.frame(self.media, SPEECH_PANEL)
        self.font.draw("Archwizard", SPEECH_PANEL.corner + Vec(12, 12), palette.PINK)
        rows = self.font.wrap(line, SPEECH_WIDTH)[:2]
        at = SPEECH_PANEL.corner + Vec(72, 18 - len(rows) * self.font.height / 2)
        letters = round(age * LETTERS_A_SECOND)
        for number, row in enumerate(rows):
            self.font.draw(row[: max(0, letters)], at + Vec(0, number * self.font.height))
            letters -= len(row)
        if self.show.state.phase == 1 and not self.show.state.over:
            middle = Vec(SPEECH_PANEL.right - 38, SPEECH_PANEL.center.y)
            widgets.key_hint(self.media, self.label(keys.NEXT_LINE), "Next", middle)
