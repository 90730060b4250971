"""The adventures by name. Each is imported when it is first needed, so the menu opens sooner."""

import importlib
from collections.abc import Iterator, Mapping

from wickhollow.core.adventure import AnyAdventure


class Shelf(Mapping[str, AnyAdventure]):
    """It works like a dict: `shelf["crawl"]` is `wickhollow.adventures.crawl.ADVENTURE`."""

    def __init__(self, names: list[str]) -> None:
        self.names = names

    def __getitem__(self, name: str) -> AnyAdventure:
        if name not in self.names:
            raise KeyError(name)
        adventure: AnyAdventure = importlib.import_module(f"wickhollow.adventures.{name}").ADVENTURE
        return adventure

    def __contains__(self, name: object) -> bool:
        return name in self.names

    def __iter__(self) -> Iterator[str]:
        return iter(self.names)

    def __len__(self) -> int:
        return len(self.names)
