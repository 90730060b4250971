"""Which script acts out which event."""

from wickhollow.adventures.town.rules import events as happened
from wickhollow.adventures.town.rules.events import Event
from wickhollow.adventures.town.view import lair_scripts, square_scripts
from wickhollow.adventures.town.view.names import Sound
from wickhollow.adventures.town.view.scene import Scene
from wickhollow.core.adventure import Refused, forgotten
from wickhollow.media import palette
from wickhollow.media.scripts import Script
from wickhollow.media.stage import CommonSound


def act_out(scene: Scene, event: Event) -> Script:
    match event:
        case Refused(reason):
            scene.media.audio.play(CommonSound.REFUSE)
            scene.effects.say(reason, scene.hero.head, palette.SILVER)
        case happened.ClassPicked(name):
            yield from square_scripts.arrive(scene, name)
        case happened.HeroInspected():
            open_sheet(scene, scene.state.hero.name)
        case happened.BossInspected(boss):
            open_sheet(scene, boss)
        case happened.Chatted(line):
            yield from square_scripts.chat(scene, line)
        case happened.Drank():
            yield from square_scripts.drink(scene, event)
        case happened.ReachedGate():
            yield from square_scripts.go_to_gate(scene)
        case happened.Returned():
            yield from square_scripts.come_home(scene)
        case happened.MetBoss(boss):
            yield from lair_scripts.pass_through(scene, boss)
        case happened.HeroStruck():
            yield from lair_scripts.hero_strikes(scene, event)
        case happened.BossStruck():
            yield from lair_scripts.boss_strikes(scene, event)
        case happened.BossBeaten():
            if scene.lair:  # there is none after an outing: the player has seen the boss fall
                yield from lair_scripts.boss_falls(scene, scene.lair)
        case happened.DraughtsEarned(count):
            yield from square_scripts.earn_draughts(scene, count)
        case happened.WentIn():
            yield from lair_scripts.go_in(scene)
        case happened.RelicEarned(boss):
            yield from square_scripts.raise_relic(scene, boss)
        case happened.Wounded(damage):
            yield from square_scripts.nurse_wound(scene, damage)
        case happened.SatDown():
            yield from square_scripts.sit_down(scene)
        case happened.LeftTable(won):
            yield from square_scripts.leave_table(scene, won)
        case happened.HeroDied():
            yield from lair_scripts.hero_falls(scene)
        case happened.TownSaved():
            yield from square_scripts.rejoice(scene)
        case _:
            forgotten(event)


def open_sheet(scene: Scene, name: str) -> None:
    scene.inspected = name
    scene.media.audio.play(Sound.PAGE)


def rewind(scene: Scene, events: list[Event]) -> None:
    """After an outing the view is new, and its state already holds the result.

    This takes the result off the screen again, so that the scripts can show it happening.
    """
    for event in events:
        match event:
            case happened.Returned() | happened.LeftTable():
                scene.darkness = 1
            case happened.Wounded(damage):
                scene.hit_points += damage
            case happened.DraughtsEarned(count):
                scene.draughts -= count
            case happened.RelicEarned():
                scene.relics.pop()
