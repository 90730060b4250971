"""Plays a turn-based adventure in the terminal: lines of text, then numbered choices.

There are no boxes, bars or cursor tricks, so it reads well in a screen reader and in a pipe.
"""

import sys
import time
from dataclasses import replace
from typing import Any

from wickhollow.core.adventure import Ending
from wickhollow.core.dialogue import Choice, Question
from wickhollow.core.names import plain
from wickhollow.core.ticks import ticks
from wickhollow.files.console import complain, say
from wickhollow.files.system import program
from wickhollow.shell.keeper import Keeper
from wickhollow.shell.run import Run
from wickhollow.shell.saves import describe_losses

# Leaving comes first, so that a script that always answers 1 comes to an end.
AGAIN = Question("What now?", [Choice("Leave", False), Choice("Play again", True)])
GIVE_UP = object()  # an answer that is no adventure's command
ALL_THE_SAME = [Choice("Leave it as it is", False), Choice("Continue all the same", True)]


def play_in_terminal(keeper: Keeper, run: Run, resumed: bool) -> None:
    name = run.adventure.name
    try:
        run = run if resumed else unless_saved(keeper, run)
        if run.losses and not answer(Question(describe_losses(run), ALL_THE_SAME)):
            return
        play(keeper, run, run)
        while answer(AGAIN):
            run = run.again()
            play(keeper, run, run)
    except (EOFError, KeyboardInterrupt):
        # Ctrl-C can come in the middle of a step, so it is too late to save now. There is no
        # need, either: the run was saved after each answer.
        say()
        if keeper.save_failed:
            say("This run could not be saved.")
        elif keeper.save_of(name, run.pack):
            say(f"Saved. To go on: {program()} play {name} --text --resume")
    show_warnings(keeper)


def unless_saved(keeper: Keeper, run: Run) -> Run:
    save = keeper.save_of(run.adventure.name, run.pack)
    show_warnings(keeper)
    if save is None:
        return run
    choices = [Choice("Continue the saved run", True), Choice("Start anew, and lose it", False)]
    continues = answer(Question(f"You have a saved run: {save.place}.", choices))
    run.replaces = keeper.file_of(save)
    return keeper.resume(save, run.pack) if continues else run


def play(keeper: Keeper, run: Run, current: Run) -> None:
    """Plays `current`, which is `run` or its outing, until it ends or is given up."""
    assert current.adventure.narrator
    current.set_damage_taken(keeper.settings.damage_taken)
    run.assisted |= keeper.settings.damage_taken < 100
    narrator = current.adventure.narrator(current.state, current.content)
    tell(narrator.opening())
    keeper.save(run)
    while not (ending := current.ending()):
        if current.outing or current.begin_outing(keeper.adventures):
            play_outing(keeper, run)
            tell(narrator.tell(run.end_outing()))
            continue
        question = narrator.ask()
        if isinstance(question, Choice):
            events = current.step([question.command])
        else:
            if current is not run and question.choices:
                leave = Choice(f"Give up: {run.adventure.way_back.lower()}", GIVE_UP)
                question = replace(question, choices=[*question.choices, leave])
            command = timed_answer(keeper, run, question)
            if command is GIVE_UP:
                return
            events = current.step([command])
            keeper.save(run)
        tell(narrator.tell(events))
    if current is run:
        keeper.finish(run, ending)
    show_ending(ending)


def play_outing(keeper: Keeper, run: Run) -> None:
    outing = run.current
    if outing.adventure.narrator:
        play(keeper, run, outing)
    elif not outing.ending():
        keeper.save(run)
        prompt = (
            f"Your hero is inside {outing.adventure.title}, which needs the window: "
            f"{program()} play {run.adventure.name} --resume"
        )
        give_up = f"Give up. {run.adventure.giving_up(run.state, run.content)}"
        choices = [Choice("Stop here, and go on there", True), Choice(give_up, False)]
        if answer(Question(prompt, choices)):
            raise EOFError


def timed_answer(keeper: Keeper, run: Run, question: Question[Any]) -> Any:
    """Saves first, as this is where a player stops, and adds their thinking to the run's time."""
    keeper.save(run)
    show_warnings(keeper)
    asked_at = time.monotonic()
    command = answer(question)
    run.ticks += ticks(time.monotonic() - asked_at)
    return command


def answer(question: Question[Any]) -> Any:
    """Asks until the answer is a good one."""
    say()
    say(question.prompt, "bold", wraps=True)
    for number, choice in enumerate(question.choices, start=1):
        say(f"  {number}. {choice.label}", "cyan", wraps=True)
    while True:
        typed = input("> ").removeprefix("\ufeff").strip()  # a file of answers may have a BOM
        if not sys.stdin.isatty():
            say(typed)  # nobody's keyboard has echoed it
        try:
            return understand(typed, question)
        except ValueError as error:
            say(str(error), "yellow")


def understand(typed: str, question: Question[Any]) -> Any:
    for number, choice in enumerate(question.choices, start=1):
        if typed.removesuffix(".") == str(number) or plain(typed) == plain(choice.label):
            return choice.command
    is_a_slip = question.choices and (not typed or typed.removesuffix(".").isdigit())
    if question.from_text and not is_a_slip:
        return question.from_text(typed)
    raise ValueError(f"Type a number from 1 to {len(question.choices)}, then Enter.")


def tell(lines: list[str]) -> None:
    for line in lines:
        say(line, wraps=True)


def show_ending(ending: Ending) -> None:
    say()
    say(ending.headline, "bold green" if ending.won else "bold red")
    say(ending.story, wraps=True)
    tell([f"{name}: {value}" for name, value in ending.figures.items()])


def show_warnings(keeper: Keeper) -> None:
    while keeper.home.warnings:
        complain(keeper.home.warnings.pop(0))
