"""Moves as they are typed, refused and offered."""

import re
from typing import Literal

from moo.gamekit.english import amount
from moo.gamekit.phrases import MORE_CHIPS, Phrases
from moo.gamekit.turns import require_turn
from moo.games.holdem import betting
from moo.games.holdem.state import HoldemView, Move, Public
from moo.rules import Offer, Refused, Slider

VERBS = ("fold", "check", "call", "bet", "bid", "raise", "all")

_ALL_IN = re.compile(r"(?:(?:i'm|im|i am|go) )?all[ -]?in|shove")
_FILLER = frozenset({"to", "for", "it", "my", "of", "hand", "cards", "bet", "raise"})
_POT_DIVISORS = {"pot": 1, "half": 2, "half pot": 2}
PHRASES = Phrases(
    VERBS,
    means={
        _ALL_IN.pattern: "all in",
        r"min(?:imum)?(?:[ -]?(?:raise|bet))?": "raise min",
        r"(?:re-?raise|make it)(?: (.+))?": r"raise \1",
        r"muck|lay (?:it|them) down": "fold",
        r"see (?:it|that|you|your bet)": "call",
    },
    unclear={
        r"pass|skip|knock|tap|stay|stand|limp|match|i'm (?:in|out)": (
            "Type check or call to stay in the hand, or fold to give it up."
        ),
        r"half(?: pot)?|max(?:imum)?|jam|push|[0-9,]+ chips?": (
            "To stake chips, type a bet such as bet 60, bet half, bet pot or all in."
        ),
        r"deal|(?:show|reveal)(?: my)?(?: cards| hand)?": (
            "Cards are dealt and shown for you. Type hand to hear yours."
        ),
    },
    lacks={
        **MORE_CHIPS,
        r"straddle": "straddles",
        r"ante": "antes",
        r"run it twice": "a way to run it twice",
        r"insurance": "insurance",
        r"chop|split": "deals to split the pot",
        r"draw|discard": "draws or discards",
        r"sit out": "a way to sit out",
    },
)


def parse(view: HoldemView, line: str) -> Move:
    public = view.public
    if view.seat not in public.live:
        raise Refused("You have folded. Wait for the next hand, or type status.")
    if view.seat is not None and not public.chips[view.seat]:
        raise Refused("You are all in. Wait for the showdown, or type status.")
    require_turn(view, public.turn)
    verb, *rest = line.rstrip("!").replace(", ", " ").removesuffix(" please").split() or [""]
    text = " ".join(word for word in rest if word not in _FILLER)
    if verb in ("bet", "bid", "raise"):
        return _all_in(public, "") if _ALL_IN.fullmatch(text) else _raise(public, text)
    if verb == "all" and rest[:1] == ["in"]:
        return _all_in(public, text.removeprefix("in").strip())
    if verb == "call":
        return _call(public, text)
    # `check my cards` is a question, and must not cost a turn.
    if text or verb == "all" or (verb == "check" and rest not in ([], ["it"])):
        raise Refused(f"That is not a move. Try {'all in' if verb == 'all' else verb} by itself.")
    if verb == "fold":
        return Move("fold")
    if owed := betting.to_call(public, public.turn):
        raise Refused(f"You can't check with {owed:,} to call. Try call or fold.")
    return Move("check")


def offers(view: HoldemView) -> tuple[Offer, ...]:
    public, seat = view.public, view.public.turn
    if view.seat != seat:
        return ()
    if owed := betting.to_call(public, seat):
        all_in = ", all in" if owed == public.chips[seat] else ""
        menu = [Offer(f"Call {owed:,}{all_in}", f"call {owed}")]
    else:
        menu = [Offer("Check", "check")]
    menu.append(Offer("Fold", "fold"))
    if legal := betting.legal_raises(public, seat):
        menu += _raise_offers(public, legal)
    return tuple(menu)


