"""What happens, and how each listener hears it."""

from attrs import frozen

from moo.gamekit.english import listed
from moo.games.roulette import display
from moo.games.roulette.state import Spin
from moo.games.roulette.wheel import COVERS, Bets, odds
from moo.rules import Event, Listener


@frozen
class Placed(Event):
    bets: Bets
    felt: Bets  # Afterwards.
    older: bool  # Repeated from before a spin that was sat out.

    sound = "chips"

    def tell(self, listener: Listener) -> str:
        line = f"You bet {display.briefly(self.bets)}"
        if self.older:
            return f"{line}, as you did before you sat out."
        if len(self.bets) > 1:
            return f"{line}."
        [(stake, spot)] = self.bets
        if (stake, spot) not in self.felt:
            line += f", making {next(total for total, on in self.felt if on == spot):,}"
        return f"{line}. It pays {odds(spot)} to 1." if listener.verbosity == "full" else f"{line}."


@frozen
class Cleared(Event):
    def tell(self, listener: Listener) -> str:
        return "You take back your bets."


@frozen
class Locked(Event):
    bets: Bets
    waiting: bool  # Otherwise the spin is answer enough.

    def tell(self, listener: Listener) -> str:
        if not self.bets:
            return "You sit this one out."
        return "Your bets are in." if self.waiting else ""


@frozen
class Landed(Event):
    spin: Spin

    sound = "chips"

    def tell(self, listener: Listener) -> str:
        pocket = self.spin.pocket
        if listener.verbosity == "brief":
            return f"{display.pocket_name(pocket)}."
        line = f"The ball lands on {display.pocket_name(pocket)}."
        if len(self.spin.bets) > 1 and not any(self.spin.bets):  # Or the others seem to be stuck.
            return f"Nobody has bet. {line}"
        own = () if listener.seat is None else self.spin.bets[listener.seat]
        paid = [spot for _, spot in own if pocket in COVERS[spot]]
        if len(own) > 1 and paid:  # One net figure follows, which does not say what came in.
            bets, pay = ("bet", "pays") if len(paid) == 1 else ("bets", "pay")
            return f"{line} Your {bets} on {listed(paid)} {pay}."
        return line
