"""The hero: a red hood and cape, an amber scarf and a lantern at the belt, in four outfits."""

from dataclasses import dataclass

from art.crawl.monsters.posing import Placed, figure, leaning, toppled
from art.tools.pixels import Picture, grid, recolored
from art.tools.sheets import Animation, save_sheet

SIZE, FEET = (32, 32), (16, 28)

HOOD = grid("""
    .....oooRR...
    ...oooRRRRRr.
    .RooRRRRRRRRr
    RRRRRrqqqqqrr
    rrRRrquhhhhuq
    q.rRquhfhffhu
    ..rRqffffffH.
    ..rRqffffffH.
    ..qrqHfffffH.
    ...qrqHHHHH..
""")
COIF = grid("""
    .....oooRR...
    ...oooRRRRRr.
    .RooRRRRRRRRr
    RRRRrmvwwvvmt
    rrRrmtmtmtmts
    q.RrtmHHffHHt
    ..rrmtfffffHs
    ..rrtmfffffHt
    ..qrstfffffHs
    ...qqstmtmts.
""")
HELM = grid("""
    ...RooRR.....
    .RRRRRRay....
    RRrr.vwwvvm..
    Rr..vwwvvvmt.
    r..vvwvvvvvmt
    q..mvayyaaaoh
    ...mvtsssssss
    ...mvtffffff.
    ...tmvffffff.
    ...tmvmfffffm
    ....ttmtHHHt.
""")
EYES = {"open": grid("k..k k..k"), "shut": grid("..... xx.xx")}
SCARF = grid("oayyaaao ...oaao.")
CAPES = {
    "hanging": grid("...... ....Rr ...Rrr ...Rrr ..RRrq ..Rrrq ..Rrqq ..rrqq ...q.q"),
    "stirring": grid("...... ....Rr ...Rrr ..RRrr ..Rrrq .RRrrq .Rrrqq ..r.qq"),
    "high": grid("...... R..RRr RRRRrr .rRrrr .rrrrq ..q.qq"),
    "low": grid("...... ...RRr .RRRrr RRrrrr Rrrrrq r.rqqq ...q.q"),
}
LANTERNS = (
    grid("..x.. .xhx. kayak kywyk koaok .xxx."),
    grid("..x.. .xhx. koaok kawak koaok .xxx."),
)

# Limbs are drawn once, and recoloured for each outfit.
LIMB_COLORS = "wSNbuh"  # sleeve light and dark, trousers dark and light, boots dark and light
LEGS = {
    "stand": grid("...bbN.bN... ...bN..bN... ...hh..hu... ...hu..uu... ...hhu.uhu.."),
    "stride": grid("...NNbbb.... ..uNN..bb... .uuN....hh.h .uu.....hhhu ..u......uu."),
    "land": grid("...NNNbb.... .uuNN.bbN... .uuu..hh.... .u....hu.... ......hhhu.."),
    "pass": grid("....bbNNN... ....bN.uN... ....hh.uuu.. ....hu...... ....hhu....."),
    "stride2": grid("...bbbNN.... ..hbb..NN... .hhu....uu.u .hu.....uuuu ..h......uu."),
    "land2": grid("...bbbNN.... .hhbb.NNN... .huu..uu.... .u....uu.... ......uuuu.."),
    "pass2": grid("....Nbbbb... ....NN.hh... ....uu.hhu.. ....uu...... ....uuu....."),
    "lunge": grid("....bbNNN... ...bbN.NbN.. ..hbN...hu.. .hhu....uu.. .hhu....uhu."),
    "kneel": grid("............ ............ ....bbNbbN.. .hhhbbN.hu.. .huuNN..uhu."),
}
# Each arm, and where its corner lies from the torso's.
FREE_ARMS = {
    "down": (grid("..w .wS .wS ffk fH."), -3, 0),
    "back": (grid("..ww .wSS ffS. fH.."), -4, 0),
    "up": (grid("ff.. fH.. .wS. ..wS"), -4, -2),
}
WEAPON_ARMS = {
    "ready": (grid("S.. SS. .ff .fH"), 7, 0),
    "raised": (grid("..ff .SfH SS.. S..."), 7, -1),
    "out": (grid("wwSff SSSfH"), 7, 1),
    "low": (grid("wS.. SSS. ..ff ..fH"), 7, 1),
}


@dataclass(frozen=True)
class Outfit:
    head: Picture
    torso: Picture
    limbs: str  # what LIMB_COLORS become
    shoulder: Picture


OUTFITS = {
    "hero": Outfit(
        HOOD,
        grid("cCCCCCCc cCiCCCcc cCCCCCcc cCCCCCcc xuuuuaux cCCCcCc."),
        "Ccuhuh",
        grid("."),
    ),
    "hero_pleather": Outfit(
        HOOD,
        grid("xuhhhhhu xhHhhhhu xhSHhHhu xuhhhhux xxxxxvxx uhhuhhux"),
        "hustuh",
        grid(".HSHh HHHhu hvhux .xxx."),
    ),
    "hero_chain": Outfit(
        COIF,
        grid("tmvmvmts tvmvmvms tmvmvmts stmtmtms xuuuayux tmtmtmts"),
        "mtstuh",
        grid(".vmt vmts mts."),
    ),
    "hero_plate": Outfit(
        HELM,
        grid("svwwvvmt stwwvvmt stvwvvmt stmvvmts xuuuuaux tvmrRrmt"),
        "vmtvtv",
        grid(".wwv. wwvvm vvmmt .sss."),
    ),
}


