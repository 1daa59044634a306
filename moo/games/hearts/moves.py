"""Reading a move, and what is on offer."""

from moo.gamekit.card_moves import card_offers, command_for, highest, lowest, read_play
from moo.gamekit.card_parser import choose_each, read_cards
from moo.gamekit.cards import Card, Cards, by_suit, card_name, in_order, rank_of, spoken, suit_of
from moo.gamekit.english import listed
from moo.gamekit.phrases import Phrases
from moo.gamekit.tricks import moves as tricks
from moo.gamekit.turns import require_turn
from moo.games.hearts.state import PASSED, HeartsView, Holding, Move, Pass, Public, holding
from moo.rules import Offer, Pick, Refused

VERBS = ("play", "pass", "choose", "undo")
_PHRASES = Phrases(
    VERBS,
    means={**tricks.WAYS_TO_PLAY, r"take (?:it |them )?back|start over|clear": "undo"},
    unclear={r"shoot(?: for)? moon": "There is no need to say so. Just take all 26 points."},
    lacks=tricks.CLAIMS,
)


def implied(line: str) -> str | None:
    return tricks.implied(_PHRASES, line)


def parse(view: HeartsView, line: str) -> Move:
    public, hand = view.public, holding(view)
    verb, _, text = line.partition(" ")
    if public.passing:
        return _parse_pass(view, verb, text)
    require_turn(view, public.turn)
    legal = public.legal(hand.cards)
    if verb in ("pass", "undo"):
        why = "There is no passing now." if verb == "pass" else "Nothing can be taken back now."
        raise Refused(f"{why} Try {command_for(lowest(legal))}.")
    return read_play(text, hand.cards, legal, lambda card: _why_not(public, legal, card))


def _why_not(public: Public, legal: Cards, card: Card) -> str:
    if not public.played:
        return "The two of clubs leads the first trick."
    if public.trick.cards and suit_of(legal[0]) != public.trick.suit:
        return f"The {card_name(card)} can't go on the first trick."
    return tricks.why_not(public)


def _parse_pass(view: HeartsView, verb: str, text: str) -> Pass:
    hand = holding(view)
    if view.seat not in view.public.passing:
        raise Refused(f"You have passed. Wait for {listed(map(view.name, view.public.passing))}.")
    if verb == "undo" and hand.passed:
        return Pass(())
    named = read_cards(text)
    if verb in ("play", "undo") or not named:
        example = card_name(highest(hand.cards))
        what = "Name each card to pass" if verb == "pass" else f"Pass {PASSED} cards first"
        raise Refused(f"{what}, together or one at a time. Try pass {example}.")
    # Three at once stand for the whole pass, whatever was chosen before.
    chosen = () if len(named) == PASSED else hand.passed
    if len(chosen) + len(named) > PASSED:
        raise Refused(f"That is too many cards. Name {PASSED - len(chosen)}, or type hand.")
    return Pass(in_order(choose_each(named, _as_dealt(hand), chosen)))


def _as_dealt(hand: Holding) -> Cards:
    return in_order((*hand.cards, *hand.passed))


def pass_command(hand: Holding, worst_first: list[Card]) -> str:
    """Finishes the pass, and keeps to what the player has already chosen."""
    return f"pass {spoken(in_order([*hand.passed, *worst_first][:PASSED]))}"


def offers(view: HeartsView) -> tuple[Offer, ...]:
    public, hand = view.public, holding(view)
    if not view.on_turn:
        return ()
    if not public.passing:
        return card_offers(public.legal(hand.cards))
    examples = (f"pass {card_name(highest(hand.cards))}", default(view))
    question = f"{by_suit(hand.cards)} Which will you pass?"
    control = Pick(PASSED, PASSED, cards=_as_dealt(hand))
    return (Offer("Pass cards", "pass", question, examples, control=control),)


def default(view: HeartsView) -> str:
    hand = holding(view)
    if view.public.passing:
        return pass_command(hand, sorted(hand.cards, key=rank_of, reverse=True))
    return command_for(lowest(view.public.legal(hand.cards)))
