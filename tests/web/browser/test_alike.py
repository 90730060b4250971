"""The page draws and plays just what the desktop does. Both are run now, from the same source."""

import base64
import zlib
from pathlib import Path

import pytest
from PIL import Image

from tests.pictures import album
from tests.recorded.games import ADVENTURES
from tests.web.browser import alike

FAILURES = Path(__file__).parents[3] / "build" / "pictures" / "browser"
MOST_STEPS = 10_000


def as_picture(size, pixels):
    picture = Image.frombytes("RGBA", size, pixels).convert("RGB")
    return picture.transpose(Image.Transpose.FLIP_TOP_BOTTOM)


@pytest.mark.parametrize("scene", album.SCENES)
def test_its_pictures_are_the_desktops(regular, window, tmp_path, scene):
    taken = regular.python(f"""if True:
        import base64, zlib
        from tests.web.browser import alike
        taken = [
            (size, base64.b64encode(zlib.compress(pixels, 1)).decode())
            for _, size, pixels in alike.pictures(game.app.window, {scene!r})
        ]\ntaken""")
    faults = []
    for (name, *desktops), (size, text) in zip(alike.pictures(window, scene), taken, strict=True):
        as_picture(*desktops).save(file := tmp_path / f"{name}.png", compress_level=0)
        picture = as_picture(size, zlib.decompress(base64.b64decode(text)))
        if not album.matches(picture, file):
            faults.append(album.show_difference(picture, file, FAILURES))
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("name", ADVENTURES)
def test_a_bots_game_is_the_desktops_state_for_state(regular, name):
    game = (name, "careful", 5, MOST_STEPS)
    in_the_page = regular.python(f"from tests.web.browser import alike; alike.states{game}")
    assert len(set(in_the_page)) > 10
    assert in_the_page == alike.states(*game)
