"""Every event is answered with motion and a sound. This is most of how the game feels."""

from wickhollow.adventures.crawl.rules import events
from wickhollow.adventures.crawl.rules.content import Prop
from wickhollow.adventures.crawl.rules.gear import max_health
from wickhollow.adventures.crawl.rules.props import LOCKED
from wickhollow.adventures.crawl.view.bar import Bar
from wickhollow.adventures.crawl.view.creatures import CHEST_HEIGHT
from wickhollow.adventures.crawl.view.names import Sheet, Sound
from wickhollow.adventures.crawl.view.overlay import Overlay
from wickhollow.adventures.crawl.view.props import look_of
from wickhollow.adventures.crawl.view.world import World
from wickhollow.core.adventure import Refused, forgotten
from wickhollow.core.geometry import Vec
from wickhollow.core.relics import RelicSaved
from wickhollow.media import hud, palette
from wickhollow.media.stage import CommonSound

OVERHEAD = Vec(0, -23)
HEAVY_BLOW = 8  # damage
WOUND = palette.mixed(palette.RED, palette.CREAM, 0.3)  # pure red is hard to read in the dark
GOLDEN = [palette.YELLOW, palette.AMBER, palette.CREAM]
BLOODY = [palette.RED, palette.BLOOD, palette.ORANGE]


