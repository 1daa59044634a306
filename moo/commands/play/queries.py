"""A game's own questions, such as `last trick`, while it runs and after its end."""

from moo.commands.core.command import Call
from moo.commands.lines import split_verb
from moo.model.table import FinalState
from moo.rules import Seat
from moo.rules.match import Match
from moo.tables.output.status import followed_by


def answer_query(call: Call, line: str) -> bool:
    """Whether the line was a question for the game that the player is in, or watching."""
    table = followed_by(call.ctx, call.player_id)
    if not (table and table.match):
        return False
    return _answer(call, table.match, table.viewpoint(call.player_id), line)


def answer_ended_query(call: Call, line: str) -> bool:
    ended = _ended(call)
    return ended is not None and _answer(call, ended.match, ended.seat, line)


def tell_final_fact(call: Call, word: str) -> bool:
    if (ended := _ended(call)) is None:
        return False
    game = ended.match.game
    if line := game.facts(ended.match.view(ended.seat)).get(word):
        call.tell(f"At the end of {game.title}: {line}")
    return bool(line)


def _ended(call: Call) -> FinalState | None:
    """The last game that they saw end, unless they follow a running one."""
    table = followed_by(call.ctx, call.player_id)
    return None if table and table.match else call.world.final_states.get(call.player_id)


def _answer(call: Call, match: Match, seat: Seat | None, line: str) -> bool:
    verb, text = split_verb(line)
    if answer := verb in match.game.query_words and match.query(seat, line):
        call.verb, call.text, call.can_repeat = verb, text, True
        call.tell(answer)
    return bool(answer)
