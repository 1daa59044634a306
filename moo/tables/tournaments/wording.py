"""How a tournament stands, in words. However many have entered, each line is short."""

from collections.abc import Sequence

from attrs import evolve

from moo.model.context import Context
from moo.model.table import Table
from moo.tables.opening.admission import club_of
from moo.tables.opening.terms import chosen_options
from moo.text.english import capitalised, counted, duration, listed, summarised
from moo.tournaments.records import Entrant, Pairing, Tournament
from moo.tournaments.standings import standings

MOST_LISTED = 6
MOST_GAMES_LISTED = 3


def empty_table(tournament: Tournament, board: int = 0) -> Table:
    """On the terms of its games."""
    return Table(
        board,
        tournament.game,
        wager=0,
        options=tournament.options,
        turn_seconds=tournament.turn_seconds,
        chairs=(),
        pause_seconds=tournament.pause_seconds,
        opened=1,
        tournament=tournament.id,
        prize=tournament.pot,
    )


def kind(ctx: Context, tournament: Tournament) -> str:
    """`Pig knockout`."""
    return f"{ctx.title_of(tournament.game)} {'series' if tournament.series else 'knockout'}"


def title(ctx: Context, tournament: Tournament) -> str:
    """`Ada's Pig knockout`."""
    return f"{ctx.world.players[tournament.host].name}'s {kind(ctx, tournament)}"


def known_by(ctx: Context, tournament: Tournament) -> str:
    """A name that leads to it. Its host may be out, and in another by now."""
    leads_here = ctx.world.tournaments.followed_by(tournament.host) is tournament
    player = tournament.host if leads_here else next(iter(tournament.still_in), tournament.host)
    return ctx.world.players[player].name


def summary(ctx: Context, tournament: Tournament) -> str:
    """`a knockout of Pig for 50 credits, with tables of 4`."""
    table = empty_table(tournament)
    form = f"series of {counted(tournament.series, 'game')}" if tournament.series else "knockout"
    name = f"{form} of {ctx.title_of(tournament.game)}"
    fee = counted(tournament.fee, "credit")
    parts = [f"a {name} for {fee}" if tournament.fee else f"a friendly {name}"]
    size = [f"tables of {tournament.table_size}"] if tournament.table_size else []
    if chosen := [*chosen_options(ctx, table), *size]:
        parts.append(f"with {listed(chosen)}")
    if tournament.club:
        parts.append(f"for {club_members(ctx, tournament)}")
    return ", ".join(parts)


def is_welcome(ctx: Context, tournament: Tournament, player: int) -> bool:
    return tournament.club in (None, ctx.world.players[player].club)


def club_members(ctx: Context, tournament: Tournament) -> str:
    return club_of(ctx, evolve(empty_table(tournament), club=tournament.club))


def names(ctx: Context, players: Sequence[int], listener: int | None = None) -> str:
    """`You, Ada and 98 others`."""
    first = [listener] if listener is not None and listener in players else []
    order = [*first, *(id for id in players[: MOST_LISTED + 1] if id != listener)]
    each = ("you" if id == listener else ctx.world.players[id].name for id in order)
    return summarised(each, len(players), MOST_LISTED)


def round_name(tournament: Tournament) -> str:
    if tournament.series:
        return f"Round {tournament.round} of {tournament.series}"
    return "The final" if tournament.is_last_round else f"Round {tournament.round}"


def call_line(ctx: Context, tournament: Tournament, pairing: Pairing, player: int) -> str:
    """`Round 2: you play Bo.`"""
    rivals = names(ctx, [id for id in pairing.players if id != player])
    alone = "alone" if pairing.seats == 1 else "the computer"
    return f"{round_name(tournament)}: you play {rivals or alone}."


def missing(ctx: Context, pairing: Pairing) -> list[int]:
    """Those who cannot be seated just now."""
    world = ctx.world
    return [id for id in pairing.players if id not in world.online or world.table_of.get(id)]


def waiting_line(ctx: Context, tournament: Tournament, pairing: Pairing, player: int) -> str:
    """For a game that has not begun."""
    clock = ctx.world.tournaments.clocks[tournament.id]
    left = duration(
        max((clock.forfeits_at if clock.has_begun else clock.begins_at) - ctx.uptime, 1)
    )
    if ctx.world.table_of.get(player):
        left = duration(max(clock.forfeits_at - ctx.uptime, 1))
        return f"Finish or leave this game within {left}, or you forfeit."
    if clock.has_begun:
        absent = names(ctx, missing(ctx, pairing))
        return f"Waiting up to {left} for {absent}." if absent else "It begins in a moment."
    if player in clock.ready:
        others = [id for id in tournament.awaited if id not in clock.ready]
        return f"Waiting up to {left} for {names(ctx, others)}." if others else "It begins now."
    return f"Type ready, or it begins in {left}."


