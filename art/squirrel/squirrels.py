"""The six enemies and the princess: one squirrel's body, in seven coats and costumes."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from art.squirrel import costumes
from art.squirrel.posing import IDLE, Body, Pose
from art.tools.painter import Material, Painter, ball, fur, slab, tube
from art.tools.pixels import Picture, grid, recolored
from art.tools.sheets import Animation, save_sheet

SIZE, FEET = (168, 116), (72, 110)

EYES = {
    "fierce": "kk...... kkkk.... .wkkkk.. .wwkkkkk .wwkwkw. .wwkkkw. ..wwww..",
    "sly": "........ ........ kkkkkkkk .wwwkkw. .wwwkkw. ..wwww..",
    "sweet": "k..kkk.. .kkkkkk. .kwwkkk. .kwwkkk. .kkkkkk. .kkkpwk. ..kppk..",
    "shut": "........ .kk..... ...kkk.. .....kkk ...kkk.. .kk.....",
    "happy": "........ ........ ...kkk.. ..k...k. .k.....k",
    "out": "........ .k...k.. ..k.k... ...k.... ..k.k... .k...k..",
}

Dress = Callable[[Body], None]


@dataclass(frozen=True)
class Breed:
    coat: str
    belly: str
    dress: Dress
    behind: Dress | None = None  # what is painted on the tail, before the body covers it
    scale: float = 1
    girth: float = 1
    eye: str = "fierce"
    eye_color: str = "w"
    tail: str = ""  # its colours, if they are not the coat's
    held: Dress | None = None
    snout: float = 0  # how much longer than usual


BREEDS = {
    "woodland": Breed("uhoa", "HSw", costumes.acorn_cap, scale=0.86, held=costumes.twig_spear),
    "ocean": Breed(
        "NbBi", "viw", costumes.pirate, costumes.foam, 0.88, 0.92, held=costumes.trident
    ),
    "swamp": Breed(
        "egGl", "hHS", costumes.toadstool, costumes.slime, 0.95, 1.25, "sly", "y", "ecgG"
    ),
    "fire": Breed("xqrR", "oay", costumes.blaze, costumes.flames, 1.02, 1, "fierce", "y", "Roay"),
    "ice": Breed("bBiw", "viw", costumes.icicles, costumes.spikes, 1.08, 1.15, "fierce", "C"),
    "big": Breed(
        "ndst",
        "stm",
        costumes.warlord,
        costumes.cape,
        1.3,
        1.3,
        "fierce",
        "R",
        held=costumes.acorn_mace,
    ),
}
PRINCESS = Breed("hoaa", "Sww", costumes.gown, scale=0.88, girth=0.8, eye="sweet", snout=-2.5)


def paint_tail(body: Body, breed: Breed) -> None:
    spine = body.tail()
    radii = [body.size(radius) for radius in (5, 9, 12.5, 12.5, 9, 4)]
    # Tufts along the outer edge keep it from looking like a sausage.
    tufts = [
        tube([(x, y), (x - body.size(reach), y + body.size(drop))], [body.size(11), 0.5])
        for (x, y), reach, drop in zip(spine[1:4], (15, 18, 16), (9, 8, -2), strict=True)
    ]
    colors = breed.tail or breed.coat
    body.painter.paint(Material(colors, texture=fur(8, 0.26)), tube(spine, radii), *tufts)
    stripe = [(x + body.size(1), y - body.size(1)) for x, y in spine[1:]]
    body.painter.mark(Material(colors[1:] + breed.belly[-1]), tube(stripe, [0.5, 2.5, 3.5, 1]))


def paint_trunk(body: Body, breed: Breed) -> None:
    coat, painter, size = Material(breed.coat, texture=fur(6, 0.12)), body.painter, body.size
    wide = breed.girth
    painter.paint(coat, tube([body.foot(2, -2), body.foot(16, -2)], size(2.6)), tone=-1)
    painter.paint(coat, tube([body.chest(6, -1), body.chest(15, 3)], size(3)), tone=-1)
    hips, chest = body.foot(0, -14), body.chest(0, 0)
    painter.paint(coat, ball(hips, size(12 * wide), size(13)), ball(chest, size(9.5 * wide)))
    belly = tube([body.chest(6 * wide, -2), body.foot(8 * wide, -11)], [size(5), size(7.5)])
    painter.mark(Material(breed.belly, texture=fur(5, 0.15)), belly)
    haunch = ball(body.foot(-5 * wide, -10), size(8), size(9))
    painter.paint(coat, haunch, tube([body.foot(-7, -2.5), body.foot(7, -2.5)], size(3)), shade=1)


def paint_head(body: Body, breed: Breed) -> None:
    coat, painter, size, at = Material(breed.coat), body.painter, body.size, body.head
    painter.paint(coat, tube([at(3, -7), at(5, -15), at(4, -22)], [size(4), size(3), 0.5]), tone=-1)
    ear = tube([at(-5, -6), at(-7, -14), at(-10, -23)], [size(4), size(4), 0.5])
    cheek = tube([at(-3, 3), at(-14, 7)], [size(7), 0.5])
    snout = ball(at(8 + breed.snout, 3), size(7.5), size(5.5))
    painter.paint(coat, ball(at(0, 0), size(11.5), size(10)), snout, ear, cheek)
    painter.mark(Material(breed.belly), ball(at(6, 7), size(11), size(5)))
    painter.mark(Material("rK"), tube([at(-6, -10), at(-7.5, -16)], [size(1.8), 0.6]))
    if body.pose.mouth:
        painter.paint(Material("qr"), ball(at(9, 9), size(4), size(4)), shade=0)
    else:
        painter.stroke("k", [at(4, 5), at(7, 7), at(13 + breed.snout, 6)])
    tips = 11 + breed.snout * 0.7
    teeth = slab([at(9, 7), at(13 + breed.snout / 2, 7), at(12.8, tips), at(9.4, tips)], 0.3)
    painter.paint(Material("w"), teeth.moved(breed.snout * 1.3, 0), shade=0)
    painter.stamp(grid("kkkk kKkk .kk."), at(12.5 + breed.snout, -1))
    mood = body.pose.eye or breed.eye
    x, y = at(3.5 + breed.snout / 2, -2)
    painter.stamp(recolored(grid(EYES[mood]), "w", breed.eye_color), (x - 4, y - 4))


def squirrel(breed: Breed, pose: Pose) -> Picture:
    body = Body(Painter(*SIZE), pose, FEET, breed.scale)
    paint_tail(body, breed)
    if breed.behind:
        breed.behind(body)
    paint_trunk(body, breed)
    paint_head(body, breed)
    breed.dress(body)
    if breed.held:
        breed.held(body)
    shoulder, paw = body.chest(-2, -1), body.paw(0, 0)
    elbow = ((shoulder[0] + paw[0]) / 2 - 1, (shoulder[1] + paw[1]) / 2 + body.size(2))
    arm = tube([shoulder, elbow, paw], [body.size(radius) for radius in (4, 3, 3.2)])
    body.painter.paint(Material(breed.coat), arm, shade=1)
    return body.painter.picture()


def enemy(breed: Breed) -> dict[str, Animation | Picture]:
    windup = Pose(lean=-6, crouch=3, sway=4, swing=-12, reach=2, lift=5)
    lunge = Pose(lean=9, crouch=2, sway=-7, swing=70, reach=9, mouth=True)
    hurt = Pose(lean=-8, sway=5, swing=-25, eye="shut", mouth=True)
    slumped = Pose(lean=-5, crouch=7, sway=13, reach=-6, lift=-7, eye="out", mouth=True)
    return {
        "idle": Animation([squirrel(breed, pose) for pose in IDLE], 6),
        "windup": squirrel(breed, windup),
        "attack": squirrel(breed, lunge),
        "hurt": squirrel(breed, hurt),
        "die": squirrel(replace(breed, held=None), slumped),
    }


def cheering() -> list[Pose]:
    turns = [step / 4 * math.tau for step in range(4)]
    return [
        Pose(
            math.sin(t) * 2,
            math.cos(t),
            math.sin(t) * 4,
            reach=-4,
            lift=1 + math.sin(t) * 2,
            eye="happy",
        )
        for t in turns
    ]


def build() -> None:
    for name, breed in BREEDS.items():
        save_sheet(f"squirrel/enemies/{name}", enemy(breed), FEET)
    princess: dict[str, Animation | Picture] = {
        "idle": Animation([squirrel(PRINCESS, replace(pose, reach=-7)) for pose in IDLE], 5),
        "cheer": Animation([squirrel(PRINCESS, pose) for pose in cheering()], 8),
    }
    save_sheet("squirrel/princess", princess, FEET)
