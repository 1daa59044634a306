"""`!`, which does the last typed command again. It asks first, unless that stakes nothing."""

import re
from collections.abc import Callable, Iterable, Mapping

from moo.commands.core.command import Call, Command
from moo.commands.core.prompts import Stale, confirm, open_question, yes_or_no
from moo.commands.lines import TAKE_SECRETS, is_a_move
from moo.commands.play.moves import is_legal
from moo.commands.synonyms import HARMLESS
from moo.domain.speech import MOST_CHARACTERS
from moo.text.refusal import Refused

REPEAT = ("!", "!!")

_FREE_COMMANDS = HARMLESS | {"to", "go", "get", "drop", "read", "open", "close"}
# Of commands that may also change something, the forms that only read or talk.
_FREE_FORMS = re.compile(
    r"club( (say|chat) .*| list| members| who)?|@?mail( all| list| \d+)?|tournament", re.IGNORECASE
)
_FREE_MOVES = ("roll", "throw", "hit", "draw", "check")


def repeatable_verbs(commands: Mapping[str, Command], others: Iterable[str]) -> frozenset[str]:
    """Any other line is not even kept: it may be a password, or an answer that has had its day."""
    verbs = {*commands, *others}
    never = {*TAKE_SECRETS, "alias"}  # A refused alias may hold a password.
    return frozenset(
        verbs
        - {word for word, known in commands.items() if known.name in never or not known.framed}
    )


def repeat(call: Call, run: Callable[[Call, str], None]) -> None:
    if call.session.last is None:
        raise Refused("There is no command to repeat. An answer to a question is never repeated.")
    call.verb, call.text = call.session.last  # So that it stays the last.
    line = f"{call.verb} {call.text}".rstrip()
    # A long line counts for more against the rate of commands, and `!` must not get round that.
    if len(line) > MOST_CHARACTERS:
        raise Refused(f"Only a line of up to {MOST_CHARACTERS} characters can be repeated.")
    if _stakes_nothing(call, line):
        run(call, line)
        return
    if open_question(call):
        raise Refused("A question is open. Answer it first, or type @abort.")
    asked_in = _turn(call)

    def go_ahead(call: Call) -> None:
        if _turn(call) != asked_in:
            raise Stale("The game has moved on since that question, so nothing is done.")
        with call.as_actor():  # A wizard's answers are otherwise above the gate.
            run(call, line)

    question = yes_or_no(f"Repeat {line.rstrip('.!?')}?", "Repeat")
    confirm(call, question, go_ahead, "Nothing is repeated.")


def _stakes_nothing(call: Call, line: str) -> bool:
    table = call.world.table_of.get(call.player_id)
    if table and call.verb in table.verbs_for(call.player_id):
        # Any other line is a query, such as a bare `score`, or will only be refused.
        return call.verb in _FREE_MOVES or not is_legal(table, call.player_id, line)
    if is_a_move(call, line):
        return call.verb in _FREE_MOVES
    known = call.services.commands.get(call.verb)
    return known is None or known.name in _FREE_COMMANDS or bool(_FREE_FORMS.fullmatch(line))


def _turn(call: Call) -> object:
    table = call.world.table_of.get(call.player_id)
    return table and (table.identity, table.turn)
