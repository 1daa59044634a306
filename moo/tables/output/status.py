"""How a table stands, for whoever asks or comes back."""

from collections.abc import Mapping

from moo.model.context import Context
from moo.model.records import Player
from moo.model.table import Table
from moo.rules.match import Match
from moo.rules.state import Verbosity
from moo.tables.finishing.contenders import contenders
from moo.tables.opening import computer_stakes
from moo.tables.opening.admission import club_of, seats_left, why_closed
from moo.tables.opening.terms import stakes_at, summary
from moo.tables.opening.wagers import note_told
from moo.tables.output.gmcp import publish_state
from moo.tables.output.narration import give_turn, name_list
from moo.tables.output.pairs import who_plays_whom, winner_takes
from moo.tables.stopping.offers import standing_offers
from moo.tables.tournaments.state import publish_tournament
from moo.text.english import capitalised, counted


def headline(ctx: Context, table: Table) -> str:
    """`Ada hosts Pig for 50 credits, open with 2 players`."""
    title = ctx.title_of(table.game)
    players = counted(sum(occupant.still_in for occupant in table.chairs), "player")
    state = _state(ctx, table)
    verb = "plays" if table.tournament else "hosts"
    return f"{table.host.name} {verb} {title} {stakes_at(table)}, {state} with {players}"


def _state(ctx: Context, table: Table) -> str:
    if table.phase == "playing":
        return "private and under way" if table.private else "under way"
    if not seats_left(ctx, table):
        return "private and full" if table.private else "full"
    if table.private:
        return "private"
    return f"open to {club_of(ctx, table)}," if table.club else "open"


def players_needed(ctx: Context, table: Table) -> int:
    return max(ctx.engine(table.game).fewest_seats - len(table.chairs), 0)


def what_comes_next(ctx: Context, table: Table, player: int) -> str:
    """For a table that has not started."""
    return f"{who_plays_whom(ctx, table, player)} {_next_step(ctx, table, player)}".strip()


def _next_step(ctx: Context, table: Table, player: int) -> str:
    if table.seat_of(player) is None:
        return why_closed(ctx, table, player) or f"Type join {table.host.name} to take a seat."
    hosting = table.host.player == player
    if hosting and ctx.world.players[player].tutorial:
        return ""  # The tutorial says it, and one instruction at a time is enough.
    alone = len(table.chairs) == 1 and ctx.settings.tables.computers
    computers = alone and not computer_stakes.objection(ctx, table)
    if needed := players_needed(ctx, table):
        waiting = f"Waiting for {counted(needed, 'more player')} to join."
        if hosting and table.private and len(table.invited) == 1:
            waiting = "Type invite and a name to let someone join."
        return f"{waiting} Or type add computer." if computers else waiting
    if hosting and ctx.engine(table.game).in_pairs:
        return "Type play to begin, or partner and a name."
    if hosting:
        return f"Type play to begin{' alone, or add computer' if computers else ''}."
    return f"Waiting for {table.host.name} to begin."


def who_is_in(table: Table, player: int) -> str:
    seats = [seat for seat, occupant in enumerate(table.chairs) if occupant.still_in]
    return f"At the table: {name_list(table, seats, player)}."


def whose_turn(table: Table, match: Match, player: int) -> str:
    waiting = match.waiting_on
    if table.viewpoint(player) in waiting:
        return "It's your turn."
    if len(waiting) == 1:
        return f"It's {match.names[waiting[0]]}'s turn."
    return f"Waiting for {name_list(table, waiting)}."


def facts(table: Table, match: Match, player: Player) -> Mapping[str, str]:
    # Whoever asks wants the whole answer, even if they like the stream brief.
    verbosity: Verbosity = "full" if player.verbosity == "full" else "normal"
    return match.game.facts(match.view(table.viewpoint(player.id), verbosity))


def tell_status(ctx: Context, table: Table, player: int, *, recap: bool = False) -> None:
    """Every fact; or, as a recap, only what it takes to follow the game from here."""
    pot = ctx.world.balance(table.id)
    prize = f" {winner_takes(ctx, table)} {counted(pot, 'credit')}." if pot else ""
    ctx.tell(player, f"{capitalised(summary(ctx, table))}.{prize}")
    match = table.match
    if match is None:
        note_told(ctx, table, [player])
        ctx.tell(player, f"{who_is_in(table, player)} {what_comes_next(ctx, table, player)}")
        return
    if pairs := who_plays_whom(ctx, table, player):
        ctx.tell(player, pairs)
    seat, staying = table.viewpoint(player), contenders(table, match)
    on_autoplay = [other for other in staying if table.chairs[other].autoplay]
    deciding = recap and seat in match.waiting_on and seat not in on_autoplay
    for word, line in facts(table, match, ctx.world.players[player]).items():
        if not recap or word == "scores" or (word != "cups" and not deciding):
            ctx.tell(player, line)
    absences = ctx.world.absences
    if away := [other for other in staying if table.chairs[other].player in absences]:
        ctx.tell(player, f"Not connected: {name_list(table, away)}.")
    if on_autoplay:
        ctx.tell(player, f"A computer is playing for {name_list(table, on_autoplay, player)}.")
    if replaced := [other for other in match.still_in if table.is_replaced(other)]:
        ctx.tell(player, f"A computer plays on for {name_list(table, replaced)}, who left.")
    for line in standing_offers(table, player):
        ctx.tell(player, line)
    if deciding and seat is not None:
        give_turn(ctx, table, match, seat, recap=True)
    else:
        ctx.tell(player, whose_turn(table, match, player))


def followed_by(ctx: Context, player: int) -> Table | None:
    """The table at which a player sits, or the one they are watching."""
    world = ctx.world
    watching = world.players[player].watching
    return world.table_of.get(player) or (world.bolted_table(watching) if watching else None)


def publish_followed(ctx: Context, player: int) -> None:
    if table := followed_by(ctx, player):
        publish_state(ctx, table, [player])
    if tournament := ctx.world.tournaments.followed_by(player):
        publish_tournament(ctx, tournament, [player])
