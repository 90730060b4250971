"""The pictures, sounds and colours that the view asks for."""

from enum import StrEnum

from wickhollow.media import palette


class Sheet(StrEnum):
    NIGHT_SKY = "tower/sky_phase_1"
    STORM_SKY = "tower/sky_phase_2"
    BURNING_SKY = "tower/sky_phase_3"
    CLOUDS = "tower/clouds"
    ROOF = "tower/roof"
    HERO = "tower/hero"
    WARDS = "tower/wards"
    THIEF = "tower/wizard_1"
    CROWNED = "tower/wizard_2"
    HAT = "tower/hat"
    GIANT_BODY = "tower/giant_body"
    GIANT_HEAD = "tower/giant_head"
    GIANT_HAND = "tower/giant_hand"
    GIANT_FINGER = "tower/giant_finger"
    SHOTS = "tower/shots"
    ROCKS = "tower/rocks"
    BOLT = "tower/bolt"
    SPARK = "tower/spark"
    POTIONS = "tower/potions"
    SIGNS = "tower/signs"
    EFFECTS = "crawl/effects"


class Sound(StrEnum):
    RAIN = "tower/rain"
    HOMING = "tower/homing"
    RING = "tower/ring"
    DRIZZLE = "tower/drizzle"
    PILLAR = "tower/pillar"
    SLIDE = "tower/slide"
    HAND = "tower/hand"
    BEAM = "tower/beam"
    THROW = "tower/throw"
    LAUNCH = "tower/launch"
    SPLIT = "tower/split"
    SMACK = "tower/smack"
    SHOCK = "tower/shock"
    THUNDER = "tower/thunder"
    ROCKS = "tower/rocks"
    LASER = "tower/laser"
    DASH = "tower/dash"
    TELEPORT = "tower/teleport"
    SHIELD = "tower/shield"
    ABSORB = "tower/absorb"
    ABSORBED = "tower/absorbed"
    READY = "tower/ready"
    POTION = "tower/potion"
    STAR = "tower/star"
    WORD = "tower/word"
    WINCE = "tower/wince"
    LAUGH = "tower/laugh"
    GATHER = "tower/gather"
    ROAR = "tower/roar"
    DOWNFALL = "tower/downfall"
    # The hero is the Crawl's, and sounds the same.
    STEP = "crawl/step"
    CLANG = "crawl/clang"
    DRINK = "crawl/drink"
    HURT = "crawl/hurt"
    HERO_DIES = "crawl/hero_dies"
    HEARTBEAT = "crawl/heartbeat"


class Tune(StrEnum):
    THIEF = "tower/thief"
    STORM = "tower/storm"
    GIANT = "tower/giant"


SKIES = {1: Sheet.NIGHT_SKY, 2: Sheet.STORM_SKY, 3: Sheet.BURNING_SKY}
TUNES = {1: Tune.THIEF, 2: Tune.STORM, 3: Tune.GIANT}

# The colours of sparks.
DUST = [palette.MIST, palette.STONE, palette.SILVER]
STARLIGHT = [palette.ICE, palette.SKY, palette.CREAM]
SORCERY = [palette.PINK, palette.ORCHID, palette.CREAM]
