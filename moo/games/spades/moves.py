"""Reading a move, and what is on offer."""

from moo.gamekit.card_moves import card_offers, command_for, lowest, read_play
from moo.gamekit.english import whole_number
from moo.gamekit.grids import in_rows
from moo.gamekit.phrases import Phrases
from moo.gamekit.tricks import moves as tricks
from moo.gamekit.turns import require_turn
from moo.games.spades.bidding import plain_bid
from moo.games.spades.display import bid_name
from moo.games.spades.state import NIL, Move, SpadesView, held
from moo.rules import Grid, Offer, Refused

VERBS = ("play", "bid", "choose")
_COLUMNS = 7
_WORDS_FOR_NIL = ("nil", "nill", "null", "none", "nothing", "zero", "no")
_PHRASES = Phrases(
    VERBS,
    means={
        **tricks.WAYS_TO_PLAY,
        r"(?:go |going )?nill?": "bid nil",
        r"(?:take )?(\w+) (?:tricks?|books?)": r"bid \1",
        r"(\d+|zero|one|eleven|twelve|thirteen)": r"choose \1",
    },
    unclear={"pass": "Nobody passes in Spades. To promise no tricks, type bid nil."},
    lacks={**tricks.CLAIMS, r"(?:blind|double) nil": "blind bids"},
)


def implied(line: str) -> str | None:
    command = tricks.implied(_PHRASES, line)
    # Not `my tricks` or `how many tricks`.
    is_no_bid = command and command.startswith("bid ") and _number(command[4:]) is None
    return None if is_no_bid and "bid" not in line else command


def _number(text: str) -> int | None:
    for unit in (" tricks", " trick", " books", " book"):
        text = text.removesuffix(unit)
    return NIL if text in _WORDS_FOR_NIL else whole_number(text)


def parse(view: SpadesView, line: str) -> Move:
    public, cards = view.public, held(view)
    require_turn(view, public.turn)
    verb, _, text = line.partition(" ")
    if not public.playing:
        return _parse_bid(view, verb, text)
    legal = public.legal(cards)
    if verb == "bid":
        raise Refused(f"The bidding is over. Try {command_for(lowest(legal))}.")
    return read_play(text, cards, legal, lambda _: tricks.why_not(public))


def _parse_bid(view: SpadesView, verb: str, text: str) -> int:
    count, most = _number(text), view.public.most_bid(view.public.turn)
    if verb == "play" or count is None:
        raise Refused(f"Bid a number of tricks, or nil. Try {default(view)}.")
    if count > most:
        raise Refused(
            f"A pair can bid only 13 tricks, so your most is {most}. Try {default(view)}."
        )
    return count


def offers(view: SpadesView) -> tuple[Offer, ...]:
    public = view.public
    if not view.on_turn:
        return ()
    if public.playing:
        return card_offers(public.legal(held(view)))
    nil, most = Offer("Bid nil", "bid nil", menu_only=True), public.most_bid(public.turn)
    usual = default(view)
    examples = dict.fromkeys([usual, *(f"bid {bid_name(count)}" for count in range(most + 1))])
    question = f"How many tricks, up to {most}?"
    return Offer("Bid for tricks", "bid", question, tuple(examples), control=_grid(most)), nil


def _grid(most: int) -> Grid:
    """Nil comes last, so that a hasty press cannot bid it."""
    return in_rows([*map(str, range(1, most + 1)), "nil"], _COLUMNS)


def default(view: SpadesView) -> str:
    public, cards = view.public, held(view)
    if public.playing:
        return command_for(lowest(public.legal(cards)))
    return f"bid {bid_name(min(plain_bid(cards), public.most_bid(public.turn)))}"
