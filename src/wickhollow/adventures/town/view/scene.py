"""What is on screen now. It lags behind the state, until the events have all been acted out."""

from dataclasses import dataclass

from wickhollow.adventures.town.rules.content import Content
from wickhollow.adventures.town.rules.hero import relics
from wickhollow.adventures.town.rules.state import Place, State
from wickhollow.adventures.town.view.actor import Actor
from wickhollow.adventures.town.view.lair import HERO_SPOT, TRAIL_SPEED, Lair
from wickhollow.adventures.town.view.names import Sound, Tune
from wickhollow.adventures.town.view.square import GATE_MOUTH, MIDDLE, Square
from wickhollow.core.geometry import Vec
from wickhollow.core.ticks import ticks
from wickhollow.media.effects import Effects
from wickhollow.media.hud import Trail
from wickhollow.media.palette import CREAM, Color
from wickhollow.media.scripts import Script, gradually
from wickhollow.media.stage import Media

BEFORE_THE_GATE = GATE_MOUTH + Vec(-6, 30)
STEP_EVERY = ticks(0.25)
TALKING_TICKS = ticks(1.5)
READING_TICKS = ticks(10)


@dataclass
class Speech:
    speaker: Actor
    text: str
    age: int = 0


@dataclass
class Caption:
    heading: str
    text: str = ""
    color: Color = CREAM
    age: int = 0


class Scene:
    def __init__(self, state: State, content: Content, media: Media) -> None:
        self.state, self.content, self.media = state, content, media
        self.effects = Effects(media)
        self.hero = Actor("", BEFORE_THE_GATE if state.place is Place.GATE else MIDDLE)
        self.show_hero()
        self.square = Square(media, self.hero)
        self.lair: Lair | None = None

        self.draughts = state.draughts
        self.relics = list(relics(state, content))

        self.speech: Speech | None = None
        self.caption: Caption | None = None
        self.log: list[tuple[str, Color]] = []  # the blows of this fight
        self.inspected = ""  # the name of the hero or boss whose sheet is open
        self.listener: Actor | None = None  # whom the player has clicked on, to chat
        self.darkness = 0.0

        if state.place is Place.LAIR:
            self.show_lair(state.boss)
        else:
            media.audio.play_tune(Tune.SQUARE)

    def show_hero(self) -> None:
        self.hero_class = self.content.classes[self.state.hero.name]
        self.hit_points = self.state.hero.hit_points
        self.trail = Trail(TRAIL_SPEED / self.hero_class.hit_points)
        self.hero.sheet, self.hero.height = self.hero_class.look.sprite, self.hero_class.look.height
        self.hero.opacity = 0 if self.state.place is Place.ARRIVAL else 1

    def show_lair(self, name: str) -> None:
        boss = self.content.bosses[name]
        self.lair = Lair(self.media, self.hero, name, boss)
        self.media.sprites[boss.look.sprite].silhouette()  # its white flash, ready for the fight
        self.hero.feet, self.hero.faces_left, self.hero.opacity = HERO_SPOT, False, 1
        self.effects = Effects(self.media)
        self.media.audio.play_tune(boss.dungeon.tune)

    def show_square(self) -> None:
        self.lair = self.caption = None
        self.log.clear()
        self.effects = Effects(self.media)
        self.media.audio.play_tune(Tune.SQUARE)

    def aftermaths(self) -> list[str]:
        """The pictures of how the square has changed. The first boss's is drawn on top."""
        beaten = [boss for name, boss in self.content.bosses.items() if name in self.state.beaten]
        return [boss.dungeon.aftermath for boss in reversed(beaten) if boss.dungeon.aftermath]

    def fade_to(self, darkness: float) -> Script:
        start = self.darkness
        for share in gradually(0.25):
            self.darkness = start + (darkness - start) * share
            yield

    def hush(self) -> None:
        """Ends any speech, and lets the townsfolk stroll on."""
        for person in self.square.standing_still:
            person.play("idle")
        self.square.standing_still = []
        self.speech = None

    def update(self) -> None:
        (self.lair or self.square).update(self.effects)
        self.hero.update()
        self.effects.update()
        self.trail.follow(self.hit_points / self.hero_class.hit_points)
        self.age_words()
        if self.hero.animation == "move" and self.hero.age % STEP_EVERY == 1:
            self.media.audio.play(Sound.STEP)

    def age_words(self) -> None:
        if self.speech:
            self.speech.age += 1
            if self.speech.age == TALKING_TICKS:
                self.speech.speaker.play("idle")
            if self.speech.age > READING_TICKS:
                self.hush()
        if self.caption:
            self.caption.age += 1
            if self.caption.age > READING_TICKS:
                self.caption = None
