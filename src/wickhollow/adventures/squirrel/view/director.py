"""Acts out the rules' events, one after another. media/scripts.py says what a script is.

The rules work out a whole chain of events at once, so the real state is ahead of what the player
has seen. The screen shows a copy, `shown`, which each script changes at the right moment.
"""

import copy
from dataclasses import replace

from wickhollow.adventures.squirrel.rules import events as ev
from wickhollow.adventures.squirrel.rules.challenges import hand_over
from wickhollow.adventures.squirrel.rules.content import Content, Stat
from wickhollow.adventures.squirrel.rules.master import counted, line_for
from wickhollow.adventures.squirrel.rules.players import give, leave, stat_of
from wickhollow.adventures.squirrel.rules.state import Fight, Phase, Sitter, State
from wickhollow.adventures.squirrel.view.arena import Arena
from wickhollow.adventures.squirrel.view.board import BoardView
from wickhollow.adventures.squirrel.view.cards import card_area
from wickhollow.adventures.squirrel.view.log import Log
from wickhollow.adventures.squirrel.view.names import Sound, Tune
from wickhollow.adventures.squirrel.view.outfits import outfits
from wickhollow.adventures.squirrel.view.rescue import Rescue
from wickhollow.adventures.squirrel.view.tray import Tray
from wickhollow.core.adventure import Refused, forgotten
from wickhollow.core.geometry import Vec
from wickhollow.media import palette
from wickhollow.media.effects import Effects
from wickhollow.media.scripts import Script, ScriptQueue, wait
from wickhollow.media.stage import CommonSound, Media

GOLD = [palette.YELLOW, palette.AMBER, palette.CREAM]
POTION = [palette.PINK, palette.RED]
WATER = [palette.ICE, palette.SKY, palette.CREAM]

# The log would give these results away, so their scripts tell them after showing them.
TOLD_LATER = (
    ev.Rolled | ev.DangerRolled | ev.Challenged | ev.Bathed | ev.Struck | ev.Bitten | ev.TriedToFlee
)


