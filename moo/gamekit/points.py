"""What games that are played for points share: a target, and the news of a score."""

from collections.abc import Mapping

from attrs import frozen

from moo.gamekit.wording import final_standings
from moo.rules import Event, Listener, Option, Seat


def target(meaning: str, default: int, least: int = 10, most: int = 1000) -> Option:
    return Option("target", meaning, default, least, most, words="a target of {:,}".format)


@frozen
class Banked(Event):
    seat: Seat
    points: int
    score: int

    def tell(self, listener: Listener) -> str:
        banks = f"{listener.does(self.seat, 'bank')} {self.points:,}"
        return f"{banks}, making {self.score:,}." if self.score > self.points else f"{banks}."


@frozen
class Finished(Event):
    scores: Mapping[Seat, int]

    def tell(self, listener: Listener) -> str:
        return final_standings(listener, self.scores, "point")
