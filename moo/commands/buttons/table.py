"""What there is to do at a table, other than the game's moves."""

from collections.abc import Iterator

from moo.commands.buttons.common import (
    STOP_WAITING,
    game_to_replay,
    join_button,
    rematch_button,
    resume_button,
    rules_button,
    standings_button,
)
from moo.commands.buttons.questions import unless_asked
from moo.commands.buttons.socials import good_game_buttons
from moo.commands.core.buttons import Button
from moo.commands.core.command import Call
from moo.model.table import Table
from moo.tables.opening.admission import seats_left
from moo.tables.opening.lobby import why_not_join
from moo.tables.opening.rematch import adjourned_as
from moo.tables.opening.seating_order import pairs_at
from moo.tables.output.beginner_hints import command_tipped
from moo.tables.output.status import followed_by, players_needed
from moo.tables.running.computers import allows_hints, takes_a_computer

_LEAVE = Button("Leave", "leave", spoken="Leave the table")


def table_buttons(call: Call) -> tuple[Button, ...]:
    table = followed_by(call.ctx, call.player_id)
    if table is None:
        return tuple(_between_games(call))
    if call.player_id not in table.seated:
        return tuple(_watching(call, table))
    return tuple(_joining(call, table) if table.phase == "joining" else _playing(call, table))


def _between_games(call: Call) -> Iterator[Button]:
    """For under a table that has just ended. The lobby has its own."""
    last = call.world.last_games.get(call.player_id)
    followed = call.world.tournaments.followed_by(call.player_id)
    if call.player_id in call.world.waiting:
        yield STOP_WAITING
    elif tournament := call.world.tournaments.under_way_for(call.player_id):
        yield standings_button(call, tournament)
    elif last and followed and followed.id == last.tournament:
        yield standings_button(call, followed)
        yield from good_game_buttons(call)
    elif last and (game := adjourned_as(call.ctx, last)):
        yield from unless_asked(call, resume_button(call, game))
    elif last:
        if game_to_replay(call):
            yield rematch_button(last.terms.wager)
        if last.people > 1:
            yield from good_game_buttons(call)


def _watching(call: Call, table: Table) -> Iterator[Button]:
    if not why_not_join(call.ctx, table, call.player):
        yield join_button(call, table)
    yield Button("Stop watching", "unwatch")
    yield rules_button(call.ctx.engine(table.game))


def _joining(call: Call, table: Table) -> Iterator[Button]:
    if table.host.player == call.player_id:
        # Begin is there even before it can work, or it would arrive where Add computer just was.
        ready = not players_needed(call.ctx, table)
        yield Button("Begin", "start" if ready else "", primary=ready)
        if takes_a_computer(call.ctx, table):
            yield Button("Add computer", "add")
        if seats_left(call.ctx, table):
            yield Button("Invite", "invite", spoken="Invite someone")
    else:
        yield Button("Ready", "start", spoken=f"Ready, tell {table.host.name}")
    game = call.ctx.engine(table.game)
    if game.in_pairs:
        yield from _partners(call, table)
    yield _LEAVE
    yield rules_button(game)


def _partners(call: Call, table: Table) -> Iterator[Button]:
    """One for each who is not the player's partner already."""
    own = table.chairs[table.seat(call.player_id)]
    pair = next((pair for pair in pairs_at(table) if own in pair), (own,))
    for other in table.chairs:
        if other not in pair:
            yield Button(f"Partner {other.name}", f"partner {other.name}")


def _playing(call: Call, table: Table) -> Iterator[Button]:
    player = call.player
    seat = table.seat(player.id)
    tipped = command_tipped(player) if seat in table.running.waiting_on else ""
    if table.chairs[seat].autoplay:
        yield Button("Take over", "autoplay off", primary=True, spoken="Take over from autoplay")
    elif allows_hints(table, player.id):
        yield Button("Hint", "hint", primary=tipped == "hint")
    if player.tutorial:
        yield Button("Odds", "odds", primary=tipped == "odds")
        yield Button("Menu", "play", primary=tipped == "play", spoken="Menu of moves")
    yield rules_button(call.ctx.engine(table.game))
    if table.tournament:
        yield standings_button(call, call.world.tournaments[table.tournament])
    else:
        yield Button("Adjourn", "adjourn game")
        # Computers never agree to stop, and a wizard's `unbolt` asks nobody.
        if len(table.seated) > 1 and not table.computers_in and player.role != "wizard":
            yield Button("Offer to stop", f"unbolt {player.name}")
    yield _LEAVE
