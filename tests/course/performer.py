"""The process behind the `perform` fixture. It keeps one window open for all the programs."""

import json
import sys
import traceback
from pathlib import Path

from course.tools import bot
from course.tools.scenes import scene_of
from course.tools.stage import Stage


def wander(stage):
    yield from stage.click(248, 136)  # the first chest, once there is one
    yield from stage.wait(2.5)
    yield from stage.look()


def win(stage):
    floors = set()
    for _ in bot.play(stage):
        yield
        floors.add(stage.game.level.number)
    assert (stage.game.ending, floors) == ("The treasure is yours!", {1, 2, 3, 4, 5})
    yield from stage.wait(2)
    yield from stage.look()
    yield from stage.click(10, 10)
    yield from bot.choose(stage, "Start Game")
    hero = stage.game.hero
    assert (stage.game.level.number, hero.health, hero.gold, any(hero.slots)) == (1, 20, 0, False)
    assert stage.game.target is None and not stage.game.effects  # the click stopped at the menu
    yield from stage.press(256)
    yield from bot.choose(stage, "Quit")
    raise AssertionError("Quit did not quit")


def perform(folder, files, script, file):
    for old in folder.glob("*.py"):
        old.unlink()
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    stage = Stage(0.05)
    try:
        steps = scene_of(script) if isinstance(script, int) else globals()[script]
        stage.run(folder, steps, file=file)
    except Exception as error:
        return {"error": f"{type(error).__name__}: {error}", "details": traceback.format_exc()}
    return {"error": "", "details": "", "was_drawn": stage.picture is not None}


if __name__ == "__main__":
    for line in sys.stdin:
        print("result", json.dumps(perform(Path(sys.argv[1]), *json.loads(line))), flush=True)
