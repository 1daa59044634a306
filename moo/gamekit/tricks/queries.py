"""The answers to questions about tricks and hands."""

import re

from moo.gamekit.card_parser import read_kind
from moo.gamekit.cards import by_suit
from moo.gamekit.tricks.state import AnyHand, AnyTable, Table
from moo.gamekit.tricks.wording import in_full
from moo.gamekit.wording import standings, who
from moo.rules import Listener, View

QUERY_WORDS: tuple[str, ...] = ("hand", "trick", "tricks", "last", "played")

_ABOUT_SOME_CARDS = re.compile(r"(hand|played) (?:of |in )?(\w+)")


def this_trick(listener: Listener, table: Table) -> str:
    if not table.playing:
        return "No trick is being played."
    trick = table.trick
    if not trick.cards:
        return f"It's {listener.whose(trick.leader)} lead."
    winner, _ = trick.best(table.trumps)
    winning = f" {listener.does(winner, 'are')} winning." if trick.cards[1:] else ""
    return in_full(listener, trick.plays) + winning


def last_trick(listener: Listener, table: Table) -> str:
    if (trick := table.last_trick) is None:
        return "No trick has been taken yet."
    return f"{who(listener, trick.best(table.trumps)[0])} took it. {in_full(listener, trick.plays)}"


def facts(view: View[AnyTable, AnyHand]) -> dict[str, str]:
    lines = {"hand": by_suit(view.private.cards) or "You have no cards."} if view.private else {}
    return lines | {"board": this_trick(view, view.public)}


def query(view: View[AnyTable, AnyHand], line: str) -> str | None:
    table, line = view.public, line.removesuffix("?")
    if line == "trick":
        return this_trick(view, table)
    if line == "last trick":
        return last_trick(view, table)
    if line == "tricks":
        return standings(view, dict(enumerate(table.tricks_taken)), "trick")
    if line == "played":
        return by_suit(table.played) or "No cards have been played in this hand."
    asked = _ABOUT_SOME_CARDS.fullmatch(line)
    if not (asked and (named := read_kind(asked[2]))):
        return None
    if asked[1] == "played":
        return by_suit(filter(named.fits, table.played)) or f"Nobody has played {named}."
    if view.private is None:
        return "You are watching, so you have no cards."
    return by_suit(filter(named.fits, view.private.cards)) or f"You don't have {named}."
