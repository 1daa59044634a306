"""Buttons that are offered in more than one place.

An exit from the first release may have a newer command's name, but is only ever one word.
So those commands are sent with more than one.
"""

from moo.commands.core.buttons import Button
from moo.commands.core.command import Call
from moo.model.table import AdjournedGame, LastGame, Table
from moo.rules.game import AnyGame
from moo.tables.opening.rematch import adjourned_as
from moo.tables.stopping.resuming import game_of
from moo.tables.tournaments.wording import known_by, title
from moo.text.english import counted
from moo.tournaments.records import Tournament

STOP_WAITING = Button("Stop waiting", "leave")


def priced(verb: str, wager: int) -> str:
    return f"{verb} for {counted(wager, 'credit')}" if wager else verb


def whose_game(call: Call, table: Table) -> str:
    return f"{table.host.name}'s game of {call.ctx.title_of(table.game)}"


def join_button(call: Call, table: Table) -> Button:
    """It names the wager and the game, so it is refused if the table now has another."""
    label = priced("Join", table.wager)
    command = f"join {table.host.name} {table.wager} {table.game}"
    return Button(label, command, primary=True, spoken=f"{label}, {whose_game(call, table)}")


def game_to_replay(call: Call) -> LastGame | None:
    """The player's last game, if they could have a rematch."""
    last = call.world.last_games.get(call.player_id)
    if last is None or not call.ctx.has_engine(last.game) or adjourned_as(call.ctx, last):
        return None
    if call.world.tournaments.under_way_for(call.player_id):
        return None
    return last if last.terms.wager <= call.world.balance(call.player_id) else None


def rematch_button(wager: int) -> Button:
    return Button(priced("Rematch", wager), "rematch", primary=True)


def resume_button(call: Call, game: AdjournedGame) -> Button:
    number = [each.id for each in call.world.adjourned_of[call.player_id]].index(game.id) + 1
    spoken = f"Resume {game_of(call.ctx, game.table, call.player_id)}"
    return Button("Resume", f"resume {number}", primary=True, spoken=spoken)


def standings_button(call: Call, tournament: Tournament) -> Button:
    is_own = call.world.tournaments.followed_by(call.player_id) is tournament
    whose = "" if is_own else f" {known_by(call.ctx, tournament)}"
    spoken = f"Standings of {title(call.ctx, tournament)}"
    return Button("Standings", f"tournament standings{whose}", spoken=spoken)


def rules_button(game: AnyGame) -> Button:
    return Button("Rules", f"rules {game.key}", spoken=f"Rules of {game.title}")
