"""The lobby's tournaments: the player's own, those to enter or follow, and opening one."""

from collections.abc import Iterator
from itertools import chain, islice

from moo.commands.buttons.common import priced, standings_button
from moo.commands.core.buttons import AMOUNT, Amount, Button, Item, Section
from moo.commands.core.command import Call
from moo.tables.tournaments.entries import why_not_enter
from moo.tables.tournaments.listing import live_tournaments, progress
from moo.tables.tournaments.wording import ending, seats_to_watch, summary, title
from moo.text.durations import DAY
from moo.text.english import capitalised
from moo.tournaments.records import Tournament

MOST_SHOWN = 6
USUAL_SERIES = 3

_OPEN = (
    Button("Open a knockout", f"tournament new knockout for {AMOUNT}"),
    Button(
        f"Open a series of {USUAL_SERIES}", f"tournament new series {USUAL_SERIES} for {AMOUNT}"
    ),
)


def tournament_section(call: Call) -> Section:
    tournaments, player = call.world.tournaments, call.player_id
    own = tournaments.followed_by(player)
    if own and own.has_ended and (own.phase == "cancelled" or call.ctx.now - own.since > DAY):
        own = None
    others = (each for each in live_tournaments(call.ctx, player) if each is not own)
    shown = islice(chain([own] if own else [], others), MOST_SHOWN)
    is_in = tournaments.playing_in(player) is not None
    items = tuple(_item(call, each, is_in=is_in, is_own=each is own) for each in shown)
    fee = Amount("Fee in credits", least=0, most=call.world.balance(player), usual=0)
    if is_in:
        return Section("tournament", "Your tournament", items=items[:1])
    text = ("The winner takes all the fees. A fee of 0 is a friendly tournament.",)
    return Section("tournaments", "Tournaments", text, _OPEN, fee, items)


def _item(call: Call, tournament: Tournament, *, is_in: bool, is_own: bool) -> Item:
    ctx, host = call.ctx, call.world.players[tournament.host].name
    key = f"{tournament.id}.{tournament.phase}"
    if tournament.has_ended:
        detail = ending(ctx, tournament, call.player_id)
        return Item(key, title(ctx, tournament), detail, (standings_button(call, tournament),))
    detail = f"{host} hosts, {progress(tournament)}."
    buttons = list(_own(call, tournament) if is_in and is_own else _others(call, tournament))
    if not buttons:
        detail += f" {why_not_enter(ctx, tournament, call.player)}"
    return Item(key, capitalised(summary(ctx, tournament)), detail, tuple(buttons))


def _own(call: Call, tournament: Tournament) -> Iterator[Button]:
    if tournament.phase == "playing":
        yield from _others(call, tournament)
    elif tournament.host == call.player_id:
        # Start is there even before it can work, or it would arrive where Cancel just was.
        ready = len(tournament.entrants) > 1
        start = "tournament start" if ready else ""
        yield Button("Start", start, primary=ready, spoken="Start the tournament")
        yield Button("Cancel", "tournament cancel", spoken="Cancel the tournament")
    if tournament.phase == "joining":
        yield Button("Who has entered", "tournament standings")
    yield Button("Leave", "tournament leave", spoken="Leave the tournament")


def _others(call: Call, tournament: Tournament) -> Iterator[Button]:
    ctx, name = call.ctx, title(call.ctx, tournament)
    if tournament.phase == "playing":
        yield standings_button(call, tournament)
        for player in seats_to_watch(ctx, tournament, 1):
            yield Button("Watch", f"watch {player}'s seat", spoken=f"Watch a game of {name}")
    elif not why_not_enter(ctx, tournament, call.player):
        label, host = priced("Enter", tournament.fee), call.world.players[tournament.host].name
        # It names the fee and the game, so it is refused if the host has since opened another.
        command = f"tournament join {host} {tournament.fee} {tournament.game}"
        yield Button(label, command, primary=True, spoken=f"{label}, {name}")
