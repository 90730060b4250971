"""A card for each player, along the bottom of the screen."""

from dataclasses import dataclass

from wickhollow.adventures.squirrel.rules.content import MOST_SEATS, Content, Stat
from wickhollow.adventures.squirrel.rules.master import counted, effect_of
from wickhollow.adventures.squirrel.rules.players import level_of, stat_of
from wickhollow.adventures.squirrel.rules.state import Player
from wickhollow.adventures.squirrel.view.names import CARDS, Icon, Sheet
from wickhollow.adventures.squirrel.view.outfits import Outfit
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


@dataclass(frozen=True)
class Card:
    """All that a card shows."""

    name: str
    outfit: Outfit
    level: int
    health: int
    most_health: int
    attack: int
    speed: int
    points: int
    points_per_level: int
    gear: list[str]  # an icon for each slot, or "" if it is empty


def card_of(player: Player, outfit: Outfit, content: Content) -> Card:
    rules = content.game.player
    most_health, attack, speed = (stat_of(player, stat, content) for stat in Stat)
    room = [""] * (rules.most_potions - len(player.potions))
    things = [player.weapon, player.shoes, *player.potions[: rules.most_potions], *room]
    return Card(
        player.name,
        outfit,
        level_of(player, content),
        player.health,
        most_health,
        attack,
        speed,
        player.points,
        rules.points_per_level,
        gear=[content.items[thing].icon if thing else "" for thing in things],
    )


def draw_cards(media: Media, cards: list[Card], turn: int) -> None:
    for seat in range(MOST_SEATS):
        is_lit = seat == turn and bool(cards)
        widgets.frame(media, card_area(seat), Frame.PLATE_LIT if is_lit else Frame.PLATE)
        if seat < len(cards):
            draw_card(media, cards[seat], seat)
        else:
            text = "Empty seat" if cards else f"Seat {seat + 1}"
            media.small.draw_centered(text, card_area(seat), palette.MIST)


def draw_card(media: Media, card: Card, seat: int) -> None:
    corner, color = card_area(seat).corner, card.outfit.color
    font, icons = media.small, media.sprites[Sheet.ICONS]
    window = FACE.moved(corner)
    paint.fill(window, color)
    paint.fill(window.inset(1), mixed(color, palette.NIGHT, 0.6))
    if not card.outfit.portrait:
        media.sprites[Sheet.PORTRAITS].draw(corner + Vec(5, 6), card.outfit.name)

    pitch = SLOTS_WIDTH // len(card.gear)
    for number, icon in enumerate(card.gear):
        slot = Rect(corner.x + 39 + number * pitch, corner.y + 39, pitch - 1, 14)
        paint.fill(slot, palette.SLATE if icon else palette.INK)
        if icon:
            icons.draw(slot.center, icon)

    needed = card.points_per_level
    if needed > MOST_ACORNS:
        font.draw(f"{card.points}/{needed}", corner + Vec(115, 27), palette.AMBER, RIGHT)
    else:
        for number in range(needed):
            acorn = Icon.POINT if number < card.points else Icon.NO_POINT
            icons.draw(corner + Vec(120 - (needed - number) * 8, 33), acorn)

    icons.draw(corner + Vec(44, 33), Stat.ATTACK.value)
    icons.draw(corner + Vec(71, 33), Stat.SPEED.value)
    font.draw(font.shorten(card.name, 76), corner + Vec(40, 2), color)
    font.draw(f"Lv {card.level}", corner + Vec(20, 39), palette.SAND, CENTER)
    font.draw(str(card.attack), corner + Vec(51, 27))
    font.draw(str(card.speed), corner + Vec(78, 27))
    hud.health(media, Rect(corner.x + 39, corner.y + 15, 77, 11), card.health, card.most_health)


def draw_hero_face(media: Media, outfit: Outfit) -> None:
    """It is apart from the cards, because `hud.face` clips, which a snapshot cannot do."""
    if outfit.portrait:
        window = FACE.moved(card_area(0).corner)
        hud.face(media, window, outfit.portrait)
        paint.outline(window, outfit.color)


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
