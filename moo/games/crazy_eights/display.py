"""What one seat is told: its turn line, the lines of `status`, and answers to its questions."""

from collections import Counter

from moo.gamekit.card_parser import Named, read_kind
from moo.gamekit.cards import SUITS, Cards, by_suit, card_name, grouped, rank_of, suit_of
from moo.gamekit.english import counted, listed
from moo.gamekit.wording import standings
from moo.games.crazy_eights.round_end import cards_left, result
from moo.games.crazy_eights.state import EIGHT, EightsView, Public, plain_in

QUERY_WORDS = ("hand", "top", "counts", "discards", "last", "cups")


def to_match(public: Public) -> str:
    """`king of hearts`, or `eight for clubs`."""
    if rank_of(public.top) != EIGHT or public.choosing or public.over:
        return card_name(public.top)
    return f"eight for {SUITS[public.suit]}"


def choices(cards: Cards) -> str:
    """`ten or four of hearts, or an eight`. One eight is as good as another."""
    plain = plain_in(cards)
    if len(plain) == len(cards):
        return grouped(plain, "or")
    return f"{grouped(plain, 'or')}, or an eight" if plain else "an eight"


def suit_counts(cards: Cards) -> str:
    """`3 clubs and 1 heart`, with the most first. Eights belong to no suit."""
    suits = Counter(map(suit_of, plain_in(cards)))
    return listed(counted(count, SUITS[suit][:-1]) for suit, count in suits.most_common())


def prompt(view: EightsView) -> str:
    if view.verbosity == "full":
        return f"{_decision(view)} {_hand(view)} {_counts(view)}"
    if view.public.drawn:  # The rest was said before the draw.
        return _decision(view)
    return f"{_decision(view)} {_on_last_card(view)}".rstrip()


def facts(view: EightsView) -> dict[str, str]:
    public = view.public
    scores = standings(view, public.scores_still_in, "point")
    return {
        **({"hand": _hand(view)} if view.private else {}),
        "board": f"{_top(view)} {_counts(view)} The pack has {counted(public.pack, 'card')}.",
        "scores": f"{scores} The target is {public.target:,}.",
    }


def query(view: EightsView, line: str) -> str | None:
    word, _, rest = line.removesuffix("?").partition(" ")
    public, named = view.public, read_kind(rest)
    match word, rest:
        case "top", "" | "card":
            return _top(view)
        case "counts", "":
            return _counts(view)
        case ("last", "hand") | ("cups", ""):  # In every game, `cups` is what was last shown.
            if public.ending is None:
                return "This is the first hand."
            return f"{result(view, public.ending)} {cards_left(view, public.ending)}"
        case "discards", "":
            return by_suit(public.discards)
        case "discards", _ if named:
            return _those(named, public.discards) or f"The discards don't have {named}."
        case "hand", _ if named and view.private:
            return _those(named, view.private) or f"You don't have {named}."
        case "hand", _ if named:
            return "You have no cards. Type counts to hear who has."
    return None


def _those(named: Named, cards: Cards) -> str:
    return by_suit(filter(named.fits, cards))


def _decision(view: EightsView) -> str:
    public, hand = view.public, view.private or ()
    if public.choosing:
        return f"Choose a suit. You have {suit_counts(hand) or 'only eights'}."
    cards, top = public.playable(hand), to_match(public)
    if public.owed:
        draw = f"draw {public.owed}"
        return f"On {top}, {draw}, or play {choices(cards)}." if cards else f"On {top}, {draw}."
    if not cards:
        return f"Nothing plays on {top}, so {public.draw_or_pass}."
    play = choices(cards)
    if not (public.can_draw or public.must_play(hand)):
        play += ", or pass"
    if public.drawn and view.verbosity != "full":
        return f"You can play {play}."
    return f"On {top}{':' if view.verbosity == 'brief' else ', you can play'} {play}."


def _on_last_card(view: EightsView) -> str:
    counts = view.public.counts
    names = [
        name for seat, name in enumerate(view.names) if counts[seat] == 1 and seat != view.seat
    ]
    if not names:
        return ""
    return f"{listed(names)} {'has' if len(names) == 1 else 'each have'} 1 card."


def _hand(view: EightsView) -> str:
    hand = view.private or ()
    return f"You have {counted(len(hand), 'card')}. {by_suit(hand)}"


def _top(view: EightsView) -> str:
    public = view.public
    top = f"The top card is the {to_match(public)}."
    if public.choosing:
        return f"{top} {view.does(public.turn, 'are')} choosing a suit."
    if public.owed and not public.over:
        return f"{top} {view.does(public.turn, 'must')} draw {public.owed} or play a two."
    return top


def _counts(view: EightsView) -> str:
    """The others in the order of play, from whoever follows the listener."""
    public = view.public
    if view.seat in public.still_in:
        seats = [public.after(view.seat, steps) for steps in range(1, len(public.still_in))]
    else:
        seats = [public.after(public.turn, steps) for steps in range(len(public.still_in))]
    first, *later = seats
    parts = [f"{view.names[first]} has {counted(public.counts[first], 'card')}"]
    parts += [f"then {view.names[seat]} {public.counts[seat]}" for seat in later]
    return f"{', '.join(parts)}."
