"""A table before its game starts."""

from attrs import asdict, evolve

from moo.model.alarms import Alarm
from moo.model.context import Context
from moo.model.gate import deaf_to
from moo.model.rates import DEALINGS
from moo.model.records import Player, Thing
from moo.model.table import LastGame, Occupant, Table, Terms
from moo.programs.boards import require_playable
from moo.rules import Refused
from moo.rules.match import Match
from moo.sandbox.port import Fault
from moo.tables.finishing.ending import refund, stop_for_fault
from moo.tables.finishing.results import log_game
from moo.tables.opening import computer_stakes
from moo.tables.opening.admission import MOST_INVITED, closed_to, is_welcome, why_closed
from moo.tables.opening.seating_order import in_order
from moo.tables.opening.terms import stakes, summary
from moo.tables.opening.wagers import forget_invitations, forget_wager, note_told
from moo.tables.output.gmcp import publish_parting, publish_state
from moo.tables.output.narration import audience
from moo.tables.output.news import tell_table, warn_of_shutdown
from moo.tables.output.pairs import line_up, tell_guests_the_pairs
from moo.tables.output.status import players_needed, what_comes_next
from moo.tables.running.playing import advance
from moo.text.english import capitalised, counted


def require_credits(ctx: Context, host: Player, wager: int, verb: str = "setup") -> None:
    balance = ctx.world.balance(host.id)
    if wager > balance:
        have = f"only {counted(balance, 'credit')}" if balance else "no credits"
        smaller = f"{verb} {min(balance, 50)}, or " if balance else ""
        raise Refused(f"You have {have}. Try {smaller}{verb} 0 for a friendly game.")


def new_table(ctx: Context, board: Thing, host: Player, terms: Terms) -> Table:
    """With its host seated, and nobody told."""
    require_playable(ctx, board.game, terms.wager)
    require_credits(ctx, host, terms.wager)
    earlier = ctx.world.tables.get(board.id)
    step = earlier.step if earlier else 0
    invited = tuple(dict.fromkeys((host.id, *terms.invited))) if terms.private else ()
    fields = asdict(evolve(terms, invited=invited[:MOST_INVITED]), recurse=False)
    empty = Table(board.id, board.game, chairs=(), step=step, opened=step + 1, **fields)
    return _seat(ctx, empty, host)


def open_table(
    ctx: Context, board: Thing, host: Player, terms: Terms, *, alone: bool = True
) -> Table:
    ctx.gate.require(DEALINGS)  # Or they would wait for players who never heard of it.
    table = new_table(ctx, board, host, terms)
    game = summary(ctx, table)
    next_step = what_comes_next(ctx, table, host.id) if alone else ""
    ctx.tell(host.id, f"You set up {game}. {next_step}")
    warn_of_shutdown(ctx, table, [host.id])
    news = f"{host.name} sets up {game}."
    present = ctx.bystanders(board.place)
    welcome = [player for player in present if is_welcome(ctx, table, player)]
    invitation = f"{news} Type join {host.name} to play."
    note_told(ctx, table, ctx.tell_all(welcome, invitation, but=(host.id,)))
    if table.private or table.club:
        note_told(ctx, table, ctx.tell_all(present, news, but={host.id, *welcome}))
    return table


def why_not_join(ctx: Context, table: Table, player: Player) -> str:
    """Nothing, if they can."""
    if why := why_closed(ctx, table, player.id):
        return why
    if table.host.player in deaf_to(ctx.world, player.id):
        return f"{table.host.name} is not taking games with you."
    if table.computers and (why := computer_stakes.objection(ctx, table, player)):
        return why
    if table.wager > (balance := ctx.world.balance(player.id)):
        return f"The wager is {counted(table.wager, 'credit')}, and you have {balance:,}."
    return ""


def require_may_join(ctx: Context, table: Table, player: Player) -> None:
    if why := why_not_join(ctx, table, player):
        game = "it" if why_closed(ctx, table, player.id) else "the game"
        raise Refused(f"{why} Type watch {table.host.name} to follow {game}.")


def join(ctx: Context, table: Table, player: Player) -> None:
    require_may_join(ctx, table, player)
    forget_invitations(ctx, player.id, table.seated)
    table = _seat(ctx, table, player)
    host = table.host.player
    next_step = what_comes_next(ctx, table, player.id)
    ctx.tell(player.id, f"You join {summary(ctx, table)}. {next_step}")
    warn_of_shutdown(ctx, table, [player.id])
    news = f"{player.name} joins."
    host_knows = len(table.chairs) > ctx.engine(table.game).fewest_seats
    # A muted player can still play, but not if the host waits on, unaware of them.
    with ctx.gate.needed([host]):
        ctx.tell_all(audience(ctx, table), news, but=(player.id, host))
        ctx.tell(host, news if host_knows else f"{news} {what_comes_next(ctx, table, host)}")
    tell_guests_the_pairs(ctx, table, but=player.id)


