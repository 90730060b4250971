"""The hero: a red hood, an amber scarf and a lantern at the belt, in each of four outfits."""

from dataclasses import dataclass

from art.crawl.monsters.posing import Placed, figure, leaning, toppled
from art.tools.pixels import Picture, grid, recolored
from art.tools.sheets import Animation, save_sheet

SIZE, FEET = (32, 32), (16, 28)

HOOD = grid("""
    .....oooRR...
    ...oooRRRRRr.
    .RooRRRRRRRRr
    RRRRRRrqqqqrr
    rrRRRrquhhhuq
    q.rRRquhfhffu
    ..rRRqffffff.
    ..rRRqffffff.
    ..qrrrHfffff.
    ...qrrqHHHH..
""")
COIF = grid("""
    .....oooRR...
    ...oooRRRRRr.
    .RooRRRRRRRRr
    RRRRRrmvwvvmt
    rrRRrmtmtmtts
    q.rRrtmHfffHt
    ..rRrmtfffff.
    ..rRrtmfffff.
    ..qrrstfffff.
    ...qrqstmts..
""")
HELM = grid("""
    ...RooRR.....
    .RRRRRRay....
    RRrr.vwaavm..
    Rr..vwwvavvm.
    r..vvwvvavvmt
    q..mvaaayaaoh
    ...mvtHHHHHHt
    ...mvtffffff.
    ...tmvffffff.
    ...tmvmfffffm
    ....ttmtHHHt.
""")
EYES = {"open": grid("k..k k..k"), "shut": grid(".... u..u")}
SCARF = grid("ayyyaaaao .oaaooo..")
SCARF_ENDS = {
    "hanging": grid("....aa ...aao ...ao. ..aao. ..o..."),
    "stirring": grid("....aa ...aao ..aao. .aao.. ..o..."),
    "high": grid("ya..aa .aaaao ..oo.."),
    "low": grid("..yaaa yaaooo .o...."),
}
LANTERNS = (grid(".x. xax aya awa xux"), grid(".x. xox aya oyo xux"))

# Limbs are drawn in the plain outfit's colours, and recoloured for the others.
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
    "down": (grid(".w wS wS ff fH"), -2, 0),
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
        grid("SwwwwwSH SwwwwSSH HwwwwSSH HSwwSSHH xuuuayux HSSSHSH."),
        LIMB_COLORS,
        grid("."),
    ),
    "hero_pleather": Outfit(
        HOOD,
        grid("uhHHhhhu uhHShhhu uHHhhShu uhhhhhux xxxxayxx uhHuhHux"),
        "Hhxuuh",
        grid(".HSh HHhu uuux"),
    ),
    "hero_chain": Outfit(
        COIF,
        grid("tmvmvmts tvmvmvms tmvmvmts stmtmtms xuuuayux tmtmtmts"),
        "mtstuh",
        grid(".vmt vmts mts."),
    ),
    "hero_plate": Outfit(
        HELM,
        grid("tvwwvvmt tvwwavmt tvvayamt smvvamts haaaayoh tvmrRrmt"),
        "vmtvtv",
        grid(".wwv. wwvvm vvmmt aaaoh"),
    ),
}


@dataclass(frozen=True)
class Pose:
    legs: str = "stand"
    lean: int = 0
    sink: int = 0
    nod: int = 0
    scarf: str = "hanging"
    free_arm: str = "down"
    weapon_arm: str = "ready"
    eyes: str = "open"
    swing: int = 0  # of the lantern


def head(outfit: Outfit, eyes: str, x: int, chin: int) -> list[Placed]:
    return [(outfit.head, x, chin - outfit.head.height), (EYES[eyes], x + 8, chin - 4)]


def draw(outfit: Outfit, pose: Pose) -> Picture:
    x, y = 12 + pose.lean, 17 + pose.sink  # the torso's corner
    arms = [
        (recolored(arm, LIMB_COLORS, outfit.limbs), x + right, y + down)
        for arm, right, down in (FREE_ARMS[pose.free_arm], WEAPON_ARMS[pose.weapon_arm])
    ]
    return figure(
        SIZE,
        (SCARF_ENDS[pose.scarf], x - 6, y - 2),
        (recolored(LEGS[pose.legs], LIMB_COLORS, outfit.limbs), 10, 23 + min(0, pose.sink)),
        (leaning(outfit.torso, pose.lean), min(x, 12), y),
        *arms,
        (LANTERNS[(pose.sink + pose.swing) % 2], 12 + pose.swing, y + 3),
        *head(outfit, pose.eyes, x - 3 + pose.nod, y - 1),
        (SCARF, x, y - 1),
        (outfit.shoulder, x - 2, y - 1),
    )


def fallen(outfit: Outfit, bounce: int) -> Picture:
    """Face down, with the lantern rolled away. It goes out once the hero lies still."""
    lantern = LANTERNS[0] if bounce else recolored(LANTERNS[0], "ayw", "hut")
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
        (lantern, 27, 23 - bounce * 3),
    )


IDLE = [Pose(), Pose(scarf="stirring"), Pose(sink=1, scarf="stirring"), Pose(sink=1)]
MOVE = [
    Pose("stride", lean=1, scarf="high", free_arm="back", swing=-1),
    Pose("land", lean=1, sink=1, scarf="high", free_arm="back", swing=-1),
    Pose("pass", lean=1, scarf="low"),
    Pose("stride2", lean=1, scarf="low", swing=1),
    Pose("land2", lean=1, sink=1, scarf="high", swing=1),
    Pose("pass2", lean=1, scarf="low"),
]
ATTACK = [
    Pose("lunge", lean=-1, weapon_arm="raised", swing=1),
    Pose("lunge", lean=2, sink=1, scarf="high", free_arm="back", weapon_arm="out", swing=-1),
    Pose("lunge", lean=1, sink=1, scarf="low", free_arm="back", weapon_arm="low"),
]
FLINCH = [
    Pose("stride", lean=-2, nod=-1, scarf="high", free_arm="up", weapon_arm="raised", eyes="shut"),
    Pose(lean=-1, sink=1, scarf="low", free_arm="back", eyes="shut", swing=1),
]
DIE = [
    FLINCH[0],
    Pose("kneel", sink=2, scarf="high", weapon_arm="low", eyes="shut"),
    Pose("kneel", lean=3, sink=3, nod=1, scarf="low", weapon_arm="low", eyes="shut"),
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
