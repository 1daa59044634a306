"""What can be known of a line without running it."""

from collections.abc import Mapping

from moo.commands.core.command import Call, Command, Services
from moo.commands.guessing import guess
from moo.commands.social.socials import social_named
from moo.text.refusal import Refused
from moo.text.typed import QUOTES

APOSTROPHES = "'\u2018\u2019"
SHORTHAND = {
    **dict.fromkeys(QUOTES + APOSTROPHES, "say"),
    **{":": "emote", "-": "to", "?": "help", ";": "@eval"},
}
# What follows these is never kept, shown or repeated.
TAKE_SECRETS = frozenset(
    {"connect", "create", "@password", "@newpassword", "@delete", "@delete me", "@claim"}
)


def split_verb(line: str) -> tuple[str, str]:
    line = line.strip()
    if line[:1] in SHORTHAND:
        mark, text = line[0], line[1:].lstrip()
        if mark in QUOTES:
            # Phones close a quotation for you.
            closed = text and text[-1] in QUOTES and set(text[:-1]).isdisjoint(QUOTES)
            return "say", text[:-1] if closed else text
        # `-5` is a number, and a lone word may be a password.
        if mark != "-" or (text[:1].isalpha() and " " in text):
            return SHORTHAND[mark], _after_mark(mark, text)
    verb, _, text = line.partition(" ")
    return verb.lower() if text else verb.lower().removesuffix("."), text.lstrip()


def _after_mark(mark: str, text: str) -> str:
    if mark in APOSTROPHES and text.endswith(tuple(APOSTROPHES)):
        return text if any(f" {each}" in text for each in APOSTROPHES) else text[:-1]
    if mark == ":" and text[:1] == ":" and (text[1:2].isalpha() or text[1:2] in f", {APOSTROPHES}"):
        return text[1:].lstrip()  # But `::)` is a smiley.
    return text


def command_meant(commands: Mapping[str, Command], line: str) -> Command | None:
    """Even if only by a guess that would not be run."""
    if known := commands.get(split_verb(line)[0]):
        return known
    meant = guess(commands, line)
    return meant.command if meant else None


def is_framed(services: Services, line: str) -> bool:
    known = services.commands.get(split_verb(line)[0])
    if known is None and (meant := guess(services.commands, line)) and meant.is_safe:
        known = meant.command
    return known is None or known.framed


def starts_with_a_verb(call: Call, line: str) -> bool:
    """If not, it may be a password that was meant for somewhere else."""
    verb, services = split_verb(line)[0], call.services
    is_a_social = social_named(services, verb) is not None
    return verb in services.commands or verb in services.game_verbs or is_a_social


def implied_move(call: Call, line: str) -> str | None:
    table = call.world.table_of.get(call.player_id)
    return table.match.implied(line) if table and table.match else None


def is_a_move(call: Call, line: str) -> bool:
    try:
        return bool(implied_move(call, line))
    except Refused:
        return False  # The game knows the words, but has no such move.