def _seat(ctx: Context, table: Table, player: Player) -> Table:
    title = ctx.title_of(table.game)
    ctx.transfer(player.id, table.id, table.wager, f"Wager at {title}")
    sit_down(ctx, player.id)
    note_told(ctx, table, [player.id])
    expect_start(ctx, table)
    return reseat(ctx, table, (*table.chairs, Occupant(player.id, player.name)))


def sit_down(ctx: Context, player: int) -> None:
    """They stop watching and waiting, and have heard how their last game ended."""
    ctx.world.players.put(evolve(ctx.world.players[player], watching=None, recap=""))
    ctx.world.waiting.remove(player)


def reseat(ctx: Context, table: Table, chairs: tuple[Occupant, ...]) -> Table:
    table = ctx.world.tables.put(evolve(table, chairs=chairs, step=table.step + 1))
    publish_state(ctx, table, audience(ctx, table))
    return table


def expect_start(ctx: Context, table: Table) -> None:
    ctx.world.alarms.put(Alarm(table.id, ctx.uptime + ctx.settings.tables.joining_seconds))


def stand_up(ctx: Context, table: Table, player: Player) -> None:
    if len(table.people) == 1:
        refund(ctx, table, "now that the table is empty")
        return
    was_host = table.host.player == player.id
    table = _unseat(ctx, table, player.id)
    back = f" and get {counted(table.wager, 'credit')} back" if table.wager else ""
    theirs, others = f"You leave the table{back}.", f"{player.name} leaves the table."
    with ctx.gate.lifted([table.host.player]):  # Who heard them join.
        tell_table(ctx, table, player.id, theirs, others)
    if was_host:
        host = table.host
        theirs = f"You host now. {what_comes_next(ctx, table, host.player)}"
        with ctx.gate.lifted([host.player]):
            tell_table(ctx, table, host.player, theirs, f"{host.name} hosts now.")


def remove_guest(ctx: Context, table: Table, guest: Occupant) -> None:
    table = _unseat(ctx, closed_to(table, guest.player), guest.player)
    host = table.host
    back = f" You get {counted(table.wager, 'credit')} back." if table.wager else ""
    with ctx.gate.lifted():
        ctx.notify(guest.player, f"{host.name} removes you from the table.{back}")
    theirs = f"You remove {guest.name}. {what_comes_next(ctx, table, host.player)}"
    tell_table(ctx, table, host.player, theirs, f"{host.name} removes {guest.name}.")


def _unseat(ctx: Context, table: Table, player: int) -> Table:
    ctx.transfer(table.id, player, table.wager, f"Refund at {ctx.title_of(table.game)}")
    ctx.world.absences.remove(player)
    table = reseat(
        ctx, table, tuple(occupant for occupant in table.chairs if occupant.player != player)
    )
    publish_state(ctx, table, [player])
    publish_parting(ctx, table.id, player)
    return table


def say_ready(ctx: Context, table: Table, guest: Player) -> None:
    host = table.host
    if host.player not in ctx.world.online:
        raise Refused(f"{host.name} is not connected, and only the host can begin. Wait, or leave.")
    ctx.gate.require(DEALINGS)
    news = f"{guest.name} is ready. {what_comes_next(ctx, table, host.player)}"
    if ctx.tell_all([host.player], news):
        ctx.tell(guest.id, f"You tell {host.name} that you are ready.")
    else:
        ctx.tell(guest.id, what_comes_next(ctx, table, guest.id))


def begin(ctx: Context, table: Table) -> None:
    if needed := players_needed(ctx, table):
        raise Refused(f"You need {counted(needed, 'more player')}. Wait, or type add computer.")
    game, table = ctx.engine(table.game), in_order(ctx, table)
    names = table.names
    require_playable(ctx, table.game)
    if game.most_seats is not None and len(names) > game.most_seats:  # Its rules have been edited.
        raise Refused(f"This game now seats only {game.most_seats}. Type remove and a name.")
    try:
        match = Match.start(game, names, table.options, ctx.chance)
    except Fault as fault:
        stop_for_fault(ctx, table, fault)
        return
    hearing = audience(ctx, table)
    news = f"{capitalised(game.title)} begins"
    if not table.tournament:
        news += f" {stakes(table.wager)}"
        room = ctx.world.things[table.id].place
        ctx.tell_bystanders(room, f"{news}, with {line_up(ctx, table)}.", but=set(hearing))
    with ctx.gate.needed(hearing):
        warn_of_shutdown(ctx, table, table.seated)
        for player in hearing:
            first = ""
            if len(match.waiting_on) == 1 and table.chairs[match.waiting_on[0]].player != player:
                first = f" {names[match.waiting_on[0]]} goes first."
            ctx.tell(player, f"{news}, with {line_up(ctx, table, player)}.{first}", "game")
    log_game(ctx, table, "begun")
    forget_wager(ctx, table)
    table = evolve(table, phase="playing", turn=table.step + 1)
    note_last_game(ctx, table)
    with ctx.gate.lifted():
        advance(ctx, table, match, mover=None)


def note_last_game(ctx: Context, table: Table) -> None:
    last = LastGame.of(table, table.host.player)
    for player in table.seated:
        ctx.world.last_games.put(evolve(last, id=player))
        ctx.world.final_states.remove(player)
