"""`Which one?`: a menu of what a name could mean, whose answer carries the command out."""

from collections.abc import Iterable
from typing import NamedTuple

from attrs import evolve, frozen

from moo.commands.core.command import Call, Command, Prompt
from moo.commands.core.prompts import Stale, close_question, show_choices
from moo.text.numbers import leading_ordinal, whole_number
from moo.text.refusal import Refused
from moo.text.typed import folded


class Choice(NamedTuple):
    label: str
    key: int | str  # A thing's id, or the key of goods.


class Ambiguous(Refused):
    """A phrase fits several things, which are numbered for a menu."""

    def __init__(self, phrase: str, choices: Iterable[Choice], more: str = "") -> None:
        super().__init__("More than one thing fits that. Use more of its name.")
        self.phrase, self.choices, self.more = phrase, dict(enumerate(choices, start=1)), more


@frozen(kw_only=True)
class Which(Prompt):
    """Only its numbers are clear answers, so that it never takes a move or a command."""

    command: Command
    asked: Ambiguous


def number_meant(asked: Ambiguous, line: str) -> int | None:
    """By `2`, `second`, `2.board`, or words that only one label has."""
    line = line.strip("[]").removesuffix(" one")
    if (number := whole_number(line)) is not None:
        return number if number in asked.choices else None
    number, words = leading_ordinal(f"{line} .")  # An ordinal needs something after it.
    typed = {"your" if word in ("my", "mine") else word for word in folded(words).split()}
    if number is not None:
        typed -= set(folded(asked.phrase).split())
    fits = [
        each
        for each, choice in asked.choices.items()
        if number in (None, each) and typed.issubset(folded(choice.label).split())
    ]
    return fits[0] if len(fits) == 1 and (typed or number) else None


def run_command(call: Call, known: Command) -> None:
    """Run it, or undo what it began and ask which thing was meant."""
    if not known.allows(call.player):
        raise Refused(f"Only a {known.needs} can use {known.name}. Type help {known.name}.")
    question = call.session.question
    if isinstance(question, Which) and question.command is known:
        close_question(call)  # After `sell 2.board`, a stray number must not sell another.
    mark = call.ctx.mark()
    try:
        known.run(call)
    except Ambiguous as ambiguous:
        call.ctx.undo(mark)
        _ask_which(call, known, ambiguous.with_traceback(None))


def _ask_which(call: Call, known: Command, asked: Ambiguous) -> None:
    games = {number: _game_on(call, choice) for number, choice in asked.choices.items()}

    def fits(_: Call, line: str) -> bool:
        return line.strip("[]") in map(str, asked.choices)

    def answer(reply: Call, line: str) -> None:
        number = number_meant(asked, line)
        assert number is not None
        choice = asked.choices[number]
        if _game_on(reply, choice) != games[number]:
            raise Stale(f"The game on that board has changed since. Type {call.verb} again.")
        run_command(evolve(call, chosen={**call.chosen, asked.phrase: choice.key}), known)

    labels = [choice.label for choice in asked.choices.values()]
    which = Which(fits, answer, False, command=known, asked=asked)
    show_choices(call, f"Which one? {asked.more}", labels, which)


def _game_on(call: Call, choice: Choice) -> int | None:
    """What tells one game on a board from the next, which may have another wager."""
    table = call.world.bolted_table(choice.key) if isinstance(choice.key, int) else None
    return table.opened if table else None
