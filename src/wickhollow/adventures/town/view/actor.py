"""Someone on stage, and the scripts that move them. media/scripts.py says what a script is."""

from dataclasses import dataclass, field

from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.ticks import Timer, seconds
from wickhollow.media import paint, palette
from wickhollow.media.palette import faded
from wickhollow.media.scripts import Script, gradually
from wickhollow.media.stage import Media

HERO_PACE = 2.6  # pixels a tick


@dataclass(eq=False)
class Actor:
    sheet: str
    feet: Vec
    height: int = 42
    faces_left: bool = False
    animation: str = "idle"
    age: int = 0  # ticks since the animation began
    flash: Timer = field(default_factory=Timer)  # while it runs, the actor is white from a blow
    opacity: float = 1
    leap: float = 0  # how far above its shadow it is

    @property
    def head(self) -> Vec:
        return self.feet - Vec(0, self.height)

    @property
    def chest(self) -> Vec:
        return self.feet - Vec(0, self.height * 0.55)

    @property
    def area(self) -> Rect:
        width = self.height * 0.7
        return Rect(self.feet.x - width / 2, self.head.y, width, self.height)

    def play(self, animation: str) -> None:
        if animation != self.animation:
            self.animation, self.age = animation, 0

    def face(self, point: Vec) -> None:
        if point.x != self.feet.x:
            self.faces_left = point.x < self.feet.x

    def walk_to(self, goal: Vec, pace: float = HERO_PACE) -> Script:
        self.face(goal)
        while self.feet.distance_to(goal) > pace:
            self.play("move")
            self.feet += (goal - self.feet).direction() * pace
            yield
        self.feet = goal
        self.play("idle")

    def slide_to(self, goal: Vec, duration: float, opacity: float = 1, leap: float = 0) -> Script:
        """Moves, fades and rises, without turning or changing the animation."""
        start, start_opacity, start_leap = self.feet, self.opacity, self.leap
        for share in gradually(duration):
            self.feet = start.toward(goal, share)
            self.opacity = start_opacity + (opacity - start_opacity) * share
            self.leap = start_leap + (leap - start_leap) * share
            yield

    def update(self) -> None:
        self.age += 1
        self.flash.tick()

    def draw(self, media: Media, is_picked: bool = False) -> None:
        sheet, time = media.sprites[self.sheet], seconds(self.age)
        if self.opacity > 0.5:
            paint.oval(self.feet, self.height * 0.28, min(7, self.height * 0.1), paint.SHADOW)
        at = self.feet - Vec(0, self.leap)
        if is_picked:
            sheet.draw_outline(at, self.animation, time, palette.YELLOW, self.faces_left)
        tint = faded(palette.NO_TINT, self.opacity)
        sheet.draw(at, self.animation, time, mirrored=self.faces_left, tint=tint)
        if self.flash.is_running and media.settings.flashes:
            white = faded(palette.CREAM, 0.7)
            sheet.draw(at, self.animation, time, mirrored=self.faces_left, tint=white, solid=True)
