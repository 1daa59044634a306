"""What a typed line means. Each source of verbs is asked in order, until one takes the line."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext

from moo.commands.core.command import Call, Command, Prompt, Services
from moo.commands.core.prompts import answer_prompt, take_clear_answer, take_likely_answer
from moo.commands.core.which import Which, number_meant, run_command
from moo.commands.guessing import Guess, guess
from moo.commands.not_understood import not_understood
from moo.commands.play.moves import move, use_verb
from moo.commands.play.seating import require_seat
from moo.commands.play.tutorial import instruct
from moo.commands.world.exits import exit_named
from moo.commands.world.movement import walk
from moo.model.records import Room, Thing
from moo.tables.finishing.ending import recap_was_heard
from moo.tables.output.status import followed_by
from moo.text.refusal import Refused
from moo.text.typed import QUOTES, plain

_SHORTHAND = {**dict.fromkeys(QUOTES, "say"), ":": "emote", "?": "help"}
# Commands that also begin what people say at a table: `I fold`, `go all in`, `take a card`.
_EVERYDAY_WORDS = ("i", "go", "take")


def split_verb(line: str) -> tuple[str, str]:
    line = line.strip()
    if verb := _SHORTHAND.get(line[:1]):
        text = line[1:].lstrip()
        # Phones close a quotation for you.
        closed = verb == "say" and text.endswith(tuple(QUOTES)) and not set(text[:-1]) & {*QUOTES}
        return verb, text[:-1] if closed else text
    verb, _, text = line.partition(" ")
    return verb.lower() if text else verb.lower().removesuffix("."), text.lstrip()


def is_framed(services: Services, line: str) -> bool:
    known = services.commands.get(split_verb(line)[0])
    if known is None and (meant := guess(services.commands, line)) and meant.is_safe:
        known = meant.command
    return known is None or known.framed


def run_line(call: Call, line: str) -> None:
    verb, call.text = split_verb(line)
    call.verb = verb
    if not verb:
        return
    call.ctx.shutting_down = call.services.server.is_shutting_down()
    with call.as_actor():
        for source in SOURCES:
            if source(call, line):
                break
        else:
            raise not_understood(call, plain(line), _guess(call, line))
    player = call.player
    if player.recap:
        recap_was_heard(call.ctx, player)
    if player.tutorial:
        instruct(call, again=verb == "tutorial")


def _clear_answer(call: Call, line: str) -> bool:
    question = call.session.question
    if question is None:
        return False
    with _by_wizards_right(call):
        return take_clear_answer(call, question, plain(line))


def _game_verb(call: Call, line: str) -> bool:
    table = followed_by(call.ctx, call.player_id)
    if not (table and table.match and call.verb in table.match.game.verbs):
        return call.verb in _EVERYDAY_WORDS and bool(call.text) and _implied_move(call, line)
    use_verb(call, table, plain(line))
    return True


def _command(call: Call, line: str) -> bool:
    commands = call.services.commands
    if call.verb[0] == "@":
        first, _, rest = call.text.partition(" ")
        if longer := commands.get(f"{call.verb} {first.lower()}"):
            call.verb, call.text = longer.name, rest.lstrip()
    known = commands.get(call.verb)
    if known is None or known.gives_way or call.verb in call.services.verb_by_word:
        return False
    _run(call, known)
    return True


def _object_verb(call: Call, line: str) -> bool:
    verb = call.services.verb_by_word.get(call.verb)
    if verb is not None:
        _run(call, verb.command)
    return verb is not None


def _exit(call: Call, line: str) -> bool:
    exit_ = exit_named(call, plain(line))
    if exit_ is not None:
        walk(call, call.world.rooms[exit_.to])
    return exit_ is not None


def _newer_command(call: Call, line: str) -> bool:
    known = call.services.commands.get(call.verb)
    if known is None or _is_a_move(call, line):
        return False
    _run(call, known)
    return True


def _likely_answer(call: Call, line: str) -> bool:
    question = call.session.question
    # A prompt takes any line at all, so it must leave those that a synonym will take.
    if question is None or (isinstance(question, Prompt) and _safe_guess(call, line)):
        return False
    return take_likely_answer(call, question, plain(line))


def _implied_move(call: Call, line: str) -> bool:
    if implied := _implied(call, line):
        move(call, require_seat(call), implied)
    return bool(implied)


def _named_choice(call: Call, line: str) -> bool:
    question, words = call.session.question, plain(line)
    if not isinstance(question, Which) or number_meant(question.asked, words) is None:
        return False
    return answer_prompt(call, question, words)


def _synonym(call: Call, line: str) -> bool:
    if meant := _safe_guess(call, line):
        call.verb, call.text = meant.command.name, meant.text
        _run(call, meant.command)
    return meant is not None


SOURCES = (
    *(_clear_answer, _game_verb, _command, _object_verb, _exit),
    *(_newer_command, _likely_answer, _implied_move, _named_choice, _synonym),
)


def _implied(call: Call, line: str) -> str | None:
    table = call.world.table_of.get(call.player_id)
    return table.match.game.implied(plain(line)) if table and table.match else None


def _is_a_move(call: Call, line: str) -> bool:
    try:
        return bool(_implied(call, line))
    except Refused:
        return False  # The game knows the words, but has no such move.


def _guess(call: Call, line: str) -> Guess | None:
    table = followed_by(call.ctx, call.player_id)
    meant = guess(call.services.commands, line, table)
    if meant is None or not meant.command.allows(call.player):
        return None
    # `/bid 4 fives` is meant for the game, not for the query of the same name.
    is_a_move = (
        table and table.match and meant.text and meant.command.name in table.match.game.verbs
    )
    return None if is_a_move else meant


def _safe_guess(call: Call, line: str) -> Guess | None:
    meant = _guess(call, line)
    return meant if meant and meant.is_safe else None


def _run(call: Call, known: Command) -> None:
    verb = call.services.verb_by_word.get(known.name)
    if verb and verb.kind.absent and not any(map(verb.kind.includes, _in_reach(call))):
        raise verb.kind.absent(call)
    if known.needs == "player":
        run_command(call, known)
        return
    with _by_wizards_right(call):
        run_command(call, known)


def _by_wizards_right(call: Call) -> AbstractContextManager[None]:
    """Only a wizard's everyday commands can be gagged. A `yes` may be what carries an act out."""
    return call.ctx.gate.lifted() if call.player.role == "wizard" else nullcontext()


def _in_reach(call: Call) -> Iterator[Room | Thing]:
    world, room = call.world, call.room
    yield room
    for place in (call.player_id, room.id):
        yield from (world.things[id] for id in world.things_in.ids(place))
