"""What a typed line means."""

from moo.commands.command import Call, Services
from moo.commands.finding_boards import next_step
from moo.commands.moves import move, use_verb
from moo.commands.questions import take_clear_answer, take_likely_answer
from moo.commands.tutorial import instruct
from moo.commands.walking import walk
from moo.commands.ways import exit_named
from moo.model.table import Table
from moo.tables.status import followed_by, what_comes_next
from moo.text.refusal import Refused
from moo.text.typed import nearest, plain

_QUOTES = '"\u201c\u201d'
_SHORTHAND = {**dict.fromkeys(_QUOTES, "say"), ":": "emote", "?": "help"}


def split_verb(line: str) -> tuple[str, str]:
    line = line.strip()
    if verb := _SHORTHAND.get(line[:1]):
        text = line[1:].lstrip()
        # Phones close a quotation for you.
        closed = verb == "say" and text.endswith(tuple(_QUOTES)) and not set(text[:-1]) & {*_QUOTES}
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
    _run(call, line)
    if call.player.tutorial:
        instruct(call, again=verb == "tutorial")


def _run(call: Call, line: str) -> None:
    verb, question = call.verb, call.session.question
    if question and take_clear_answer(call, question, plain(line)):
        return
    table = followed_by(call.scene, call.id)
    known = call.services.commands.get(verb)
    if table and table.match and verb in table.match.game.verbs:
        use_verb(call, table, plain(line))
    elif known:
        known.run(call)
    elif way := exit_named(call, plain(line)):
        walk(call, call.world.rooms[way.to])
    elif not (question and take_likely_answer(call, question, plain(line))):
        _last_resort(call, table, plain(line))


def _last_resort(call: Call, table: Table | None, line: str) -> None:
    match = table.match if table and call.id in table.seated else None
    if table and match and (implied := match.game.implied(line)):
        move(call, table, implied)
        return
    if line.isdigit():
        raise Refused("No menu is open. In a game, type play for one.")
    if any(call.verb in game.verbs for game in call.scene.games.values()):
        raise Refused(_no_such_move(call, table))
    verbs = [
        *(match.game.verbs if match else ()),
        *(way.name for way in call.world.exits_from[call.player.room]),
        *(word for word in call.services.commands if len(word) > 2),
    ]
    near = nearest(call.verb, verbs)
    advice = f" Did you mean {near[0]}?" if near else " Type help if you are stuck."
    raise Refused(f"I don't understand that.{advice}")


def _no_such_move(call: Call, table: Table | None) -> str:
    if table is None or call.id not in table.seated:
        return f"You are not in a game. {next_step(call)}"
    if table.phase == "joining":
        return f"The game has not begun. {what_comes_next(call.scene, table, call.id)}"
    return "That is not a move in this game. Type play for your moves."
