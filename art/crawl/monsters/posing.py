"""What the Crawl's figures share: laying parts into a pose, and the timing of their sheets."""

from PIL import Image

from art.tools.pixels import Picture, blank, compose, outlined, recolored
from art.tools.sheets import Animation, save_sheet

Placed = tuple[Picture, int, int]  # a part, and where its top left corner goes
Frames = list[Picture]


def figure(size: tuple[int, int], *parts: Placed) -> Picture:
    """The parts from back to front, with one outline round them all."""
    return inked(compose(size, *parts))


def inked(picture: Picture) -> Picture:
    """Outlines a picture. The lines of `lined` parts are drawn afresh, so that none is doubled."""
    return outlined(recolored(picture, "n", "."))


def lined(part: Picture, x: int, y: int) -> Placed:
    """A part with a dark line of its own, which sets it off from what it covers."""
    room = compose((part.width + 2, part.height + 2), (part, 1, 1))
    return outlined(room, "n"), x - 1, y - 1


def leaning(part: Picture, pixels: int) -> Picture:
    """The part with its top row pushed right (or left), in a picture `abs(pixels)` wider."""
    picture = blank(part.width + abs(pixels), part.height)
    for y in range(part.height):
        push = round(pixels * (1 - y / (part.height - 1))) - min(0, pixels)
        picture.paste(part.crop((0, y, part.width, y + 1)), (push, y))
    return picture


def toppled(part: Picture) -> Picture:
    """The part fallen over backward."""
    return part.transpose(Image.Transpose.ROTATE_90)


def dimmed(picture: Picture) -> Picture:
    """Bright colours a step darker, so that corpses and far limbs do not draw the eye."""
    return recolored(picture, "wvmtfSHhRoaylGiBCPK", "vmtsHHhurrooGgBbcpP")


def save_monster(
    name: str,
    feet: tuple[int, int],
    *,
    idle: Frames,
    move: Frames,
    windup: Frames,
    attack: Frames,
    flinch: Frames,
    die: Frames,
    pace: float = 10,
) -> None:
    """`pace` is the frames a second of its walk."""
    animations: dict[str, Animation | Picture] = {
        "idle": Animation(idle, fps=5),
        "move": Animation(move, fps=pace),
        "windup": Animation(windup, fps=10, loop=False),
        "attack": Animation(attack, fps=12, loop=False),
        "flinch": Animation(flinch, fps=10, loop=False),
        "die": Animation(die, fps=9, loop=False),
    }
    save_sheet(f"crawl/monsters/{name}", animations, feet)
