"""`invite`, and `accept` and `decline`, which answer an invitation or an offer at the table."""

from itertools import chain, islice

from attrs import evolve

from moo.commands.core.command import Call, command
from moo.commands.core.matching import players_named
from moo.commands.core.prompts import close_question, show_menu
from moo.commands.play.breaks import take_up
from moo.commands.play.seating import join_or_ask, require_unbegun
from moo.commands.social.requests import how_to_answer
from moo.commands.world.directions import directions, route_to
from moo.domain.speech import require_not_gagged, require_online
from moo.model.chat_state import Invitation
from moo.model.gate import deaf_to
from moo.model.rates import MESSAGES
from moo.model.records import Player
from moo.model.table import Table
from moo.tables.opening.admission import admit, require_free_seat
from moo.tables.opening.rematch import reopened
from moo.tables.opening.terms import stakes
from moo.tables.opening.wagers import forget_invitations, invitations_to, note_invitation
from moo.tables.output.news import tell_table
from moo.tables.stopping.adjourning import offer_to_adjourn
from moo.tables.stopping.resuming import calls_to
from moo.tables.stopping.unbolt import offer_to_stop
from moo.text.english import listed, sentence
from moo.text.refusal import Refused

MOST_AT_ONCE = 8
MOST_ON_MENU = 8
MOST_LOOKED_AT = 200


@command("invite NAME", "invite NAME NAME", "invite", summary="Ask people over to your table.")
def invite(call: Call) -> None:
    table = require_unbegun(call)
    if not call.text:
        _ask_whom(call, table)
        return
    for guest in players_named(call, call.text, MOST_AT_ONCE):
        invite_player(call, guest)


def _ask_whom(call: Call, table: Table) -> None:
    """Those in the room come first."""
    require_free_seat(call.ctx, table)
    world, deaf = call.world, deaf_to(call.world, call.player_id)
    online = chain(world.online_in.ids(call.player.room), (each.id for each in world.online))
    looked_at = dict.fromkeys(islice(online, MOST_LOOKED_AT))
    free = [id for id in looked_at if not world.table_of.get(id) and id not in deaf][:MOST_ON_MENU]
    if not free:
        raise Refused("Nobody else is free to play just now. You can wait, or add a computer.")
    # A label is also an answer, and a bare name could be a command, such as Start.
    labels = tuple(f"Invite {world.players[id].name}" for id in free)

    def choose(call: Call, index: int) -> None:
        invite_player(call, call.world.players[free[index]])

    show_menu(call, "Invite whom?", labels, choose)


def invite_player(call: Call, guest: Player) -> None:
    table = require_unbegun(call)
    if guest.id in table.seated:
        who = "You have" if guest.id == call.player_id else f"{guest.name} has"
        raise Refused(f"{who} a seat here already. Type who to find someone else.")
    require_online(call.world, guest)
    require_not_gagged(call.ctx, call.player, guest, "invitations")
    require_free_seat(call.ctx, table)
    admit(call.ctx, table, call.player_id, guest)
    call.ctx.gate.require(MESSAGES)
    call.tell(f"You invite {guest.name}.")
    call.ctx.tell(guest.id, _invitation(call, table, guest), "chat")
    note_invitation(call.ctx, table, call.player_id, guest.id)


def _invitation(call: Call, table: Table, guest: Player) -> str:
    room = call.room
    where = "here" if guest.room == room.id else f"in {room.name}"
    game = f"{call.ctx.title_of(table.game)} {stakes(table.wager)}"
    news = sentence(f"{call.player.name} invites you to {game}, {where}")
    if call.world.table_of.get(guest.id):
        return f"{news} After your game, type accept."
    route = route_to(call, guest, lambda other: other.id == room.id)
    steps = directions([*route.steps, f"join {table.host.name}"]) if route and route.steps else ""
    return f"{news} Type accept or decline.{steps and f' To walk there, type {steps}.'}"


@command(
    "accept",
    "accept NAME",
    summary="Take up an invitation, or agree to an offer at your table.",
    gives_way=True,
)
def accept(call: Call) -> None:
    stop, adjourn = _offers_meant(call)
    if stop and adjourn:
        raise Refused("There are two offers. Type unbolt to stop, or adjourn.")
    close_question(call)
    calls = [game for game in call.world.adjourned_of[call.player_id] if game.called_at]
    if stop:
        offer_to_stop(call.ctx, stop, call.player)
    elif adjourn:
        offer_to_adjourn(call.ctx, adjourn, call.player)
    elif len(calls) == 1 and not (call.phrase or invitations_to(call.ctx, call.player_id)):
        take_up(call, calls[0].id)
    else:
        invitation = _invitation_meant(call)
        table = call.world.bolted_table(invitation.table[0])
        if table is None or table.identity != invitation.table:
            raise Refused("That table has closed. Type tables to hear what is on.")
        join_or_ask(call, table)


