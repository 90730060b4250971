"""A card for each player, along the bottom of the screen."""

from wickhollow.adventures.squirrel.rules.content import MOST_SEATS, Content, Stat
from wickhollow.adventures.squirrel.rules.master import counted, effect_of
from wickhollow.adventures.squirrel.rules.players import level_of, stat_of
from wickhollow.adventures.squirrel.rules.state import Player, State
from wickhollow.adventures.squirrel.view.names import CARDS, SEAT_COLORS, Icon, Sheet, seat_frame
from wickhollow.core.geometry import Rect, Vec
from wickhollow.media import paint, palette, widgets
from wickhollow.media.palette import Color, mixed
from wickhollow.media.stage import Media
from wickhollow.media.text import CENTER, RIGHT
from wickhollow.media.widgets import Frame

SLOTS_WIDTH = 78
MOST_ACORNS = 3  # if a level takes more points than this, they are shown as a number


def card_area(seat: int) -> Rect:
    width = CARDS.width // MOST_SEATS
    return Rect(CARDS.x + seat * width, CARDS.y, width, CARDS.height)


def draw_cards(shown: State, content: Content, media: Media) -> None:
    for seat in range(MOST_SEATS):
        is_taken = seat < len(shown.players)
        is_lit = is_taken and seat == shown.turn
        widgets.frame(media, card_area(seat), Frame.PLATE_LIT if is_lit else Frame.PLATE)
        if is_taken:
            draw_portrait(seat, shown.players[seat], content, media)
            draw_numbers(seat, shown.players[seat], content, media)
            draw_belongings(card_area(seat), shown.players[seat], content, media)
        else:
            media.small.draw_centered("Empty seat", card_area(seat), palette.STONE)


def draw_portrait(seat: int, player: Player, content: Content, media: Media) -> None:
    card = card_area(seat)
    window = Rect(card.x + 4, card.y + 5, 32, 32)
    paint.fill(window, mixed(SEAT_COLORS[seat], palette.NIGHT, 0.6))
    media.sprites[Sheet.PORTRAITS].draw(window.corner + Vec(1, 1), seat_frame(seat))
    paint.outline(window, SEAT_COLORS[seat])
    level = f"Lv {level_of(player, content)}"
    media.small.draw(level, Vec(window.center.x, window.bottom + 2), palette.SAND, CENTER)


def draw_numbers(seat: int, player: Player, content: Content, media: Media) -> None:
    card, font, icons = card_area(seat), media.small, media.sprites[Sheet.ICONS]
    most, attack, speed = (stat_of(player, stat, content) for stat in Stat)
    font.draw(font.shorten(player.name, 76), card.corner + Vec(40, 2), SEAT_COLORS[seat])
    bar = Rect(card.x + 39, card.y + 15, 77, 11)
    widgets.bar(bar, player.health / most, palette.BLOOD)
    font.draw_centered(f"♥ {player.health} / {most}", bar, outlined=True)
    for stat, value, x in ((Stat.ATTACK, attack, 44), (Stat.SPEED, speed, 71)):
        icons.draw(card.corner + Vec(x, 33), stat.value)
        font.draw(str(value), card.corner + Vec(x + 7, 27))
    needed = content.game.player.points_per_level
    if needed > MOST_ACORNS:
        font.draw(f"{player.points}/{needed}", card.corner + Vec(115, 27), palette.AMBER, RIGHT)
        return
    for number in range(needed):
        icon = Icon.POINT if number < player.points else Icon.NO_POINT
        icons.draw(card.corner + Vec(120 - (needed - number) * 8, 33), icon)


def draw_belongings(card: Rect, player: Player, content: Content, media: Media) -> None:
    things = [player.weapon, player.shoes, *player.potions]
    slots = 2 + content.game.player.most_potions
    pitch = SLOTS_WIDTH // slots
    for slot, name in enumerate((things + [""] * slots)[:slots]):
        area = Rect(card.x + 39 + slot * pitch, card.y + 39, pitch - 1, 14)
        paint.fill(area, palette.SLATE if name else palette.INK)
        if name:
            media.sprites[Sheet.ICONS].draw(area.center, content.items[name].icon)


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
