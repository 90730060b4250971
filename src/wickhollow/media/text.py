"""Text, in the game's own pixel font."""

from functools import lru_cache
from typing import Any

from wickhollow.core.geometry import Rect, Vec
from wickhollow.files.fonts import FONTS, composed, font_table
from wickhollow.media.binding import ffi, rl
from wickhollow.media.images import as_texture, load_image
from wickhollow.media.palette import CREAM, Color

UNKNOWN = "\ufffd"  # stands in for a letter that the font lacks
LETTER_GAP = 1
NARROWEST = 40
REMEMBERED = 1024

# Where a line of text lies relative to its x, as a share of its width.
LEFT, CENTER, RIGHT = 0.0, 0.5, 1.0


class Font:
    def __init__(self, name: str) -> None:
        self.height = font_table(name).height
        self.boxes = font_table(name).glyphs
        self.advances = {letter: box[2] + LETTER_GAP for letter, box in self.boxes.items()}
        # The same words are measured in every frame, so the latest answers are remembered.
        self.width = lru_cache(REMEMBERED)(self.measure)
        self.lines_of = lru_cache(REMEMBERED)(self.break_into_lines)
        # The letters as raylib wants them. Python must keep these: C has only their addresses.
        self.places = ffi.new("Rectangle[]", [(*box, self.height) for box in self.boxes.values()])
        self.glyphs = ffi.new("GlyphInfo[]", [(ord(letter), 0, 0, 0) for letter in self.boxes])
        self.plain = self.load_face(name)
        self.outlined = self.load_face(f"{name}_outlined")

    def load_face(self, name: str) -> Any:
        texture = as_texture(load_image(FONTS / f"{name}.png"))
        count, padding = len(self.boxes), 1  # the padding is the room that the outline takes
        return ffi.new("Font *", (self.height, count, padding, texture, self.places, self.glyphs))

    def measure(self, text: str) -> int:
        return max(0, sum(self.advances[letter] for letter in self.drawable(text)) - LETTER_GAP)

    def drawable(self, text: str) -> str:
        if text.isascii() and text.isprintable():
            return text
        letters = (" " if letter.isspace() else letter for letter in composed(text))
        return "".join(letter if letter in self.boxes else UNKNOWN for letter in letters)

    def draw(
        self, text: str, at: Vec, color: Color = CREAM, align: float = LEFT, outlined: bool = False
    ) -> None:
        """One line, with its top at `at.y`. Outline any text that is not on a panel."""
        text = self.drawable(text)
        x = at.x - self.width(text) * align if align else at.x
        font = (self.outlined if outlined else self.plain)[0]
        rl.DrawTextEx(font, text.encode(), (int(x), int(at.y)), self.height, LETTER_GAP, color)

    def draw_centered(
        self, text: str, area: Rect, color: Color = CREAM, outlined: bool = False
    ) -> None:
        """In the middle of `area` both ways."""
        top = area.y + (area.height - self.height) // 2
        self.draw(text, Vec(area.center.x, top), color, CENTER, outlined)

    def draw_wrapped(
        self, text: str, area: Rect, color: Color = CREAM, align: float = LEFT
    ) -> float:
        """A paragraph as wide as `area`, from its top down. Returns the y below the last line."""
        y = area.y
        for line in (self.wrap_evenly if align == CENTER else self.wrap)(text, area.width):
            self.draw(line, Vec(area.x + area.width * align, y), color, align)
            y += self.height
        return y

    def wrap(self, text: str, width: float) -> list[str]:
        return list(self.lines_of(text, width))

    def wrap_evenly(self, text: str, width: float) -> list[str]:
        """As many lines as `wrap` gives, but none left with one word: for centred text."""
        lines = self.wrap(text, width)
        while len(lines) > 1 and width > NARROWEST:
            width *= 0.93
            narrower = self.wrap(text, width)
            if len(narrower) > len(lines) or " ".join(narrower) != " ".join(lines):
                break
            lines = narrower
        return lines

    def break_into_lines(self, text: str, width: float) -> list[str]:
        lines = []
        for paragraph in text.splitlines():
            line = ""
            for word in paragraph.split():
                if line and self.width(f"{line} {word}") > width:
                    lines.append(line)
                    line = ""
                line = f"{line} {word}" if line else word
                while len(line) > 1 and self.width(line) > width:  # one word, wider than a line
                    cut = max(1, self.letters_within(line, width))
                    lines.append(line[:cut])
                    line = line[cut:]
            lines.append(line)
        return lines

    def shorten(self, text: str, width: float) -> str:
        """The text, cut short with … if it is wider than `width`."""
        if self.width(text) <= width:
            return text
        return text[: self.letters_within(text, width - self.advances["…"])] + "…"

    def shorten_to_lines(self, text: str, width: float, most: int) -> str:
        """The same for a paragraph that has room for only so many lines."""
        lines = self.wrap(text, width)
        if len(lines) <= most:
            return text
        return "\n".join([*lines[: most - 1], self.shorten(lines[most - 1] + "…", width)])

    def letters_within(self, text: str, width: float) -> int:
        count = 0
        while count < len(text) and self.width(text[: count + 1]) <= width:
            count += 1
        return count

    def unload(self) -> None:
        rl.UnloadTexture(self.plain.texture)
        rl.UnloadTexture(self.outlined.texture)
