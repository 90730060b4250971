"""One frog, painted at four sizes and in four skins. The largest wears a crown."""

from dataclasses import dataclass
from pathlib import Path

from art.crawl.monsters.posing import dimmed
from art.tools.painter import Material, Painter, Point, Shape, ball, slab, speckle, tube
from art.tools.pixels import Picture
from art.tools.sheets import Animation, save_sheet

FOLDER = Path(__file__).parents[2] / "examples" / "drowned_bell" / "sprites"
BELLY, GOLD, CAPE = Material("HSw"), Material("oayw"), Material("qrR")


@dataclass(frozen=True)
class Frog:
    size: float  # pixels to each unit of the drawing below
    skin: Material
    eye: str = "y"
    is_king: bool = False

    @property
    def feet(self) -> tuple[int, int]:
        return round(15 * self.size), round(26 * self.size)


KING = Frog(2.1, Material("egGl", rim="C", texture=speckle(2, 0.3)), "a", is_king=True)
FROGS = {
    "frogling": Frog(0.8, Material("gGll")),
    "spitter": Frog(0.9, Material("roay", texture=speckle(2, 0.5)), "w"),
    "bullfrog": Frog(1.3, Material("NbBi", texture=speckle(2, 0.3))),
    "king": KING,
}


def draw(
    frog: Frog,
    tall: float = 1,
    hop: float = 0,
    lean: float = 0,
    throat: float = 0,
    tongue: float = 0,
    awake: bool = True,
) -> Picture:
    size, skin = frog.size, frog.skin
    painter = Painter(round(36 * size), round(28 * size))

    def at(x: float, up: float) -> Point:
        """Counted from between its feet. The higher a point is, the farther it leans."""
        return frog.feet[0] + (x + lean * up / 12) * size, frog.feet[1] - (up * tall + hop) * size

    def blob(x: float, up: float, across: float, down: float) -> Shape:
        return ball(at(x, up), across * size, down * size * tall)

    def leg(x: float) -> Shape:
        return tube([at(x, 5), at(x - 0.5, 2), at(x + 1.5, 0.6)], [1.5 * size, 1.1 * size])

    painter.paint(skin, leg(6), tone=-1)
    painter.paint(skin, blob(6, 13, 2.4, 2.5), tone=-1)
    painter.paint(skin, blob(-1, 6, 7.5, 5.8), blob(3, 9.5, 6.3, 3.8), blob(1, 13, 2.8, 2.8))
    painter.mark(BELLY, blob(5, 4, 5, 4.4))
    if frog.is_king:
        cape = [at(-2.5, 12.5), at(-8, 10), at(-11.5, 1), at(-6, 2.5), at(-2, 7)]
        painter.paint(CAPE, slab(cape, 3 * size, curved=True))
        painter.paint(Material("mvw"), tube([at(-3, 12), at(-2.2, 9), at(-0.5, 7)], 1.1 * size))
    painter.paint(skin, blob(-4.5, 3.2, 3.6, 3), blob(-3 - hop, 0.8 - hop / 2, 4, 1), shade=1)
    painter.paint(skin, leg(1.5), shade=0)
    if throat:
        painter.paint(Material("PKfw"), blob(6.5, 5.5, 1.5 + throat, 1 + throat), shade=0)
    painter.stroke("k", [at(1, 8.2), at(4, 8.9), at(8.6, 8.9)])
    if tongue:
        tip = blob(8 + tongue, 8, 1.6, 1.5)
        painter.paint(Material("RK"), tube([at(6, 8.5), at(8 + tongue, 8)], 0.8 * size), tip)
    for x in (1.4, 6.4):
        if awake:
            painter.paint(Material(frog.eye, line=""), blob(x, 13, 1.8, 1.8), shade=0)
            painter.mark(Material("k"), blob(x + 0.5, 12.8, 1.1, 0.8))
            if frog.is_king:  # heavy lids: he would rather be asleep
                painter.mark(Material("g"), blob(x, 14.7, 2.6, 1.2))
        else:
            painter.stroke("k", [at(x - 1.3, 13), at(x + 1, 12.6)])
    if frog.is_king:
        points = [(-1, 15), (-2.4, 20), (0.6, 18), (2.4, 21), (4.2, 18), (7, 20), (5.8, 15.4)]
        painter.paint(GOLD, slab([at(*point) for point in points], size), shade=0)
        painter.mark(Material("rR"), blob(2.4, 16.8, 0.9, 0.9))
    return painter.picture()


def build() -> None:
    for name, frog in FROGS.items():
        hurt = draw(frog, 1.05, lean=-3, awake=False)
        flat = [draw(frog, tall, awake=False) for tall in (0.8, 0.6, 0.45)]
        idle = [draw(frog, tall, throat=it) for tall, it in ((1, 0), (1, 0), (0.96, 1), (0.96, 0))]
        move = [
            draw(frog, tall, hop, lean)
            for tall, hop, lean in ((0.85, 0, 0), (1.05, 2, 2), (1, 3, 1), (0.95, 1, 0))
        ]
        windup = [draw(frog, 1 + it / 30, lean=-it / 2, throat=it) for it in (1.5, 2.5, 3.5)]
        attack = [draw(frog, 0.9, lean=2, tongue=it) for it in (8, 5, 1)]
        animations: dict[str, Animation | Picture] = {
            "idle": Animation(idle, fps=4),
            "move": Animation(move, fps=9),
            "windup": Animation(windup, fps=8, loop=False),
            "attack": Animation(attack, fps=12, loop=False),
            "flinch": hurt,
            "die": Animation([hurt, *flat[:2], dimmed(flat[2])], fps=9, loop=False),
        }
        save_sheet(str(FOLDER / "bell" / name), animations, frog.feet)
