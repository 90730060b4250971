"""The game loads its own pictures unchecked, to open sooner. So they are checked here."""

from PIL import Image

from wickhollow.files.assets import OUR_ASSETS
from wickhollow.files.images import check_image
from wickhollow.files.limits import Budget


def test_every_picture_of_ours_is_whole_and_within_the_limits():
    files = sorted(OUR_ASSETS.rglob("*.png"))
    assert files
    for file in files:
        with Image.open(file) as image:
            assert check_image(file.read_bytes(), file, Budget()) == image.size
