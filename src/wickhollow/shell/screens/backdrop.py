"""The town at dusk, behind the main menu."""

from wickhollow.media.stage import Media


def draw_town(media: Media, seconds: float) -> None:
    pass


def draw_logo(media: Media, seconds: float) -> None:
    pass
