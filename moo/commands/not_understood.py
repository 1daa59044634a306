"""What to say to a line that means nothing. None of it is repeated: it may be a password."""

from moo.commands.core.command import Call, Command, Menu, Prompt
from moo.commands.core.game_names import games_named
from moo.commands.guessing import Guess
from moo.commands.play.board_matching import not_begun, not_in_game
from moo.commands.programming.triggers import listening
from moo.commands.programming.typed_verbs import with_verb
from moo.model.records import Room
from moo.model.table import Table
from moo.text.english import listed
from moo.text.nouns import bare
from moo.text.refusal import Refused
from moo.text.typed import nearest

_ABOUT_THE_WHOLE_GAME = ("start", "unbolt", "resume", "rematch")
_MOST_MOVES = 5


def not_understood(call: Call, line: str, near: Guess | None) -> Refused:
    table, question = call.world.table_of.get(call.player_id), call.session.question
    if line.isdigit():
        if question is None:
            return Refused("No menu is open. In a game, type play for one.")
        return Refused("That is not one of the choices. Choose again, or type @abort.")
    if line in ("yes", "no") and question is None:
        return Refused(f"No question is open. To talk, type say {line}.")
    if having := with_verb(call):
        name = "here" if isinstance(having[0], Room) else bare(having[0].name)
        words = ", and then any other words" if call.text else ""
        return Refused(f"Name the thing first: type {call.verb} {name}{words}.")
    if call.verb in ("ask", "talk", "speak", "greet") and (things := listening(call, call.text)):
        name = bare(things[0].name)
        return Refused(f"Say its name with your words, as in say {name}, hello.")
    if call.verb == "unlock" or (call.verb == "use" and line.endswith(" key")):
        return Refused("A key works while you carry it. Just take the exit, or open the container.")
    if call.verb == "put" and " in " in line and not (table and table.match):
        return Refused("You see no such container here. To put something down, type drop THING.")
    is_a_move = call.verb in call.services.game_verbs
    if near and not (is_a_move and table):
        advice = _or_a_move(call, table, near) + _how_to(near.command)
        return Refused(f"I don't understand that. {advice}")
    if is_a_move:
        return _no_such_move(call, table)
    if call.verb == "delete" and call.text.isdigit():
        advice = "To delete mail, type mail delete NUMBER."
    elif table is None and (games := games_named(call, line)[:2]) and len(line) > 2:
        advice = f"To open that game, type {listed([f'play {game.key}' for game in games], 'or')}."
    elif verbs := nearest(call.verb, _verbs(call, table)) or nearest(
        call.verb, call.services.socials, cutoff=0.8
    ):
        advice = f"Did you mean {verbs[0]}?"
    elif question is None or (isinstance(question, Prompt) and not question.is_question):
        is_programmed = table and table.match and not table.match.game.verbs
        advice = "Type play for your moves." if is_programmed else "Type help if you are stuck."
    else:
        waiting = "Choose from the menu" if isinstance(question, Menu) else "Answer the question"
        advice = f"{waiting}, or type @abort."
    return Refused(f"I don't understand that. {advice}")


def _or_a_move(call: Call, table: Table | None, near: Guess) -> str:
    """On their turn, `stop` or `continue` is more likely to be about that than about the game."""
    if not (table and table.match and near.command.name in _ABOUT_THE_WHOLE_GAME):
        return ""
    offers = table.match.offers(table.seat(call.player_id))
    verbs = list(dict.fromkeys(offer.command.split()[0] for offer in offers))
    if not verbs:
        return ""
    return f"To make a move, type {listed(verbs, 'or') if len(verbs) <= _MOST_MOVES else 'play'}. "


def _how_to(known: Command) -> str:
    purpose = known.summary[0].lower() + known.summary[1:].removesuffix(".")
    return f"To {purpose}, type {known.forms[0]}."


def _verbs(call: Call, table: Table | None) -> list[str]:
    return [
        *(table.verbs_for(call.player_id) if table else ()),
        *(exit_.name for exit_ in call.world.exits_from[call.player.room]),
        *(
            word
            for word, known in call.services.commands.items()
            if len(word) > 2 and known.allows(call.player)
        ),
    ]


def _no_such_move(call: Call, table: Table | None) -> Refused:
    if table is None:
        return not_in_game(call)
    if table.phase == "joining":
        return not_begun(call, table)
    return Refused("That is not a move in this game. Type play for your moves.")
