"""A player's own words for commands. An alias is replaced once, so none can loop."""

import re

from attrs import evolve

from moo.commands.core.command import Call, command
from moo.commands.guessing import guess
from moo.commands.lines import TAKE_SECRETS, command_meant, starts_with_a_verb
from moo.commands.world.exits import exit_named
from moo.domain.speech import require_short
from moo.text.english import sentence
from moo.text.refusal import Refused
from moo.text.typed import plain, unquoted

MOST_ALIASES = 30
LONGEST_NAME = 20
LONGEST_COMMAND = 200

_NAME_AND_COMMAND = re.compile(r"([^ =]*) *=? *(.*)", re.DOTALL)
_ALWAYS_THEMSELVES = ("alias", "unalias", "help", "quit")


def expanded(aliases: tuple[tuple[str, str], ...], verb: str, text: str) -> str | None:
    """The line that an alias stands for, with what was typed after it."""
    line = dict(aliases).get(verb)
    return f"{line} {text}" if line and text else line


@command(
    "alias NAME COMMAND",
    "alias NAME",
    "alias",
    summary="Make a short word stand for a command.",
    aliases=("aliases",),
    gives_way=True,
)
def alias(call: Call) -> None:
    parts = _NAME_AND_COMMAND.fullmatch(call.text)
    assert parts is not None
    name, line, own = parts[1].lower(), parts[2], dict(call.player.aliases)
    if line:
        _define(call, name, unquoted(line) if _is_runnable(call, unquoted(line)) else line)
    elif name:
        name = _own_name(call)
        call.tell(_meaning(name, own[name]))
    elif own:
        call.tell(*(_meaning(*each) for each in own.items()))
    else:
        call.tell("You have no aliases. To make one, try alias vp play pig vs computer.")


@command("unalias NAME", summary="Remove one of your aliases.", gives_way=True)
def unalias(call: Call) -> None:
    if not call.text:
        raise call.usage_error("Remove which alias?")
    name = _own_name(call)
    kept = tuple(each for each in call.player.aliases if each[0] != name)
    call.world.players.put(evolve(call.player, aliases=kept))
    call.tell(f"The alias {name} is removed.")


def _meaning(name: str, line: str) -> str:
    return sentence(f"{name} stands for {line}")


def _own_name(call: Call) -> str:
    name = call.text.lower().removesuffix(".")
    if name not in dict(call.player.aliases):
        raise Refused("You have no such alias. Type alias to hear yours, or alias NAME COMMAND.")
    return name


def _define(call: Call, name: str, line: str) -> None:
    """No refusal repeats the player's words, which may hold a password."""
    own = dict(call.player.aliases)
    _require_name(call, name)
    _require_command(call, line)
    if name not in own and len(own) >= MOST_ALIASES:
        raise Refused(f"You can have {MOST_ALIASES} aliases. Make room with unalias NAME.")
    aliases = tuple(sorted((own | {name: line}).items()))
    call.world.players.put(evolve(call.player, aliases=aliases))
    call.tell(f"Now {_meaning(name, line)}")
    if starts_with_a_verb(call, name) or exit_named(call, name):
        call.tell(f"That hides its usual meaning, until you type unalias {name}.")


def _require_name(call: Call, name: str) -> None:
    if not (name[:1].isalpha() and name.isalnum() and len(name) <= LONGEST_NAME):
        raise Refused(
            f"An alias is one word of up to {LONGEST_NAME} letters and digits,"
            " and starts with a letter. Try alias vp play pig vs computer."
        )
    # A client's script sends logins and framing, and knows nothing of aliases.
    known = command_meant(call.services.commands, name)
    if name in _ALWAYS_THEMSELVES or (known and (known.name in TAKE_SECRETS or not known.framed)):
        raise Refused("That word must keep its meaning. Choose another.")


def _require_command(call: Call, line: str) -> None:
    known = command_meant(call.services.commands, line)
    if known and known.name in TAKE_SECRETS:
        raise Refused("An alias cannot hold a command that takes a password. Type that in full.")
    if known and (known in (alias, unalias) or not known.framed):
        raise Refused(f"An alias cannot stand for {known.name}. Type that in full.")
    if not _is_runnable(call, line):
        raise Refused(
            "An alias must stand for a command, a move or a social, and not for another alias."
            " Try alias vp play pig vs computer."
        )
    require_short(line, LONGEST_COMMAND)


def _is_runnable(call: Call, line: str) -> bool:
    meant = guess(call.services.commands, line)
    is_a_synonym = meant and meant.is_safe
    return bool(starts_with_a_verb(call, line) or is_a_synonym or exit_named(call, plain(line)))
