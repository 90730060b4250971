"""Which letters the game's font has. This needs no window, so `check` can ask."""

import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec

from wickhollow.core.problems import Caution, Problems
from wickhollow.files.assets import OUR_ASSETS

FONTS = OUR_ASSETS / "fonts"
MOST_NAMED = 100  # letters, in one warning


@dataclass(frozen=True)
class FontTable:
    height: int
    glyphs: dict[str, list[int]]  # each letter's x, y and width in the font's picture


@cache
def font_table(name: str) -> FontTable:
    return msgspec.json.decode((FONTS / f"{name}.json").read_bytes(), type=FontTable)


def composed(text: str) -> str:
    """Unicode can spell é as one letter, or as e and an accent. The font has the first kind."""
    return unicodedata.normalize("NFC", text)


def missing_letters(text: str) -> list[str]:
    """Those that would be drawn as a question mark, each once. Both sizes have the same letters."""
    known = font_table("small").glyphs
    return [it for it in dict.fromkeys(composed(text)) if it not in known and not it.isspace()]


def check_letters(text: str, file: Path, place: str, problems: Problems) -> None:
    if missing := missing_letters(text)[:MOST_NAMED]:
        cause = f"the font lacks {' '.join(missing)}, so a question mark is drawn for each"
        problems.add(Caution(f"{cause}; write it in Latin, Greek or Cyrillic letters", file, place))
