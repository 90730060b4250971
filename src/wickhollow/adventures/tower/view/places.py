"""Where the scenery stands. The scripts that paint it read this too, so the two always agree."""

from wickhollow.core.geometry import Rect, Vec

ROOF = Rect(60, 80, 520, 280)  # the part of the canvas that the picture of the roof covers

# Where each fire burns, and the height of the post beneath it.
BRAZIERS = [
    (Vec(86, 142), 60),
    (Vec(146, 88), 58),
    (Vec(494, 88), 58),
    (Vec(554, 142), 60),
    (Vec(100, 254), 28),
    (Vec(540, 254), 28),
]
