"""The Archwizard: hovering over the battlements, and at last a giant behind them."""

import math

from wickhollow.adventures.tower.rules.arena import FINGERTIP
from wickhollow.adventures.tower.rules.content import Pattern
from wickhollow.adventures.tower.rules.events import WizardHurt
from wickhollow.adventures.tower.rules.state import LAST_PHASE
from wickhollow.adventures.tower.view.names import Sheet
from wickhollow.adventures.tower.view.show import FALLEN_AT, GIANT_RISEN_AT, TRANSFORMS_AT, Show
from wickhollow.core.geometry import Vec
from wickhollow.media import paint, palette
from wickhollow.media.light import Light
from wickhollow.media.palette import NO_TINT, faded
from wickhollow.media.scripts import progress

FLINCH_SECONDS = 0.7
WHITE_SECONDS = 0.12
TALK_SECONDS = 1.8  # of each line
HAT_SECONDS = 3
HEART = Vec(0, -44)  # from his feet
GIANT_TOP = Vec(320, 0)
GIANT_FACE = Vec(320, 56)
HIDDEN = 130  # how far down the giant must be for the tower to hide him
RESTING_HAND = Vec(186, 66)
WHERE_HE_FALLS = Vec(320, 150)
DOWN = math.pi / 2  # the way that the pictures of the hands point


class Boss:
    def __init__(self, show: Show) -> None:
        self.show = show
        self.hand = RESTING_HAND
        self.finger_angle = DOWN

    def update(self) -> None:
        """The hands glide toward their attacks. While one can hurt, it is exactly on its shot."""
        show, state = self.show, self.show.state
        smack = next((s for s in state.shots if show.pattern_of(s.attack) is Pattern.HAND), None)
        if smack:
            self.hand = self.hand.toward(smack.position, 0.25 if smack.wait.is_running else 1)
        else:
            self.hand = self.hand.toward(RESTING_HAND + Vec(0, self.bob(2) * 2), 0.12)
            if self.hand.y > 300:  # it has slid out at the bottom, and comes back from the top
                self.hand = Vec(RESTING_HAND.x, -60)
        beams = [s.line for s in state.strikes if show.pattern_of(s.attack) is Pattern.BEAM]
        aim = beams[0].end if beams and beams[0] else state.hero.position
        wanted = (aim - FINGERTIP).angle()
        self.finger_angle += (wanted - self.finger_angle) * (0.4 if beams else 0.06)

    def bob(self, delay: float = 0) -> float:
        return math.sin(self.show.seconds * 2 - delay) * 2

    def is_giant(self) -> bool:
        return self.show.guise() == LAST_PHASE

    def heart(self) -> Vec:
        return GIANT_FACE if self.is_giant() else self.show.state.wizard.position + HEART

    def pose(self) -> str:
        show, speech = self.show, self.show.speech()
        is_changing = show.guise() != show.state.phase
        if show.state.won or is_changing or show.memory.since(WizardHurt) < FLINCH_SECONDS:
            return "flinch"
        if show.state.over or (speech and speech[1] < TALK_SECONDS):
            return "talk"
        is_showing_off = show.state.phase > 1 and show.since_phase_began() < GIANT_RISEN_AT
        return "cast" if show.state.wizard.casting.is_running or is_showing_off else "idle"

    def sunk(self) -> float:
        """From 0, with the giant at his full height, to 1, with none of him in sight."""
        rising = progress(self.show.since_phase_began(), TRANSFORMS_AT, GIANT_RISEN_AT)
        falling = progress(self.show.since_victory(), 1.2, FALLEN_AT - 0.3)
        return max((1 - rising) ** 2, falling**2)

    def tremble(self) -> Vec:
        return Vec(self.show.tick // 2 % 2 * 2 - 1, 0) if self.pose() == "flinch" else Vec()

    def draw_giant(self) -> None:
        """He is drawn before the roof, which hides all but his head and shoulders."""
        show, sunk = self.show, self.sunk()
        if not self.is_giant() or sunk == 1:
            return
        top = GIANT_TOP + Vec(0, sunk * HIDDEN) + self.tremble()
        show.sprites[Sheet.GIANT_BODY].draw(top + Vec(0, self.bob(0.8) / 2 + sunk * 40))
        head = top + Vec(show.state.hero.position.x / 40 - 8, self.bob() - 2)
        self.draw_flashing(Sheet.GIANT_HEAD, head)
        eyes = [Light(head + Vec(x, 44), 26, palette.AMBER, 0.5) for x in (-20, 20)]
        show.media.lighting.glow(eyes)

    def draw_hands(self) -> None:
        show, sunk = self.show, self.sunk()
        if not self.is_giant() or sunk == 1:
            return
        lift, tint = Vec(0, -sunk * 150) + self.tremble(), faded(NO_TINT, 2 - sunk * 2)
        is_smacking = any(show.pattern_of(s.attack) is Pattern.HAND for s in show.state.shots)
        pose = "smack" if is_smacking else "idle"
        if is_smacking:
            show.sprites[Sheet.GIANT_HAND].draw_outline(self.hand, pose, 0, palette.YELLOW)
        show.sprites[Sheet.GIANT_HAND].draw(self.hand + lift, pose, show.seconds, tint=tint)
        angle = self.finger_angle - DOWN
        show.sprites[Sheet.GIANT_FINGER].draw(FINGERTIP + lift, angle=angle, tint=tint)

    def draw_wizard(self) -> None:
        show = self.show
        if show.since_victory() >= FALLEN_AT:
            fall = 1 - progress(show.since_victory(), FALLEN_AT, FALLEN_AT + 0.6) ** 2
            paint.ground_shadow(WHERE_HE_FALLS, 18 - fall * 10)
            show.sprites[Sheet.THIEF].draw(
                WHERE_HE_FALLS - Vec(0, fall * 160), "humbled", show.seconds
            )
        elif not self.is_giant():
            feet = show.state.wizard.position + Vec(0, self.bob()) + self.tremble()
            aura = palette.SKY if show.guise() == 1 else palette.ORCHID
            show.media.lighting.glow([Light(feet + HEART, 52, aura, 0.4)])
            self.draw_flashing(Sheet.THIEF if show.guise() == 1 else Sheet.CROWNED, feet)

    def draw_hat(self) -> None:
        """It blows off as he is crowned, and tumbles away over the edge."""
        age = self.show.since_phase_began() - TRANSFORMS_AT
        if self.show.state.phase == 2 and 0 <= age < HAT_SECONDS:
            flight = Vec(age * -130, age * (age * 26 - 30) - 76)
            at = self.show.state.wizard.position + flight
            self.show.sprites[Sheet.HAT].draw(at, angle=age * -4)

    def draw_flashing(self, name: Sheet, at: Vec) -> None:
        """He turns white when he is hurt, and slowly whiter as he is about to transform."""
        show, sheet = self.show, self.show.sprites[name]
        sheet.draw(at, self.pose(), show.seconds)
        white = float(show.memory.since(WizardHurt) < WHITE_SECONDS)
        if show.guise() != show.state.phase:
            white = max(white, progress(show.since_phase_began(), 0.5, TRANSFORMS_AT))
        if white:
            sheet.draw(at, self.pose(), show.seconds, tint=faded(palette.CREAM, white), solid=True)
