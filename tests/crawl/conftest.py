"""`play` shows a small drawn floor on the Crawl's real screen."""

import pytest

from tests.crawl.scenes import Scene
from wickhollow.adventures.crawl import ADVENTURE
from wickhollow.shell.run import Run

ROOM = """
    #########
    #.......#
    #.@...x.#
    #.......#
    #########
"""


@pytest.fixture
def play(player):
    def play(picture=ROOM, legend=None, **hero):
        scene = Scene(picture, legend, **hero)
        tilemap = scene.content.floors["scene.tmx"].tilemap
        tilemap.layers, tilemap.tiles = [], {}  # a drawn floor has no pictures
        player.play(Run(ADVENTURE, scene.content, scene.state, is_trial=True))
        scene.on_screen = lambda mark: player.view.world.camera.to_screen(scene.point(mark))
        return scene

    return play
