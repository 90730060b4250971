"""What every part of the view works from: the fight, and a memory of what has happened lately."""

import math

from wickhollow.adventures.tower.rules.content import Content, Pattern
from wickhollow.adventures.tower.rules.events import FightEnded
from wickhollow.adventures.tower.rules.phases import speech_length
from wickhollow.adventures.tower.rules.state import State
from wickhollow.core.ticks import seconds, ticks
from wickhollow.media.effects import Effects
from wickhollow.media.memory import Memory
from wickhollow.media.stage import Media

# Seconds into a change of phase, and into the victory.
TRANSFORMS_AT = 1.5
GIANT_RISEN_AT = 3.4
FALLEN_AT = 3.2


class Show:
    def __init__(self, state: State, content: Content, media: Media) -> None:
        self.state, self.content, self.media = state, content, media
        self.sprites = media.sprites
        self.effects = Effects(media)
        self.rubble = Effects(media)  # drawn beneath the hero, so that it hides nothing
        self.labels = Effects(media)  # words over the hero, placed from the hero's feet
        self.memory = Memory()

    @property
    def tick(self) -> int:
        return self.memory.tick

    @property
    def seconds(self) -> float:
        return self.memory.now

    def since_phase_began(self) -> float:
        """Worked out from the state, so that a save made during the change carries on with it."""
        left = self.state.wizard.speech.left
        if not left or self.state.over:
            return math.inf
        return seconds(speech_length(self.state, self.content) - left)

    def since_victory(self) -> float:
        """Below 0 unless the fight is won."""
        return self.memory.since(FightEnded) if self.state.won else -1

    def guise(self) -> int:
        """The phase that is on show. It lags behind the rules' until the wizard has transformed."""
        is_changing = self.state.phase > 1 and self.since_phase_began() < TRANSFORMS_AT
        return self.state.phase - is_changing

    def pattern_of(self, attack: str) -> Pattern:
        return self.content.attacks[attack].pattern

    def speech(self) -> tuple[str, float] | None:
        """The line that the wizard is speaking, and the seconds since he began it."""
        if self.state.won:
            lines, spoken = self.content.wizard.last_words, self.since_victory()
        else:
            lines, spoken = self.content.phases[self.state.phase].lines, self.since_phase_began()
        if spoken == math.inf:
            return None
        number, age = divmod(ticks(spoken), ticks(self.content.wizard.line_time))
        return (lines[number], seconds(age)) if number < len(lines) else None
