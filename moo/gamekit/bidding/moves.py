"""Moves as they are typed, refused and offered."""

from bisect import bisect_right
from functools import lru_cache
from itertools import dropwhile

from moo.gamekit.bidding.bid import Bid, looks_like_bid, read_bid
from moo.gamekit.bidding.state import Call, DiceView, Move, Public
from moo.gamekit.bidding.variant import Variant
from moo.gamekit.dice import FACES
from moo.gamekit.english import counted, plain
from moo.gamekit.phrases import CHALLENGES, Phrases
from moo.gamekit.turns import require_turn
from moo.rules import CountAndFace, Offer, Refused

BID_VERBS = ("bid", "raise", "bet")
CALL_VERBS = ("liar", "call")

_CALL_FILLER = frozenset(
    {
        "liar",
        "on",
        "bluff",
        "it",
        "that",
        "you",
        "him",
        "her",
        "them",
        "your",
        "his",
        "their",
        "please",
    }
)
_PHRASES = Phrases(
    (*BID_VERBS, *CALL_VERBS),
    means=CHALLENGES,
    unclear={
        r"pass|check|believe(?: .+)?|higher": (
            "You must bid higher or call liar. Type play for your moves."
        ),
        r"(?:re-?)?roll(?: .+)?|shake(?: dice| cup)?": (
            "The dice are rolled for you. Type dice to hear yours."
        ),
    },
    lacks={
        r"spot[ -]?on|exact(?:ly)?|calza": "spot on calls",
        r"wilds?|jokers?|palifico": "wild dice",
    },
)


def parse(variant: Variant, view: DiceView, line: str) -> Move:
    verb, *rest = line.rstrip("!").split() or [""]
    if not (verb in CALL_VERBS and variant.calls_out_of_turn):
        require_turn(view, view.public.turn)
    if verb in CALL_VERBS:
        return _call(variant, view, " ".join(word for word in rest if word not in _CALL_FILLER))
    text = " ".join(dropwhile(lambda word: word in (*BID_VERBS, "to"), rest))
    return _bid(variant, view.public, text)


def implied(line: str) -> str | None:
    line = plain(line).rstrip("!")
    return f"bid {line}" if looks_like_bid(line) else _PHRASES.command(line)


def offers(variant: Variant, view: DiceView) -> tuple[Offer, ...]:
    public, claim = view.public, view.public.standing
    on_turn = view.seat == public.turn
    may_call = claim and claim.seat != view.seat and (on_turn or variant.calls_out_of_turn)
    call = (call_offer(variant, claim.bid),) if claim and may_call else ()
    if not on_turn:
        return call
    return call + _bid_offers(variant, public.standing_bid, public.dice_on_table)


@lru_cache(maxsize=1024)  # The same few bids come up again and again.
def _bid_offers(variant: Variant, standing: Bid | None, in_play: int) -> tuple[Offer, ...]:
    if not (raises := least_raises(variant, standing, in_play)):
        return ()
    question = f"What is your bid? Give a count and a face, such as {raises[-1]}."
    examples = tuple(bid.command for bid in raises)
    counts = {bid.face: bid.count for bid in raises}
    control = CountAndFace(tuple(map(counts.get, FACES)), in_play)
    return (
        Offer(f"Bid {raises[0]}", raises[0].command, menu_only=True),
        Offer("Choose another bid", "bid", question, examples, control=control),
    )


def default(variant: Variant, public: Public) -> str:
    if raises := smallest_raises(variant, public):
        return raises[0].command
    return call_offer(variant, public.claims[-1].bid).command


def _legal_counts(variant: Variant, standing: Bid | None, in_play: int, face: int) -> range:
    """How many of a face may be bid now. This alone decides what is legal."""
    counts = range(1, in_play + 1)
    if standing is None:
        return counts
    to_beat = variant.rank(standing.count, standing.face)
    return counts[bisect_right(counts, to_beat, key=lambda count: variant.rank(count, face)) :]


def smallest_raises(variant: Variant, public: Public) -> list[Bid]:
    """The least bid on each face that has one: by rank, and on a tie the lowest count first."""
    return least_raises(variant, public.standing_bid, public.dice_on_table)


def least_raises(variant: Variant, standing: Bid | None, in_play: int) -> list[Bid]:
    legal = {face: _legal_counts(variant, standing, in_play, face) for face in FACES}
    bids = [Bid(counts[0], face) for face, counts in legal.items() if counts]
    return sorted(bids, key=lambda bid: (variant.rank(bid.count, bid.face), bid.count))


def _bid(variant: Variant, public: Public, text: str) -> Bid:
    bid = read_bid(text, lambda: _advice(variant, public))
    if bid.count in _legal_counts(variant, public.standing_bid, public.dice_on_table, bid.face):
        return bid
    if bid.count > public.dice_on_table:
        why = f"There are only {counted(public.dice_on_table, 'die')} in play."
    else:
        why = variant.too_low(bid, public.claims[-1].bid)
    raise Refused(f"{why} {_advice(variant, public, bid.face)}")


def _call(variant: Variant, view: DiceView, named: str) -> Call:
    """A call may name the bid or the bidder, and then only that one will do."""
    public, claim = view.public, view.public.standing
    wait = f"Wait for {view.names[public.turn]}."
    if claim is None:
        advice = _advice(variant, public) if view.seat == public.turn else wait
        raise Refused(f"There is no bid to call yet. {advice}")
    if claim.seat == view.seat:
        raise Refused(f"You can't call your own bid. {wait}")
    bidder = view.names[claim.seat]
    advice = f"Try {call_offer(variant, claim.bid).command}."
    if named in ("", bidder.lower(), f"{bidder.lower()}'s"):
        return Call(claim)
    if looks_like_bid(named) and read_bid(named, lambda: advice) == claim.bid:
        return Call(claim)
    raise Refused(f"You can only call {bidder}'s bid of {claim.bid}. {advice}")


@lru_cache(maxsize=256)
def call_offer(variant: Variant, bid: Bid) -> Offer:
    if variant.calls_out_of_turn:
        return Offer(f"Call liar on {bid}", f"liar {bid}")
    return Offer("Call liar", "liar")


def _advice(variant: Variant, public: Public, face: int | None = None) -> str:
    """A move that would work, on the face that the player wanted if there is one."""
    raises = smallest_raises(variant, public)
    if not raises:
        return f"No bid is higher. Try {default(variant, public)}."
    return f"Try bid {next((bid for bid in raises if bid.face == face), raises[0])}."
