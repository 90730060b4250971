"""A card for each player, along the bottom of the screen."""

from wickhollow.adventures.squirrel.rules.content import MOST_SEATS, Content, Stat
from wickhollow.adventures.squirrel.rules.master import counted, effect_of
from wickhollow.adventures.squirrel.rules.players import level_of, stat_of
from wickhollow.adventures.squirrel.rules.state import Player, State
from wickhollow.adventures.squirrel.view.names import CARDS, SEAT_COLORS, Icon, Sheet, seat_frame
from wickhollow.core.geometry import Rect, Vec
from wickhollow.media import hud, paint, palette, widgets
from wickhollow.media.palette import Color, mixed
from wickhollow.media.stage import Media
from wickhollow.media.text import CENTER, RIGHT
from wickhollow.media.widgets import Frame

SLOTS = 78  # pixels, for all of them together
MOST_ACORNS = 3  # if a level takes more points than this, they are shown as a number


def card_area(seat: int) -> Rect:
    width = CARDS.width // MOST_SEATS
    return Rect(CARDS.x + seat * width, CARDS.y, width, CARDS.height)


def draw_cards(shown: State, content: Content, media: Media) -> None:
    facts = (shown.turn, repr(shown.players))  # text, since the players themselves are changed
    media.snapshots.draw(CARDS, facts, lambda: draw_afresh(shown, content, media))


def draw_afresh(shown: State, content: Content, media: Media) -> None:
    for seat in range(MOST_SEATS):
        is_lit = seat == shown.turn and bool(shown.players)
        widgets.frame(media, card_area(seat), Frame.PLATE_LIT if is_lit else Frame.PLATE)
        if seat < len(shown.players):
            Card(seat, shown.players[seat], content, media).draw()
        else:
            text = "Empty seat" if shown.players else f"Seat {seat + 1}"
            media.small.draw_centered(text, card_area(seat), palette.MIST)


class Card:
    def __init__(self, seat: int, player: Player, content: Content, media: Media) -> None:
        self.seat, self.player, self.content, self.media = seat, player, content, media
        self.corner = corner = card_area(seat).corner
        self.most, self.attack, self.speed = (stat_of(player, stat, content) for stat in Stat)
        self.bar = Rect(corner.x + 39, corner.y + 15, 77, 11)
        self.points_needed = content.game.player.points_per_level
        count = 2 + content.game.player.most_potions  # a weapon, shoes, and the potions
        things, pitch = (
            [player.weapon, player.shoes, *player.potions, *[""] * count],
            SLOTS // count,
        )
        self.slots = [
            (things[slot], Rect(corner.x + 39 + slot * pitch, corner.y + 39, pitch - 1, 14))
            for slot in range(count)
        ]

    def draw(self) -> None:
        self.draw_boxes()
        self.draw_face()
        self.draw_icons()
        self.draw_words()
        self.draw_health()

    def draw_boxes(self) -> None:
        window, color = Rect(self.corner.x + 4, self.corner.y + 5, 32, 32), SEAT_COLORS[self.seat]
        paint.fill(window, color)
        paint.fill(window.inset(1), mixed(color, palette.NIGHT, 0.6))
        for thing, slot in self.slots:
            paint.fill(slot, palette.SLATE if thing else palette.INK)

    def draw_face(self) -> None:
        self.media.sprites[Sheet.PORTRAITS].draw(self.corner + Vec(5, 6), seat_frame(self.seat))

    def draw_icons(self) -> None:
        icons, needed = self.media.sprites[Sheet.ICONS], self.points_needed
        icons.draw(self.corner + Vec(44, 33), Stat.ATTACK.value)
        icons.draw(self.corner + Vec(71, 33), Stat.SPEED.value)
        for number in range(needed if needed <= MOST_ACORNS else 0):
            icon = Icon.POINT if number < self.player.points else Icon.NO_POINT
            icons.draw(self.corner + Vec(120 - (needed - number) * 8, 33), icon)
        for thing, slot in self.slots:
            if thing:
                icons.draw(slot.center, self.content.items[thing].icon)

    def draw_words(self) -> None:
        font, corner, player = self.media.small, self.corner, self.player
        font.draw(font.shorten(player.name, 76), corner + Vec(40, 2), SEAT_COLORS[self.seat])
        font.draw(
            f"Lv {level_of(player, self.content)}", corner + Vec(20, 39), palette.SAND, CENTER
        )
        font.draw(str(self.attack), corner + Vec(51, 27))
        font.draw(str(self.speed), corner + Vec(78, 27))
        if self.points_needed > MOST_ACORNS:
            points = f"{player.points}/{self.points_needed}"
            font.draw(points, corner + Vec(115, 27), palette.AMBER, RIGHT)

    def draw_health(self) -> None:
        hud.health(self.media, self.bar, self.player.health, self.most)


def card_in_words(player: Player, content: Content) -> list[tuple[str, Color]]:
    """For a tooltip, which says what the icons mean."""
    numbers = ", ".join(f"{stat.value} {stat_of(player, stat, content)}" for stat in Stat)
    to_go = content.game.player.points_per_level - player.points
    things = [name for name in (player.weapon, player.shoes, *player.potions) if name]
    return [
        (f"{player.name} ({player.sitter.value})", palette.YELLOW),
        (numbers.capitalize(), palette.CREAM),
        (f"{counted(to_go, 'point')} to the next level", palette.SILVER),
        *((f"{name}: {effect_of(name, content)}", palette.LIME) for name in things),
    ]
