"""What a typed line means. Each source of verbs is asked in order, until one takes the line."""

from collections.abc import Iterator

from moo.commands.core.command import Call, Command, Services
from moo.commands.core.prompts import take_clear_answer, take_likely_answer
from moo.commands.play.board_matching import not_begun, not_in_game
from moo.commands.play.moves import move, use_verb
from moo.commands.play.seating import require_seat
from moo.commands.play.tutorial import instruct
from moo.commands.world.exits import exit_named
from moo.commands.world.movement import walk
from moo.model.records import Room, Thing
from moo.model.table import Table
from moo.tables.ending import recap_was_heard
from moo.tables.status import followed_by
from moo.text.refusal import Refused
from moo.text.typed import QUOTES, nearest, plain

_SHORTHAND = {**dict.fromkeys(QUOTES, "say"), ":": "emote", "?": "help"}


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
    return known is None or known.framed


def run_line(call: Call, line: str) -> None:
    verb, call.text = split_verb(line)
    call.verb = verb
    if not verb:
        return
    for source in SOURCES:
        if source(call, line):
            break
    else:
        raise _not_understood(call, plain(line))
    player = call.player
    if player.recap:
        recap_was_heard(call.ctx, player)
    if player.tutorial:
        instruct(call, again=verb == "tutorial")


def _clear_answer(call: Call, line: str) -> bool:
    question = call.session.question
    return question is not None and take_clear_answer(call, question, plain(line))


def _game_verb(call: Call, line: str) -> bool:
    table = followed_by(call.ctx, call.player_id)
    if not (table and table.match and call.verb in table.match.game.verbs):
        return False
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
    if verb is None:
        return False
    if verb.kind.absent and not any(map(verb.kind.includes, _in_reach(call))):
        raise verb.kind.absent(call)
    _run(call, verb.command)
    return True


def _exit(call: Call, line: str) -> bool:
    exit_ = exit_named(call, plain(line))
    if exit_ is not None:
        walk(call, call.world.rooms[exit_.to])
    return exit_ is not None


def _newer_command(call: Call, line: str) -> bool:
    known = call.services.commands.get(call.verb)
    if known is None or _implied(call, line):
        return False
    _run(call, known)
    return True


def _likely_answer(call: Call, line: str) -> bool:
    question = call.session.question
    return question is not None and take_likely_answer(call, question, plain(line))


def _implied_move(call: Call, line: str) -> bool:
    if implied := _implied(call, line):
        move(call, require_seat(call), implied)
    return bool(implied)


SOURCES = (
    *(_clear_answer, _game_verb, _command, _object_verb, _exit),
    *(_newer_command, _likely_answer, _implied_move),
)


def _implied(call: Call, line: str) -> str | None:
    table = call.world.table_of.get(call.player_id)
    return table.match.game.implied(plain(line)) if table and table.match else None


def _run(call: Call, known: Command) -> None:
    if not known.allows(call.player):
        raise Refused(f"Only a {known.needs} can use {known.name}. Type help {known.name}.")
    known.run(call)


def _in_reach(call: Call) -> Iterator[Room | Thing]:
    world, room = call.world, call.room
    yield room
    for place in (call.player_id, room.id):
        yield from (world.things[id] for id in world.things_in.ids(place))


def _not_understood(call: Call, line: str) -> Refused:
    table = call.world.table_of.get(call.player_id)
    if line.isdigit():
        return Refused("No menu is open. In a game, type play for one.")
    if any(call.verb in game.verbs for game in call.ctx.games.values()):
        return _no_such_move(call, table)
    verbs = [
        *(table.match.game.verbs if table and table.match else ()),
        *(exit_.name for exit_ in call.world.exits_from[call.player.room]),
        *(
            word
            for word, known in call.services.commands.items()
            if len(word) > 2 and known.allows(call.player)
        ),
    ]
    near = nearest(call.verb, verbs)
    advice = f" Did you mean {near[0]}?" if near else " Type help if you are stuck."
    return Refused(f"I don't understand that.{advice}")


def _no_such_move(call: Call, table: Table | None) -> Refused:
    if table is None:
        return not_in_game(call)
    if table.phase == "joining":
        return not_begun(call, table)
    return Refused("That is not a move in this game. Type play for your moves.")
