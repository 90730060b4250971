"""The Town in words, for `wickhollow play town --text`."""

from wickhollow.adventures.town import words
from wickhollow.adventures.town.rules import events as happened
from wickhollow.adventures.town.rules.commands import GO_IN, SKIP_TRAINING, Command, choices
from wickhollow.adventures.town.rules.content import Content
from wickhollow.adventures.town.rules.events import Event
from wickhollow.adventures.town.rules.state import Place, State
from wickhollow.core.adventure import Refused, forgotten
from wickhollow.core.dialogue import Question


class TownNarrator:
    def __init__(self, state: State, content: Content) -> None:
        self.state = state
        self.content = content

    def opening(self) -> list[str]:
        if self.state.place is not Place.ARRIVAL:
            return ["The lanterns of Wickhollow are still burning.", self.describe_hero()]
        lines = ["It is dusk in Wickhollow, as it has been for a hundred years.", ""]
        for name, hero in self.content.classes.items():
            lines += [describe(name, words.class_stats(name, self.content)), f"  {hero.about}"]
        return lines

    def ask(self) -> Question[Command]:
        # The three dungeons are real-time games, which need the window.
        offered = choices(self.state, self.content)
        return Question(self.prompt(), [it for it in offered if it not in (GO_IN, SKIP_TRAINING)])

    def prompt(self) -> str:
        state = self.state
        match state.place:
            case Place.ARRIVAL:
                return "Who are you?"
            case Place.SQUARE:
                return (
                    f"The brewer calls: “{words.brewers_words(state, self.content)}”\n"
                    f"You are in the square, with {state.hero.hit_points} hit points "
                    f"and {words.draughts(state.draughts)} to drink."
                )
            case Place.GATE:
                return "Which dungeon?"
            case Place.LAIR:
                return f"You face the {state.boss}, with {state.hero.hit_points} hit points."
            case _:
                forgotten(state.place)

    def tell(self, events: list[Event]) -> list[str]:
        return [line for event in events for line in self.sentence(event).splitlines()]

    def sentence(self, event: Event) -> str:
        bosses = self.content.bosses
        match event:
            case Refused(reason):
                return reason
            case happened.ClassPicked(name):
                return f"The {name} walks into the square."
            case happened.HeroInspected():
                return self.describe_hero()
            case happened.Chatted(line):
                return f"A neighbour leans in: “{line}”"
            case happened.Drank(roll, effect):
                taste = self.content.effects[effect].taste
                return f"The potion rolls {roll}: {effect}. {taste} {words.changes(event)}."
            case happened.ReachedGate():
                return "Cold air breathes through the gate."
            case happened.Returned():
                return "You are back under the lanterns."
            case happened.MetBoss(boss):
                return f"{bosses[boss].dungeon.passage}\nThe {boss}: “{bosses[boss].greeting}”"
            case happened.BossInspected(boss):
                ours, theirs = words.side_by_side(self.state, self.content)
                both = f"{describe(boss, theirs)}\n{describe(self.state.hero.name, ours)}"
                return f"{bosses[boss].about}\n{both}"
            case happened.HeroStruck(boss, hit_points_left=left):
                return f"You strike: {words.arithmetic(event)}. The {boss} has {left} left."
            case happened.BossStruck(boss, hit_points_left=left):
                return f"  The {boss} strikes: {words.arithmetic(event)}. You have {left} left."
            case happened.BossBeaten(boss):
                return f"The {boss} is beaten!"
            case happened.DraughtsEarned(count):
                return f"The brewer sets aside {words.draughts(count)} for you."
            case happened.WentIn(boss):
                return f"You go in after the {boss}."
            case happened.RelicEarned(boss):
                return f"You have earned {words.prize(boss, self.content)}."
            case happened.Wounded(damage):
                return f"Your fall has cost you {damage} hit points."
            case happened.SatDown():
                return "The regulars make room at the table."
            case happened.LeftTable(won):
                return "The regulars cheer." if won else "The regulars grin. Another time!"
            case happened.HeroDied():
                return "Everything goes dark."
            case happened.TownSaved():
                return "The bell rings out over Wickhollow."
            case _:
                forgotten(event)

    def describe_hero(self) -> str:
        return describe(self.state.hero.name, words.hero_stats(self.state.hero, self.content))


def describe(name: str, stats: words.Stats) -> str:
    return f"{name}. " + " ".join(f"{what}: {value}." for what, value in stats.items())
