"""The built font: what it covers, and what the game relies on when it draws a glyph."""

import json
import string
from dataclasses import dataclass

import numpy as np
import pytest
from PIL import Image, ImageFilter

from art.font import faces
from wickhollow.files.fonts import missing_letters
from wickhollow.media import palette

LATIN = "".join(map(chr, range(0xC0, 0x180)))
SYMBOLS = "‘’“”–—…•·←↑→↓♥✓▲▼◀▶★\ufffd"
PRINTED = string.ascii_letters + string.digits + string.punctuation + LATIN + SYMBOLS


@dataclass
class Face:
    name: str
    height: int
    boxes: dict
    plain: np.ndarray
    outlined: np.ndarray

    def ink(self, character):
        x, y, width = self.boxes[character]
        return self.plain[y : y + self.height, x : x + width, 3] > 0

    def rows(self, character):
        rows = np.flatnonzero(self.ink(character).any(axis=1))
        return rows[0], rows[-1]


def read_face(name):
    table = json.loads((faces.FONTS / f"{name}.json").read_text(encoding="utf-8"))
    sheets = [np.array(Image.open(faces.FONTS / f"{name}{end}.png")) for end in ("", "_outlined")]
    return Face(name, table["height"], table["glyphs"], *sheets)


@pytest.fixture(scope="module", params=["small", "large"])
def face(request):
    return read_face(request.param)


def test_every_promised_character_has_ink_and_a_space_has_none(face):
    assert [character for character in PRINTED if not face.ink(character).any()] == []
    assert face.ink(" ").size > 0
    assert not face.ink(" ").any()


def test_the_letters_that_the_font_lacks_are_named_once_each():
    assert missing_letters("扉を開け: the 扉") == list("扉を開け")
    assert missing_letters("Cafe\u0301\r\n\tau lait") == []
    assert read_face("small").boxes.keys() == read_face("large").boxes.keys()


ALPHABETS = {
    "Romanian": "ăâîșțşţ",
    "Greek": "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ",
    "Cyrillic": "абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїўђјљњћџѓѕќ",
}


@pytest.mark.parametrize("name", ALPHABETS)
def test_each_letter_of_an_alphabet_has_a_look_of_its_own(face, name):
    letters = set(ALPHABETS[name]) | {it.upper() for it in ALPHABETS[name] if it not in "ΐΰ"}
    assert len({face.ink(letter).tobytes() for letter in letters}) == len(letters)


def test_no_two_characters_look_the_same(face):
    looks = {}
    for character in PRINTED:
        looks.setdefault(face.ink(character).tobytes(), []).append(character)
    assert [same for same in looks.values() if len(same) > 1] == [["Ð", "Đ"]]


def test_digits_have_one_width_so_that_a_changing_number_stands_still(face):
    assert len({face.boxes[digit][2] for digit in string.digits}) == 1


def test_letters_stand_on_one_line(face):
    capital, short, baseline = {"small": (3, 5, 9), "large": (4, 8, 17)}[face.name]
    tall = string.ascii_uppercase.replace("Q", "") + string.digits + "bdfhkl"
    assert {face.rows(letter) for letter in tall} == {(capital, baseline)}
    assert {face.rows(letter) for letter in "acemnorsuvwxz"} == {(short, baseline)}
    assert {face.rows(letter) for letter in "gpqy"} == {(short, face.height - 1)}


def test_every_box_has_an_empty_margin_of_its_own(face):
    claims = np.zeros(face.plain.shape[:2], int)
    stray_ink = face.plain[..., 3].copy()
    for x, y, width in face.boxes.values():
        grown = claims[y - 1 : y + face.height + 1, x - 1 : x + width + 1]
        assert grown.shape == (face.height + 2, width + 2)
        grown += 1
        stray_ink[y : y + face.height, x : x + width] = 0
    assert claims.max() == 1
    assert not stray_ink.any()


def test_the_outline_is_one_pixel_of_ink_in_all_eight_directions(face):
    ink = face.plain[..., 3] > 0
    grown = np.array(Image.fromarray(face.plain[..., 3]).filter(ImageFilter.MaxFilter(3))) > 0
    assert (face.outlined[ink] == face.plain[ink]).all()
    assert (face.outlined[grown & ~ink] == palette.INK).all()
    assert not face.outlined[~grown, 3].any()


def test_the_built_font_matches_its_grids(face, tmp_path, monkeypatch):
    monkeypatch.setattr(faces, "FONTS", tmp_path)
    faces.build()
    fresh = read_face(face.name)
    assert fresh.boxes == face.boxes
    assert np.array_equal(fresh.plain, face.plain)
