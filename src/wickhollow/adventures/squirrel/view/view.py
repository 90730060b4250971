"""The race on screen: the board, a card for each player, the log and the dice tray."""

from wickhollow.adventures.squirrel.rules import master
from wickhollow.adventures.squirrel.rules.board import Place
from wickhollow.adventures.squirrel.rules.content import Content, Stat
from wickhollow.adventures.squirrel.rules.events import Event
from wickhollow.adventures.squirrel.rules.odds import odds_in
from wickhollow.adventures.squirrel.rules.players import stat_of
from wickhollow.adventures.squirrel.rules.state import Phase, Sitter, State
from wickhollow.adventures.squirrel.rules.turns import in_reach
from wickhollow.adventures.squirrel.view import keys, prompts
from wickhollow.adventures.squirrel.view.actors import load_cast
from wickhollow.adventures.squirrel.view.cards import card_area, card_in_words, draw_cards
from wickhollow.adventures.squirrel.view.director import Director
from wickhollow.adventures.squirrel.view.log import HURRY_BUTTON
from wickhollow.adventures.squirrel.view.names import ARENA_BAR, Sheet
from wickhollow.adventures.squirrel.view.outfits import outfits
from wickhollow.adventures.squirrel.view.seating import Seating
from wickhollow.adventures.squirrel.view.tray import FOOT
from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.ticks import seconds, ticks
from wickhollow.media import bindings, paint, palette, widgets
from wickhollow.media.inputs import Input
from wickhollow.media.menu import Button, Menu, SkipGuard, goes_on
from wickhollow.media.stage import CommonSound, Cursor, Media, View
from wickhollow.media.text import CENTER

# Each of these is how many times as fast the scripts are played.
SURE_WIN = 2  # a human's fight that cannot be lost
ROUTINE = 3  # a computer's turn, while nothing is at stake
HURRY = 5  # on top of those, when the player asks for it
SKIP_AFTER = ticks(0.4)  # holding the confirm button for longer than this skips ahead
HINTS = {
    Phase.UPGRADE: "Choose an upgrade",
    Phase.START: "Choose a camp",
    Phase.MOVE: "Choose a lit space",
    Phase.CHALLENGE: "Challenge?",
    Phase.FIGHT: "Choose an action",
}


