"""The picture on the Start Game menu: the giant, glaring over the battlements at the hero."""

from art.crawl.hero import Pose
from art.tools.pixels import grid
from art.tools.scenery import plant
from art.tools.sheets import save_picture
from art.tower import giant, hero, potions, roof, skies, spells

CROP = (266, 0, 374, 132)


def build() -> None:
    picture = skies.inferno()
    picture.alpha_composite(giant.shoulders(), (130, 0))
    picture.alpha_composite(giant.head(0, jaw=9), (320 - giant.MIDDLE, 0))
    picture.alpha_composite(roof.roof().crop((0, 2, 640, 360)))
    for x, y in ((277, 112), (363, 88)):
        plant(picture, spells.fireball(x % 6), x, y + 20)
    plant(picture, hero.guarding(Pose("lunge", cape="high")), 306, 133)
    plant(picture, potions.framed(grid(potions.POTIONS["blue"]), 20, 19), 343, 129)
    save_picture("tower/card", picture.crop(CROP))
