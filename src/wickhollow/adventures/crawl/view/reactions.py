"""Every event is answered with motion and a sound. This is most of how the game feels."""

from wickhollow.adventures.crawl.rules import events
from wickhollow.adventures.crawl.rules.content import Prop
from wickhollow.adventures.crawl.rules.gear import max_health
from wickhollow.adventures.crawl.view.bar import Bar
from wickhollow.adventures.crawl.view.creatures import CHEST_HEIGHT
from wickhollow.adventures.crawl.view.memory import Moment
from wickhollow.adventures.crawl.view.names import Sheet, Sound
from wickhollow.adventures.crawl.view.overlay import Overlay
from wickhollow.adventures.crawl.view.world import World
from wickhollow.core.geometry import Vec
from wickhollow.media import palette
from wickhollow.media.stage import CommonSound

OVERHEAD = Vec(0, -22)
HEAVY_BLOW = 8  # damage
WOUND = palette.mixed(palette.RED, palette.CREAM, 0.3)  # pure red is hard to read in the dark
GOLDEN = [palette.YELLOW, palette.AMBER, palette.CREAM]
BLOODY = [palette.RED, palette.BLOOD, palette.ORANGE]


class Reactions:
    def __init__(self, world: World, bar: Bar, overlay: Overlay) -> None:
        self.world, self.bar, self.overlay = world, bar, overlay
        self.state, self.content = world.state, world.content
        self.effects, self.memory = world.effects, world.memory
        self.sound = world.media.audio.play

    def react(self, event: events.Event) -> None:
        """The groups are listed at the end of rules/events.py. Hits and deaths go to `to_fight`."""
        if isinstance(event, events.HeroEvent):
            self.to_hero(event)
        elif isinstance(event, events.FightEvent | events.MonsterEvent):
            self.to_fight(event)
        elif isinstance(event, events.LockEvent | events.PropEvent):
            self.to_prop(event)
        else:
            self.to_item(event)

    def play(self, animation: str, at: Vec) -> None:
        self.effects.play(Sheet.EFFECTS, animation, at)

    def to_hero(self, event: events.HeroEvent) -> None:
        match event:
            case events.Refused():
                self.explain(event)
            case events.HeroAttacked(weapon, position, direction):
                kind = self.content.weapons[weapon]
                self.memory.note(Moment.ATTACKED)
                self.memory.attack_direction = direction
                self.sound(kind.sound)
                if kind.is_melee:
                    at = position + CHEST_HEIGHT
                    self.effects.play(Sheet.EFFECTS, "swing", at, direction.angle())
            case events.HeroDied():
                self.memory.note(Moment.DIED)
                self.world.media.audio.stop_tune()
                self.sound(Sound.HERO_DIES)
                self.effects.shake(5)
            case events.RunWon():
                self.memory.note(Moment.WON)
                self.effects.burst(self.state.hero.position + CHEST_HEIGHT, GOLDEN, 120, speed=4)

    def explain(self, refusal: events.Refused) -> None:
        if refusal.reason in (events.Reason.COOLING_DOWN, events.Reason.TOO_SOON):
            return  # the greyed button says it, and a buzz on every eager click would grate
        self.sound(Sound.LOCKED if refusal.reason is events.Reason.LOCKED else CommonSound.REFUSE)
        if self.state.inventory_open:
            self.overlay.tell(f"{refusal.reason.value}.", briefly=True)
        else:
            self.effects.say_once(refusal.reason.value, refusal.position + OVERHEAD, palette.SAND)
        for prop in self.world.plan.props.values():
            if prop.position == refusal.position:
                self.memory.note(Moment.RATTLED, prop.id)

    def to_fight(self, event: events.FightEvent | events.MonsterEvent) -> None:
        match event:
            case events.MonsterHit():
                self.show_monster_hit(event)
            case events.HeroHit():
                self.show_hero_hit(event)
            case events.HeroDodged(position):
                self.effects.say_once("Dodged", position + OVERHEAD, palette.ICE)
            case events.ShotEnded(hit=False):
                self.effects.burst(event.position + CHEST_HEIGHT, [palette.MIST, palette.STONE], 5)
            case events.MonsterWoke(id, kind):
                self.memory.note(Moment.WOKE, id)
                self.voice(kind)
            case events.WindupBegan():
                self.sound(Sound.WINDUP)
            case events.MonsterAttacked(id, kind):
                self.memory.note(Moment.ATTACKED, id)
                if monster := self.state.floor.monster(id):
                    self.world.creatures.note_shots_of(monster)
                self.voice(kind)
            case events.MonsterDied(id, kind, position):
                self.memory.note(Moment.DIED, id)
                self.play("puff", position + CHEST_HEIGHT)
                self.sound(Sound.MONSTER_DIES)
                if self.content.monsters[kind].boss:
                    self.effects.shake(7)
                    self.effects.flash(palette.CREAM, 0.7)
                    self.effects.burst(position + OVERHEAD, [palette.ORCHID, *GOLDEN], 90, speed=4)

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
        self.memory.note(Moment.HURT, hit.id)
        self.effects.say(str(damage), top, palette.YELLOW, large=damage >= HEAVY_BLOW)
        self.effects.burst(at, GOLDEN, 4 + min(damage, 12))
        self.play("blast" if hit.blow.force.magic else "hit", at)
        if damage >= HEAVY_BLOW:
            self.effects.shake(3)
            self.sound(Sound.BLAST if hit.blow.force.magic else Sound.HIT_HEAVY)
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
        self.memory.note(Moment.HURT)
        self.sound(Sound.HURT)
        self.effects.say(f"-{damage}", hit.position + OVERHEAD, WOUND, damage >= HEAVY_BLOW)
        self.effects.burst(at, BLOODY, 8)
        self.effects.shake(1.5 + 5 * share)
        self.effects.flash(palette.RED, 0.25 + 0.6 * share)

    def to_prop(self, event: events.LockEvent | events.PropEvent) -> None:
        prop = event.prop
        match event:
            case events.DoorOpened():
                self.open(prop, Sound.GATE if prop.openers else Sound.DOOR)
                if prop.openers:  # it may be far away, so say so
                    self.effects.shake(2)
                    self.effects.say(
                        "A gate opens", self.state.hero.position + OVERHEAD, palette.LIME
                    )
            case events.ChestUnlocked():
                self.sound(Sound.GATE, pitch=1.4)
                self.play("sparkle", prop.position)
                self.effects.say("Unlocked", prop.position + OVERHEAD, palette.LIME)
            case events.ChestOpened():
                self.open(prop, Sound.CHEST)
                self.play("sparkle", prop.position + CHEST_HEIGHT)
            case events.BarrelBroken():
                self.open(prop, Sound.BARREL)
                self.play("splinters", prop.position)
            case events.SignRead():
                self.open(prop, Sound.SIGN)
            case events.TriggerEntered() if prop.plate:
                self.open(prop, Sound.PLATE)
            case events.TriggerEntered():
                self.overlay.tell(prop.text)
            case events.StairsTaken():
                self.sound(Sound.STAIRS)

    def open(self, prop: Prop, sound: Sound) -> None:
        self.memory.note(Moment.OPENED, prop.id)
        self.sound(sound)
        self.overlay.tell(prop.text)

    def to_item(self, event: events.ItemEvent | events.InventoryEvent) -> None:
        to_screen = self.world.camera.to_screen
        match event:
            case events.ItemDropped(id, _, origin):
                self.memory.note(Moment.DROPPED, id)
                self.memory.drop_origins[id] = origin
                self.sound(Sound.DROP)
            case events.ItemPickedUp(item, position):
                self.sound(Sound.PICKUP)
                self.bar.catch_item(item.kind, to_screen(position))
                self.effects.say(str(item), position + OVERHEAD, palette.CREAM)
            case events.CoinsGained(coins, position):
                self.sound(Sound.COIN)
                self.bar.catch_coins(coins, to_screen(position))
            case events.ItemUsed(kind, position):
                usable = self.content.usables[kind]
                self.sound(usable.sound or Sound.PICKUP)
                if usable.duration:
                    self.play("sparkle", position + CHEST_HEIGHT)
            case events.Healed(amount, position):
                self.play("heal", position + CHEST_HEIGHT)
                self.effects.say(f"+{amount}", position + OVERHEAD, palette.LIME)
            case events.BuffEnded(kind):
                self.sound(Sound.BUFF_ENDS)
                self.effects.say(
                    f"{kind} wears off", self.state.hero.position + OVERHEAD, palette.MIST
                )
            case events.ItemMoved():
                self.sound(Sound.DROP)
            case events.ItemEquipped():
                self.sound(Sound.EQUIP)
            case events.InventoryOpened() | events.InventoryClosed():
                self.sound(Sound.INVENTORY)
