"""Moves as they are typed, refused and offered."""

from functools import lru_cache

from moo.gamekit.casino.events import still_betting
from moo.gamekit.casino.state import CasinoRounds, require_playing
from moo.gamekit.english import amount, counted, looks_numeric, plain
from moo.gamekit.phrases import MORE_CHIPS, Phrases
from moo.gamekit.turns import require_turn
from moo.games.blackjack.state import Action, BlackjackView, Layout, Move
from moo.rules import Offer, Refused, Seat, Slider

BET_VERBS = ("bet", "all")
ACTIONS: tuple[Action, ...] = ("hit", "stand", "double")

_MINIMUM = ("min", "minimum")
_ALL = ("all in", "all-in", "allin", "all", "everything", "max", "maximum")
_FILLERS = {"hit": {"me", "again"}, "stand": {"pat"}, "double": {"down", "bet", "my", "up"}}
_PHRASES = Phrases(
    (*BET_VERBS, *ACTIONS),
    means={
        r"stay|stick|hold|no more(?: cards)?|i'm good": "stand",
        r"twist|draw|(?:draw |take |another |one more )card|another|one more": "hit",
        r"(?:i'm|im|i am) all[ -]?in": "all in",
        r"(?:wager|stake) (.+)": r"bet \1",
    },
    unclear={
        r"pass|check|done|fold": "Type stand to keep your hand, or hit for another card.",
        r"deal(?: me in)?|re-?bet|repeat|same(?: bet| again)?": (
            "The cards come once everyone has bet. Type bet and an amount, or bet min."
        ),
    },
    lacks={
        **MORE_CHIPS,
        r"split": "splitting",
        r"insurance|insure|even money": "insurance",
        r"surrender": "surrender",
        r"side bet": "side bets",
        r"sit out": "a way to sit out",
    },
)


def parse(view: BlackjackView, line: str) -> Move:
    public = view.public
    seat = require_playing(view, public.house)
    verb, *rest = [word for word in line.rstrip("!").split() if word != "please"] or [""]
    if public.layout is None or public.turn is None:
        return _bet(view, seat, verb, " ".join(rest))
    require_turn(view, public.turn)
    if verb not in ACTIONS:
        raise Refused("The betting is over for this round. Try hit or stand.")
    if not _FILLERS[verb].issuperset(rest):
        raise Refused(f"Nothing goes after {verb}. Try {verb} alone.")
    if verb == "double" and (why := why_no_double(public.house, public.layout, seat)):
        raise Refused(f"{why} Try hit or stand.")
    return ACTIONS[ACTIONS.index(verb)]


def implied(line: str) -> str | None:
    line = plain(line).rstrip("!")
    if line in (*_MINIMUM, *_ALL, "half") or looks_numeric(line.removesuffix(" chips")):
        return f"bet {line}"
    return _PHRASES.command(line)


def offers(view: BlackjackView) -> tuple[Offer, ...]:
    public, casino, seat = view.public, view.public.house, view.seat
    if seat is not None and seat in casino.yet_to_bet:
        return _bet_offers(casino.minimum, casino.chips[seat])
    if public.layout is None or seat is None or seat != public.turn:
        return ()
    actions = ACTIONS[:2] if why_no_double(casino, public.layout, seat) else ACTIONS
    return tuple(Offer(action.capitalize(), action) for action in actions)


@lru_cache(maxsize=256)  # A player's offers are asked for whenever anyone at the table moves.
def _bet_offers(least: int, most: int) -> tuple[Offer, ...]:
    question = f"How many chips, from {least:,} to {most:,}?"
    example = f"bet {min(2 * least, most)}"
    presets = (("Min", least), ("Half", _half(least, most)), ("All in", most))
    slider = Slider(least, most, presets)
    return (
        Offer(f"Bet {least:,}", "bet min", menu_only=True),
        Offer("Bet half", "bet half", menu_only=True),
        Offer("All in", "all in", menu_only=True),
        Offer("Bet another amount", "bet", question, (example,), control=slider),
    )


def _bet(view: BlackjackView, seat: Seat, verb: str, text: str) -> int:
    casino = view.public.house
    least, most = casino.minimum, casino.chips[seat]
    if seat not in casino.yet_to_bet:
        raise Refused(f"Your bet of {view.private:,} is already in. {still_betting(view, casino)}")
    advice = f"You can bet {least:,} to {most:,}." if least < most else f"Try bet {least:,}."
    if verb in ACTIONS:
        raise Refused(f"The cards come once everyone has bet. Try bet {least:,}.")
    if verb == "all" and text != "in":
        raise Refused("To bet all your chips, type all in.")
    if not text:
        raise Refused(f"Say how much, as in bet {least:,}.")
    if verb == "all" or text.removeprefix("it ") in _ALL:
        return most
    if text in _MINIMUM:
        return least
    if text == "half":
        return _half(least, most)
    stake = amount(text, "chip", advice)
    if stake < least:
        raise Refused(f"That is below the minimum. {advice}")
    if stake > most:
        raise Refused(f"You only have {counted(most, 'chip')}. {advice}")
    return stake


def _half(least: int, most: int) -> int:
    return max(most // 2, least)


def why_no_double(casino: CasinoRounds, layout: Layout, seat: Seat) -> str:
    if len(layout.hands[seat]) > 2:
        return "You can only double on your first two cards."
    stake, spare = layout.bets[seat], casino.chips[seat] - layout.bets[seat]
    if spare < stake:
        return f"Doubling takes {counted(stake, 'more chip')}, and you have {spare:,}."
    return ""
