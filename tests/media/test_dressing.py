"""A hero from the Town, in another adventure's sheets."""

import pytest

from wickhollow.media import palette
from wickhollow.media.binding import rl


def colors_of(sheet):
    image = rl.LoadImageFromTexture(sheet.texture)
    pixels = [rl.GetImageColor(image, x, y) for x in range(32) for y in range(32)]
    rl.UnloadImage(image)
    return {(pixel.r, pixel.g, pixel.b, pixel.a) for pixel in pixels}


def test_the_ranger_wears_green_and_the_plain_sheet_stays_red(player):
    sprites = player.app.media.sprites
    dressed = colors_of(sprites.dressed("crawl/hero", "town/colors/ranger", keep=[palette.TEAL]))
    assert dressed & {palette.RED, palette.GREEN, palette.TEAL} == {palette.GREEN, palette.TEAL}
    assert palette.RED in colors_of(sprites["crawl/hero"])


@pytest.mark.parametrize("colors", ["", "town/colors/of_a_pack_that_is_gone"])
def test_without_colours_it_is_the_plain_sheet(player, colors):
    sprites = player.app.media.sprites
    assert sprites.dressed("crawl/hero", colors) is sprites["crawl/hero"]
