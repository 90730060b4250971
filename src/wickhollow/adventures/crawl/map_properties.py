"""The properties that a maker gave a map or one of its objects, checked as they are read."""

import re
import textwrap
from collections.abc import Collection

from wickhollow.core.names import plain, require_name
from wickhollow.core.tilemap import Property

COLOR = re.compile(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})", re.IGNORECASE)  # Tiled puts alpha first
PAGE_LETTERS = 250


class Properties:
    """Each method raises a ValueError that says what is wrong. An empty value counts as unset."""

    def __init__(self, properties: dict[str, Property]) -> None:
        self.values = {plain(name): entry.value for name, entry in properties.items()}

    def text(self, name: str) -> str:
        value = self.values.get(name, "")
        if isinstance(value, dict):
            raise ValueError(f"{name!r} must be text; give it the type 'string'")
        return str(value).strip()

    def required(self, name: str) -> str:
        if not self.text(name):
            raise ValueError(f"the property {name!r} is missing or empty; fill it in")
        return self.text(name)

    def choice(self, name: str, choices: Collection[str], what: str = "") -> str:
        text = self.text(name)
        return require_name(what or name, text, choices) if text else ""

    def flag(self, name: str) -> bool:
        word = plain(self.text(name))
        if word not in ("", "true", "false"):
            raise ValueError(f"{name!r} must be true or false, not {self.text(name)!r}")
        return word == "true"

    def number(self, name: str, lowest: float, highest: float) -> float | None:
        text = self.text(name)
        if not text:
            return None
        if not (re.fullmatch(r"\d+(\.\d*)?", text) and lowest <= float(text) <= highest):
            raise ValueError(f"{name!r} must be a number from {lowest} to {highest}, not {text!r}")
        return float(text)

    def color(self, name: str) -> tuple[int, int, int] | None:
        text = self.text(name)
        if not text:
            return None
        match = COLOR.fullmatch(text)
        if not match:
            raise ValueError(f"{name!r} must be a colour such as #ff8800, not {text!r}")
        red, green, blue = bytes.fromhex(match[1])
        return red, green, blue

    def objects(self, wanted: str) -> list[int]:
        """The ids of the objects that a property points at. Tiled writes 0 for "no object"."""
        ids = []
        for name, value in self.values.items():
            if unnumbered(name) == wanted:
                # Since Tiled 1.12, one property can hold a list.
                items = [it.value for it in value.values()] if isinstance(value, dict) else [value]
                for text in (str(item).strip() or "0" for item in items):
                    if not re.fullmatch(r"\d{1,10}", text):
                        cause = f"{name!r} must point at an object, not say {text!r}"
                        raise ValueError(f"{cause}; give it the type 'object' and pick one")
                    ids.append(int(text))
        return [id for id in dict.fromkeys(ids) if id]

    def pages(self, name: str) -> tuple[str, ...]:
        """What a person says. A blank line begins a new page, and so does a full one."""
        paragraphs = re.split(r"\n\s*\n", self.text(name))
        return tuple(page for it in paragraphs for page in textwrap.wrap(it, PAGE_LETTERS))


def unnumbered(name: str) -> str:
    """Tiled allows each name once, so a second wire is `opens_2`, and a third `opens_3`."""
    match = re.fullmatch(r"(opens|closes)[ _]?\d+", name)
    return match[1] if match else name
