"""What a client with buttons is given."""

from moo.games.roulette import GAME
from moo.games.roulette.wheel import COVERS
from moo.rules import RoundEnd, SeatResult
from tests.games.roulette.helpers import ADA, BO, Table


def end(table):
    return GAME.picture(table.match.view(None)).round_end


def grids(table, seat=ADA):
    return [offer.control for offer in table.match.offers(seat) if offer.control]


def test_a_spin_shows_the_number_and_what_each_bet_came_to():
    table = Table(3, 17).play("10 on red", "5 on 17", "done", "20 on even", "done", "sit out")
    assert end(table.play("5 on odd")) == RoundEnd(
        "Spin 1: the ball lands on 17, black.",
        (
            SeatResult(ADA, note="Won 175 on 17; lost 10 on red", gain=165, mark="won"),
            SeatResult(BO, note="Lost 20 on even", gain=-20, mark="lost"),
        ),
    )


def test_many_lost_bets_are_summed_up():
    table = Table(1, 0, spins=1).play(*(f"5 on {number}" for number in range(1, 7)), "done")
    assert end(table).seats[ADA].note == "Lost 30 chips across 6 spots"


def test_five_chips_share_one_felt_that_shows_only_your_own_stakes():
    table = Table(2).play("10 on red", "5 on 17", "5 on red")
    [felt] = set(grids(table))
    assert len(grids(table)) == 5
    assert {spot.answer: spot.chips for spot in felt.spots if spot.chips} == {"red": 15, "17": 5}
    assert not any(spot.chips for spot in grids(table, BO)[0].spots)


def test_the_felt_has_every_spot_with_each_column_and_dozen_beside_its_numbers():
    spots = {spot.answer: spot for spot in grids(Table(1))[0].spots}
    assert set(spots) == set(COVERS)
    for name, spot in spots.items():
        numbers = [spots[str(pocket)] for pocket in COVERS[name]]
        if "column" in name:
            assert {number.row for number in numbers} == {spot.row}
        if "dozen" in name:
            assert {number.column - spot.column for number in numbers} == set(range(spot.width))
        if spot.colour:
            assert {number.colour for number in numbers} == {spot.colour}
