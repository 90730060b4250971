"""How the events of a dungeon are acted out. media/scripts.py says what a script is."""

from wickhollow.adventures.town import words
from wickhollow.adventures.town.rules.content import Look
from wickhollow.adventures.town.rules.events import BossStruck, HeroStruck
from wickhollow.adventures.town.view.actor import Actor
from wickhollow.adventures.town.view.lair import ENTRANCE, HERO_SPOT, Lair, Shot
from wickhollow.adventures.town.view.names import Sheet, Sound, Tune
from wickhollow.adventures.town.view.scene import Caption, Scene, Speech
from wickhollow.adventures.town.view.square import GATE_MOUTH
from wickhollow.adventures.town.view.square_scripts import celebrate, go_through
from wickhollow.core.geometry import Vec
from wickhollow.media import hud, palette
from wickhollow.media.scripts import Script, gradually, together, wait

FLASH_SECONDS = 0.08
KNOCKBACK = 7  # pixels
ARMS_LENGTH = 26


def pass_through(scene: Scene, name: str) -> Script:
    boss = scene.content.bosses[name]
    yield from go_through(scene, GATE_MOUTH, Sound.STAIRS)
    scene.show_lair(name)
    scene.hero.feet = ENTRANCE
    scene.caption = Caption(boss.dungeon.name, boss.dungeon.passage, palette.AMBER)
    for _ in scene.hero.walk_to(HERO_SPOT, pace=3):
        scene.darkness = max(0, scene.darkness - 0.06)
        yield
    assert scene.lair
    scene.caption = None
    scene.speech = Speech(scene.lair.boss, boss.greeting)
    scene.media.audio.play(Sound.CHATTER, pitch=0.6)


def go_in(scene: Scene) -> Script:
    yield from scene.hero.walk_to(HERO_SPOT + Vec(50, 0))
    yield from scene.fade_to(1)


def hero_strikes(scene: Scene, blow: HeroStruck) -> Script:
    lair = scene.lair
    assert lair
    scene.media.audio.play_tune(Tune.FIGHT)
    home = scene.hero.feet
    if blow.thanks_to:
        scene.effects.say(f"{blow.thanks_to}: Again!", scene.hero.head, palette.YELLOW)
    yield from attack(scene, lair, scene.hero, scene.hero_class.look, lair.boss)

    note_blow(scene, blow)
    color = palette.YELLOW if blow.is_critical else palette.CREAM
    scene.effects.say(str(blow.damage), lair.boss.head + Vec(0, 8), color, large=True)
    if blow.weakness_bonus:
        scene.effects.say("Weakness", lair.boss.chest + Vec(50, -8), palette.LIME)
    if blow.is_critical:
        scene.effects.say("Critical!", lair.boss.head - Vec(0, 14), color, large=True)
        scene.effects.play(Sheet.EFFECTS, "blast", lair.boss.chest)
        scene.effects.flash(palette.CREAM, 0.25)
    scene.effects.shake(6 if blow.is_critical else 1.5)
    scene.media.audio.play(Sound.CRITICAL if blow.is_critical else Sound.HIT)
    yield from recoil(scene, lair.boss, lair.kind.look, scene.hero, home)


def boss_strikes(scene: Scene, blow: BossStruck) -> Script:
    lair = scene.lair
    assert lair
    home = lair.boss.feet
    yield from attack(scene, lair, lair.boss, lair.kind.look, scene.hero)

    note_blow(scene, blow)
    if blow.saved:
        hud.show_relic(scene.media, scene.effects, blow.saved, scene.hero.head)
        lair.boss.play("idle")
        yield from lair.boss.slide_to(home, 0.5)
        return
    scene.effects.say(str(blow.damage), scene.hero.head, palette.RED, large=True)
    scene.effects.shake(3)
    scene.media.audio.play(Sound.HURT)
    yield from recoil(scene, scene.hero, scene.hero_class.look, lair.boss, home)


def note_blow(scene: Scene, blow: HeroStruck | BossStruck) -> None:
    """The part of a blow that is still shown when the fight is skipped."""
    if isinstance(blow, HeroStruck):
        assert scene.lair
        scene.lair.hit_points = blow.hit_points_left
        scene.log.append((f"You strike: {words.arithmetic(blow)}", palette.YELLOW))
    else:
        scene.hit_points = blow.hit_points_left
        scene.log.append((f"The {blow.boss} strikes: {words.arithmetic(blow)}", palette.PEACH))


def attack(scene: Scene, lair: Lair, attacker: Actor, look: Look, target: Actor) -> Script:
    """Everything up to the moment at which the blow lands."""
    forward = -1 if attacker.faces_left else 1
    attacker.play(look.windup)
    yield from wait(0.25)
    scene.media.audio.play(look.sound)
    if not look.shot:
        reach = ARMS_LENGTH + (attacker.area.width + target.area.width) / 4
        within_reach = Vec(target.feet.x - forward * reach, attacker.feet.y)
        leap = max(0, attacker.chest.y - target.chest.y)  # up to a taller enemy's chest
        yield from attacker.slide_to(within_reach, 0.14, leap=leap)
        attacker.play(look.attack)
        yield from wait(0.08)
        return
    attacker.play(look.attack)
    hand = attacker.chest + Vec(forward * 30, 0)
    aim = target.chest - hand
    for share in gradually(0.22):
        lair.shot = Shot(look.shot, hand + aim * share, aim.angle())
        yield
    lair.shot = None


def recoil(scene: Scene, target: Actor, look: Look, attacker: Actor, home: Vec) -> Script:
    """The target reels, and the attacker goes back `home`."""
    target.flash.start(FLASH_SECONDS)
    target.play(look.flinch)
    scene.effects.play(Sheet.EFFECTS, "hit", target.chest)
    scene.effects.burst(
        target.chest, [palette.CREAM, palette.YELLOW, palette.ORANGE], 16, speed=2.5
    )
    stood = target.feet
    yield from target.slide_to(stood + Vec(KNOCKBACK if target.faces_left else -KNOCKBACK, 0), 0.07)
    yield from wait(0.14)
    attacker.play("idle")
    yield from together(target.slide_to(stood, 0.18), attacker.slide_to(home, 0.18))
    target.play("idle")


def boss_falls(scene: Scene, lair: Lair) -> Script:
    lair.boss.play(lair.kind.look.die)
    scene.media.audio.play(Sound.BLAST)
    scene.effects.shake(7)
    scene.effects.burst(lair.boss.chest, [palette.YELLOW, palette.CREAM, palette.PINK], 90, speed=4)
    yield from wait(0.8)
    scene.caption = Caption(f"The {lair.name} is beaten!", color=palette.YELLOW)
    yield from celebrate(scene, 1.3)


def hero_falls(scene: Scene) -> Script:
    scene.media.audio.stop_tune()
    scene.media.audio.play(Sound.HERO_DIES)
    scene.hero.play("die")
    yield from wait(1.8)
    scene.caption = None
