"""What a typed line means. Each source of verbs is asked in order, until one takes the line."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext

from moo.commands.account.aliases import expanded
from moo.commands.core.command import Call, Command, Menu, Prompt
from moo.commands.core.prompts import (
    answer_prompt,
    drop_outdated_question,
    take_clear_answer,
    take_likely_answer,
)
from moo.commands.core.which import Which, number_meant, run_command
from moo.commands.guessing import Guess, guess
from moo.commands.lines import implied_move, is_a_move, split_verb
from moo.commands.not_understood import not_understood
from moo.commands.object_verbs import command_brought
from moo.commands.play.moves import is_a_play, move, use_verb
from moo.commands.play.queries import answer_ended_query, answer_query
from moo.commands.play.seating import require_seat
from moo.commands.play.tutorial import instruct
from moo.commands.programming.editor import draft_awaiting, takes_line
from moo.commands.repeating import REPEAT, repeat
from moo.commands.social.directed import addresses_someone, say_to
from moo.commands.social.socials import perform, social_named
from moo.commands.world.exits import exit_named
from moo.commands.world.movement import go_by
from moo.domain.whereabouts import note_line
from moo.model.records import Room, Thing
from moo.tables.finishing.ending import recap_was_heard
from moo.tables.output.status import followed_by
from moo.text.refusal import Refused
from moo.text.typed import plain

# Commands that also begin what people say at a table: `I fold`, `go all in`, `take a card`.
_EVERYDAY_WORDS = ("i", "go", "take")
_FRAMING = ("prefix", "suffix")  # A client may send these between any two lines.


def run_line(call: Call, line: str, typed: bool = True) -> None:
    """A button's line is not `typed`: no alias changes it, and `!` does not repeat it."""
    draft = draft_awaiting(call.ctx.world, call.player_id, line)
    if draft and typed and takes_line(call, draft, line):
        return
    call.verb, call.text = split_verb(line)
    if not call.verb:
        return
    ctx, session = call.ctx, call.session
    ctx.shutting_down = call.services.server.is_shutting_down()
    first_effect = len(ctx.effects)
    if session.question is not None:
        drop_outdated_question(call)
    try:
        with call.as_actor():
            if session.question is None or not _clear_answer(call, session.question, line):
                aliases = ctx.world.players[call.player_id].aliases
                if aliases and typed and (meant := expanded(aliases, call.verb, call.text)):
                    line = meant
                    call.verb, call.text = split_verb(line)
                _ask_sources(call, line)
    finally:
        if typed and (call.can_repeat or call.verb in call.services.repeatable):
            session.last = call.verb, call.text
        elif typed and call.verb not in _FRAMING:
            session.last = None
    note_line(ctx, call.player_id, first_effect)
    player = ctx.world.players[call.player_id]
    if player.recap:
        recap_was_heard(ctx, player)
    if player.tutorial:
        instruct(call, again=call.verb == "tutorial")


def _ask_sources(call: Call, line: str) -> None:
    """The source that takes the line leaves its plainest form in `call`, for `!`."""
    mark = call.ctx.mark() if call.verb in call.services.game_queries else None
    try:
        for source in SOURCES:
            if source(call, line):
                return
        raise not_understood(call, plain(line), _guess(call, line))
    except Refused:
        if mark is None:
            raise
        # A game that has ended is asked only what would be refused, so it hides no command.
        call.ctx.undo(mark)
        if not answer_ended_query(call, line):
            raise


def _clear_answer(call: Call, question: Menu | Prompt, line: str) -> bool:
    with _by_wizards_right(call):
        return take_clear_answer(call, question, line)


def _game_query(call: Call, line: str) -> bool:
    return call.verb in call.services.game_queries and answer_query(call, line)


def _game_verb(call: Call, line: str) -> bool:
    if call.verb == "play" and not is_a_play(call, line):
        return False
    if call.verb in call.services.game_verbs:
        table = followed_by(call.ctx, call.player_id)
    else:
        table = call.ctx.world.table_of.get(call.player_id)  # A programmed game has its own.
    if not (table and call.verb in table.verbs_for(call.player_id)):
        return call.verb in _EVERYDAY_WORDS and bool(call.text) and _implied_move(call, line)
    call.can_repeat = True
    use_verb(call, table, line)
    return True


def _command(call: Call, line: str) -> bool:
    services = call.services
    if call.verb[0] == "@":
        first, _, rest = call.text.partition(" ")
        if longer := services.commands.get(f"{call.verb} {first.lower()}"):
            call.verb, call.text = longer.name, rest.lstrip()
    known = services.commands.get(call.verb)
    if known is None or known.gives_way or call.verb in services.verb_by_word:
        return False
    _run(call, known)
    return True


def _object_verb(call: Call, line: str) -> bool:
    known = command_brought(call, line)
    if known is not None:
        _run(call, known)
    return known is not None


def _exit(call: Call, line: str) -> bool:
    exit_ = exit_named(call, plain(line))
    if exit_ is not None:
        call.verb, call.text = "go", exit_.name
        go_by(call, exit_)
    return exit_ is not None


def _newer_command(call: Call, line: str) -> bool:
    known = call.services.commands.get(call.verb)
    if known is None or call.verb in call.services.verb_by_word or is_a_move(call, line):
        return False
    if _named_choice(call, line):
        return True
    is_awaited = call.session.question or call.world.table_of.get(call.player_id)
    if known is say_to and is_awaited and not addresses_someone(call):
        return False
    _run(call, known)
    return True


def _repeat(call: Call, line: str) -> bool:
    if call.verb not in REPEAT or call.text or is_a_move(call, line):
        return False
    repeat(call, _run_again)
    return True


def _run_again(call: Call, line: str) -> None:
    call.verb, call.text = split_verb(line)
    _ask_sources(call, line)


def _likely_answer(call: Call, line: str) -> bool:
    question = call.session.question
    if question is None:
        return False
    # A prompt takes any line at all, so it must leave those that a later source will take.
    is_a_social = social_named(call.services, call.verb)
    if isinstance(question, Prompt) and (is_a_social or _safe_guess(call, line)):
        return False
    return take_likely_answer(call, question, line)


def _implied_move(call: Call, line: str) -> bool:
    if implied := implied_move(call, line):
        call.verb, call.text = split_verb(implied)
        move(call, require_seat(call), implied)
    return bool(implied)


def _named_choice(call: Call, line: str) -> bool:
    question = call.session.question
    if not isinstance(question, Which) or number_meant(question.asked, plain(line)) is None:
        return False
    return answer_prompt(call, question, line)


def _social(call: Call, line: str) -> bool:
    if social := social_named(call.services, call.verb):
        call.verb = social.name
        perform(call, social)
    return social is not None


def _synonym(call: Call, line: str) -> bool:
    if meant := _safe_guess(call, line):
        call.verb, call.text = meant.command.name, meant.text
        _run(call, meant.command)
    return meant is not None


SOURCES = (
    *(_game_query, _game_verb, _command, _object_verb, _exit, _newer_command, _repeat),
    *(_likely_answer, _implied_move, _named_choice, _social, _synonym),
)


def _guess(call: Call, line: str) -> Guess | None:
    table = followed_by(call.ctx, call.player_id)
    meant = guess(call.services.commands, line, table)
    if meant is None or not meant.command.allows(call.player):
        return None
    # `/bid 4 fives` is meant for the game, not for the query of the same name.
    is_for_game = table and meant.text and meant.command.name in table.verbs_for(call.player_id)
    return None if is_for_game else meant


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
