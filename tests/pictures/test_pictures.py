"""Every screen looks as it did. After changing a look on purpose, retake the pictures that differ:

RETAKE=1 pytest tests/pictures
"""

import os
from pathlib import Path

import pytest

from tests.pictures import album
from tests.pictures.sitter import sitting

FAILURES = Path(__file__).parents[2] / "build" / "pictures"
ADVICE = "If the look was changed on purpose, retake them: RETAKE=1 pytest tests/pictures"


@pytest.mark.parametrize("scene", album.SCENES)
def test_it_looks_as_it_did(window, home, scene):
    faults = []
    with sitting(window, home) as sitter:
        for name in album.SCENES[scene](sitter):
            picture, file = sitter.picture(), album.stored_file(scene, name)
            if album.matches(picture, file):
                continue
            if os.environ.get("RETAKE"):
                album.store(picture, file)
            else:
                faults.append(album.show_difference(picture, file, FAILURES / file.parent.name))
    if faults:
        pytest.fail("\n".join([*faults, ADVICE]), pytrace=False)
