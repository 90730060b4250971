"""The tower on screen, drawn from the back to the front."""

from wickhollow.adventures.tower.rules.content import Content
from wickhollow.adventures.tower.rules.events import Event
from wickhollow.adventures.tower.rules.state import State
from wickhollow.adventures.tower.view import looks, scenery, shots
from wickhollow.adventures.tower.view.boss import Boss
from wickhollow.adventures.tower.view.drama import Drama
from wickhollow.adventures.tower.view.figures import Figures
from wickhollow.adventures.tower.view.hud import LOW_HEALTH, Hud
from wickhollow.adventures.tower.view.names import Sheet, Sound
from wickhollow.adventures.tower.view.reactions import Reactions
from wickhollow.adventures.tower.view.show import Show
from wickhollow.core.geometry import Vec
from wickhollow.core.ticks import ticks
from wickhollow.media import paint
from wickhollow.media.stage import Cursor, Media, View

STEP_EVERY = ticks(0.2)
HEARTBEAT_EVERY = ticks(1)


class TowerView(View[Event]):
    def __init__(self, state: State, content: Content, media: Media) -> None:
        self.show = show = Show(state, content, media)
        self.boss = Boss(show)
        self.figures = Figures(show)
        self.hud = Hud(show)
        self.drama = Drama(show, self.boss)
        self.reactions = Reactions(show, self.boss)
        looks.check_looks()
        media.audio.prepare(Sound)
        for name in Sheet:  # asking for a sheet loads it: better now than in mid-fight
            media.sprites[name]

    def update(self, events: list[Event]) -> None:
        show = self.show
        show.memory.tick += 1
        show.memory.note(events)
        for event in events:
            self.reactions.react(event)
        for part in (self.boss, self.figures, self.hud, self.drama):
            part.update()
        for effects in (show.effects, show.rubble, show.labels):
            effects.update()
        scenery.stir_embers(show)
        if not show.state.over:
            self.keep_up_sounds()

    def keep_up_sounds(self) -> None:
        show = self.show
        if show.state.hero.steering != Vec() and show.tick % STEP_EVERY == 0:
            show.media.audio.play(Sound.STEP)
        if self.hud.hero_share() <= LOW_HEALTH and show.tick % HEARTBEAT_EVERY == 0:
            show.media.audio.play(Sound.HEARTBEAT)

    def draw(self) -> None:
        show = self.show
        scenery.draw_sky(show)
        with paint.shifted(show.effects.shake_offset):
            self.boss.draw_giant()
            scenery.draw_roof(show)
            self.drama.draw()
        self.hud.draw()  # beneath the fight, so that it can never hide the hero or a warning
        with paint.shifted(show.effects.shake_offset):
            self.draw_fight()
            show.effects.draw()
        self.hud.draw_tip()
        show.effects.draw_flash()

    def draw_fight(self) -> None:
        show = self.show
        shots.draw_hand_shadows(show)
        looks.draw_marks(show)
        show.rubble.draw()
        self.boss.draw_wizard()
        self.boss.draw_hat()
        self.boss.draw_hands()
        for strike in show.state.strikes:
            looks.strike_look(show, strike).draw(show, strike)
        with paint.shifted(show.state.hero.position):
            show.labels.draw()
        self.figures.draw()
        looks.draw_shots(show)

    def is_busy(self) -> bool:
        return self.drama.is_busy()

    def cursor(self) -> Cursor:
        return Cursor.HIDDEN
