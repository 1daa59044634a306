"""Menus, and prompts for a value. None of them traps: any other command still works."""

from collections.abc import Callable, Sequence
from math import inf

from moo.commands.core.buttons import Button, Question
from moo.commands.core.command import Asked, Call, Menu, Prompt, Run, command
from moo.model.table import Identity, Phase
from moo.text.refusal import Refused
from moo.text.typed import plain

SHORTEST_LABEL_START = 3
CONFIRM_SECONDS = 300
MOST_BUTTONS = 20
CANCEL = Button("Cancel", "@abort")
_YES = ("yes", "y")
_NO = ("no", "n")


class Stale(Refused):
    """The answer came after the choices had changed."""


def show_menu(
    call: Call, heading: str, labels: tuple[str, ...], choose: Callable[[Call, int], None]
) -> None:
    show_choices(call, heading, labels, Menu(labels, choose))


def show_choices(call: Call, heading: str, labels: Sequence[str], question: Menu | Prompt) -> None:
    """With no heading it gets no buttons, as a game's moves have their own."""
    numbered, shown = list(enumerate(labels, start=1)), None
    if heading:
        call.tell(heading)
        buttons = (Button(label, str(number)) for number, label in numbered[:MOST_BUTTONS])
        shown = Question(heading.rstrip(), (*buttons, CANCEL))
    call.tell(*(f"[{number}] {label}" for number, label in numbered))
    ask(call, "Enter your selection:", question, shown)


def ask(
    call: Call,
    text: str,
    question: Menu | Prompt,
    shown: Question | None = None,
    seconds: float = inf,
) -> None:
    call.ctx.tell(call.player_id, text, "prompt")
    asked = shown and Asked(shown, _seat(call), call.ctx.uptime + seconds)
    call.update_session(question=question, asked=asked)


def open_question(call: Call) -> Question | None:
    """The menu or prompt that is open, if an answer could still do anything."""
    asked = call.session.question and call.session.asked
    is_live = asked and asked.table == _seat(call) and call.ctx.uptime <= asked.until
    return asked.question if asked and is_live else None


def drop_outdated_question(call: Call) -> None:
    """A tournament seats a player unasked, and an earlier question would swallow their moves."""
    table, asked = call.world.table_of.get(call.player_id), call.session.asked
    if table and table.tournament and asked and asked.table != _seat(call):
        call.session.question = None  # Not an effect, as this very line must not be an answer.


def _seat(call: Call) -> tuple[Identity, Phase] | None:
    table = call.world.table_of.get(call.player_id)
    return (table.identity, table.phase) if table else None


def yes_or_no(text: str, yes: str, no: str = "Cancel") -> Question:
    """Its buttons name what each answer does."""
    return Question(text, (Button(yes, "yes"), Button(no, "no")))


def confirm(
    call: Call, shown: Question, then: Run, declined: str = "You play on.", told: str = ""
) -> None:
    """`told` is for a question that reads differently after the lines before it."""
    asked_at = call.ctx.uptime

    def answer(call: Call, line: str) -> None:
        # By then a yes is likely to be meant for someone else's question.
        if line in _YES and call.ctx.uptime - asked_at > CONFIRM_SECONDS:
            raise Stale(
                "That question was too long ago, so nothing is done. Type the command again."
            )
        if line in _YES:
            then(call)
        else:
            call.tell(declined)

    prompt = Prompt(lambda _, line: line in _YES + _NO, answer, takes_the_rest=False)
    ask(call, told or f"{shown.text} Type yes or no.", prompt, shown, CONFIRM_SECONDS)


def close_question(call: Call) -> None:
    if call.session.question is not None:
        call.update_session(question=None)


def take_clear_answer(call: Call, question: Menu | Prompt, line: str) -> bool:
    """Act on the line if it can only be an answer. A refusal leaves the question open."""
    if isinstance(question, Prompt):
        return question.fits(call, question.read(line)) and answer_prompt(call, question, line)
    line = plain(line)
    number = line.strip("[]")
    if number.isascii() and number.isdigit():
        count = len(question.labels)
        if len(number) > 3 or not 1 <= int(number) <= count:
            choices = "1" if count == 1 else f"1 to {count}"
            raise Refused(f"That is not on the menu. Choose {choices}, or type @abort.")
        return _choose(call, question, int(number) - 1)
    labels = [plain(label) for label in question.labels]
    try:
        return line in labels and _choose(call, question, labels.index(line))
    except Stale:
        return False  # Most labels are commands too, and an old menu must not block those.


def take_likely_answer(call: Call, question: Menu | Prompt, line: str) -> bool:
    """Act on a line that has turned out to mean nothing else."""
    if isinstance(question, Prompt):
        try:
            return question.takes_the_rest and answer_prompt(call, question, line)
        except Refused as refusal:
            raise Refused(f"{refusal} To close the question, type @abort.") from None
    line = plain(line)
    if len(line) < SHORTEST_LABEL_START:
        return False
    started = [i for i, label in enumerate(question.labels) if plain(label).startswith(line)]
    if len(started) > 1:
        raise Refused("More than one choice starts like that. Type its number.")
    return bool(started) and _choose(call, question, started[0])


def answer_prompt(call: Call, prompt: Prompt, line: str) -> bool:
    close_question(call)
    try:
        prompt.answer(call, prompt.read(line))
    except Stale as stale:
        call.tell(str(stale))  # Not refused, or it would stay open and swallow more lines.
    return True


def _choose(call: Call, menu: Menu, index: int) -> bool:
    close_question(call)
    menu.choose(call, index)
    return True


@command("@abort", summary="Close a menu or a question without answering.")
def abort(call: Call) -> None:
    if call.session.question is None:
        raise Refused("No menu or question is open.")
    close_question(call)
    call.tell("Cancelled.")
