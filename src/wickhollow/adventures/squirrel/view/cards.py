"""A card for each player, along the bottom of the screen."""

from wickhollow.adventures.squirrel.rules.content import MOST_SEATS, Content, Stat
from wickhollow.adventures.squirrel.rules.master import counted, effect_of
from wickhollow.adventures.squirrel.rules.players import level_of, stat_of
from wickhollow.adventures.squirrel.rules.state import Player, State
from wickhollow.adventures.squirrel.view.names import CARDS, Icon, Sheet
from wickhollow.adventures.squirrel.view.outfits import Outfit, outfits
from wickhollow.core.geometry import Rect, Vec
from wickhollow.media import hud, paint, palette, widgets
from wickhollow.media.palette import Color, mixed
from wickhollow.media.stage import Media
from wickhollow.media.text import CENTER, RIGHT
from wickhollow.media.widgets import Frame

FACE = Rect(4, 5, 32, 32)  # within a card
SLOTS_WIDTH = 78  # pixels, shared among the slots for gear
MOST_ACORNS = 3  # if a level takes more points than this, they are shown as a number


def card_area(seat: int) -> Rect:
    width = CARDS.width // MOST_SEATS
    return Rect(CARDS.x + seat * width, CARDS.y, width, CARDS.height)


def draw_cards(media: Media, shown: State, content: Content) -> None:
    def draw_afresh() -> None:
        for seat in range(MOST_SEATS):
            is_lit = seat == shown.turn and bool(shown.players)
            widgets.frame(media, card_area(seat), Frame.PLATE_LIT if is_lit else Frame.PLATE)
            if seat < len(shown.players):
                draw_card(media, shown.players[seat], seats[seat], card_area(seat).corner, content)
            else:
                text = "Empty seat" if shown.players else f"Seat {seat + 1}"
                media.small.draw_centered(text, card_area(seat), palette.MIST)

    seats = outfits(shown.setup)
    facts = (repr(shown.players), shown.turn, seats, content.game, content.items)
    media.snapshots.draw(CARDS, facts, draw_afresh)
    if seats[0].portrait:  # `hud.face` clips, which a snapshot cannot do
        hud.face(media, FACE.moved(CARDS.corner), seats[0].portrait)
        paint.outline(FACE.moved(CARDS.corner), seats[0].color)


def draw_card(media: Media, player: Player, outfit: Outfit, corner: Vec, content: Content) -> None:
    font, icons, rules = media.small, media.sprites[Sheet.ICONS], content.game.player
    paint.fill(FACE.moved(corner), outfit.color)
    paint.fill(FACE.moved(corner).inset(1), mixed(outfit.color, palette.NIGHT, 0.6))
    if not outfit.portrait:
        media.sprites[Sheet.PORTRAITS].draw(corner + Vec(5, 6), outfit.name)

    room = [""] * (rules.most_potions - len(player.potions))
    gear = [player.weapon, player.shoes, *player.potions[: rules.most_potions], *room]
    pitch = SLOTS_WIDTH // len(gear)
    for number, item in enumerate(gear):
        slot = Rect(corner.x + 39 + number * pitch, corner.y + 39, pitch - 1, 14)
        paint.fill(slot, palette.SLATE if item else palette.INK)
        if item:
            icons.draw(slot.center, content.items[item].icon)

    needed = rules.points_per_level
    if needed > MOST_ACORNS:
        font.draw(f"{player.points}/{needed}", corner + Vec(115, 27), palette.AMBER, RIGHT)
    else:
        for number in range(needed):
            acorn = Icon.POINT if number < player.points else Icon.NO_POINT
            icons.draw(corner + Vec(120 - (needed - number) * 8, 33), acorn)

    most_health, attack, speed = (stat_of(player, stat, content) for stat in Stat)
    icons.draw(corner + Vec(44, 33), Stat.ATTACK.value)
    icons.draw(corner + Vec(71, 33), Stat.SPEED.value)
    font.draw(font.shorten(player.name, 76), corner + Vec(40, 2), outfit.color)
    font.draw(f"Lv {level_of(player, content)}", corner + Vec(20, 39), palette.SAND, CENTER)
    font.draw(str(attack), corner + Vec(51, 27))
    font.draw(str(speed), corner + Vec(78, 27))
    hud.health(media, Rect(corner.x + 39, corner.y + 15, 77, 11), player.health, most_health)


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