def _raise_offers(public: Public, legal: range) -> list[Offer]:
    least, most = legal[0], legal[-1]
    half, pot = (betting.pot_raise(public, public.turn, divisor) for divisor in (2, 1))
    slider = Slider(least, most, (("Min", least), ("Half", half), ("Pot", pot), ("All in", most)))
    all_in = f"All in for {most:,}"
    if least == most:  # Still a slider, so that it is made where every other raise is.
        return [Offer(all_in, "all in", control=slider)]
    verb, to = _verb(public), _raising(public)
    sizes = f"a number {_span(legal)}, half for {half:,}, or pot for {pot:,}"
    question = f"{to.capitalize()} how much? Give {sizes}."
    examples = (f"{verb} half", f"{verb} pot")
    return [
        Offer(f"{to.capitalize()} {least:,}", f"{to} {least}", menu_only=True),
        Offer("Choose another amount", to, question, examples, control=slider),
        Offer(all_in, "all in", menu_only=True),
    ]


def default(public: Public) -> str:
    return "fold" if betting.to_call(public, public.turn) else "check"


def _call(public: Public, text: str) -> Move:
    """A call may name its price, and then only that price will do."""
    owed = betting.to_call(public, public.turn)
    if not owed:
        raise Refused("There is nothing to call. Try check.")
    if owed == public.chips[public.turn]:
        text = _ALL_IN.sub("", text).strip()
    advice = f"It is {owed:,} to call. Try call."
    if _ALL_IN.fullmatch(text) or (text and amount(text, "chip", advice) != owed):
        raise Refused(advice)
    return Move("call", owed)


def _all_in(public: Public, text: str) -> Move:
    seat = public.turn
    total, chips = betting.all_in_total(public, seat), public.chips[seat]
    advice = f"All your chips make a bet of {total:,}. Try all in."
    if text and amount(text, "chip", advice) not in (total, chips):
        raise Refused(advice)
    if betting.to_call(public, seat) == chips:
        return Move("call", chips)
    return Move(_verb(public), _legal_raises(public)[-1])


def _raise(public: Public, text: str) -> Move:
    legal, verb, to = _legal_raises(public), _verb(public), _raising(public)
    if len(legal) == 1:
        advice = f"You can only go all in, for {legal[0]:,}. Try all in."
    else:
        advice = f"Your total can be {_span(legal)}."
    if not text:
        raise Refused(f"Say how much, such as {to} {legal[0]:,}. {advice}")
    total = _total(public, text, legal, advice)
    if total in legal:
        return Move(verb, total)
    why, nearest = ("small", legal[0]) if total < legal[0] else ("much", legal[-1])
    example = f" Try {to} {nearest:,}." if len(legal) > 1 else ""
    raise Refused(f"That is too {why}. {advice}{example}")


def _total(public: Public, text: str, legal: range, advice: str) -> int:
    size = text.removeprefix("by ")
    if size in ("min", "minimum"):
        return legal[0]
    if size in ("max", "maximum", "all"):
        return legal[-1]
    if size in _POT_DIVISORS:
        return betting.pot_raise(public, public.turn, _POT_DIVISORS[size])
    on_top_of = betting.to_match(public, public.turn) if size != text else 0
    return on_top_of + amount(size, "chip", advice)


def _legal_raises(public: Public) -> range:
    """Or the reason that there are none."""
    seat = public.turn
    if legal := betting.legal_raises(public, seat):
        return legal
    if betting.to_call(public, seat) == public.chips[seat]:
        why = "Calling takes all your chips"
    elif not betting.opposed(public, seat):
        why = "Everyone else in the hand is all in"
    else:
        why = "Nobody has made a full raise since you acted"
    raise Refused(f"{why}, so you can't raise. Try call or fold.")


def _verb(public: Public) -> Literal["bet", "raise"]:
    return "raise" if any(public.bets) else "bet"


def _raising(public: Public) -> str:
    """What goes before an amount."""
    return "raise to" if any(public.bets) else "bet"


def _span(totals: range) -> str:
    return f"from {totals[0]:,} to {totals[-1]:,}"
