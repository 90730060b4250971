"""Everything that stands on a floor and does not fight."""

from art.crawl.props import containers, doors, fixtures, people, traps, ways, workings
from art.crawl.props.frame import ANCHOR
from art.tools.sheets import save_sheet


def build() -> None:
    props = containers.drawn() | ways.drawn() | doors.drawn() | fixtures.drawn()
    save_sheet("crawl/props", props, ANCHOR)
    # Packs replace that sheet with one of the same size, so it must not grow.
    more = ways.stairways() | fixtures.put_out() | workings.drawn() | traps.drawn() | people.drawn()
    save_sheet("crawl/more_props", more, ANCHOR)
