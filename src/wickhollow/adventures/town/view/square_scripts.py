"""How the events of the square are acted out. media/scripts.py says what a script is."""

import random

from wickhollow.adventures.town import words
from wickhollow.adventures.town.rules.ending import brings_the_dawn, rank
from wickhollow.adventures.town.rules.events import Drank
from wickhollow.adventures.town.rules.hero import relic_of
from wickhollow.adventures.town.view import square
from wickhollow.adventures.town.view.actor import Actor
from wickhollow.adventures.town.view.cards import standing_place
from wickhollow.adventures.town.view.names import Sheet, Sound
from wickhollow.adventures.town.view.scene import BEFORE_THE_GATE, Caption, Scene, Speech
from wickhollow.core.geometry import Vec
from wickhollow.media import palette
from wickhollow.media.scripts import Script, gradually, wait
from wickhollow.media.stage import CommonTune

TALKING_DISTANCE = 34
AT_THE_CAULDRON = square.CAULDRON + Vec(32, 8)
OUTSIDE_THE_TAVERN = square.TAVERN_DOOR + Vec(6, 26)
FIREWORKS = [palette.YELLOW, palette.PINK, palette.ICE, palette.LIME]


def arrive(scene: Scene, name: str) -> Script:
    scene.show_hero()
    scene.hero.feet = standing_place(name, scene.content)
    yield from celebrate(scene, 0.6)
    yield from scene.hero.walk_to(square.MIDDLE)
    watchman = scene.square.townsfolk[-1]
    say(scene, watchman, f"Evening, {name}. They’re through that gate, when you’re ready.")


def celebrate(scene: Scene, duration: float) -> Script:
    scene.media.audio.play(Sound.FANFARE)
    scene.effects.burst(scene.hero.head, [palette.YELLOW, palette.AMBER, palette.CREAM], 24)
    scene.hero.play("cheer")
    yield from wait(duration)
    scene.hero.play("idle")


def say(scene: Scene, speaker: Actor, text: str) -> None:
    scene.hush()
    scene.square.standing_still = [speaker]
    scene.speech = Speech(speaker, text)
    speaker.play("talk")
    if speaker is not scene.square.brewer:  # she has a pot to stir
        speaker.face(scene.hero.feet)
    scene.media.audio.play(Sound.CHATTER, pitch=42 / speaker.height)  # small people squeak


def chat(scene: Scene, line: str) -> Script:
    hero = scene.hero
    by_distance = sorted(scene.square.townsfolk, key=lambda it: it.feet.distance_to(hero.feet))
    speaker = scene.listener or random.choice(by_distance[:2])
    scene.listener = None
    scene.square.standing_still = [speaker]
    speaker.play("idle")
    side = 1 if hero.feet.x > speaker.feet.x else -1
    yield from scene.square.hero_walks_to(speaker.feet + Vec(side * TALKING_DISTANCE, 2))
    hero.face(speaker.feet)
    say(scene, speaker, line)


def drink(scene: Scene, drank: Drank) -> Script:
    hero, audio = scene.hero, scene.media.audio
    yield from scene.square.hero_walks_to(AT_THE_CAULDRON)
    hero.face(square.CAULDRON)
    audio.play(Sound.BREW)
    scene.effects.burst(
        square.CAULDRON - Vec(0, 22), [palette.LIME, palette.PINK], 20, gravity=-0.02
    )
    scene.draughts -= 1
    yield from wait(0.3)
    hero.play("drink")
    audio.play(Sound.DRINK)
    for _ in range(12):  # the number spins before it settles
        scene.caption = Caption(f"Rolling {random.randint(1, 100)}…", color=palette.MIST)
        yield from wait(0.07)

    change = drank.hit_points + drank.damage + drank.critical
    color = palette.LIME if change > 0 else palette.RED if change < 0 else palette.SILVER
    taste = scene.content.effects[drank.effect].taste
    scene.caption = Caption(
        f"Rolled {drank.roll}: {drank.effect}", f"{taste} {words.changes(drank)}.", color
    )
    scene.hit_points += drank.hit_points
    if change:
        scene.effects.say(f"{change:+}", hero.head + Vec(12, 6), color, large=True)
    scene.effects.burst(hero.chest, [color, palette.CREAM], 30)
    scene.effects.play(Sheet.EFFECTS, "heal" if change > 0 else "puff", hero.chest)
    audio.play(Sound.GOOD_POTION if change > 0 else Sound.BAD_POTION)
    hero.play("cheer" if change > 0 else "flinch" if change < 0 else "idle")
    scene.effects.shake(3 if drank.hit_points < 0 else 0)
    yield from wait(0.9)
    hero.play("idle")