class Reactions:
    def __init__(self, world: World, bar: Bar, overlay: Overlay) -> None:
        self.world, self.bar, self.overlay = world, bar, overlay
        self.state, self.content = world.state, world.content
        self.effects = world.effects
        self.sound = world.media.audio.play

    def react(self, event: events.Event) -> None:
        hero = self.state.hero.position
        match event:
            case Refused():
                self.explain(event)
            case events.HeroAttacked(weapon, position, direction):
                self.sound(self.content.weapons[weapon].sound)
                if self.content.weapons[weapon].is_melee:
                    self.play("swing", position + CHEST_HEIGHT, direction.angle())
            case events.HeroHit():
                self.show_hero_hit(event)
            case RelicSaved():
                hud.show_relic(self.world.media, self.effects, event, hero + OVERHEAD)
            case events.HeroDodged(position):
                self.effects.say_once("Dodged", position + OVERHEAD, palette.ICE)
            case events.HeroDied():
                self.world.media.audio.stop_tune()
                self.sound(Sound.HERO_DIES)
                self.effects.shake(5)
            case events.RunWon():
                self.effects.burst(hero + CHEST_HEIGHT, GOLDEN, 120, speed=4)

            case events.MonsterWoke(_, kind):
                self.voice(kind)
            case events.MonsterAppeared(_, position) | events.MonsterWithdrew(_, position):
                self.play("puff", position + CHEST_HEIGHT)
                self.effects.burst(position + CHEST_HEIGHT, [palette.ORCHID, palette.ICE], 16)
                self.sound(Sound.APPEAR)
            case events.WindupBegan():
                self.sound(Sound.WINDUP)
            case events.MonsterAttacked(id, kind):
                if monster := self.state.floor.monster(id):
                    self.world.creatures.note_shots_of(monster)
                self.voice(kind)
            case events.MonsterHit():
                self.show_monster_hit(event)
            case events.MonsterDied(_, kind, position):
                self.play("puff", position + CHEST_HEIGHT)
                self.sound(Sound.MONSTER_DIES)
                if self.content.monsters[kind].boss:
                    self.effects.shake(7)
                    self.effects.flash(palette.CREAM, 0.7)
                    self.effects.burst(position + OVERHEAD, [palette.ORCHID, *GOLDEN], 90, speed=4)
            case events.ShotEnded(id, position, hit):
                self.world.creatures.shot_origins.pop(id, None)
                if not hit:
                    self.effects.burst(position + CHEST_HEIGHT, [palette.MIST, palette.STONE], 5)

            case events.PropUsed(_, prop):
                self.show_prop_used(prop)
            case events.PropUnlocked(prop):
                self.sound(Sound.GATE, pitch=1.4)
                self.play("sparkle", prop.position)
                word = "Disarmed" if prop.effect else "Unlocked"
                self.effects.say(word, prop.position + OVERHEAD, palette.LIME)
            case events.LightChanged(position):
                self.sound(Sound.KINDLE)
                self.effects.burst(position, GOLDEN, 8)
            case events.TrapStruck(trap):
                self.sound(look_of(trap).sound)
            case events.PageTurned():
                self.sound(Sound.TALK)
            case events.ItemHandedOver(kind, position):
                self.sound(Sound.UNLOCK)
                self.effects.say(f"-1 {kind}", position + OVERHEAD, palette.SAND)

            case events.ItemDropped() | events.ItemMoved():
                self.sound(Sound.DROP)
            case events.ItemPickedUp(item, position):
                self.sound(Sound.PICKUP)
                if item.kind not in self.content.keys:
                    self.bar.catch_item(item.kind, self.world.camera.to_screen(position))
                self.effects.say(str(item), position + OVERHEAD, palette.CREAM)
            case events.CoinsGained(coins, position):
                self.sound(Sound.COIN)
                self.bar.catch_coins(coins, self.world.camera.to_screen(position))
            case events.ItemUsed(kind):
                self.sound(self.content.usables[kind].sound or Sound.PICKUP)
            case events.Healed(amount, position):
                self.play("heal", position + CHEST_HEIGHT)
                self.effects.say(f"+{amount}", position + OVERHEAD, palette.LIME)
            case events.BuffBegan(kind, position):
                self.effects.say_once(kind, position + OVERHEAD, palette.ICE)
                self.play("sparkle", position + CHEST_HEIGHT)
            case events.BuffEnded(kind):
                self.sound(Sound.BUFF_ENDS)
                self.effects.say(f"No more {kind}", hero + OVERHEAD, palette.MIST)
            case events.ItemEquipped():
                self.sound(Sound.EQUIP)
            case events.InventoryOpened() | events.InventoryClosed():
                self.sound(Sound.INVENTORY)

            case events.FloorEntered():
                pass  # the view shows the new floor by itself
            case _:
                forgotten(event)

    def play(self, animation: str, at: Vec, angle: float = 0) -> None:
        self.effects.play(Sheet.EFFECTS, animation, at, angle)

    def explain(self, refusal: Refused) -> None:
        if refusal.quiet:  # the greyed button says it
            return
        self.sound(Sound.LOCKED if refusal.reason.startswith(LOCKED) else CommonSound.REFUSE)
        if self.state.inventory_open:
            self.overlay.tell(f"{refusal.reason}.", briefly=True)
        else:
            at = refusal.position or self.state.hero.position
            self.effects.say_once(refusal.reason, at + OVERHEAD, palette.SAND)

    def voice(self, kind: str) -> None:
        if sound := self.content.monsters[kind].sound:
            self.sound(sound)

    def show_monster_hit(self, hit: events.MonsterHit) -> None:
        at, damage = hit.position + CHEST_HEIGHT, hit.blow.damage
        top = hit.position + Vec(0, self.world.creatures.sheet_of(hit.kind).body().y)
        if damage == 0:
            self.play("clang", at)
            self.sound(Sound.CLANG)
            self.effects.say_once("No damage", top, palette.SILVER)
            return
        self.effects.say(str(damage), top, palette.YELLOW, large=damage >= HEAVY_BLOW)
        self.effects.burst(at, GOLDEN, 4 + min(damage, 12))
        by_wand = hit.blow.force.source in self.content.usables
        self.play("blast" if by_wand else "hit", at)
        if damage >= HEAVY_BLOW:
            self.effects.shake(3)
            self.sound(Sound.BLAST if by_wand else Sound.HIT_HEAVY)
        else:
            self.sound(Sound.HIT)

    def show_hero_hit(self, hit: events.HeroHit) -> None:
        at, damage = hit.position + CHEST_HEIGHT, hit.blow.damage
        if damage == 0:
            self.play("clang", at)
            self.sound(Sound.CLANG, pitch=0.8)
            self.effects.say_once("Blocked", hit.position + OVERHEAD, palette.ICE)
            return
        share = min(1, damage / max_health(self.state, self.content))
        self.sound(Sound.HURT)
        self.effects.say(f"-{damage}", hit.position + OVERHEAD, WOUND, large=True)
        self.effects.burst(at, BLOODY, 8)
        self.effects.shake(2.5 + 5 * share)

    def show_prop_used(self, prop: Prop) -> None:
        look = look_of(prop)
        if prop.is_exit:  # the ending waits for a message, but not for an old one
            self.overlay.show([])
        self.overlay.tell(prop.text, sign=prop if look.shows_text else None)
        self.overlay.minimap.mapped.difference_update(prop.tiles)  # a wall may have opened
        if prop.landing:
            self.effects.flash(palette.ORCHID, 0.6)
            self.effects.burst(self.state.hero.position, [palette.ORCHID, palette.PINK], 24)
        if look.sound:
            self.sound(look.sound)
        if look.flourish:
            self.play(look.flourish, prop.position - Vec(0, look.flourish_height))
        if look.news:
            self.effects.shake(2)
            news = look.news if prop.tile in self.state.floor.seen else f"{look.news}, somewhere"
            self.effects.say_once(news, self.state.hero.position + OVERHEAD, palette.LIME)
