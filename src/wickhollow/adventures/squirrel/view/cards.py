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

SLOTS_WIDTH = 78  # pixels, shared among the slots for gear
MOST_ACORNS = 3  # if a level takes more points than this, they are shown as a number


def card_area(seat: int) -> Rect:
    width = CARDS.width // MOST_SEATS
    return Rect(CARDS.x + seat * width, CARDS.y, width, CARDS.height)


def draw_cards(shown: State, content: Content, media: Media) -> None:
    for seat in range(MOST_SEATS):
        is_lit = seat == shown.turn and bool(shown.players)
        widgets.frame(media, card_area(seat), Frame.PLATE_LIT if is_lit else Frame.PLATE)
        if seat < len(shown.players):
            draw_card(seat, shown.players[seat], content, media)
        else:
            text = "Empty seat" if shown.players else f"Seat {seat + 1}"
            media.small.draw_centered(text, card_area(seat), palette.MIST)


def draw_card(seat: int, player: Player, content: Content, media: Media) -> None:
    corner, color = card_area(seat).corner, SEAT_COLORS[seat]
    font, icons = media.small, media.sprites[Sheet.ICONS]
    most_health, attack, speed = (stat_of(player, stat, content) for stat in Stat)

    window = Rect(corner.x + 4, corner.y + 5, 32, 32)
    paint.fill(window, color)
    paint.fill(window.inset(1), mixed(color, palette.NIGHT, 0.6))
    media.sprites[Sheet.PORTRAITS].draw(corner + Vec(5, 6), seat_frame(seat))
    draw_gear(player, corner + Vec(39, 39), content, media)
    draw_points(player, corner + Vec(120, 33), content, media)
    icons.draw(corner + Vec(44, 33), Stat.ATTACK.value)
    icons.draw(corner + Vec(71, 33), Stat.SPEED.value)
    font.draw(font.shorten(player.name, 76), corner + Vec(40, 2), color)
    font.draw(f"Lv {level_of(player, content)}", corner + Vec(20, 39), palette.SAND, CENTER)
    font.draw(str(attack), corner + Vec(51, 27))
    font.draw(str(speed), corner + Vec(78, 27))
    hud.health(media, Rect(corner.x + 39, corner.y + 15, 77, 11), player.health, most_health)


def draw_gear(player: Player, corner: Vec, content: Content, media: Media) -> None:
    """A slot for the weapon, one for the shoes, and one for each potion that there is room for."""
    count = 2 + content.game.player.most_potions
    things, pitch = [player.weapon, player.shoes, *player.potions], SLOTS_WIDTH // count
    for number in range(count):
        thing = things[number] if number < len(things) else ""
        slot = Rect(corner.x + number * pitch, corner.y, pitch - 1, 14)
        paint.fill(slot, palette.SLATE if thing else palette.INK)
        if thing:
            media.sprites[Sheet.ICONS].draw(slot.center, content.items[thing].icon)


def draw_points(player: Player, right: Vec, content: Content, media: Media) -> None:
    """An acorn for each point that the next level takes."""
    needed = content.game.player.points_per_level
    if needed > MOST_ACORNS:
        media.small.draw(f"{player.points}/{needed}", right - Vec(5, 6), palette.AMBER, RIGHT)
        return
    for number in range(needed):
        icon = Icon.POINT if number < player.points else Icon.NO_POINT
        media.sprites[Sheet.ICONS].draw(right - Vec((needed - number) * 8, 0), icon)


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
