"""`credits`, `pay` and `statement`."""

from math import ceil

from moo.commands.core.command import Call, command
from moo.commands.core.matching import player_named
from moo.domain.credits import make_payment, staked, top_up, top_up_wait
from moo.domain.speech import require_not_gagged
from moo.model.ledger import PAYMENT, Transfer
from moo.model.records import Player
from moo.text.durations import MINUTE
from moo.text.english import ago, counted, duration
from moo.text.numbers import amount, looks_numeric
from moo.text.refusal import Refused
from moo.text.typed import words_of

STATEMENT_LINES = 10


@command("credits", summary="Hear how many credits you have.", aliases=("balance", "money"))
def credits(call: Call) -> None:
    top_up(call.ctx, call.player)
    stake = staked(call.world, call.player_id)
    more = f", and {stake:,} more in the pot" if stake else ""
    call.tell(f"You have {counted(call.world.balance(call.player_id), 'credit')}{more}.")
    if wait := top_up_wait(call.ctx, call.player):
        call.tell(f"Your next top-up is due in {duration(ceil(wait / MINUTE) * MINUTE)}.")


def payee_and_amount(call: Call, question: str) -> tuple[Player, str]:
    """From `Bo 50` or `50 to Bo`. Only a whole name will do: a guess could not be taken back."""
    words = words_of(call.text)
    if len(words) < 2:
        raise call.usage_error(question)
    if looks_numeric(words[0]) and not call.world.player_named.get(words[0]):
        return player_named(call, words[-1]), " ".join(words[:-1]).removesuffix(" to")
    return player_named(call, words[0]), " ".join(words[1:])


@command("pay NAME AMOUNT", summary="Give credits to another player.")
def pay(call: Call) -> None:
    payee, typed = payee_and_amount(call, "Pay whom, and how much?")
    if payee.id == call.player_id:
        raise call.usage_error("You can't pay yourself.")
    require_not_gagged(call.ctx, call.player, payee, "gifts")
    balance = call.world.balance(call.player_id)
    if not balance:
        raise Refused("You have no credits to pay with.")
    advice = f"You can pay from 1 to {balance:,}."
    value = amount(typed, "credit", advice)
    if not 1 <= value <= balance:
        raise Refused(f"You have {counted(balance, 'credit')}. {advice}")
    make_payment(call.ctx, call.player, payee, value)
    call.tell(f"You pay {payee.name} {counted(value, 'credit')}.")


@command("statement", summary="Hear where your credits came from and went.")
def statement(call: Call) -> None:
    unsaved = [
        move for move in call.world.transfers if call.player_id in (move.source, move.target)
    ]
    latest = [*reversed(unsaved), *call.ctx.archive.transfers(call.player_id, STATEMENT_LINES)]
    balance = counted(call.world.balance(call.player_id), "credit")
    call.tell(f"You have {balance}.{' Latest first:' if latest else ''}")
    call.tell(*(_entry(call, transfer) for transfer in latest[:STATEMENT_LINES]))


def _entry(call: Call, transfer: Transfer) -> str:
    direction = "in" if transfer.target == call.player_id else "out"
    when = ago(call.ctx.now - transfer.at)
    memo = transfer.memo
    if memo == PAYMENT:
        name_of = call.world.players.name_of
        memo = f"{name_of(transfer.source)} paid {name_of(transfer.target)}"
    return f"{memo}: {counted(transfer.amount, 'credit')} {direction}, {when}."
