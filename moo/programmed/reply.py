"""What a board's program is given, and what it must give back."""

import re
from collections.abc import Iterable, Sequence

from msgspec import Struct, ValidationError, convert

from moo.rules import Seat
from moo.sandbox import values
from moo.sandbox.port import Fault
from moo.text.english import listed, sentence
from moo.text.typed import plain, safe

MOST_MOVES = 100  # For one seat.
LONGEST_MOVE = 40
MOST_SAID = 1000  # In characters: to all, to one seat, or in a prompt.

# A move comes before a command, and a hint may be obeyed after the game has ended. So no move may
# hide what a table needs, or spell out what would cost its player anything.
KEPT_WORDS = frozenset(
    {"help", "leave", "play", "quit", "say", "status", "time", "unbolt", "rules", "look", "last"}
    | {"adjourn", "autoplay", "accept", "decline", "yes", "no", "y", "n", "home", "hint"}
    | {"pay", "give", "sell", "buy", "setup", "join", "rematch", "tournament", "club", "alias"}
    | {"page", "whisper", "reply", "mail", "chat", "emote", "pose", "table", "connect", "create"}
    | {"tell", "msg", "message", "pm", "dm", "wh", "r", "to", "sayto", "em", "afk", "write"}
    | {"erase", "friend", "unfriend", "invite", "aliases", "unalias", "quiet", "announcements"}
    | {"verbosity", "sounds", "prefix", "suffix", "outputprefix", "outputsuffix"}
)

# A program sees these in place of names, so that a game outlasts a renaming or a deletion.
_FIRST_STAND_IN = 0xE000
_MOVE = re.compile(r"[a-z]+[a-z0-9]*( [\w,+'\ue000-\ue0ff-]+)*")

PRELUDE = f"""{values.PRELUDE}
def _result():
    if "names" in _given:
        reply = start(_given["names"])
    else:
        reply = move(_json.loads(_given["state"]), _given["seat"], _given["command"])
    if not isinstance(reply, dict) or "state" not in reply:
        raise TypeError("start and move must return a dict that has a state")
    return _json.dumps({{**reply, "state": _stored(reply["state"])}}, ensure_ascii=False)
"""


_EXAMPLES = {
    "state": "JSON",
    "moves": "{0: ['pick 1', 'pick 2']}",
    "prompt": "{0: '7 left.'}",
    "say": "['Heads.']",
    "tell": "{0: 'You have a 6.'}",
    "winners": "[0]",
}


class Reply(Struct):
    state: str
    moves: dict[Seat, list[str]] = {}
    prompt: dict[Seat, str] = {}
    say: str | list[str] = ""
    tell: dict[Seat, str | list[str]] = {}
    winners: list[Seat] | None = None


def stand_ins(seats: int) -> list[str]:
    return [chr(_FIRST_STAND_IN + seat) for seat in range(seats)]


def with_names(text: str, names: Sequence[str]) -> str:
    return text.translate(dict(enumerate(names, start=_FIRST_STAND_IN)))


def read_reply(result: str, seats: int) -> Reply:
    reply = _as_reply(values.decoded(result, dict[str, object]))
    values.checked_state(reply.state)
    for seat in (*reply.moves, *reply.prompt, *reply.tell, *(reply.winners or ())):
        if not 0 <= seat < seats:
            raise Fault(f"it names seat {seat}, but the seats are 0 to {seats - 1}")
    if reply.winners is None and not any(reply.moves.values()):
        raise Fault("it gave neither moves nor winners")
    for moves in reply.moves.values():
        _check_moves(moves)
    return reply


def _as_reply(given: dict[str, object]) -> Reply:
    """Each key is tried alone, so that the fault can show what it should be."""
    for key, value in given.items():
        if key not in _EXAMPLES:
            raise Fault(f"it returned the key {key[:20]!r}. The keys are {listed(_EXAMPLES)}")
        try:
            convert({"state": "", key: value}, Reply, str_keys=True)
        except ValidationError:
            raise Fault(f"what it returns as {key} must look like {_EXAMPLES[key]}") from None
    return convert({"state": "", **given}, Reply, str_keys=True)


def one_line(lines: str | Iterable[str]) -> str:
    parts = map(values.as_heard, [lines] if isinstance(lines, str) else lines)
    text = " ".join(map(sentence, filter(None, parts)))
    if len(text) > MOST_SAID:
        raise Fault(f"it said more than {MOST_SAID:,} characters at once")
    return text


def _check_moves(moves: Sequence[str]) -> None:
    if len(moves) > MOST_MOVES:
        raise Fault(f"it gave a seat more than {MOST_MOVES} moves")
    spelt: dict[str, str] = {}
    for move in moves:
        typed = plain(move) if len(move) <= LONGEST_MOVE and safe(move) == move else ""
        if not _MOVE.fullmatch(typed):
            raise Fault(
                f"a move is up to {LONGEST_MOVE} letters, digits and spaces, and starts with a"
                f" word other than a, an or the, unlike {move[:LONGEST_MOVE]!r}"
            )
        if (verb := typed.partition(" ")[0]) in KEPT_WORDS:
            raise Fault(f"a move may not start with {verb}, which is a command that players need")
        if spelt.setdefault(typed, move) != move:
            raise Fault(f"the moves {spelt[typed]!r} and {move!r} would be typed alike")
