"""What a typed line means."""

from moo.commands.account.passwords import take_secret
from moo.commands.core.command import Call, Command, Services
from moo.commands.core.prompts import take_clear_answer, take_likely_answer
from moo.commands.play.board_matching import not_begun, not_in_game
from moo.commands.play.moves import move, use_verb
from moo.commands.play.tutorial import instruct
from moo.commands.social.speech_rules import QUOTES
from moo.commands.world.exits import exit_named
from moo.commands.world.movement import walk
from moo.model.table import Table
from moo.tables.status import followed_by
from moo.text.refusal import Refused
from moo.text.typed import nearest, plain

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
    if call.session.secret:
        take_secret(call, line)
        return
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
    table = followed_by(call.ctx, call.player_id)
    known = _command_for(call)
    if table and table.match and verb in table.match.game.verbs:
        use_verb(call, table, plain(line))
    elif known:
        if not known.allows(call.player):
            raise Refused(f"Only a {known.needs} can use {known.name}. Type help {known.name}.")
        known.run(call)
    elif exit_ := exit_named(call, plain(line)):
        walk(call, call.world.rooms[exit_.to])
    elif not (question and take_likely_answer(call, question, plain(line))):
        _last_resort(call, table, plain(line))


def _command_for(call: Call) -> Command | None:
    commands = call.services.commands
    if call.verb[0] == "@":
        first, _, rest = call.text.partition(" ")
        if known := commands.get(f"{call.verb} {first.lower()}"):
            call.verb, call.text = known.name, rest.lstrip()
            return known
    return commands.get(call.verb)


def _last_resort(call: Call, table: Table | None, line: str) -> None:
    match = table.match if table and call.player_id in table.seated else None
    if table and match and (implied := match.game.implied(line)):
        move(call, table, implied)
        return
    if line.isdigit():
        raise Refused("No menu is open. In a game, type play for one.")
    if any(call.verb in game.verbs for game in call.ctx.games.values()):
        raise _no_such_move(call, table)
    verbs = [
        *(match.game.verbs if match else ()),
        *(exit_.name for exit_ in call.world.exits_from[call.player.room]),
        *(
            word
            for word, known in call.services.commands.items()
            if len(word) > 2 and known.allows(call.player)
        ),
    ]
    near = nearest(call.verb, verbs)
    advice = f" Did you mean {near[0]}?" if near else " Type help if you are stuck."
    raise Refused(f"I don't understand that.{advice}")


def _no_such_move(call: Call, table: Table | None) -> Refused:
    if table is None or call.player_id not in table.seated:
        return not_in_game(call)
    if table.phase == "joining":
        return not_begun(call, table)
    return Refused("That is not a move in this game. Type play for your moves.")
