"""Moves as they are typed, refused and offered."""

from functools import lru_cache

from moo.gamekit.casino.events import still_betting
from moo.gamekit.casino.state import require_playing
from moo.gamekit.english import amount, counted, looks_numeric, plain, whole_number
from moo.gamekit.phrases import MORE_CHIPS, Phrases
from moo.games.roulette.bet_parser import read_spot, readings, tidied
from moo.games.roulette.layout import felt_with
from moo.games.roulette.state import Move, RouletteView, own_bets, spare_chips
from moo.games.roulette.wheel import Bet, Bets, Spot, staked
from moo.rules import Offer, Refused

VERBS = ("bet", "clear", "repeat", "done", "sit")
CHIPS = (1, 2, 5, 10, 20)  # In minimum bets.

_SPOTS = "0 to 36, red, black, odd, even, low, high, a dozen such as first dozen, or column 1 to 3"
_FILLERS = {
    "clear": {"all", "my", "bet", "bets", "felt"},
    "repeat": {"my", "last", "earlier", "bet", "bets", "spin"},
    "done": {"betting"},
    "sit": {"this", "one", "spin", "it", "out"},
}
_PHRASES = Phrases(
    VERBS,
    means={
        r"spin(?: it| wheel)?|i'm done|finished|no more bets|that's (?:all|it)": "done",
        r"re-?bet|again|same(?: bets?| again)?": "repeat",
        r"pass|skip": "sit out",
        r"(?:place|put|wager|stake) (.+)": r"bet \1",
    },
    unclear={
        r"undo|cancel(?: my)? bets?": "To take back all your bets, type clear.",
        r"(?:all in|all|everything|max|min|half|double)(?: on .+)?|let it ride": (
            "Give a number of chips and a spot, as in bet 10 on red, or type repeat."
        ),
    },
    lacks={
        **MORE_CHIPS,
        r"split|street|corner|six line|basket|neighbou?rs": "bets on neighbouring numbers",
        r"00|double zero": "a double zero",
    },
)


def parse(view: RouletteView, line: str) -> Move:
    casino = view.public.house
    if require_playing(view, casino) not in casino.yet_to_bet:
        raise Refused(f"You are done for this spin. {still_betting(view, casino)}")
    verb, *rest = tidied(line).split() or [""]
    if verb not in _FILLERS:
        return (_bet(view, " ".join(rest).removeprefix("bet ")),)
    if not _FILLERS[verb].issuperset(rest) or (verb == "sit" and "out" not in rest):
        raise Refused(f"That move takes no other words. Try {verb.replace('sit', 'sit out')}.")
    if verb == "repeat":
        return _repeat(view)
    if verb == "clear":
        if not own_bets(view):
            raise Refused(f"You have no bets to clear. {_advice(view)}")
        return "clear"
    if verb == "sit" and own_bets(view):
        raise Refused("You have bets on the felt. Type done to play them, or clear first.")
    return "done"


def implied(line: str) -> str | None:
    line = plain(line).rstrip("!")
    text = tidied(line)
    stake, on, _ = text.partition(" on ")
    lone_spot = read_spot(text) and whole_number(text) is None  # A number may be for a menu.
    if lone_spot or readings(text) or (on and looks_numeric(stake)):
        return f"bet {line}"
    return _PHRASES.command(line)


def offers(view: RouletteView) -> tuple[Offer, ...]:
    """Finishing comes first, so that it keeps its number as the larger chips drop off."""
    casino, felt = view.public.house, view.private
    if felt is None or view.seat not in casino.yet_to_bet:
        return ()
    spare, repeatable = spare_chips(view), ""
    if not felt.bets and felt.previous and staked(felt.previous) <= spare:
        repeatable = "earlier" if view.public.sat_out(view.seat) else "last"
    return _menu(casino.minimum, min(spare, casino.minimum * CHIPS[-1]), felt.bets, repeatable)


@lru_cache(maxsize=256)  # A player's offers are asked for whenever anyone at the table moves.
def _menu(minimum: int, most: int, bets: Bets, repeatable: str) -> tuple[Offer, ...]:
    question, grid = f"On what? Say {_SPOTS}.", felt_with(bets)
    menu = [Offer("Done betting", "done") if bets else Offer("Sit out", "sit out")]
    for stake in (minimum * chip for chip in CHIPS):
        if stake <= most:
            command = f"bet {stake} on"
            examples = tuple(f"{command} {spot}" for spot in ("red", "black", "17", "column 2"))
            menu.append(Offer(f"Bet {stake:,}", command, question, examples, control=grid))
    if bets:
        menu.append(Offer("Clear bets", "clear"))
    if repeatable:
        menu.append(Offer(f"Repeat {repeatable} bets", "repeat"))
    return tuple(menu)


def _bet(view: RouletteView, text: str) -> Bet:
    """Of two bare numbers, the stake is the one that could be. If both could, the player says."""
    legal: list[Bet] = []
    refusals = []
    for stake, spot in readings(text):
        try:
            legal.append((_stake(view, stake, spot), spot))
        except Refused as refusal:
            refusals.append(refusal)
    if len(set(legal)) > 1:
        choices = ", or ".join(f"bet {stake:,} on {spot}" for stake, spot in legal[:2])
        raise Refused(f"That could mean two things. Type {choices}.")
    if legal:
        return legal[0]
    raise refusals[0] if refusals else Refused(_what_is_missing(view, text))


def _what_is_missing(view: RouletteView, text: str) -> str:
    spot = read_spot(text.removeprefix("on "))
    if spot and whole_number(text) is None:
        return f"How much on {spot}? {_advice(view, spot)}"
    stake, on, _ = text.partition(" on ")
    if on and looks_numeric(stake):
        return f"The felt has no such spot. Bet on {_SPOTS}."
    advice = _advice(view, near=whole_number(text.removesuffix(" on")) or 0)
    return f"A bet is a number of chips and a spot. {advice}"


def _stake(view: RouletteView, text: str, spot: Spot) -> int:
    minimum, spare = view.public.house.minimum, spare_chips(view)
    stake = amount(text, "chip", _advice(view, spot))
    if stake > spare:
        why = f"You have {counted(spare, 'chip')} left."
    elif stake < minimum:
        why = f"The minimum bet is {minimum:,}."
    elif stake % minimum:
        why = f"Bets go in steps of {minimum:,}."
    else:
        return stake
    raise Refused(f"{why} {_advice(view, spot, near=stake)}")


def _repeat(view: RouletteView) -> Move:
    previous, spare = view.private.previous if view.private else (), spare_chips(view)
    if not previous:
        raise Refused(f"You have no earlier bets to repeat. {_advice(view)}")
    if staked(previous) > spare:
        cost = counted(staked(previous), "chip")
        raise Refused(f"That takes {cost}, and you have {spare:,} left. {_advice(view)}")
    return "repeat"


def _advice(view: RouletteView, spot: Spot = "red", near: int = 0) -> str:
    """A move that would work, as close as can be to the one that the player wanted."""
    minimum = view.public.house.minimum
    steps = min(max((near + minimum // 2) // minimum, 1), spare_chips(view) // minimum)
    return f"Try bet {steps * minimum:,} on {spot}." if steps else "Type done, or clear."
