"""`tournament`, `tournaments` and `ready`."""

from itertools import islice

from attrs import evolve

from moo.commands.core.command import Call, Run, command
from moo.commands.core.prompts import close_question
from moo.commands.play.moves import start
from moo.commands.play.tournaments.entering import join, leave
from moo.commands.play.tournaments.hosting import cancel_by_host, open_new, start_by_host
from moo.commands.play.tournaments.matching import (
    hosted,
    own_tournament,
    tournament_named,
)
from moo.tables.tournaments import rounds
from moo.tables.tournaments.fees import note_fee_told
from moo.tables.tournaments.listing import lately_won, live_tournaments, progress
from moo.tables.tournaments.wording import (
    kind,
    names,
    other_games,
    standings_line,
    title,
    what_comes_next,
)
from moo.text.english import ago, capitalised, counted, with_article
from moo.text.refusal import Refused

MOST_LISTED = 10
MOST_WINNERS = 3


@command(
    "tournament",
    "tournament HOST",
    "tournament new GAME FEE",
    "tournament new GAME FEE series NUMBER",
    "tournament join HOST",
    "tournament leave",
    "tournament start",
    "tournament cancel",
    summary="Open, enter or follow a knockout or a series.",
    gives_way=True,
)
def tournament(call: Call) -> None:
    word, _, rest = call.phrase.partition(" ")
    if action := _ACTIONS.get(word):
        action(evolve(call, text=rest))
    elif not word or call.world.player_named.get(call.phrase.removesuffix("'s")):
        _standings(call)
    else:
        raise Refused(
            "After tournament, say new, join, leave, start or cancel, or a player's name."
            " Try tournament new pig 50."
        )


@command(
    "tournaments",
    summary="List open and running tournaments, and the latest winners.",
    gives_way=True,
)
def tournaments(call: Call) -> None:
    ctx, in_phase = call.ctx, call.world.tournaments.in_phase
    for each in islice(live_tournaments(ctx, call.player_id), MOST_LISTED):
        call.tell(f"{hosted(call, each)}, {progress(each)}.")
        note_fee_told(ctx, each, [call.player_id])
    joining, playing = len(in_phase.ids("joining")), len(in_phase.ids("playing"))
    if (more := joining + playing - MOST_LISTED) > 0:
        call.tell(f"And {counted(more, 'more tournament')}.")
    for each in lately_won(ctx, call.player_id, MOST_WINNERS):
        who = capitalised(names(ctx, each.winners, call.player_id))
        deed = "shared" if each.winners[1:] else "won"
        what = f"{with_article(kind(ctx, each))} with {counted(len(each.entrants), 'player')}"
        call.tell(f"{who} {deed} {what}, {ago(ctx.now - each.since)}.")
    if not joining:
        call.tell("No tournament is open to enter. To open one, try tournament new pig.")
    elif not call.world.tournaments.playing_in(call.player_id):
        call.tell("To enter one, type tournament join and its host's name.")


@command("ready", summary="Say that you are ready for your game to begin.", gives_way=True)
def ready(call: Call) -> None:
    if call.phrase.strip("!.") not in ("", "please"):
        raise Refused("Type ready by itself, or say to talk.")
    table = call.world.table_of.get(call.player_id)
    own = call.world.tournaments.playing_in(call.player_id)
    # At a table that has not begun, it is meant for that table's host.
    if own and (not table or (table.phase == "playing" and call.player_id in own.awaited)):
        _ready_for_round(call)
    else:
        start.run(call)


def _ready_for_round(call: Call) -> None:
    own, player = own_tournament(call), call.player_id
    pairing = own.pairing_of(player)
    if pairing is None:
        raise Refused(f"You have no game to be ready for. {what_comes_next(call.ctx, own, player)}")
    if pairing.board:
        raise Refused("Your game has begun. Type status to hear how it stands.")
    if call.world.table_of.get(player):
        raise Refused(what_comes_next(call.ctx, own, player))
    close_question(call)  # A menu left open would take a number that is meant as a move.
    rounds.say_ready(call.ctx, own, player)


def _standings(call: Call) -> None:
    ctx, found, player = call.ctx, tournament_named(call, call.phrase), call.player_id
    if found.has_ended:
        about = f"{title(ctx, found)} has ended."
    else:
        pot = f" The pot is {counted(found.pot, 'credit')}." if found.pot else ""
        about = f"{hosted(call, found)}.{pot}"
        note_fee_told(ctx, found, [player])
    standings, next_step = standings_line(ctx, found, player), what_comes_next(ctx, found, player)
    call.tell(*filter(None, (about, standings, *other_games(ctx, found, player), next_step)))


_ACTIONS: dict[str, Run] = {
    **dict.fromkeys(("new", "open", "create"), open_new),
    **dict.fromkeys(("join", "enter"), join),
    "leave": leave,
    "start": start_by_host,
    "cancel": cancel_by_host,
    "ready": _ready_for_round,
    "standings": _standings,
    "list": tournaments.run,
}
