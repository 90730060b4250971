"""The five adventures as one game."""

from tests.town.scenes import CONTENT
from wickhollow.adventures.town import ADVENTURE
from wickhollow.adventures.town.rules.commands import (
    EnterDungeon,
    GoInYourself,
    GoToGate,
    PickClass,
    PlayAtTavern,
)
from wickhollow.cli import ADVENTURES
from wickhollow.core.adventure import Setup
from wickhollow.files.home import Home
from wickhollow.shell.keeper import Keeper
from wickhollow.shell.run import new_run

ASSIST = 25  # percent of damage taken, as in Options: this tests the joins, and not the balance
MOST_GAMES_AT_THE_TAVERN = 30


def play_outing(run, keeper):
    """A bot plays it to its end. The run is saved and continued on the way in."""
    assert run.begin_outing(ADVENTURES)
    keeper.save(run)
    run = keeper.resume(keeper.find_save("town"))
    away = run.outing
    bot = away.adventure.bots["careful"](away.content, away.state.setup.seed)
    for _ in range(away.adventure.most_steps):
        if away.ending():
            run.end_outing()
            return run
        away.step(bot.commands(away.state))
    raise AssertionError(f"the bot is stuck in {away.adventure.name}")


def test_a_whole_campaign_in_person(home):
    keeper = Keeper(Home(home), ADVENTURES)
    run = new_run(ADVENTURE, Setup(1, damage_taken=ASSIST))
    run.step([PickClass("Ranger")])

    for _ in range(MOST_GAMES_AT_THE_TAVERN):
        if not run.state.has_won_at_tavern:
            run.step([PlayAtTavern()])
            run = play_outing(run, keeper)
    assert run.state.draughts == 4

    for boss in CONTENT.bosses:
        while boss not in run.state.beaten:
            assert not run.ending(), f"the bot keeps falling to the {boss}"
            run.step([GoToGate(), EnterDungeon(boss), GoInYourself()])
            run = play_outing(run, keeper)

    assert run.state.relics == list(CONTENT.bosses)
    keeper.finish(run, run.ending())
    assert [record.headline for record in keeper.records.best_scores("town")] == ["Dawnbringer"]
    assert keeper.find_save("town") is None
