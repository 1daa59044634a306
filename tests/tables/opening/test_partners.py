import pytest

from tests.support.ratings import rating
from tests.support.tables import set_up
from tests.support.tokens import FOUR, GAMES, play_out
from tests.tables.helpers import credits


@pytest.fixture
def tavern(open_tavern):
    return open_tavern(games=GAMES)


def test_the_host_arranges_the_pairs_and_everyone_hears_them(tavern):
    set_up(tavern, "doubles", *FOUR)
    tavern.run("""
        Bo> partner
        Bo: You and Di play Ada and Cy.
        Ada> partner Di
        Ada> partner bo
        Ada: You and Bo play Di and Cy.
        Di: Ada arranges the seats. You and Cy play Ada and Bo.
        Ada> partner Cy and Di
        Di: (nothing)
        Ada> status
        Ada: Doubles for 50 credits. The winning pair share 200 credits.
        Ada: ... You and Bo play Di and Cy. Type play to begin, or partner and a name.
        Ada> play
        Di: Doubles begins for 50 credits, with you and Cy against Ada and Bo. Ada goes first.
        Bo> status
        Bo: You and Ada play Di and Cy.
        Ada> partner Cy
        Ada: The game has begun, so its seats are settled...
    """)


def test_a_guest_can_only_ask(tavern):
    set_up(tavern, "doubles", "Ada", "Bo", "Cy")
    tavern.run("""
        Bo> partner Cy
        Bo: You ask Ada, who sets the pairs, to put Bo and Cy together.
        Ada: Bo asks for Bo and Cy to be partners. Type partner Bo and Cy to agree.
        Cy: (nothing)
        Ada> partner Bo and Cy
        Cy: Ada arranges the seats. You and Bo are partners.
        Di> join Ada 50
        Di: ... You and Ada play Bo and Cy. Waiting for Ada to begin.
        Ada> @gag Bo
        Bo> partner Di
        Ada: (nothing)
    """)


def test_what_cannot_be_a_pair_is_refused(tavern):
    set_up(tavern, "doubles", "Ada", "Bo")
    tavern.run("""
        Ada> partner
        Ada: Nobody has a partner yet. Type partner and a name.
        Ada> partner Zed
        Ada: Name someone who has a seat. At the table: you and Bo.
        Ada> partner me
        Ada: A pair is two different players...
        Ada> partner Bo and Cy and Di
        Ada: A pair is two players...
        Ada> partner computer
        Ada: No such computer has a seat. The host can type add computer.
        Cy> play tokens
        Cy> partner Bo
        Cy: Tokens is not played in pairs. Type status to hear who is in.
    """)


def test_a_winning_pair_are_paid_counted_and_rated_alike_and_never_against_each_other(tavern):
    set_up(tavern, "doubles", *FOUR)
    tavern["Ada"].type("play")
    play_out(tavern, Ada=5)
    assert "Ada and Cy win at doubles." in tavern["Bo"].output.heard
    assert credits(tavern, *FOUR) == [1050, 950, 1050, 950]
    ada, bo, cy, di = (rating(tavern, name, "doubles").points for name in FOUR)
    assert ada == cy > 500 > bo == di
    assert "Ada and Cy beat Bo and Di" in tavern["Di"].type("history")[0]
    assert tavern["Cy"].type("stats")[0].startswith("Doubles: 1 win in 1 game, up 50 credits.")
    met = tavern.ctx.archive.ratings.among("doubles", [each.id for each in tavern.world.players])
    assert len(met) == 4


def test_partners_against_computers_have_hints_and_no_rating(tavern):
    set_up(tavern, "doubles", "Ada", "Bo")
    tavern["Ada"].type("add 2 computers", "partner Bo", "play")
    assert tavern["Ada"].type("hint")[0].startswith("Try take")
    play_out(tavern, Ada=5)
    assert "Not rated, as no person made a move against you." in tavern["Bo"].output.heard


def test_what_is_won_beside_a_computer_from_people_is_not_won_from_the_house(tavern):
    set_up(tavern, "doubles", "Ada", "Bo", "Cy")
    tavern["Ada"].type("add computer", "partner computer", "play")
    play_out(tavern, Ada=5)
    assert credits(tavern, "Ada", "Bo", "Cy") == [1050, 950, 950]
    assert tavern.world.player_named.get("ada").house_winnings == 0


def test_a_rematch_keeps_the_pairs_even_with_a_newcomer(tavern):
    set_up(tavern, "doubles", *FOUR)
    tavern["Ada"].type("partner Bo", "play")
    play_out(tavern)
    tavern.run("""
        Di> rematch
        Bo> rematch
        Ed> join Di 50
        Ada> rematch
        Di> play
        Ada: Doubles begins ... with you and Bo against Ed and Di. Ed goes first.
    """)


def test_a_computer_partner_keeps_its_level_over_rematches(tavern):
    tavern["Ada"].type("play doubles", "add 2 easy computers", "add expert", "partner expert")
    for _ in range(3):
        tavern["Ada"].type("play")
        [table] = tavern.world.tables_in_phase["playing"]
        assert table.partner_of(table.host.player).level == "expert"
        play_out(tavern)
        tavern["Ada"].type("rematch")


def test_one_line_fills_every_seat_with_computers(tavern):
    tavern.run("""
        Ada> play doubles vs 2 computers
        Ada: That is too few. Try play doubles vs 3 computers.
        Ada> play doubles vs easy
        Ada: Doubles begins as a friendly game, with you and Gizmo against Cog and Rivet.
    """)


def test_the_tutorial_fills_every_seat(tavern):
    tavern.run("""
        Ada> tutorial doubles
        Ada> play doubles
        Ada: You need 3 more players. Type add 3 easy computers.
        Ada> add computer
        Ada: You need 2 more players. Type add 2 easy computers.
        Ada> add 2 easy computers
        Ada: Here is how it goes. Take the most. Type play to begin.
    """)


def test_a_game_in_pairs_has_no_tournaments(tavern):
    tavern.run("""
        Ada> tournament new doubles
        Ada: A game in pairs has no tournaments, as people enter alone. Try play doubles.
    """)
    assert "doubles" not in " ".join(tavern["Ada"].type("tournament new"))


def test_what_is_won_beside_an_expert_counts_toward_the_daily_limit(open_tavern):
    tavern = open_tavern(games=GAMES, tables={"computer_winnings_per_day": 50})
    set_up(tavern, "doubles", "Ada")
    tavern["Ada"].type("add 2 easy computers", "add expert", "partner expert", "play")
    play_out(tavern, Ada=5)
    assert credits(tavern, "Ada") == [1050]
    tavern.run("""
        Ada> rematch
        Ada: Ada has won enough from the house for today...
    """)


def test_each_guest_hears_the_pairs_when_the_table_fills(tavern):
    set_up(tavern, "doubles", "Ada", "Bo")
    tavern.run("""
        Ada> add 2 computers
        Bo: You and Gizmo play Ada and Cog.
        Ada> remove Gizmo
        Cy> join Ada 50
        Bo: You and Cy play Ada and Cog.
        Bo> teams
        Bo: You and Cy play Ada and Cog...
    """)
