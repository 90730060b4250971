"""What is on screen now. It lags behind the state, until the events have all been acted out."""

from dataclasses import dataclass

from wickhollow.adventures.town.rules.content import Content
from wickhollow.adventures.town.rules.state import Place, State
from wickhollow.adventures.town.view.actor import Actor, Script, gradually
from wickhollow.adventures.town.view.lair import HERO_SPOT, Lair
from wickhollow.adventures.town.view.names import Tune
from wickhollow.adventures.town.view.square import GATE_MOUTH, MIDDLE, Square
from wickhollow.core.geometry import Vec
from wickhollow.media.effects import Effects
from wickhollow.media.palette import CREAM, Color
from wickhollow.media.stage import Media

BEFORE_THE_GATE = GATE_MOUTH + Vec(-6, 30)
TRAIL_SPEED = 0.4  # hit points a tick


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


@dataclass
class Meter:
    """Hit points on a bar. The trail sinks after them, to show the size of a blow."""

    value: int = 0
    trail: float = 0

    def update(self) -> None:
        self.trail = max(self.value, self.trail - TRAIL_SPEED)


class Scene:
    def __init__(self, state: State, content: Content, media: Media) -> None:
        self.state, self.content, self.media = state, content, media
        self.effects = Effects(media)
        self.hero = Actor("", BEFORE_THE_GATE if state.place is Place.GATE else MIDDLE)
        self.dress_hero()
        self.square = Square(media, self.hero)
        self.lair: Lair | None = None

        self.hit_points = Meter(state.hero.hit_points)
        self.boss_hit_points = Meter()
        self.draughts = state.draughts
        self.relics = [content.bosses[boss].dungeon.relic for boss in state.relics]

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

    def dress_hero(self) -> None:
        look = self.content.classes[self.state.hero.name].look
        self.hero.sheet, self.hero.height = look.sprite, look.height
        self.hero.opacity = 0 if self.state.place is Place.ARRIVAL else 1

    def show_lair(self, name: str) -> None:
        boss = self.content.bosses[name]
        self.lair = Lair(self.media, self.hero, name, boss)
        self.media.sprites[boss.look.sprite].silhouette()  # made now, or the first blow stutters
        self.boss_hit_points = Meter(boss.hit_points)
        self.hero.feet, self.hero.faces_left, self.hero.opacity = HERO_SPOT, False, 1
        self.effects = Effects(self.media)
        self.media.audio.play_tune(boss.dungeon.tune)

    def show_square(self) -> None:
        self.lair = self.caption = None
        self.log.clear()
        self.effects = Effects(self.media)
        self.media.audio.play_tune(Tune.SQUARE)

    def fade_to(self, darkness: float) -> Script:
        start = self.darkness
        for share in gradually(0.25):
            self.darkness = start + (darkness - start) * share
            yield

    def hush(self) -> None:
        for person in self.square.standing_still:
            person.play("idle")
        self.square.standing_still = []
        self.speech = None

    def update(self) -> None:
        (self.lair or self.square).update(self.effects)
        for part in (self.hero, self.effects, self.hit_points, self.boss_hit_points):
            part.update()
        for words in (self.speech, self.caption):
            if words:
                words.age += 1
