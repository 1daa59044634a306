"""What a game's result, a forfeit or a withdrawal does to a tournament."""

from collections.abc import Callable, Collection

from attrs import evolve

from moo.tournaments.pairing import rotated
from moo.tournaments.records import COMPUTER, Entrant, Pairing, Placing, Tournament

MOST_REPLAYS = 2  # Of a drawn knockout game. After that, all who drew go through.
MOST_ABSENCES = 2  # In a row. They put a player out of a series.


def is_drawn(placing: Placing) -> bool:
    """Whether the best of the people are level, and have beaten nobody, as a winning pair has."""
    best = _best_people(placing)
    return len(best) > 1 and best[0] in placing[-1]


def with_replay(tournament: Tournament, pairing: Pairing, players: Collection[int]) -> Tournament:
    """These play again, with the opening seat moved on. Any others at the table have lost."""
    again = rotated([id for id in pairing.players if id in players], 1)
    after = _change(tournament, set(pairing.players) - set(again), _losing(tournament, ()))
    return with_pairing(after, pairing, Pairing(again, pairing.seats, replays=pairing.replays + 1))


def with_result(
    tournament: Tournament, pairing: Pairing, placing: Placing, absent: Collection[int] = ()
) -> Tournament:
    """The placing leaves out whoever gave up their seat. Of those, these were not there."""
    best, lose = _best_people(placing), _losing(tournament, absent)

    def after(entrant: Entrant) -> Entrant:
        if tournament.series:
            won = points(placing, pairing.seats, entrant.player)
            return lose(evolve(entrant, points=entrant.points + won))
        return entrant if entrant.player in best else lose(entrant)

    return with_pairing(_change(tournament, pairing.players, after), pairing, None)


def points(placing: Placing, seats: int, player: int) -> int:
    """Two for each seat beaten, and one for each tied. An empty seat has been beaten."""
    ahead = 0
    for group in placing:
        if player in group:
            return 2 * (max(seats, 2) - 1 - ahead) - (len(group) - 1)
        ahead += len(group)
    return 0


def with_no_shows(tournament: Tournament, pairing: Pairing, absent: Collection[int]) -> Tournament:
    return _without(_change(tournament, absent, _losing(tournament, absent)), pairing, absent)


def with_withdrawal(tournament: Tournament, player: int) -> Tournament:
    """A game that has begun still has to be played out."""
    after = _change(tournament, [player], lambda entrant: evolve(entrant, left=True))
    pairing = tournament.pairing_of(player)
    return _without(after, pairing, [player]) if pairing and not pairing.board else after


def with_pairing(tournament: Tournament, old: Pairing, new: Pairing | None) -> Tournament:
    pairings = (new if each is old else each for each in tournament.pairings)
    return evolve(tournament, pairings=tuple(filter(None, pairings)))


def _without(tournament: Tournament, pairing: Pairing, gone: Collection[int]) -> Tournament:
    """Whoever is left with nobody to play has a walkover."""
    rest = tuple(id for id in pairing.players if id not in gone)
    if len(rest) > 1:
        return with_pairing(tournament, pairing, evolve(pairing, players=rest))
    won = points((rest,), pairing.seats, rest[0]) if rest and tournament.series else 0
    after = _change(tournament, rest, lambda e: evolve(e, points=e.points + won, byes=e.byes + 1))
    return with_pairing(after, pairing, None)


def _best_people(placing: Placing) -> list[int]:
    people = ([id for id in group if id != COMPUTER] for group in placing)
    return next(filter(None, people), [])


def _losing(tournament: Tournament, absent: Collection[int]) -> Callable[[Entrant], Entrant]:
    """In a series, it costs only one who keeps staying away."""

    def lose(entrant: Entrant) -> Entrant:
        absences = entrant.absences + 1 if entrant.player in absent else 0
        if tournament.series:
            left = entrant.left or absences >= MOST_ABSENCES
            return evolve(entrant, absences=absences, left=left)
        return evolve(entrant, absences=absences, out_in=tournament.round)

    return lose


def _change(
    tournament: Tournament, players: Collection[int], change: Callable[[Entrant], Entrant]
) -> Tournament:
    entrants = [change(each) if each.player in players else each for each in tournament.entrants]
    return evolve(tournament, entrants=tuple(entrants))
