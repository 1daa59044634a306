"""Moves as they are typed, refused and offered."""

from itertools import dropwhile

from moo.games.liars_dice.rules import legal_counts, smallest_raises, to_beat, value
from moo.games.liars_dice.state import Call, DiceView, Move, Public
from moo.rules import Offer, Refused
from moo.rules.bids import Bid, looks_like_bid, read_bid
from moo.rules.turns import require_turn
from moo.text.english import counted
from moo.text.typed import plain

BID_VERBS = ("bid", "raise", "bet")
CALL_VERBS = ("liar", "call")


def parse(view: DiceView, line: str) -> Move:
    require_turn(view, view.public.turn)
    verb, *rest = line.rstrip("!").split() or [""]
    if verb in CALL_VERBS:
        return _call(view, " ".join(word for word in rest if word not in ("liar", "on")))
    return _bid(view.public, " ".join(dropwhile(lambda word: word in (*BID_VERBS, "to"), rest)))


def implied(line: str) -> str | None:
    line = plain(line).rstrip("!")
    if line in CALL_VERBS:
        return line
    return f"bid {line}" if looks_like_bid(line) else None


def offers(view: DiceView) -> tuple[Offer, ...]:
    public = view.public
    if view.seat != public.turn:
        return ()
    menu = [Offer("Call liar", "liar")] if public.standing else []
    if raises := smallest_raises(public):
        least = raises[0]
        menu.append(Offer(f"Bid {least}", least.command))
        question = f"What is your bid? Give a count and a face, such as {raises[-1]}."
        examples = tuple(bid.command for bid in raises)
        menu.append(Offer("Choose another bid", "bid", question, examples))
    return tuple(menu)


def default(public: Public) -> str:
    raises = smallest_raises(public)
    return raises[0].command if raises else "liar"


def _bid(public: Public, text: str) -> Bid:
    bid = read_bid(text, _advice(public))
    if bid.count in legal_counts(public, bid.face):
        return bid
    if bid.count > public.dice_on_table:
        why = f"There are only {counted(public.dice_on_table, 'die')} in play."
    else:
        why = f"{bid} is {value(bid):,}, and you must beat {to_beat(public):,}."
    raise Refused(f"{why} {_advice(public, bid.face)}")


def _call(view: DiceView, named: str) -> Call:
    """A call may name the bid or the bidder, and then only that one will do."""
    claim = view.public.standing
    if claim is None:
        raise Refused(f"There is no bid to call yet. {_advice(view.public)}")
    bidder = view.names[claim.seat]
    if named in ("", bidder.lower()):
        return Call(claim)
    if looks_like_bid(named) and read_bid(named, "Try liar.") == claim.bid:
        return Call(claim)
    raise Refused(f"You can only call {bidder}'s bid of {claim.bid}. Try liar.")


def _advice(public: Public, face: int | None = None) -> str:
    """A move that would work, on the face that the player wanted if there is one."""
    raises = smallest_raises(public)
    if not raises:
        return "No bid is higher. Try liar."
    return f"Try bid {next((bid for bid in raises if bid.face == face), raises[0])}."
