"""All that is drawn over the scene: the dock, the boss's bar, hints, speech and sheets."""

import math

from wickhollow.adventures.town import words
from wickhollow.adventures.town.rules import commands
from wickhollow.adventures.town.rules.content import Content
from wickhollow.adventures.town.rules.hero import relic_of
from wickhollow.adventures.town.rules.state import Place
from wickhollow.adventures.town.rules.story import fresh_news
from wickhollow.adventures.town.view import cards, dock, square
from wickhollow.adventures.town.view.lair import HERO_SPOT
from wickhollow.adventures.town.view.names import Sheet
from wickhollow.adventures.town.view.scene import Caption, Scene
from wickhollow.core.geometry import CANVAS, Rect, Vec, clamp
from wickhollow.media import bindings, hud, paint, palette, widgets
from wickhollow.media.menu import Menu
from wickhollow.media.stage import Media
from wickhollow.media.text import CENTER
from wickhollow.media.widgets import Frame

BOSS_PLATE = Rect(175, 3, 290, hud.BOSS_HEIGHT)
SKIP_HINT = Vec(596, 341)
LETTERS_A_TICK = 2
BUBBLE_WIDTH = 170
CAPTION_WIDTH = 420
PADDING = 7
TAIL = 6  # the height of a speech bubble's tail
HEADINGS = {Place.ARRIVAL: ("Who comes to Wickhollow?", 12), Place.GATE: ("Which dungeon?", 34)}


def draw_interface(scene: Scene, menu: Menu | None, is_open: bool) -> None:
    """`menu` is None while events are being acted out. It `is_open` once a press would count."""
    media, state, content = scene.media, scene.state, scene.content
    lair = scene.lair if scene.hero.feet.x > HERO_SPOT.x / 2 else None  # not in the passage
    if lair:
        most = lair.kind.hit_points
        hud.boss(media, BOSS_PLATE, lair.name, lair.hit_points, most, lair.trail.share)
    if scene.caption:
        draw_caption(media, scene.caption, BOSS_PLATE.bottom + 8 if lair else 14)
    if menu:
        draw_menu(scene, menu, is_open)
    else:
        if scene.log:
            dock.draw_log(media, scene.log)
        widgets.key_hint(media, media.bindings.label(bindings.CONFIRM), "Skip", SKIP_HINT)
    if state.place is not Place.ARRIVAL:
        dock.draw_status(scene)
    if speech := scene.speech:
        draw_bubble(media, speech.text, speech.speaker.head, speech.age * LETTERS_A_TICK)

    if scene.inspected == state.hero.name:
        cards.draw_hero_sheet(media, state, content)
    elif scene.inspected and scene.lair:
        cards.draw_comparison(media, state, content, scene.lair.age)


def draw_menu(scene: Scene, menu: Menu, is_open: bool) -> None:
    if scene.state.place in HEADINGS:
        heading, y = HEADINGS[scene.state.place]
        widgets.dim(0.3)
        scene.media.large.draw(
            heading, Vec(CANVAS.center.x, y), palette.AMBER, CENTER, outlined=True
        )
    menu.draw(is_open)
    if scene.state.place is Place.SQUARE and fresh_news(scene.state, scene.content):
        for person in scene.square.townsfolk:  # they have something to tell
            scene.media.sprites[Sheet.ICONS].draw(person.head - Vec(0, 9), "chat")
    if not scene.inspected:
        draw_hint(scene, menu)


def draw_hint(scene: Scene, menu: Menu) -> None:
    """Shows where the button with the focus leads, and what is at stake there."""
    media, state, content = scene.media, scene.state, scene.content
    match menu.focus.value:
        case commands.Drink():
            text = words.brewers_words(state, content)
            draw_bubble(media, text, scene.square.brewer.head, len(text))
        case commands.PlayAtTavern() if not scene.speech:
            text = words.invitation(state, content)
            draw_bubble(media, text, scene.square.innkeeper.head, len(text))
        case commands.GoToGate():
            y = square.GATE.y + math.sin(scene.square.age / 8) * 2  # it bobs
            media.sprites[Sheet.ICONS].draw(Vec(square.GATE.center.x, y), "pointer")
        case commands.GoInYourself():
            game, win, loss = words.stakes(state, content).splitlines()
            lines = [(game, palette.CREAM), (win, palette.LIME), (loss, palette.PEACH)]
            widgets.tooltip(media, lines, menu.buttons[-1].area)  # the highest of them
        case commands.Fight():
            game, loss = "A straight fight plays itself, for no relic.", "Lose, and the run ends."
            widgets.tooltip(media, [(game, palette.CREAM), (loss, palette.PEACH)], menu.focus.area)
        case commands.EnterDungeon(boss) if content.bosses[boss].dungeon.adventure:
            draw_prize(media, boss, content)


def draw_prize(media: Media, boss: str, content: Content) -> None:
    """The relics differ, so the player should see each before choosing an order."""
    font, plate = media.small, dock.CHOICES
    widgets.frame(media, plate, Frame.PLATE)
    media.sprites[Sheet.RELICS].draw(
        Vec(plate.x + 17, plate.center.y), relic_of(boss, content).icon
    )
    lines = font.wrap(f"Go in yourself to win {words.prize(boss, content)}.", plate.width - 44)
    for row, line in enumerate(lines):
        font.draw(line, Vec(plate.x + 32, plate.center.y + (row - len(lines) / 2) * font.height))


def draw_bubble(media: Media, text: str, mouth: Vec, letters: int) -> None:
    """Shows only the first `letters`, but in a bubble that has room for all of them."""
    font = media.small
    lines = font.wrap(text, BUBBLE_WIDTH)
    width = max(map(font.width, lines), default=0) + 2 * PADDING
    height = len(lines) * font.height + PADDING + 3
    left = clamp(mouth.x - width // 2, 4, CANVAS.width - width - 4)
    bubble = Rect(int(left), int(mouth.y) - height - TAIL - 2, width, height)
    widgets.frame(media, bubble, Frame.PAPER)
    for row in range(TAIL + 2):
        strip = Rect(mouth.x - 3, bubble.bottom - 3 + row, TAIL + 3 - row, 1)
        paint.fill(strip, palette.INK if row > 1 else palette.SAND)
        paint.fill(Rect(strip.x + 1, strip.y, strip.width - 2, 1), palette.SAND)
    for row, line in enumerate(lines):
        at = bubble.corner + Vec(PADDING, 4 + row * font.height)
        font.draw(line[: max(0, letters)], at, palette.BARK)
        letters -= len(line)


def draw_caption(media: Media, caption: Caption, top: float) -> None:
    lines = media.small.wrap_evenly(caption.text, CAPTION_WIDTH)
    width = max([media.large.width(caption.heading), *map(media.small.width, lines), 40]) + 32
    height = media.large.height + len(lines) * media.small.height + (14 if lines else 10)
    plate = Rect((CANVAS.width - width) // 2, top, width, height)
    widgets.frame(media, plate, Frame.PLATE_LIT)
    media.large.draw(
        caption.heading, Vec(CANVAS.center.x, top + 5), caption.color, CENTER, outlined=True
    )
    for row, line in enumerate(lines):
        y = top + 6 + media.large.height + row * media.small.height
        media.small.draw(line, Vec(CANVAS.center.x, y), palette.SILVER, CENTER)
