"""`tournament join` and `tournament leave`."""

from functools import partial

from moo.commands.core.command import Call
from moo.commands.core.prompts import Stale, close_question, confirm, yes_or_no
from moo.commands.play.tournaments.matching import (
    hosted,
    only_tournament,
    own_tournament,
    tournament_named,
)
from moo.tables.tournaments import entries
from moo.tables.tournaments.fees import knows_fee
from moo.text.english import counted
from moo.text.numbers import whole_number
from moo.text.refusal import Refused

_FILLER = ("for", "credit", "credits", "tournament")


def join(call: Call) -> None:
    name, *rest = call.phrase.split() or [""]
    terms = [word for word in rest if word not in _FILLER]
    found = tournament_named(call, name) if name else only_tournament(call, "joining")
    entries.require_may_enter(call.ctx, found, call.player)
    if terms and (whole_number(terms[0]) != found.fee or terms[1:] not in ([], [found.game])):
        host = call.world.players[found.host].name
        again = f"tournament join {host} {found.fee}"
        raise Refused(f"{hosted(call, found)}. Type {again} if that will do.")
    if terms or knows_fee(call.ctx, found, call.player_id):
        close_question(call)
        entries.enter(call.ctx, found, call.player)
    else:
        question = yes_or_no(f"{hosted(call, found)}. Enter?", "Enter")
        confirm(call, question, partial(_join_as_told, found.id), "You do not enter.")


def _join_as_told(id: int, call: Call) -> None:
    found = call.world.tournaments.get(id)
    if found is None or found.phase != "joining":
        raise Stale("That tournament has closed, so you have not entered. Type tournaments.")
    entries.enter(call.ctx, found, call.player)


def leave(call: Call) -> None:
    own = own_tournament(call)

    def withdraw(call: Call) -> None:
        latest = call.world.tournaments.playing_in(call.player_id)
        if latest is None or latest.id != own.id:
            raise Stale("You are no longer in that tournament, so there is nothing to answer.")
        entries.withdraw(call.ctx, latest, call.player)

    if own.phase == "joining":
        withdraw(call)
        return
    cost = f" Your fee of {counted(own.fee, 'credit')} stays in the pot." if own.fee else ""
    confirm(call, yes_or_no(f"Leave the tournament?{cost}", "Leave", "Play on"), withdraw)