class SquirrelView(View[Event]):
    def __init__(self, state: State, content: Content, media: Media) -> None:
        self.state, self.content, self.media = state, content, media
        load_cast(outfits(state.setup), content, media)
        self.director = Director(state, content, media)
        self.seating = Seating(content, media) if state.phase is Phase.SEATING else None
        self.prompt: Menu | None = None
        self.age = 0
        self.idle_ticks = 0  # since the last event was acted out
        self.chosen: Button | None = None  # in this tick; the controls send its command
        self.hurries = False  # through the computers' turns
        self.skips = False  # through whatever is being shown
        self.press_may_skip = False  # a press that made a choice does not also skip what follows
        self.guard = SkipGuard()
        if state.setup.company:  # the player may still be skipping their walk to the tavern
            self.guard.close()
        self.mouse: Vec | None = None  # None while the keys or the pad are in use

    def follow(self, inputs: Input) -> None:
        self.look_around(inputs)
        if self.seating:
            self.chosen = self.seating.follow(inputs)
        else:
            self.set_pace(inputs)
            self.chosen = self.follow_prompt(self.prompt, inputs) if self.prompt else None

    def look_around(self, inputs: Input) -> None:
        if inputs.mouse_moved or inputs.clicked:
            self.mouse = inputs.mouse
        elif inputs.buttons_pressed():
            self.mouse = None
        back = inputs.wheel + inputs.repeated(keys.LOG_BACK) - inputs.repeated(keys.LOG_ON)
        self.director.log.scroll(back)

    def set_pace(self, inputs: Input) -> None:
        if inputs.pressed(keys.HURRY) or (inputs.clicked and HURRY_BUTTON.contains(inputs.mouse)):
            self.hurries = not self.hurries
            self.media.audio.play(CommonSound.CLICK)
        if inputs.pressed(bindings.CONFIRM):
            self.press_may_skip = not self.prompt
        held = inputs.buttons_down(bindings.CONFIRM) if self.press_may_skip else []
        self.skips = any(inputs.down[button] > SKIP_AFTER for button in held)
        self.guard.follow(inputs, is_busy=bool(held) and not self.prompt)

    def follow_prompt(self, prompt: Menu, inputs: Input) -> Button | None:
        if inputs.repeated(keys.NEXT):
            following = prompt.buttons.index(prompt.focus) + 1
            prompt.focus_on(prompt.buttons[following % len(prompt.buttons)])
        if goes_on(inputs) and not self.guard.is_open:
            return None
        chosen = prompt.update(inputs)
        if chosen:
            self.director.log.scrolled = 0
        return chosen

    def update(self, events: list[Event]) -> None:
        director = self.director
        self.age += 1
        for event in events:
            director.scripts.add(director.act_out(event))
            self.seating = self.prompt = None
        for _ in range(self.pace()):
            director.advance()
            self.idle_ticks = 0 if self.is_busy() else self.idle_ticks + 1
        director.animate()
        if self.waits_for(Sitter.HUMAN) and not self.prompt:
            buttons = prompts.buttons_for(self.state, self.content, director.board)
            self.prompt = Menu(self.media, buttons)

    def pace(self) -> int:
        """How many ticks of the scripts are played in each real tick."""
        director, shown = self.director, self.director.shown
        is_computers = bool(shown.players) and shown.player.sitter is not Sitter.HUMAN
        is_quick = self.skips or (self.hurries and is_computers and not director.rescue)
        pace = HURRY if is_quick else 1
        if director.is_tense:
            return pace
        if is_computers:
            return pace * ROUTINE
        return pace * SURE_WIN if director.arena else pace

    def is_busy(self) -> bool:
        return self.director.scripts.is_busy()

    def is_waiting(self) -> bool:
        """True when all has been shown, and the player whose turn it is must choose."""
        return not self.is_busy() and self.state.phase not in (Phase.SEATING, Phase.OVER)

    def waits_for(self, sitter: Sitter) -> bool:
        return self.is_waiting() and self.state.player.sitter is sitter

    def cursor(self) -> Cursor:
        menu = self.seating.menu if self.seating else self.prompt
        areas = [HURRY_BUTTON, *(one.area for one in (menu.buttons if menu else []) if one.enabled)]
        is_over = self.mouse and any(area.contains(self.mouse) for area in areas)
        return Cursor.HAND if is_over else Cursor.ARROW

    def close(self) -> None:
        self.director.board.ground.unload()

    def draw(self) -> None:
        director, now = self.director, seconds(self.age)
        if director.rescue:
            director.rescue.draw(now)
        else:
            self.draw_board(now)
        if director.arena:
            director.arena.draw(now)
        draw_cards(self.media, director.shown, self.content)
        director.log.draw(now, self.hurries)
        director.tray.draw()
        if self.seating:
            self.seating.draw(now)
        elif self.prompt:
            self.draw_prompt(self.prompt)
        else:
            self.draw_commentary()
        director.effects.draw()
        self.draw_tooltip()

    def draw_board(self, now: float) -> None:
        board = self.director.board
        board.draw_map(now)
        if self.is_waiting():
            self.draw_reach(now)
        board.draw_treasure(now)
        board.draw_pieces(now)

    def lit_spaces(self) -> list[str]:
        if self.state.phase is Phase.START:
            return self.content.board.all_of(Place.START)
        return list(in_reach(self.state, self.content)) if self.state.phase is Phase.MOVE else []

    def chosen_space(self) -> str:
        focus = self.prompt and self.prompt.focus
        return focus.label if isinstance(focus, prompts.SpaceButton) else ""

    def draw_reach(self, now: float) -> None:
        lit, chosen = self.lit_spaces(), self.chosen_space()
        if not lit:
            return
        board, halo = self.director.board, self.media.sprites[Sheet.HALO]
        board.dim_all_but([*lit, self.state.player.space])
        for key in lit:
            halo.draw(board.position(key), "chosen" if key == chosen else "idle", now)
        if chosen and self.state.phase is Phase.MOVE:
            for number, key in enumerate(in_reach(self.state, self.content)[chosen], start=1):
                paint.oval(board.position(key), 7, 6, palette.NIGHT)
                top = board.position(key) + Vec(1, -6)
                self.media.small.draw(str(number), top, palette.YELLOW, CENTER)

    def draw_prompt(self, prompt: Menu) -> None:
        state, font = self.state, self.media.small
        if state.phase is Phase.UPGRADE:
            self.draw_upgrade_panel()
        if state.phase is Phase.CHALLENGE:
            panel = prompts.challenge_panel(len(prompt.buttons))
            widgets.titled_panel(self.media, panel, "A rival is here")
            words = Rect(panel.x + 14, panel.y + 38, panel.width - 28, 0)
            font.draw_wrapped(master.CHALLENGE_RULES, words, palette.SILVER, CENTER)
        if fight := state.fight:
            odds = odds_in(fight, state, self.content)
            corner = Rect(ARENA_BAR.right - 92, ARENA_BAR.y, 92, ARENA_BAR.height)
            font.draw_centered(f"Your odds: {master.as_percent(odds.win)}", corner, palette.SAND)
            for offer in master.offers(state, self.content):
                if offer.why_not and offer.command == prompt.focus.value:
                    widgets.tooltip(self.media, [(offer.why_not, palette.CREAM)], prompt.focus.area)
        if state.phase in HINTS:  # the potion's button, when there is one, covers this
            key = self.media.bindings.label(bindings.CONFIRM)
            widgets.key_hint(self.media, key, HINTS[state.phase], FOOT.center)
        prompt.draw(self.guard.is_open)

    def draw_upgrade_panel(self) -> None:
        player, panel = self.state.player, prompts.UPGRADE_PANEL
        upgrades = f"{player.upgrades_due} upgrades" if player.upgrades_due > 1 else "an upgrade"
        widgets.titled_panel(self.media, panel, f"Choose {upgrades}")
        note = f"For {player.name}."
        if stat_of(player, Stat.SPEED, self.content) == 0:
            note = f"At speed 0, {player.name} moves just one space a turn."
        self.media.small.draw(note, Vec(panel.center.x, panel.bottom - 22), palette.SILVER, CENTER)

    def draw_commentary(self) -> None:
        """Fills the places where a human's buttons would be."""
        director, font = self.director, self.media.small
        if director.arena and director.arena.openness == 1:
            latest = font.shorten(director.log.lines[-1].text, ARENA_BAR.width - 16)
            font.draw_centered(latest, ARENA_BAR, palette.SAND)
        if self.state.phase is not Phase.OVER or self.is_busy():
            key = self.media.bindings.label(bindings.CONFIRM)
            widgets.key_hint(self.media, key, "Hold to skip", FOOT.center)

    def draw_tooltip(self) -> None:
        shown, board = self.director.shown, self.director.board
        for seat, player in enumerate(shown.players):
            if self.mouse and card_area(seat).contains(self.mouse):
                widgets.tooltip(self.media, card_in_words(player, self.content), card_area(seat))
                return
        if self.prompt and self.state.phase in (Phase.START, Phase.ROLL, Phase.MOVE):
            pointed_at = board.space_at(self.mouse) if self.mouse else ""
            if key := pointed_at or self.chosen_space():
                self.describe(key)

    def describe(self, key: str) -> None:
        space, state = self.content.board.spaces[key], self.state
        name = space.name[:1].upper() + space.name[1:]
        lines = [(f"{name} · {space.area}" if name else space.area, palette.YELLOW)]
        lines += [(text, palette.LIME) for text in master.rewards_of(key, state, self.content)]
        lines += [(text, palette.CREAM) for text in master.dangers_of(key, state, self.content)]
        lit = self.lit_spaces()
        if state.phase is Phase.MOVE and key not in lit:
            lines.append(("Out of reach", palette.MIST))
        widgets.tooltip(self.media, lines, self.director.board.keep_clear(key, lit))
