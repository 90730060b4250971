"""The game's colours. Each ramp runs from a blue-violet shadow to an amber light."""

Color = tuple[int, int, int, int]  # red, green, blue and alpha (how solid), each 0 to 255

INK = (13, 11, 26, 255)
NIGHT = (28, 26, 51, 255)
DUSK = (46, 47, 79, 255)
SLATE = (71, 77, 110, 255)
STONE = (105, 115, 143, 255)
MIST = (153, 163, 181, 255)
SILVER = (201, 207, 214, 255)
CREAM = (255, 248, 231, 255)

BARK = (58, 34, 51, 255)
UMBER = (94, 56, 56, 255)
WOOD = (140, 90, 60, 255)
TAN = (191, 138, 85, 255)
SAND = (232, 196, 138, 255)
PEACH = (242, 176, 138, 255)

WINE = (92, 26, 58, 255)
BLOOD = (161, 40, 64, 255)
RED = (224, 74, 69, 255)
ORANGE = (240, 125, 50, 255)
AMBER = (255, 179, 64, 255)
YELLOW = (255, 228, 120, 255)

PINE = (22, 54, 58, 255)
MOSS = (39, 92, 69, 255)
GREEN = (74, 145, 72, 255)
LIME = (156, 204, 82, 255)

NAVY = (29, 44, 102, 255)
BLUE = (47, 92, 176, 255)
SKY = (79, 163, 224, 255)
ICE = (168, 230, 240, 255)
DEEP = (27, 85, 102, 255)
TEAL = (47, 174, 156, 255)

PLUM = (61, 31, 92, 255)
PURPLE = (116, 53, 158, 255)
ORCHID = (184, 98, 214, 255)
PINK = (245, 163, 199, 255)

# A tint multiplies a picture's colours, so pure white leaves them as they are.
NO_TINT = (255, 255, 255, 255)
CLEAR = (0, 0, 0, 0)


def faded(color: Color, strength: float) -> Color:
    """`color`, from invisible at strength 0 to unchanged at 1."""
    return (color[0], color[1], color[2], int(color[3] * max(0, min(1, strength))))


def mixed(first: Color, second: Color, share: float) -> Color:
    """The colour that lies `share` (0 to 1) of the way from `first` to `second`."""
    red, green, blue, alpha = (int(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return (red, green, blue, alpha)
