"""The board: its map, the treasure on it, and the players' pieces."""

import math
import random

from wickhollow.adventures.squirrel.rules.board import Route
from wickhollow.adventures.squirrel.rules.content import Content
from wickhollow.adventures.squirrel.rules.state import State
from wickhollow.adventures.squirrel.view.names import BOARD, Icon, Sheet, Sound
from wickhollow.adventures.squirrel.view.outfits import outfits
from wickhollow.adventures.squirrel.view.weather import drift
from wickhollow.core.geometry import Rect, Vec
from wickhollow.media import paint, palette
from wickhollow.media.effects import Effects
from wickhollow.media.light import Light
from wickhollow.media.palette import Color
from wickhollow.media.scripts import Script, arc, gradually, wait
from wickhollow.media.stage import Media

HOP_SECONDS = 0.2
HOP_HEIGHT = 9
SHARING_GAP = 9  # between pieces on one space
WEATHER_CHANCE = 0.4  # of one more leaf or snowflake, each tick
NEAR = 92  # pixels
FEET = Vec(0, 2)  # from the middle of a space
TREASURE = Vec(13, -23)  # likewise
DUSK = (150, 145, 180, 255)  # the dim light on spaces that are out of reach
DUST = [palette.SAND, palette.TAN, palette.CREAM]


