"""The busy scenes whose frames are timed.

They are made only of what every release accepts: a released save or a map, a pack, and keys.
"""

import json
import lzma
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from benchmarks.floors import TILE_SIZE, write_crowded_floor
from benchmarks.probes.rig import Rig

SAMPLES = Path(__file__).parents[1] / "tests/shell/samples/format_1"
PACK = Path(__file__).parent / "pack"
WARM_UP, FRAMES = 30, 600


@dataclass(frozen=True)
class Scene:
    adventure: str
    moment: str = ""  # it continues the released save of this name...
    copies: tuple[int, int] | None = None  # ...or plays the crowded floor, across and down
    hands: Callable[[Rig], None] | None = None  # before each frame. With none, the bot plays
    tile_size: int = TILE_SIZE  # of the crowded floor. The release plays no other

    def prepare(self, home: Path) -> list[str]:
        """Writes the files that it needs, and returns the command that starts it."""
        if self.copies:
            floor = write_crowded_floor(home, *self.copies, self.tile_size)
            return ["play", self.adventure, "--seed", "1", "--map", str(floor)]
        write_save(home, self.adventure, self.moment)
        return ["play", self.adventure, "--resume", "--pack", str(PACK)]


def write_save(home: Path, adventure: str, moment: str) -> None:
    saves = json.loads(lzma.decompress((SAMPLES / f"moments/{adventure}.json.xz").read_bytes()))
    (home / "saves").mkdir(parents=True)
    # In the race, a computer takes the bot's seat, so that the game plays itself.
    save = saves[moment].replace('"sitter":"bot"', '"sitter":"computer"')
    (home / "saves" / f"{adventure}.json").write_text(save, "utf-8")


def circle_and_swing(rig: Rig) -> None:
    turn, age = divmod(rig.frames - 1, 40)
    if age == 0:
        rig.hold("wdsa"[(turn - 1) % 4], is_down=False)
        rig.hold("wdsa"[turn % 4])
        rig.hold("space")


def hurry_the_computers(rig: Rig) -> None:
    if rig.frames == 1:
        rig.tap("f")


def keep_chatting(rig: Rig) -> None:
    if rig.frames in (1, 5):
        rig.tap("left")
    elif rig.frames % 150 == 10:
        rig.tap("enter")


CROWDED = "Crawl, ten monsters on the hero"
SCENES = {
    "Crawl, the bot's fights": Scene("crawl", "floor 6, a shot flies at the hero"),
    CROWDED: Scene("crawl", copies=(1, 1), hands=circle_and_swing),
    "Crawl, the same on a tenfold floor": Scene("crawl", copies=(5, 2), hands=circle_and_swing),
    "Duel, the Ice Dragon": Scene("duel", "level 4, a cast flies"),
    "Tower, phase 2 with hardly a rest": Scene("tower", "phase 2, a line hurts"),
    "Squirrel, four computers in a hurry": Scene(
        "squirrel", "early, fight", None, hurry_the_computers
    ),
    "Town, chatting in the square": Scene("town", "square, 2 beaten", hands=keep_chatting),
}
TILE_SCENES = {
    f"{CROWDED}, {size}-pixel tiles": replace(SCENES[CROWDED], tile_size=size)
    for size in (8, 16, 32, 64)
}
