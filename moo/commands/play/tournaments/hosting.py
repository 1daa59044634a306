"""`tournament new`, `tournament start` and `tournament cancel`."""

from attrs import evolve

from moo.commands.core.command import Call
from moo.commands.core.game_names import require_game
from moo.commands.core.prompts import close_question, show_menu
from moo.commands.play.tournaments.matching import only_tournament, tournament_named
from moo.commands.play.tournaments.parser import parse_tournament
from moo.commands.wizard.action_log import log_action
from moo.commands.world.directions import is_in_open_room
from moo.rules.game import AnyGame
from moo.tables.tournaments import entries
from moo.tables.tournaments.ending import cancel
from moo.tables.tournaments.games import is_losing
from moo.tables.tournaments.wording import title
from moo.text.refusal import Refused
from moo.tournaments.records import Tournament


def open_new(call: Call) -> None:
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
    games = [game for game in call.ctx.games.values() if not game.in_pairs]
    labels = tuple(f"Open {game.title}" for game in games)
    show_menu(
        call, "A tournament of which game?", labels, lambda call, at: open_at(call, games[at])
    )


def start_by_host(call: Call) -> None:
    found = _in_charge_of(call)
    if found.phase == "playing":
        raise Refused("That tournament has started. Type tournament to hear how it stands.")
    _note_wizards_act(call, found, "started", by_right=found.host != call.player_id)
    entries.start_without_the_absent(call.ctx, found)


def cancel_by_host(call: Call) -> None:
    found = _in_charge_of(call)
    # Or a host could take back a fee that is as good as lost.
    is_barred = bool(found.fee) and is_losing(call.ctx, found, found.host)
    if is_barred and call.player.role != "wizard":
        raise Refused(
            "You are losing, so only a wizard can cancel it now. Type wizards to find one."
        )
    _note_wizards_act(call, found, "cancelled", by_right=is_barred or found.host != call.player_id)
    cancel(call.ctx, found, "by its host" if found.host == call.player_id else "by a wizard")


def _in_charge_of(call: Call) -> Tournament:
    own = call.world.tournaments.followed_by(call.player_id)
    if call.player.role == "wizard" and not call.phrase and (own is None or own.has_ended):
        return only_tournament(call, "joining", "playing")
    found = tournament_named(call, call.phrase)
    if found.has_ended:
        raise Refused("That tournament has ended. Type tournaments to hear those that are open.")
    if call.player_id != found.host and call.player.role != "wizard":
        host = call.world.players[found.host].name
        raise Refused(
            f"Only the host or a wizard can do that. Ask {host}, or type tournament leave."
        )
    return found


def _note_wizards_act(call: Call, tournament: Tournament, deed: str, *, by_right: bool) -> None:
    name = title(call.ctx, tournament)
    if by_right:
        log_action(call, f"{deed} {name}")
    if call.player_id not in tournament.players:
        call.tell(f"You have {deed} {name}.")
