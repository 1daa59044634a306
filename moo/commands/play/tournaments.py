"""`tournament`, `tournaments` and `ready`."""

from functools import partial
from itertools import islice

from attrs import evolve

from moo.commands.core.command import Call, Run, command
from moo.commands.core.game_names import require_game
from moo.commands.core.prompts import Stale, close_question, confirm, show_menu, yes_or_no
from moo.commands.play.moves import start
from moo.commands.play.tournament_parser import parse_tournament
from moo.commands.wizard.action_log import log_action
from moo.commands.world.directions import is_in_open_room
from moo.rules.game import AnyGame
from moo.tables.tournaments import entries, rounds
from moo.tables.tournaments.ending import cancel
from moo.tables.tournaments.fees import knows_fee, note_fee_told
from moo.tables.tournaments.games import is_losing
from moo.tables.tournaments.listing import live_tournaments, progress
from moo.tables.tournaments.wording import standings_line, summary, title, what_comes_next
from moo.text.english import counted
from moo.text.numbers import whole_number
from moo.text.refusal import Refused
from moo.tournaments.records import Phase, Tournament

MOST_LISTED = 10
_NONE = "You are not in a tournament. Type tournaments to hear those that are open."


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


@command("tournaments", summary="List the tournaments that are open or under way.", gives_way=True)
def tournaments(call: Call) -> None:
    ctx, in_phase = call.ctx, call.world.tournaments.in_phase
    for each in islice(live_tournaments(ctx, call.player_id), MOST_LISTED):
        call.tell(f"{_hosted(call, each)}, {progress(each)}.")
        note_fee_told(ctx, each, [call.player_id])
    joining, playing = len(in_phase.ids("joining")), len(in_phase.ids("playing"))
    if (more := joining + playing - MOST_LISTED) > 0:
        call.tell(f"And {counted(more, 'more tournament')}.")
    if not joining:
        call.tell("No tournament is open. To open one, try tournament new pig.")
    elif not call.world.tournaments.playing_in(call.player_id):
        call.tell("To enter one, type tournament join and its host's name.")


@command("ready", summary="Say that you are ready for your game to begin.", gives_way=True)
def ready(call: Call) -> None:
    if call.phrase.strip("!.") not in ("", "please"):
        raise Refused("Type ready by itself, or say to talk.")
    is_seated = call.world.table_of.get(call.player_id)
    if not is_seated and call.world.tournaments.playing_in(call.player_id):
        _ready_for_round(call)
    else:
        start.run(call)


def _ready_for_round(call: Call) -> None:
    own, player = _own(call), call.player_id
    pairing = own.pairing_of(player)
    if pairing is None:
        raise Refused(f"You have no game to be ready for. {what_comes_next(call.ctx, own, player)}")
    if pairing.board:
        raise Refused("Your game has begun. Type status to hear how it stands.")
    if call.world.table_of.get(player):
        raise Refused(what_comes_next(call.ctx, own, player))
    close_question(call)  # A menu left open would take a number that is meant as a move.
    rounds.say_ready(call.ctx, own, player)


def _hosted(call: Call, tournament: Tournament) -> str:
    return f"{call.world.players[tournament.host].name} hosts {summary(call.ctx, tournament)}"


def _own(call: Call) -> Tournament:
    if (own := call.world.tournaments.playing_in(call.player_id)) is None:
        raise Refused(_NONE)
    return own


def _named(call: Call, name: str) -> Tournament:
    """By its host, or anyone else who has entered it. With no name, the player's own."""
    name = name.removesuffix(" tournament").removesuffix("'s")
    player = call.player if name in ("", "me") else call.world.player_named.get(name)
    if player is None:
        raise Refused("No player has exactly that name. Type tournaments to hear who hosts one.")
    if found := call.world.tournaments.followed_by(player.id):
        return found
    if player.id == call.player_id:
        raise Refused(_NONE)
    raise Refused(f"{player.name} has no tournament. Type tournaments to hear those that are open.")


def _standings(call: Call) -> None:
    ctx, found, player = call.ctx, _named(call, call.phrase), call.player_id
    if found.has_ended:
        call.tell(f"{title(ctx, found)} has ended.")
    else:
        pot = f" The pot is {counted(found.pot, 'credit')}." if found.pot else ""
        call.tell(f"{_hosted(call, found)}.{pot}")
        note_fee_told(ctx, found, [player])
    call.tell(
        *filter(None, (standings_line(ctx, found, player), what_comes_next(ctx, found, player)))
    )