@dataclass(frozen=True)
class Pose:
    legs: str = "stand"
    lean: int = 0
    sink: int = 0
    nod: int = 0
    cape: str = "hanging"
    free_arm: str = "down"
    weapon_arm: str = "ready"
    eyes: str = "open"
    swing: int = 0  # of the lantern


def head(outfit: Outfit, eyes: str, x: int, chin: int) -> list[Placed]:
    return [(outfit.head, x, chin - outfit.head.height), (EYES[eyes], x + 7, chin - 4)]


def draw(outfit: Outfit, pose: Pose) -> Picture:
    x, y = 12 + pose.lean, 17 + pose.sink  # the torso's corner
    arms = [
        (recolored(arm, LIMB_COLORS, outfit.limbs), x + right, y + down)
        for arm, right, down in (FREE_ARMS[pose.free_arm], WEAPON_ARMS[pose.weapon_arm])
    ]
    return figure(
        SIZE,
        (CAPES[pose.cape], x - 7, y - 2),
        (recolored(LEGS[pose.legs], LIMB_COLORS, outfit.limbs), 10, 23 + min(0, pose.sink)),
        (leaning(outfit.torso, pose.lean), min(x, 12), y),
        *arms,
        (LANTERNS[(pose.sink + pose.swing) % 2], 11 + pose.swing, 20 + min(pose.sink, 2)),
        *head(outfit, pose.eyes, x - 3 + pose.nod, y - 1),
        (SCARF, x, y - 1),
        (outfit.shoulder, x - 2, y - 1),
    )


def fallen(outfit: Outfit, bounce: int) -> Picture:
    """Face down, with the lantern rolled away. It goes out once the hero lies still."""
    lantern = (
        recolored(LANTERNS[0], "k", ".") if bounce else recolored(LANTERNS[0], "oaywk", "uhut.")
    )
    legs = grid("uu..... hhubbbN hhuNbNN")
    cloak = outfit.head.crop((0, 0, 13, 4 + (outfit.head is HELM)))
    return figure(
        SIZE,
        (recolored(legs, LIMB_COLORS, outfit.limbs), 2, 25 - bounce * 2),
        (toppled(outfit.torso).crop((0, 2, 6, 7)), 9, 23 - bounce),
        (grid("..aa aayo .aao .ao. .ao. .oo."), 13, 22 - bounce),
        (grid(".rRRRRRRrr. .qrrrrqffH. ..qqqqHHH.."), 14, 25 - bounce),
        (cloak, 12, 25 - bounce - cloak.height),
        (recolored(grid("wwSff"), LIMB_COLORS, outfit.limbs), 13, 27),
        (lantern, 26, 23 - bounce * 3),
    )


IDLE = [Pose(), Pose(cape="stirring"), Pose(sink=1, cape="stirring"), Pose(sink=1)]
MOVE = [
    Pose("stride", lean=1, cape="high", free_arm="back", swing=-1),
    Pose("land", lean=1, sink=1, cape="high", free_arm="back", swing=-1),
    Pose("pass", lean=1, cape="low"),
    Pose("stride2", lean=1, cape="low", swing=1),
    Pose("land2", lean=1, sink=1, cape="high", swing=1),
    Pose("pass2", lean=1, cape="low"),
]
ATTACK = [
    Pose("lunge", lean=-1, weapon_arm="raised", swing=1),
    Pose("lunge", lean=2, sink=1, cape="high", free_arm="back", weapon_arm="out", swing=-1),
    Pose("lunge", lean=1, sink=1, cape="low", free_arm="back", weapon_arm="low"),
]
FLINCH = [
    Pose("stride", lean=-2, nod=-1, cape="high", free_arm="up", weapon_arm="raised", eyes="shut"),
    Pose(lean=-1, sink=1, cape="low", free_arm="back", eyes="shut", swing=1),
]
DIE = [
    FLINCH[0],
    Pose("kneel", sink=2, cape="high", weapon_arm="low", eyes="shut"),
    Pose("kneel", lean=3, sink=3, nod=1, cape="low", weapon_arm="low", eyes="shut"),
]


def build() -> None:
    for name, outfit in OUTFITS.items():
        idle, move, attack, flinch, die = (
            [draw(outfit, pose) for pose in poses] for poses in (IDLE, MOVE, ATTACK, FLINCH, DIE)
        )
        animations: dict[str, Animation | Picture] = {
            "idle": Animation(idle, fps=4),
            "move": Animation(move, fps=12),
            "attack": Animation(attack, fps=14, loop=False),
            "flinch": Animation(flinch, fps=10, loop=False),
            "die": Animation([*die, fallen(outfit, 1), fallen(outfit, 0)], fps=6, loop=False),
        }
        save_sheet(f"crawl/{name}", animations, FEET)
