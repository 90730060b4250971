"""One record says what a potion, a poison or the like does. combat.py and gear.py act on it."""

from dataclasses import dataclass, fields

from wickhollow.core.numbers import BadValue, at_least, lasts_a_tick, within

# Each part that an effect can have, and how a tooltip tells of it.
EFFECT_WORDS = {
    "heal": "Heals {amount}{rhythm}",
    "harm": "Hurts {amount}{rhythm}",
    "defense": "{amount:+} defense for {duration:g} s",
    "fury": "{amount:+} damage for {duration:g} s",
    "speed": "{amount:+}% speed for {duration:g} s",
}


@dataclass(frozen=True, kw_only=True)
class Effect:
    """It can run on the hero or on a monster. Each field is a key in the TOML files."""

    heal: int = 0
    harm: int = 0  # whatever the defense
    defense: int = 0
    fury: int = 0  # added to the damage of each attack
    speed: int = 0  # percent faster, or slower if it is below 0
    duration: float = 0
    every: float = 0  # `heal` and `harm` work this often; without it they work once, at once

    def __post_init__(self) -> None:
        for part in fields(Effect):
            if part.name not in (*EFFECT_WORDS, "duration", "every"):
                raise NotImplementedError(f"add {part.name!r} to EFFECT_WORDS in {__file__}")
        at_least(0, heal=self.heal, harm=self.harm)
        at_least(-100, speed=self.speed)
        if self.defense or self.fury or self.speed or self.every or self.duration:
            lasts_a_tick(duration=self.duration)
        if self.every:
            lasts_a_tick(every=self.every)
            within(0, self.duration, every=self.every)
            if not (self.heal or self.harm):
                raise BadValue("only heal and harm repeat; add one, or remove every", "every")

    @property
    def parts(self) -> dict[str, int]:
        """Those that it has, such as {"heal": 5}."""
        return {part: getattr(self, part) for part in EFFECT_WORDS if getattr(self, part)}

    @property
    def is_harmful(self) -> bool:
        return self.harm > 0 or any(amount < 0 for amount in self.parts.values())

    def idle_part(self) -> str:
        """A warning, if something that was set would do nothing."""
        if self.duration and not self.every and set(self.parts) <= {"heal", "harm"}:
            return "its duration only counts down, as it works at once; add every = 1, or remove it"
        return "" if self.parts or hasattr(self, "damage") else "it does nothing; give it a number"

    def in_words(self) -> list[str]:
        rhythm = f" every {self.every:g} s for {self.duration:g} s" if self.every else ""
        return [
            EFFECT_WORDS[part].format(amount=amount, rhythm=rhythm, duration=self.duration)
            for part, amount in self.parts.items()
        ]


@dataclass(frozen=True, kw_only=True)
class HitEffect(Effect):
    """One that a trap gives, or a weapon, a wand or a monster to whoever it damages."""

    name: str = ""  # such as "Poison". With only a name, it stands for that one of effects.toml
    icon: str = "fists"  # shown while it runs on the hero


def name_of(effect: HitEffect | None) -> str:
    return effect.name if effect else ""
