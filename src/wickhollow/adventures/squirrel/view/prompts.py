"""The choices that are put to a human. Each is a menu whose buttons hold commands."""

from dataclasses import dataclass

from wickhollow.adventures.squirrel.rules.board import Place
from wickhollow.adventures.squirrel.rules.commands import Move, StartAt, Upgrade
from wickhollow.adventures.squirrel.rules.content import Content, Stat
from wickhollow.adventures.squirrel.rules.master import Offer, offers
from wickhollow.adventures.squirrel.rules.players import stat_of
from wickhollow.adventures.squirrel.rules.state import Phase, State
from wickhollow.adventures.squirrel.rules.turns import in_reach
from wickhollow.adventures.squirrel.view.board import BoardView
from wickhollow.adventures.squirrel.view.names import ARENA_BAR, BOARD, Sheet
from wickhollow.adventures.squirrel.view.tray import FOOT
from wickhollow.core.adventure import forgotten
from wickhollow.core.geometry import Rect, Vec
from wickhollow.media import menu, palette
from wickhollow.media.menu import Button
from wickhollow.media.stage import Media
from wickhollow.media.text import CENTER

UPGRADE_PANEL = Rect(BOARD.center.x - 160, 80, 320, 148)
USES = {Stat.HEALTH: "Last longer", Stat.ATTACK: "Strike harder", Stat.SPEED: "Move farther"}
FIGHT_BUTTONS = Rect(ARENA_BAR.center.x - 146, ARENA_BAR.y + 7, 292, menu.BUTTON_HEIGHT)


class SpaceButton(Button):
    def draw(self, media: Media, lit: bool, down: bool) -> None:
        """Its halo is drawn with the board, beneath the pieces."""


@dataclass(eq=False)
class UpgradeButton(Button):
    change: str = ""

    def draw(self, media: Media, lit: bool, down: bool) -> None:
        color = self.draw_frame(media, lit, down)
        stat, top = self.value.stat, Vec(self.area.center.x, self.area.y + down)
        media.sprites[Sheet.UPGRADES].draw(top + Vec(0, 20), stat.value)
        media.small.draw(self.label, top + Vec(0, 36), color, CENTER)
        media.small.draw(self.change, top + Vec(0, 48), palette.CREAM, CENTER)
        media.small.draw(USES[stat], top + Vec(0, 62), palette.SAND, CENTER)


def buttons_for(state: State, content: Content, board: BoardView) -> list[Button]:
    match state.phase:
        case Phase.UPGRADE:
            return [upgrade_button(place, stat, state, content) for place, stat in enumerate(Stat)]
        case Phase.START:
            starts = content.board.all_of(Place.START)
            return [SpaceButton(key, board.area_of(key), StartAt(key)) for key in starts]
        case Phase.MOVE:
            reach = in_reach(state, content)
            spaces = [SpaceButton(key, board.area_of(key), Move(key)) for key in reach]
            return [*spaces, *tray_buttons(state, content)]
        case Phase.ROLL:
            return tray_buttons(state, content)
        case Phase.CHALLENGE:
            choices = [(offer.button, offer.command) for offer in offers(state, content)]
            panel = challenge_panel(len(choices))
            return menu.column(choices, panel.center.x, panel.y + 80, panel.width - 60)
        case Phase.FIGHT:
            return row_of(offers(state, content), FIGHT_BUTTONS)
        case Phase.SEATING | Phase.OVER:
            return []
        case _:
            forgotten(state.phase)


def challenge_panel(buttons: int) -> Rect:
    height = 92 + menu.height(buttons)
    return Rect(UPGRADE_PANEL.x, BOARD.center.y - height // 2, UPGRADE_PANEL.width, height)


def tray_buttons(state: State, content: Content) -> list[Button]:
    possible = [offer for offer in offers(state, content) if not offer.why_not]
    return row_of(possible, FOOT) if possible else []


def row_of(offered: list[Offer], area: Rect) -> list[Button]:
    """Buttons that share the width of `area`. Those that cannot be used now are greyed out."""
    gap = 2 * menu.BUTTON_GAP
    pitch = (area.width + gap) // len(offered)
    first = Rect(area.x, area.y, pitch - gap, area.height)
    return [
        Button(offer.button, first.moved(Vec(place * pitch, 0)), offer.command, not offer.why_not)
        for place, offer in enumerate(offered)
    ]


def upgrade_button(place: int, stat: Stat, state: State, content: Content) -> Button:
    now, gain = stat_of(state.player, stat, content), content.game.upgrades[stat]
    area = Rect(UPGRADE_PANEL.x + 14 + place * 100, UPGRADE_PANEL.y + 41, 92, 80)
    label, change = f"+{gain} {stat.value}", f"{now} → {now + gain}"
    return UpgradeButton(label, area, Upgrade(stat), change=change)
