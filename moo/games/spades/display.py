"""What one seat is told: its turn line, the lines of `status`, and `odds`."""

from moo.gamekit.cards import by_suit
from moo.gamekit.english import counted, listed
from moo.gamekit.tricks import queries
from moo.gamekit.tricks.counting import still_out
from moo.gamekit.tricks.state import PLAYERS, SEATS
from moo.gamekit.tricks.wording import suit_counts, trick_prompt
from moo.gamekit.wording import own_first, who
from moo.games.spades.bidding import likely_tricks
from moo.games.spades.state import NIL, Ending, Pair, SpadesView, held, pair_of, partner_of
from moo.rules import Listener


def bid_name(count: int) -> str:
    return "nil" if count == NIL else str(count)


def signed(points: int) -> str:
    """Screen readers often skip a dash."""
    return f"minus {-points:,}" if points < 0 else f"{points:,}"


def own_pair_first(listener: Listener) -> tuple[Pair, Pair]:
    own = pair_of(listener.seat or 0)
    return own, 1 - own


def side(listener: Listener, pair: Pair) -> str:
    """To start a sentence: `You and Cy`, or `Bo and Di`."""
    return listed(who(listener, seat) for seat in own_first(listener, SEATS[pair::2]))


def standings(listener: Listener, scores: tuple[int, ...]) -> str:
    first, second = own_pair_first(listener)
    mine = "You have" if listener.seat is not None else f"{side(listener, first)} have"
    theirs = "they have" if listener.seat is not None else f"{side(listener, second)} have"
    return f"{mine} {signed(scores[first])}, and {theirs} {signed(scores[second])}."


def result(listener: Listener, ending: Ending, pair: Pair) -> str:
    """One pair's hand: `Bo and Di took 6 on a bid of 5, and scored 51.`"""
    parts = [f"{side(listener, pair)} took {sum(ending.tricks[pair::2])}"]
    parts[0] += f" on a bid of {bid_name(sum(ending.bids[pair::2]))}"
    for seat in SEATS[pair::2]:
        if ending.bids[seat] == NIL:
            parts.append(
                f"{'missed' if ending.tricks[seat] else 'made'} {listener.whose(seat)} nil"
            )
    if penalty := ending.penalties[pair]:
        parts.append(f"paid {penalty} for extras")
    gain = ending.gains[pair]
    return f"{', '.join(parts)}, and {'lost' if gain < 0 else 'scored'} {abs(gain)}."


def prompt(view: SpadesView) -> str:
    public, cards = view.public, held(view)
    if not public.playing:
        return f"{_bids_so_far(view)} {by_suit(cards)} Your bid?".lstrip()
    legal, partner = public.legal(cards), partner_of(public.turn)
    line = trick_prompt(view, public.trick.plays, legal, public.trumps, partner=partner)
    return f"{line} {progress(view)}" if view.verbosity == "full" else line


def _bids_so_far(view: SpadesView) -> str:
    public, parts = view.public, []
    for seat in ((public.opener + at) % PLAYERS for at in SEATS):
        if (count := public.bids[seat]) is not None:
            name = "Your partner" if partner_of(seat) == view.seat else who(view, seat)
            parts.append(f"{name} bid {bid_name(count)}.")
    return " ".join(parts)


def progress(view: SpadesView) -> str:
    """The tricks that each pair has, against its bid, and any nil that still stands."""
    public = view.public
    parts = [
        f"{side(view, pair)} have {counted(public.made(pair), 'trick')}"
        f" on a bid of {bid_name(public.contract(pair))}."
        for pair in own_pair_first(view)
    ]
    parts += [f"{view.does(seat, 'are')} on nil." for seat in SEATS if public.on_nil(seat)]
    return " ".join(parts)


def facts(view: SpadesView) -> dict[str, str]:
    public, lines = view.public, queries.facts(view)
    lines["bid"] = _bids_so_far(view) or "Nobody has bid yet."
    if public.playing:
        lines["bid"] += f" {progress(view)}"
    lines["scores"] = " ".join(
        f"{side(view, pair)} have {signed(public.scores[pair])},"
        f" with {counted(public.extras[pair], 'extra')}."
        for pair in own_pair_first(view)
    )
    return lines


def odds(view: SpadesView) -> str:
    if view.public.leaders or view.private is None:
        return still_out(view)
    worth = counted(round(likely_tricks(held(view))), "trick")
    return f"Your hand is worth about {worth}. You have {suit_counts(held(view))}."
