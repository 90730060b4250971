"""The box in which a person talks, a page at a time."""

from wickhollow.adventures.crawl.view import keys
from wickhollow.adventures.crawl.view.world import World
from wickhollow.core.geometry import Rect, Vec
from wickhollow.media import paint, palette, widgets

LOW_BOX, HIGH_BOX = Rect(100, 228, 440, 90), Rect(100, 6, 440, 90)


def talk_box(world: World) -> Rect:
    """At whichever end of the screen the hero is not. It has no size while nobody talks."""
    if not world.state.talk:
        return Rect(0, 0, 0, 0)
    is_hero_low = world.hero_on_screen().y > LOW_BOX.y - 24
    return HIGH_BOX if is_hero_low else LOW_BOX


def draw_talk(world: World) -> None:
    media, talk, box = world.media, world.state.talk, talk_box(world)
    if not talk:
        return
    person, alcove = world.plan.props[talk.id], Rect(box.x + 9, box.y + 9, 56, 72)
    widgets.frame(media, box)
    widgets.frame(media, alcove, widgets.Frame.SLOT)
    # The portrait is their picture from the floor, three times the size.
    shift = alcove.center + Vec(0, 5) - world.props.body_of(person).center * 3
    with paint.clipped(alcove.inset(1)), paint.shifted(shift), paint.scaled(3, 3):
        world.props.draw_prop(person, is_pointed_at=False)
    text = Rect(alcove.right + 9, box.y + 19, box.width - 84, 0)
    name = media.small.shorten(person.name, text.width - 60)
    media.small.draw(name, Vec(text.x, box.y + 6), palette.AMBER)
    media.small.draw_wrapped(media.bindings.fill(talk.pages[0], keys.ACTIONS), text)
    hint, at = "More" if len(talk.pages) > 1 else "Done", Vec(box.right - 36, box.y + 12)
    widgets.key_hint(media, media.bindings.label(keys.INTERACT), hint, at)