class Director:
    def __init__(self, state: State, content: Content, media: Media) -> None:
        self.state, self.content, self.media = state, content, media
        self.shown = replace(state)
        self.outfits = outfits(state.setup)
        self.board = BoardView(self.shown, content, media)
        self.log = Log(state.log, self.outfits, media)
        self.tray = Tray(media)
        self.effects = Effects(media)  # over the cards
        self.arena: Arena | None = None
        self.rescue: Rescue | None = None
        self.scripts = ScriptQueue()
        self.is_tense = False  # while it shows something that could go either way
        self.catch_up()
        self.set_the_scene()

    def catch_up(self) -> None:
        """Makes `shown` the same as the real state."""
        self.shown.players = copy.deepcopy(self.state.players)
        self.shown.items = copy.deepcopy(self.state.items)
        self.shown.turn = self.state.turn

    def set_the_scene(self) -> None:
        """A saved game may be continued at any point, even in the middle of a fight."""
        state = self.state
        if state.fight:
            self.arena, self.is_tense = self.stage(replace(state.fight)), True
            return
        self.media.audio.play_tune(Tune.BOARD)
        if state.phase is Phase.OVER:
            self.scripts.add(self.act_out(ev.Rescued(state.turn)))
        elif state.phase is Phase.MOVE:
            self.tray.announce("Roll to move", f"Up to {counted(state.steps, 'space')}")
            self.tray.die.roll = state.move_roll
        elif state.phase is not Phase.SEATING:
            self.tray.announce(f"{state.player.name}’s turn")

    def advance(self) -> None:
        if self.scripts.is_busy():
            self.scripts.advance()
            if not self.scripts.is_busy():
                self.catch_up()

    def animate(self) -> None:
        self.board.update(in_sight=not (self.arena or self.rescue))
        for part in (self.log, self.effects, self.arena, self.rescue):
            if part:
                part.update()

    def tell(self, event: ev.Event) -> None:
        self.log.add(line_for(event, self.state, self.content))

    def act_out(self, event: ev.Event) -> Script:
        if not isinstance(event, TOLD_LATER):
            self.tell(event)
        match event:
            case ev.Rolled():
                yield from self.roll_to_move(event)
            case ev.DangerRolled():
                yield from self.roll_for_attack(event)
            case ev.Challenged():
                yield from self.challenge(event)
            case ev.Bathed():
                yield from self.bathe(event)
            case ev.TurnBegan():
                yield from self.begin_turn(event)
            case ev.Started(who, space):
                yield from self.board.fly(who, card_area(who).center, space)
            case ev.Moved(who, route, _):
                yield from self.board.hop(who, route)
            case ev.Upgraded():
                yield from self.upgrade(event)
            case ev.Restocked(_, items, _):
                yield from self.restock(items)
            case ev.Took():
                yield from self.take(event)
            case ev.Drank():
                yield from self.drink(event)
            case ev.FightBegan():
                yield from self.begin_fight(event)
            case ev.Struck():
                yield from self.arena.strike(event) if self.arena else self.board.scuffle(Sound.HIT)
                self.tell(event)
            case ev.Bitten():
                yield from self.arena.bite(event) if self.arena else self.board.scuffle(Sound.BITE)
                self.shown.player.health = event.health
                self.tell(event)
            case ev.TriedToFlee(_, roll, needed):
                yield from self.open_arena.flee(event)
                self.tell(event)
                if roll >= needed:
                    yield from self.end_fight()
            case ev.FightWon():
                yield from self.win(event)
            case ev.KnockedOut():
                yield from self.knock_out(event)
            case ev.Rescued():
                self.rescue, self.is_tense = Rescue(self.shown, self.content, self.media), True
                self.tray.announce("The princess is free!")
                yield from self.rescue.play()
            case Refused():
                self.media.audio.play(CommonSound.REFUSE)
            case ev.PassedOver() | ev.FoundNothing():
                yield from wait(0.7)  # there is nothing to show, but the log needs reading
            case _:
                forgotten(event)

    def begin_turn(self, event: ev.TurnBegan) -> Script:
        self.shown.turn = event.who
        if not event.round:  # the seats may only just have been taken
            self.catch_up()
        speed = stat_of(self.shown.player, Stat.SPEED, self.content)
        move = f"A move is\nthe die × speed {speed}" if event.round and speed else ""
        self.tray.announce(f"{self.shown.player.name}’s turn", move)
        self.media.audio.play(Sound.TURN)
        if self.shown.player.space:
            self.board.say(self.shown.player.name, self.outfits[event.who].color)
        yield from wait(0.5)

    def roll_to_move(self, event: ev.Rolled) -> Script:
        result = f"{event.roll} × speed {event.speed}\nUp to {counted(event.steps, 'space')}"
        if not event.roll:
            result = "Go as far as you like" if event.speed else "Speed 0: one space"
        title = "Roll to move" if event.roll else "No roll needed"
        yield from self.tray.throw(title, event.roll, result)
        self.tell(event)

    def roll_for_attack(self, event: ev.DangerRolled) -> Script:
        result = "Attacked!" if event.is_attacked else "All quiet"
        yield from self.tray.throw(f"Danger: {event.where}", event.roll, result, event.up_to)
        self.tell(event)
        if not event.is_attacked:
            self.board.say(result, palette.CREAM)
            self.media.audio.play(Sound.SAFE)
        yield from wait(0.3 if event.is_attacked else 0.8)

    def challenge(self, event: ev.Challenged) -> Script:
        player, rival, tray = self.shown.player, self.shown.players[event.rival], self.tray
        self.is_tense = True
        self.board.say("A challenge!", palette.YELLOW)
        yield from tray.throw(f"{player.name} v {rival.name}", event.roll, "")
        yield from wait(0.4)
        yield from tray.rival_die.throw(event.answer)
        self.tell(event)
        if event.roll > event.answer:
            hand_over(event.item, rival, player, self.content)
            tray.result = "Won!"
            self.media.audio.play(Sound.TREASURE)
            self.cheer_card(event.item)
        elif event.roll < event.answer:
            player.health -= event.wound
            tray.result = f"Lost\n−{event.wound} ♥"
            yield from self.board.scuffle(Sound.HIT)
        else:
            tray.result = "A tie"
        yield from wait(1.2)
        self.is_tense = False

    def bathe(self, event: ev.Bathed) -> Script:
        yield from self.tray.throw("The fountain", event.roll, f"Heals {event.healed}")
        self.tell(event)
        self.shown.player.health = event.health
        if not event.healed:
            return
        self.media.audio.play(Sound.FOUNTAIN)
        self.board.sparkle(self.shown.player.space, WATER)
        self.board.say(f"+{event.healed} ♥", palette.ICE)
        yield from wait(0.9)

    def upgrade(self, event: ev.Upgraded) -> Script:
        player = self.shown.player
        player.upgrades.append(event.stat.value)
        player.upgrades_due -= 1
        player.health += event.gain if event.stat is Stat.HEALTH else 0
        self.media.audio.play(Sound.UPGRADE)
        self.cheer_card(f"+{event.gain} {event.stat.value}")
        yield from wait(0.5)

    def restock(self, items: dict[str, str]) -> Script:
        self.media.audio.play(Sound.TREASURE)
        for space, item in items.items():
            leave(self.shown, space, item)
            self.board.sparkle(space, GOLD)
            yield from wait(0.1)
        yield from wait(0.5)

    def take(self, event: ev.Took) -> Script:
        player = self.shown.player
        self.shown.items[player.space].remove(event.item)
        leave(self.shown, player.space, give(event.item, player, self.content))
        self.media.audio.play(Sound.TREASURE)
        self.board.sparkle(player.space, GOLD)
        self.board.say(event.item, palette.YELLOW)
        self.cheer_card(event.item)
        yield from wait(1)

    def drink(self, event: ev.Drank) -> Script:
        self.shown.player.health = event.health
        self.shown.player.potions.pop()
        self.media.audio.play(Sound.DRINK)
        self.cheer_card(f"+{event.healed} ♥")
        if self.arena:
            self.arena.effects.burst(self.arena.hero.chest, POTION, 30, speed=2, gravity=-0.05)
        yield from wait(0.8)

    def cheer_card(self, text: str) -> None:
        card = card_area(self.shown.turn)
        self.effects.say(text, Vec(card.center.x, card.y + 4), palette.YELLOW)
        self.effects.burst(card.center, GOLD, 24, speed=2.5)

    def begin_fight(self, event: ev.FightBegan) -> Script:
        """Nobody needs to watch a computer's sure win, so that stays on the board."""
        self.is_tense = not event.is_walkover or event.enemy == self.content.game.guardian
        if self.is_tense or self.shown.player.sitter is Sitter.HUMAN:
            self.arena = self.stage(Fight(event.enemy, self.content.enemies[event.enemy].health))
            yield from self.arena.open()
        else:
            self.media.audio.play(Sound.CHATTER)
            self.tray.result = event.enemy

    def stage(self, fight: Fight) -> Arena:
        arena = Arena(fight, self.shown, self.content, self.media)
        attack = stat_of(self.shown.player, Stat.ATTACK, self.content)
        most = arena.kind.most_per_pip
        armour = f",\nat most {most} × the die" if most else ""
        self.tray.announce("A fight!", f"A strike does\n{attack} + the die{armour}")
        self.tray.die.roll = 0
        self.media.audio.play_tune(Tune.BOSS if arena.is_last_fight else Tune.BOARD)
        return arena

    @property
    def open_arena(self) -> Arena:
        assert self.arena, "the events of a fight that can be lost come only on the stage"
        return self.arena

    def win(self, event: ev.FightWon) -> Script:
        if self.arena:
            yield from self.arena.win(event)
            yield from self.end_fight()
        else:
            self.board.say(f"+{counted(event.points, 'point')}", palette.YELLOW)
            yield from wait(0.3)
        player = self.shown.player
        player.points = (player.points + event.points) % self.content.game.player.points_per_level
        player.upgrades_due += event.levels
        if event.levels and player.sitter is Sitter.HUMAN:  # a computer's upgrade says as much
            self.cheer_card("Level up!")

    def knock_out(self, event: ev.KnockedOut) -> Script:
        yield from self.open_arena.lose()
        yield from self.end_fight()
        player = self.shown.player
        leave(self.shown, player.space, event.dropped)
        player.weapon = ""
        yield from self.board.fly(event.who, self.board.position(player.space), event.start)
        player.health = stat_of(player, Stat.HEALTH, self.content)

    def end_fight(self) -> Script:
        arena = self.open_arena
        yield from arena.close()
        self.arena, self.is_tense = None, False
        self.tray.die.roll = arena.die.roll
        self.tray.announce(f"{self.shown.player.name}’s turn")
        if not (arena.is_last_fight and arena.enemy.is_gone):  # the rescue has its own music
            self.media.audio.play_tune(Tune.BOARD)
