"""`adjourn`, `adjourned`, `resume` and `autoplay`: taking a break from a game."""

from moo.commands.core.command import Call, command
from moo.commands.core.game_names import games_named
from moo.commands.core.prompts import close_question, show_menu
from moo.commands.play.board_matching import require_begun
from moo.commands.play.seating import require_seat
from moo.commands.world.movement import walk_to_table
from moo.model.rates import MESSAGES
from moo.model.table import AdjournedGame, Table
from moo.tables.running.computers import set_autoplay
from moo.tables.stopping.adjourning import offer_to_adjourn
from moo.tables.stopping.resuming import answer_call, described, held_up, meeting_room, waiting_for
from moo.text.numbers import whole_number
from moo.text.refusal import Refused

_NONE = "You have no adjourned games. In a game, type adjourn to finish it another time."


def _own_running_table(call: Call) -> Table:
    return require_begun(call, require_seat(call))


@command(
    "adjourn",
    summary="Offer to put the game by, with its pot, and finish it another time.",
    aliases=("save", "postpone"),
    gives_way=True,
)
def adjourn(call: Call) -> None:
    close_question(call)
    offer_to_adjourn(call.ctx, _own_running_table(call), call.player)


@command("adjourned", summary="List your adjourned games.", gives_way=True)
def adjourned(call: Call) -> None:
    games = call.world.adjourned_of[call.player_id]
    for number, game in enumerate(games, start=1):
        call.tell(f"{number}. {described(call.ctx, game, call.player_id)}")
    call.tell("Type resume and a number." if games else _NONE)


@command(
    "resume",
    "resume NUMBER",
    summary="Call the others back to an adjourned game, or answer their call.",
    gives_way=True,
)
def resume(call: Call) -> None:
    games = call.world.adjourned_of[call.player_id]
    if not games:
        raise Refused(_NONE)
    fits = _games_meant(call, games)
    if len(fits) == 1:
        take_up(call, fits[0].id)
        return
    labels = tuple(described(call.ctx, game, call.player_id) for game in games)
    show_menu(call, "Which game?", labels, lambda call, index: take_up(call, games[index].id))


def take_up(call: Call, id: int) -> None:
    ctx, game = call.ctx, call.world.adjourned.get(id)
    if game is None or call.player_id not in game.table.seated:
        raise Refused("That game is no longer adjourned. Type adjourned to hear those that are.")
    if call.world.table_of.get(call.player_id):
        raise Refused("You have a seat at another game. Type resume again when you are free.")
    ctx.gate.require(MESSAGES)
    close_question(call)
    if why := held_up(ctx, game):
        call.tell(why)
        return
    if (room := meeting_room(ctx, game, call.player)) != call.player.room:
        walk_to_table(call, call.world.rooms[room])
    answer_call(ctx, game, call.player)


def _games_meant(call: Call, games: list[AdjournedGame]) -> list[AdjournedGame]:
    phrase = call.phrase.removeprefix("my ").removesuffix("game").strip()
    if (number := whole_number(phrase)) is not None:
        return games[number - 1 : number] if number else []
    if phrase:
        keys = [game.key for game in games_named(call, phrase)]
        return [game for game in games if game.table.game in keys]
    return [game for game in games if waiting_for(call.ctx, game)] or games


@command(
    "autoplay on",
    "autoplay off",
    summary="Have a computer play your seat for a while.",
    gives_way=True,
)
def autoplay(call: Call) -> None:
    wanted = call.on_or_off("Autoplay is either on or off.")
    table = _own_running_table(call)
    seat = table.seat(call.player_id)
    is_on = table.chairs[seat].autoplay
    if wanted in (None, is_on):
        now, other = ("on", "off") if is_on else ("off", "on")
        call.tell(f"Autoplay is {now}. Type autoplay {other} to change it.")
        return
    if not is_on:
        call.ctx.gate.require(MESSAGES)
    close_question(call)
    set_autoplay(call.ctx, table, seat, not is_on)
