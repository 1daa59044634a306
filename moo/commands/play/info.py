"""One fact about a running game at a time, so that nobody must sit through all of `status`."""

from moo.commands.core.command import Call, command
from moo.commands.play.board_matching import not_begun, not_in_game
from moo.model.table import Table
from moo.tables.playing import match_at
from moo.tables.status import facts, followed_by, whose_turn
from moo.text.english import counted


def running_table(call: Call) -> Table:
    """The running game that the player is in, or watching."""
    table = followed_by(call.scene, call.id)
    if table is None:
        raise not_in_game(call)
    if table.phase == "joining":
        raise not_begun(call, table)
    return table


def _tell_fact(call: Call, *words: str, otherwise: str) -> None:
    table = running_table(call)
    known = facts(table, match_at(table), call.player)
    call.tell(next((known[word] for word in words if word in known), otherwise))


@command("dice", summary="Hear your own dice or cards.", aliases=("hand", "cards"))
def dice(call: Call) -> None:
    _tell_fact(call, "dice", "hand", otherwise="You hold nothing just now.")


@command("scores", summary="Hear how everyone stands.", aliases=("score", "chips"))
def scores(call: Call) -> None:
    _tell_fact(call, "scores", otherwise="This game keeps no score.")


@command("board", summary="Hear what lies in the middle of the table.")
def board(call: Call) -> None:
    _tell_fact(call, "board", "bid", otherwise="Nothing lies in the middle just now.")


@command("bid", summary="Hear the standing bid.")
def bid(call: Call) -> None:
    _tell_fact(call, "bid", otherwise="This game has no bids.")


@command("cups", summary="Hear all that was last revealed.")
def cups(call: Call) -> None:
    _tell_fact(call, "cups", otherwise="Nothing has been revealed.")


@command("pot", summary="Hear what there is to win.")
def pot(call: Call) -> None:
    credits = call.world.balance(running_table(call).id)
    prize = (
        f"The winner takes {counted(credits, 'credit')}." if credits else "It's a friendly game."
    )
    _tell_fact(call, "pot", otherwise=prize)


@command("turn", summary="Hear whose turn it is.")
def turn(call: Call) -> None:
    table = running_table(call)
    call.tell(whose_turn(table, match_at(table), call.id))