@command(
    "decline",
    "decline NAME",
    "decline rematch",
    "decline resume",
    summary="Turn down an invitation, or an offer at your table.",
    gives_way=True,
)
def decline(call: Call) -> None:
    if call.phrase == "rematch":
        _decline_rematch(call)
    elif call.phrase == "resume":
        _put_off_calls(call)
    else:
        _decline_offer_or_invitation(call)


def _decline_rematch(call: Call) -> None:
    if (table := rematch_offered(call)) is None:
        raise Refused("Nobody is waiting for you at a rematch. Type tables.")
    call.update_session(declined_rematch=table.identity)
    call.tell("You decline the rematch.")
    _tell_declined(call, table.host.player, "the rematch")


def rematch_offered(call: Call) -> Table | None:
    """The player's last game, if someone else has opened it again and they have not declined."""
    last = call.world.last_games.get(call.player_id)
    table = reopened(call.ctx, last) if last else None
    if table is None or call.player_id in table.seated:
        return None
    return None if table.identity == call.session.declined_rematch else table


def _put_off_calls(call: Call) -> None:
    if not (games := calls_to(call.ctx, call.player_id)):
        raise Refused("Nobody has called you back to a game. Type adjourned.")
    call.update_session(put_off=frozenset((game.id, game.called_at) for game in games))
    call.tell("You put it off. Type resume when you are ready, or adjourned for the time left.")


def _decline_offer_or_invitation(call: Call) -> None:
    ctx, player = call.ctx, call.player
    stop, adjourn = _offers_meant(call)
    if table := stop or adjourn:
        call.world.tables.put(evolve(table, offers_to_stop=(), offers_to_adjourn=()))
        with ctx.gate.lifted({*table.offers_to_stop, *table.offers_to_adjourn}):
            tell_table(ctx, table, player.id, "You decline.", f"{player.name} wants to play on.")
        return
    invitation = _invitation_meant(call)
    forget_invitations(ctx, player.id, [invitation.host])
    call.tell(f"You decline {call.world.players[invitation.inviter].name}'s invitation.")
    _tell_declined(call, invitation.inviter, "your invitation")


def _tell_declined(call: Call, asker: int, what: str) -> None:
    call.ctx.tell(asker, f"{call.player.name} declines {what}.")


def _offers_meant(call: Call) -> tuple[Table | None, Table | None]:
    """An answer that names what it is for must not go to an offer that has come since."""
    stop, adjourn = offers_waiting(call)
    if call.phrase.endswith("'s invitation"):
        return None, None
    return (
        None if call.phrase == "offer to adjourn" else stop,
        None if call.phrase == "offer to stop" else adjourn,
    )


def offers_waiting(call: Call) -> tuple[Table | None, Table | None]:
    """The player's table, if an offer to stop waits for them, and if one to adjourn does."""
    table = call.world.table_of.get(call.player_id)

    def asking(offers: tuple[int, ...]) -> Table | None:
        return table if offers and call.player_id not in offers else None

    return (
        (asking(table.offers_to_stop), asking(table.offers_to_adjourn)) if table else (None, None)
    )


def _invitation_meant(call: Call) -> Invitation:
    """Never the latest of several: it may have come while the player was typing."""
    players, waiting = call.world.players, invitations_to(call.ctx, call.player_id)
    by_name = {players[each.inviter].name.lower(): each for each in waiting}
    name = call.phrase.removesuffix("invitation").removesuffix("invite").strip().removesuffix("'s")
    if name in by_name:
        return by_name[name]
    if not waiting or name:
        raise Refused(
            how_to_answer(call, name)
            or f"You have no such offer or invitation to {call.verb}. Type tables."
        )
    live = [each for each in waiting if call.world.bolted_table(each.table[0])] or waiting[-1:]
    if len(live) > 1:
        choices = listed([f"{call.verb} {players[each.inviter].name}" for each in live], "or")
        raise Refused(f"Whose invitation? Type {choices}.")
    return live[0]