def what_comes_next(ctx: Context, tournament: Tournament, player: int) -> str:
    host = ctx.world.players[tournament.host].name
    if tournament.has_ended:
        return ending(ctx, tournament, player)
    if tournament.phase == "joining":
        if player not in tournament.players:
            may_enter = is_welcome(ctx, tournament, player)
            return f"Type tournament join {host} to enter." if may_enter else "It has not started."
        if player != tournament.host:
            return f"Waiting for {host} to start it."
        return "Type tournament start when all have entered."
    pairing = tournament.pairing_of(player)
    is_in = player in _still_in(ctx, tournament)
    if pairing and is_in and pairing.board:
        return call_line(ctx, tournament, pairing, player)
    if pairing and is_in:
        waiting = waiting_line(ctx, tournament, pairing, player)
        return f"{call_line(ctx, tournament, pairing, player)} {waiting}"
    out = "You are out. " if not is_in and player in tournament.players else ""
    games = counted(len(tournament.pairings), "game")
    seated = seats_to_watch(ctx, tournament, 1)
    watch = f" Type watch {seated[0]} to follow one." if seated else ""
    return f"{out}{round_name(tournament)} has {games} to finish.{watch}"


def _still_in(ctx: Context, tournament: Tournament) -> list[int]:
    """The record has whoever left a knockout's game as still in, until that game ends."""
    boards = () if tournament.series else (each.board for each in tournament.pairings)
    tables = (ctx.world.tables[board] for board in boards if board)
    left = {each.player for table in tables for each in table.chairs if each.left}
    return [player for player in tournament.still_in if player not in left]


def other_games(ctx: Context, tournament: Tournament, player: int) -> list[str]:
    """`Playing: Bo and Cy.` A line for each of the first few games that are not the player's."""

    def line(pairing: Pairing) -> str:
        who = names(ctx, pairing.players)
        if pairing.board:
            return f"Playing: {who}."
        absent = names(ctx, missing(ctx, pairing))
        return f"Yet to begin: {who}{f', waiting for {absent}' if absent else ''}."

    others = [each for each in tournament.pairings if each.players and player not in each.players]
    return [] if tournament.has_ended else [line(each) for each in others[:MOST_GAMES_LISTED]]


def seats_to_watch(ctx: Context, tournament: Tournament, most: int) -> list[str]:
    """For each game under way, the name of someone who sits at it."""
    world = ctx.world
    playing = [each.board for each in tournament.pairings if each.board][:most]
    return [world.players[world.tables[id].seated[0]].name for id in playing]


def ending(ctx: Context, tournament: Tournament, listener: int | None = None) -> str:
    if tournament.phase == "cancelled":
        return "It was cancelled."
    winners, pot = tournament.winners, counted(tournament.pot, "credit")
    who, name = capitalised(names(ctx, winners, listener)), f"the {kind(ctx, tournament)}"
    if len(winners) > 1:
        return f"{who} share {name}{f', and {pot}' if tournament.pot else ''}."
    if not winners:
        return "Its winner has since been deleted."
    won = f"{name}{f', and {pot}' if tournament.pot else ''}"
    return f"You win {won}!" if listener in winners else f"{who} wins {won}."


def standings_line(ctx: Context, tournament: Tournament, player: int) -> str:
    if tournament.phase in ("joining", "cancelled"):
        return f"Entered: {names(ctx, tournament.players, player)}."
    placed = standings(tournament)
    own = next((each for each in placed if each[1].player == player), None)
    if not tournament.series:
        line = ""
        if not tournament.has_ended:
            line = f"Still in: {names(ctx, _still_in(ctx, tournament), player)}."
        if own and not own[1].still_in:
            line += f" You have place {own[0]} of {len(placed)}."
        return line.strip()

    def score(entrant: Entrant) -> str:
        out = " and out" if entrant.left else ""
        return f"{names(ctx, [entrant.player], player)} {entrant.points}{out}"

    line = f"Points: {', '.join(score(entrant) for _, entrant in placed[:MOST_LISTED])}."
    if own and own not in placed[:MOST_LISTED]:
        line += f" You have {own[1].points}, and place {own[0]} of {len(placed)}."
    return line


def tournament_reminder(ctx: Context, player: int) -> list[str]:
    """For a login. Someone who has a seat at one of its games is told of that game instead."""
    tournament, table = ctx.world.tournaments.playing_in(player), ctx.world.table_of.get(player)
    if tournament is None or (table and table.tournament == tournament.id):
        return []
    return [f"You are in {title(ctx, tournament)}. {what_comes_next(ctx, tournament, player)}"]