def _new(call: Call) -> None:
    entries.require_not_entered(call.ctx, call.player_id)
    typed = parse_tournament(call, call.phrase)

    def open_at(call: Call, game: AnyGame) -> None:
        terms = typed.checked(call, game)
        close_question(call)
        # Anyone may come to watch, so it must not open a sealed room.
        room = call.player.room if is_in_open_room(call) else call.world.tavern.id
        entries.open_tournament(
            call.ctx, call.player, game.key, terms, typed.series, typed.table_size, room
        )

    if typed.terms.name:
        open_at(call, require_game(evolve(call, verb="tournament new"), typed.terms.name))
        return
    games = list(call.ctx.games.values())
    labels = tuple(f"Open {game.title}" for game in games)
    show_menu(
        call, "A tournament of which game?", labels, lambda call, at: open_at(call, games[at])
    )


def _join(call: Call) -> None:
    name, *rest = call.phrase.split() or [""]
    terms = [word for word in rest if word not in _FILLER]
    found = _named(call, name) if name else _only_one(call, "joining")
    entries.require_may_enter(call.ctx, found, call.player)
    if terms and (whole_number(terms[0]) != found.fee or terms[1:] not in ([], [found.game])):
        host = call.world.players[found.host].name
        again = f"tournament join {host} {found.fee}"
        raise Refused(f"{_hosted(call, found)}. Type {again} if that will do.")
    if terms or knows_fee(call.ctx, found, call.player_id):
        close_question(call)
        entries.enter(call.ctx, found, call.player)
    else:
        question = yes_or_no(f"{_hosted(call, found)}. Enter?", "Enter")
        confirm(call, question, partial(_join_as_told, found.id), "You do not enter.")


def _only_one(call: Call, *phases: Phase) -> Tournament:
    tournaments = call.world.tournaments
    ids = [id for phase in phases for id in islice(tournaments.in_phase.ids(phase), 2)]
    if len(ids) != 1:
        raise Refused("Whose tournament? Add its host's name. Type tournaments to hear them.")
    return tournaments[ids[0]]


def _join_as_told(id: int, call: Call) -> None:
    found = call.world.tournaments.get(id)
    if found is None or found.phase != "joining":
        raise Stale("That tournament has closed, so you have not entered. Type tournaments.")
    entries.enter(call.ctx, found, call.player)


def _leave(call: Call) -> None:
    own = _own(call)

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


def _in_charge_of(call: Call) -> Tournament:
    own = call.world.tournaments.followed_by(call.player_id)
    if call.player.role == "wizard" and not call.phrase and (own is None or own.has_ended):
        return _only_one(call, "joining", "playing")
    found = _named(call, call.phrase)
    if found.has_ended:
        raise Refused("That tournament has ended. Type tournaments to hear those that are open.")
    if call.player_id != found.host and call.player.role != "wizard":
        host = call.world.players[found.host].name
        raise Refused(
            f"Only the host or a wizard can do that. Ask {host}, or type tournament leave."
        )
    return found


def _start(call: Call) -> None:
    found = _in_charge_of(call)
    if found.phase == "playing":
        raise Refused("That tournament has started. Type tournament to hear how it stands.")
    _note_wizards_act(call, found, "started", by_right=found.host != call.player_id)
    entries.start_without_the_absent(call.ctx, found)


def _cancel(call: Call) -> None:
    found = _in_charge_of(call)
    # Or a host could take back a fee that is as good as lost.
    is_barred = bool(found.fee) and is_losing(call.ctx, found, found.host)
    if is_barred and call.player.role != "wizard":
        raise Refused(
            "You are losing, so only a wizard can cancel it now. Type wizards to find one."
        )
    _note_wizards_act(call, found, "cancelled", by_right=is_barred or found.host != call.player_id)
    cancel(call.ctx, found, "by its host" if found.host == call.player_id else "by a wizard")


def _note_wizards_act(call: Call, tournament: Tournament, deed: str, *, by_right: bool) -> None:
    name = title(call.ctx, tournament)
    if by_right:
        log_action(call, f"{deed} {name}")
    if call.player_id not in tournament.players:
        call.tell(f"You have {deed} {name}.")


_FILLER = ("for", "credit", "credits", "tournament")
_ACTIONS: dict[str, Run] = {
    **dict.fromkeys(("new", "open"), _new),
    **dict.fromkeys(("join", "enter"), _join),
    "leave": _leave,
    "start": _start,
    "cancel": _cancel,
    "ready": _ready_for_round,
    "standings": _standings,
}