def go_to_gate(scene: Scene) -> Script:
    yield from scene.square.hero_walks_to(BEFORE_THE_GATE)
    scene.media.audio.play(Sound.GATE)


def go_through(scene: Scene, door: Vec, sound: Sound) -> Script:
    scene.media.audio.play(sound)
    scene.hero.face(door)
    scene.hero.play("move")
    yield from scene.hero.slide_to(door, 0.4, opacity=0)
    yield from scene.fade_to(1)


def come_out(scene: Scene, door: Vec, goal: Vec) -> Script:
    scene.hero.feet, scene.hero.opacity = door, 0
    yield from scene.fade_to(0)
    scene.hero.face(goal)
    scene.hero.play("move")
    yield from scene.hero.slide_to(goal, 0.4)
    scene.hero.play("idle")


def come_home(scene: Scene) -> Script:
    if scene.lair:
        yield from scene.fade_to(1)
        scene.show_square()
    if scene.darkness:
        yield from come_out(scene, square.GATE_MOUTH, BEFORE_THE_GATE)
    yield from scene.hero.walk_to(Vec(BEFORE_THE_GATE.x - 44, square.STREET))


def sit_down(scene: Scene) -> Script:
    yield from scene.square.hero_walks_to(OUTSIDE_THE_TAVERN)
    yield from go_through(scene, square.TAVERN_DOOR, Sound.DOOR)


def leave_table(scene: Scene, won: bool) -> Script:
    yield from come_out(scene, square.TAVERN_DOOR, OUTSIDE_THE_TAVERN)
    line = "They’ll be talking about that one!" if won else "Bad luck. The dice will keep."
    say(scene, scene.square.innkeeper, line)
    if won:
        yield from celebrate(scene, 0.8)


def earn_draughts(scene: Scene, count: int) -> Script:
    scene.draughts += count
    scene.media.audio.play(Sound.PICKUP)
    scene.effects.say(f"+{words.draughts(count)}", scene.hero.head, palette.PINK)
    yield from wait(0.3)


def raise_relic(scene: Scene, boss: str) -> Script:
    relic = relic_of(boss, scene.content)
    yield from scene.hero.walk_to(square.WICK + Vec(46, 24))
    scene.hero.play("cheer")
    scene.media.audio.play(Sound.RELIC)
    for share in gradually(0.7):
        at = scene.hero.head.toward(scene.square.orbit(len(scene.relics)), share)
        scene.effects.burst(at, [palette.YELLOW, palette.CREAM], 2, speed=0.6, gravity=0)
        yield
    scene.relics.append(relic)
    scene.effects.burst(at, [palette.YELLOW, palette.CREAM], 60, speed=3)
    scene.caption = Caption(
        f"The {relic.name}", f"A relic! It {words.power(relic)}.", palette.YELLOW
    )
    yield from wait(1.4)
    scene.hero.play("idle")


def nurse_wound(scene: Scene, damage: int) -> Script:
    scene.hit_points -= damage
    scene.hero.play("flinch")
    scene.media.audio.play(Sound.HURT)
    scene.effects.shake(4)
    scene.effects.say(f"-{damage}", scene.hero.head, palette.RED, large=True)
    scene.caption = Caption("Wounded", f"Your fall cost {damage} hit points.", palette.RED)
    yield from wait(0.9)
    scene.hero.play("idle")


def rejoice(scene: Scene) -> Script:
    """The more relics, the more fireworks. With all of them, the sun comes up."""
    relics = len(scene.relics)
    yield from scene.hero.walk_to(square.WICK + Vec(0, 32))
    scene.caption = Caption(rank(scene.state, scene.content).name, color=palette.YELLOW)
    scene.media.audio.play(Sound.BELL)
    scene.media.audio.play_tune(CommonTune.VICTORY, loop=False)
    scene.square.standing_still = scene.square.everyone
    for person in (scene.hero, *scene.square.everyone):
        person.face(scene.hero.feet)
        person.play("cheer")
    for share in gradually(3.5 + relics / 2):
        if brings_the_dawn(scene.state, scene.content):
            scene.square.dawn = min(1, share * 1.5)
        if random.random() < (1 + relics) / 40:
            at = Vec(random.uniform(120, 520), random.uniform(50, 130))
            scene.effects.burst(at, [random.choice(FIREWORKS), palette.CREAM], 60, 3, gravity=0.02)
            scene.media.audio.play(Sound.FIREWORK)
        yield
    scene.caption = None