class BoardView:
    def __init__(self, shown: State, content: Content, media: Media) -> None:
        self.shown, self.content, self.media = shown, content, media
        self.spaces = content.board.spaces
        self.outfits = outfits(shown.setup)
        self.ground = media.ground(content.tilemap)
        self.effects = Effects(media)
        self.moving: tuple[int, Vec, float] | None = None  # a seat, where it is, and how high

    def position(self, key: str) -> Vec:
        return self.spaces[key].position

    def area_of(self, key: str) -> Rect:
        """What the mouse can point at: the space, and the building behind it."""
        at, taller = self.position(key), 14 if self.spaces[key].name else 0
        return Rect(at.x - 8, at.y - 8 - taller, 16, 16 + taller)

    def space_at(self, point: Vec) -> str:
        return next((key for key in self.spaces if self.area_of(key).contains(point)), "")

    def keep_clear(self, key: str, lit: list[str]) -> Rect:
        """What a tooltip about that space should not cover: the lit spaces near it."""
        at = self.position(key)
        near = [self.position(one) for one in lit if self.position(one).distance_to(at) < NEAR]
        heights = [at.y, *(other.y for other in near)]
        top, bottom = min(heights) - 26, max(heights) + 10
        return Rect(min(at.x, BOARD.right - NEAR), top, 0, bottom - top)

    def hop(self, seat: int, route: Route) -> Script:
        player = self.shown.players[seat]
        for number, key in enumerate(route):
            start, end = self.position(player.space), self.position(key)
            if self.spaces[player.space].far_end == key:
                yield from self.burrow(start, end)
            else:
                for share in gradually(HOP_SECONDS):
                    self.moving = (seat, start.toward(end, share), arc(share) * HOP_HEIGHT)
                    yield
            player.space, self.moving = key, None
            self.media.audio.play(Sound.HOP, pitch=1 + number * 0.04)  # each hop sounds higher
            self.effects.burst(end + FEET, DUST, 4, speed=0.8)

    def burrow(self, start: Vec, end: Vec) -> Script:
        """A line of molehills shows where the tunnel runs."""
        self.media.audio.play(Sound.TUNNEL)
        for share in gradually(0.8):
            self.moving = (self.shown.turn, Vec(-BOARD.width, 0), 0)  # out of sight
            self.effects.burst(start.toward(end, share), [palette.UMBER, *DUST], 3, speed=1)
            yield

    def fly(self, seat: int, start: Vec, key: str) -> Script:
        """One great leap, as when a piece is put on the board or sent home."""
        for share in gradually(0.7):
            self.moving = (seat, start.toward(self.position(key), share), arc(share) * 50)
            yield
        self.shown.players[seat].space, self.moving = key, None
        self.media.audio.play(Sound.LAND)
        self.effects.burst(self.position(key), DUST, 12)

    def scuffle(self, sound: Sound) -> Script:
        """One blow of a fight that is not worth the stage."""
        self.media.audio.play(sound)
        self.effects.burst(self.position(self.shown.player.space) - Vec(0, 8), DUST, 14, speed=2)
        yield from wait(0.1)

    def say(self, text: str, color: Color) -> None:
        """Over the head of the player whose turn it is."""
        at = self.position(self.shown.player.space)
        room = self.media.small.width(text) / 2 + 3
        in_sight = Rect(room, 26, BOARD.width - 2 * room, BOARD.height)
        self.effects.say(text, in_sight.nearest_to(at - Vec(0, 26)), color)

    def sparkle(self, key: str, colors: list[Color]) -> None:
        self.effects.burst(self.position(key) - Vec(0, 10), colors, 16)

    def update(self, in_sight: bool) -> None:
        if in_sight and random.random() < WEATHER_CHANCE:
            key = random.choice(list(self.spaces))
            drift(self.effects, self.content.area_at(key).look, self.area_of(key).inset(-22))
        self.effects.update()

    def draw_map(self, seconds: float) -> None:
        with paint.covering():
            self.ground.draw(BOARD, seconds)
        for thing in self.content.tilemap.objects:
            self.ground.draw_object(thing, seconds)
            if thing.text and thing.visible:
                self.draw_sign(thing.text, thing.area.center)

    def draw_sign(self, text: str, middle: Vec) -> None:
        """A name on a dark band, so that it shows against snow. It hides while words float by."""
        width = self.media.small.width(text) + 8
        sign = Rect(middle.x - width // 2, middle.y - 6, width, 13)
        for words in self.effects.texts:
            area = Rect(-words.width / 2, -words.font.height, words.width, words.font.height)
            if area.moved(words.position).overlaps(sign.inset(-8)):
                return
        paint.fill(sign, palette.faded(palette.INK, 0.8))
        self.media.small.draw_centered(text, sign, palette.SAND)

    def dim_all_but(self, keys: list[str]) -> None:
        spaces = [self.spaces[key] for key in keys if key]
        lights = [Light(space.position, 44, palette.CREAM, 0.42) for space in spaces]
        self.media.lighting.apply(DUSK, lights, Vec())

    def draw_treasure(self, seconds: float) -> None:
        tokens = []
        for key, names in self.shown.items.items():
            at = self.position(key) + TREASURE
            bob = math.sin(seconds * 3 + at.x) * 1.2
            tokens += [(at + Vec(place * 11, bob), name) for place, name in enumerate(names)]
        for at, _ in tokens:  # these overlap, so all are drawn before any of the icons
            self.media.sprites[Sheet.HALO].draw(at, "token")
        for at, name in tokens:
            self.media.sprites[Sheet.ICONS].draw(at, self.content.items[name].icon)

    def draw_pieces(self, seconds: float) -> None:
        sprites, turn = self.media.sprites, self.shown.turn
        stances = {seat: self.stance_of(seat) for seat in self.seats_on_board()}
        for feet, _ in stances.values():
            sprites[Sheet.HALO].draw(feet + Vec(1, 2), "shadow", tint=paint.SHADOW)
        for seat in sorted(stances, key=lambda seat: (stances[seat][0].y, seat == turn)):
            feet, height = stances[seat]
            if seat == turn and not self.moving:
                height = arc(seconds * 1.6) * 3
                sprites[Sheet.ICONS].draw(feet - Vec(0, 25 + height), Icon.POINTER)
            outfit = self.outfits[seat]
            sprites.dressed(outfit.pieces, outfit.colors).draw(feet - Vec(0, height), outfit.name)
        self.effects.draw()

    def seats_on_board(self) -> list[int]:
        flying = self.moving[0] if self.moving else None
        return [seat for seat, one in enumerate(self.shown.players) if one.space or seat == flying]

    def stance_of(self, seat: int) -> tuple[Vec, float]:
        """Where a piece's feet are, and how high above the board."""
        if self.moving and self.moving[0] == seat:
            return self.moving[1] + FEET, self.moving[2]
        key = self.shown.players[seat].space
        sharing = [other for other, one in enumerate(self.shown.players) if one.space == key]
        aside = (sharing.index(seat) - (len(sharing) - 1) / 2) * SHARING_GAP
        return self.position(key) + FEET + Vec(aside, 0), 0
