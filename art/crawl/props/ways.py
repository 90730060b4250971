"""Stairs, signs and pressure plates."""

from art.crawl.props.frame import Props, placed, standing
from art.tools.pixels import grid

SIGN = grid("""
    ......Hh......
    SSSSSSSSSSSSSH
    SwSSSSSSSSSSHh
    SSuuSuuuSuuSHh
    .SSSSSSSSSSSHh
    SSuuuuSuuuSSH.
    SSSSSSSSSSSHHh
    HHuuHuuuHHHHHh
    hhhhhhhhhhhhhu
    ......xx......
    ......hu......
    ......Hu......
    ......Hu......
    .....Hhuu.....
""")
STAIRS = grid("""
    wvvvmvvvvvmvvvvm
    vmmmtmmmmmtmmmmt
    vtddddnnnnkkkkvt
    vtwvsdnnnnkkkkvt
    mtvvsnnnnkkkkkmt
    vtvmsvmnnkkkkkvt
    vtvmsmmdnkkkkkvt
    vtvmsmtdttkkkkvt
    mtvmsmtdtsnkkkmt
    vtvmsmtdtsnsdkvt
    vtvmsmtdtsnsdkvt
    vtvmsmtdtsnddkvt
    vtmmsttdssndnkvt
    vvvvmvvvvvmvvvvt
    mmmmtmmmmmtmmmmt
    sssssssssssssssd
""")
START = grid("""
    ............vvvm
    ............mmmt
    ........mmmmtmmt
    ........mtttsmmt
    ....tttttmttsmmt
    ....tsssdmttssss
    ssssstssdmttsddd
    sdddntssdmttsdnd
    sdddntssdddddddd
    sdddntssddndddnd
    sdddntssdddddddd
    sdddnnnnndddnddd
    sdddnddndddddddn
    sdddndddddnddndn
    nnnnnnnnnnnnnnnn
""")
PLATE = grid("""
    .vvvvvvvvvm.
    vmmmmmmmmmmt
    vmtmmaommtmt
    vmmmammommmt
    vmmammmmommt
    vmmmommhmmmt
    vmtmmohmmtmt
    mmmmmmmmmmtt
    tssssssssssd
    .dddddddddd.
""")
PLATE_DOWN = grid("""
    .nnnnnnnnnn.
    nddddddddddd
    ndsssyassssd
    ndssyssasssd
    ndsyssssassd
    ndssassosssd
    ndsssaossssd
    ndsssssssssd
    .tttttttttt.
""")


def drawn() -> Props:
    return {
        "sign": standing(SIGN, 29),
        "stairs": placed(STAIRS, 32),
        "start": standing(START, 31),
        "plate": standing(PLATE, 29),
        "plate_down": standing(PLATE_DOWN, 29),
    }
