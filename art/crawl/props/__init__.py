"""Everything that stands on a floor and is not alive."""

from art.crawl.props import containers, doors, fixtures, ways
from art.crawl.props.frame import ANCHOR
from art.tools.sheets import save_sheet


def build() -> None:
    props = containers.drawn() | ways.drawn() | doors.drawn() | fixtures.drawn()
    save_sheet("crawl/props", props, ANCHOR)
