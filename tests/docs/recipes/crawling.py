"""What the tests of the Crawl's recipes share."""

from pathlib import Path

from PIL import Image, ImageChops

from tests.docs.pages import TOP, blocks
from tests.player import Player
from wickhollow.adventures.crawl.load import OUR_CONTENT
from wickhollow.files.home import usual_folder
from wickhollow.media.window import Window


def steps_of(recipe):
    return [it for it in blocks(TOP / f"docs/recipes/{recipe}.md") if it.language == "diff"]


def files_and_lines(recipe):
    """How many files it changes, and how many lines it adds."""
    steps = steps_of(recipe)
    added = [line for step in steps for line in step.code.splitlines() if line.startswith("+")]
    return len({step.source for step in steps}), len(added)


def on_floor_2():
    player = Player(Window(), usual_folder())
    player.start("crawl", map_file=OUR_CONTENT / "floors" / "floor_2.tmx")
    player.wait(1)  # until it has faded in
    return player


def complaint_on_starting():
    try:
        on_floor_2()
    except (NotImplementedError, LookupError) as error:
        return str(error)


def around(player, point, file):
    """A picture of the screen near a point of the world."""
    player.photograph(Path(file))
    at = player.view.world.camera.to_screen(point)
    with Image.open(file) as picture:
        canvas = picture.convert("RGB").resize((640, 360), Image.Resampling.NEAREST)
    return canvas.crop((at.x - 8, at.y - 16, at.x + 8, at.y + 4))


def pixels_changed(one, other):
    return sum(ImageChops.difference(one, other).convert("L").histogram()[30:])
