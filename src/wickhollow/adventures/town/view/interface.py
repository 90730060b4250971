"""All that is drawn over the scene: the dock, the boss's bar, hints, speech and sheets."""

import math

from wickhollow.adventures.town import words
from wickhollow.adventures.town.rules import commands
from wickhollow.adventures.town.rules.state import Place
from wickhollow.adventures.town.view import cards, dock, square
from wickhollow.adventures.town.view.lair import HERO_SPOT
from wickhollow.adventures.town.view.names import Sheet
from wickhollow.adventures.town.view.scene import Scene
from wickhollow.adventures.town.view.speech import draw_bubble, draw_caption
from wickhollow.core.geometry import CANVAS, Rect, Vec
from wickhollow.media import bindings, hud, palette, widgets
from wickhollow.media.menu import Button, Menu
from wickhollow.media.text import CENTER

BOSS_PLATE = Rect(175, 3, 290, hud.BOSS_HEIGHT)
SKIP_HINT = Vec(596, 341)
LETTERS_A_TICK = 2
HEADINGS = {Place.ARRIVAL: ("Who comes to Wickhollow?", 12), Place.GATE: ("Which dungeon?", 34)}


def draw_interface(scene: Scene, menu: Menu | None) -> None:
    """`menu` is None while events are being acted out."""
    media, state, content = scene.media, scene.state, scene.content
    has_boss = scene.lair and scene.hero.feet.x > HERO_SPOT.x / 2
    if has_boss:
        draw_boss_bar(scene)
    if scene.caption:
        draw_caption(media, scene.caption, BOSS_PLATE.bottom + 8 if has_boss else 14)
    if menu:
        draw_menu(scene, menu)
    else:
        if scene.log:
            dock.draw_log(media, scene.log)
        widgets.key_hint(media, media.bindings.label(bindings.CONFIRM), "Skip", SKIP_HINT)
    if state.place is not Place.ARRIVAL:
        name, meter = state.hero.name, scene.hit_points
        dock.draw_status(
            media, name, content.classes[name], meter.value, meter.trail, scene.draughts
        )
    if speech := scene.speech:
        draw_bubble(media, speech.text, speech.speaker.head, speech.age * LETTERS_A_TICK)

    if scene.inspected == state.hero.name:
        cards.draw_hero_sheet(media, state, content)
    elif scene.inspected and scene.lair:
        cards.draw_boss_sheet(media, scene.lair.name, scene.lair.kind, scene.lair.age)


def draw_boss_bar(scene: Scene) -> None:
    assert scene.lair
    meter, most = scene.boss_hit_points, scene.lair.kind.hit_points
    hud.boss(scene.media, BOSS_PLATE, scene.lair.name, meter.value, most, meter.trail / most)


def draw_menu(scene: Scene, menu: Menu) -> None:
    if scene.state.place in HEADINGS:
        heading, y = HEADINGS[scene.state.place]
        widgets.dim(0.3)
        scene.media.large.draw(
            heading, Vec(CANVAS.center.x, y), palette.AMBER, CENTER, outlined=True
        )
    menu.draw()
    if not scene.inspected:
        draw_hint(scene, menu.focus)


def draw_hint(scene: Scene, focus: Button) -> None:
    """Shows where the button with the focus leads, and what is at stake there."""
    media, state, content = scene.media, scene.state, scene.content
    match focus.value:
        case commands.Drink():
            text = words.brewers_words(state, content)
            draw_bubble(media, text, scene.square.brewer.head, len(text))
        case commands.PlayAtTavern() if not scene.speech:
            text = words.invitation(state, content)
            draw_bubble(media, text, scene.square.innkeeper.head, len(text))
        case commands.GoToGate():
            bob = math.sin(scene.square.age / 8) * 2
            media.sprites[Sheet.ICONS].draw(
                Vec(square.GATE.center.x, square.GATE.y + bob), "pointer"
            )
        case commands.GoInYourself():
            game, win, loss = words.stakes(state, content).splitlines()
            lines = [(game, palette.CREAM), (win, palette.LIME), (loss, palette.PEACH)]
            widgets.tooltip(media, lines, focus.area)
