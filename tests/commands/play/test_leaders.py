import pytest

from moo.text.durations import DAY
from tests.support.ratings import GAMES, Highest, begin, form_club, play


@pytest.fixture
def tavern(open_tavern):
    return open_tavern(games=GAMES)


def test_it_takes_five_rated_games_to_be_listed(tavern):
    play(tavern, "Ada", "Bo", times=4)
    tavern.run("""
        Ada> leaders
        Ada: Nobody has played 5 rated games of one kind yet. Type stats for your results, ...
        Ada> leaders highest
        Ada: Nobody has played 5 rated games of highest yet.
        Ada: You need 1 more rated game to be listed.
    """)
    play(tavern, "Ada", "Bo")
    assert tavern["Cy"].type("leaders  HIGHEST") == [
        "Leaders at highest.",
        "1. Ada, rated 617.",
        "2. Bo, rated 446.",
    ]
    tavern.run("""
        Ada> leaders
        Ada: You lead highest, rated 617.
        Bo> leaders
        Bo: Ada leads highest, rated 617. You are number 2.
        Bo> stats Ada
        Bo: Highest: 5 wins in 5 games. Rated 617.
    """)


def test_equal_ratings_share_a_place_and_a_player_below_the_five_hears_theirs(tavern):
    for winner, loser in (("Ada", "Bo"), ("Cy", "Di"), ("Eve", "Flo")):
        play(tavern, winner, loser, times=5)
    assert tavern["Flo"].type("leaders highest")[1:] == [
        "1. Ada, rated 617.",
        "1. Cy, rated 617.",
        "1. Eve, rated 617.",
        "4. Bo, rated 446.",
        "4. Di, rated 446.",
        "You are number 4, rated 446.",
    ]
    assert tavern["Eve"].type("leaders") == ["You share the lead at highest, rated 617."]


def test_the_weeks_leaders_played_five_games_in_the_last_seven_days(tavern):
    play(tavern, "Ada", "Bo", times=5)
    tavern.clock.advance(6 * DAY)
    play(tavern, "Cy", "Di", times=4)
    play(tavern, "Di", "Cy")
    assert tavern["Bo"].type("leaders week") == [
        "Leaders this week.",
        "Ada leads highest, rated 617. You are number 4.",
    ]
    tavern.clock.advance(DAY)
    play(tavern, "Ada", "Bo")
    for form in ("highest week", "week highest", "highest this week", "weekly highest"):
        first, best, _, own = tavern["Ada"].type(f"leaders {form}")
        assert (first, best[:6]) == ("Leaders at highest this week.", "1. Cy,")
        assert own == "You need 4 more rated games to be listed."
    assert tavern["Ada"].type("leaders highest all time")[1].startswith("1. Ada,")
    tavern.clock.advance(7 * DAY)
    assert tavern["Ada"].type("leaders week")[0].startswith("Nobody has played 5 rated games")


def test_a_clubs_leaders_are_its_present_members(tavern):
    play(tavern, "Ada", "Bo", times=5)
    play(tavern, "Cy", "Di", times=4)
    play(tavern, "Di", "Cy")
    form_club(tavern, "Night Owls", "Bo", "Cy", "Eve")
    tavern.run("""
        Ada> leaders club
        Ada: You are in no club. ...
        Bo> leaders club
        Bo: Leaders in Night Owls.
        Bo: Cy leads highest, rated .... You are number 2.
        Eve> leaders highest my club week
        Eve: Leaders at highest in Night Owls this week.
        Eve: 1. Cy, rated ...
        Eve: 2. Bo, rated 446.
        Cy> club leave
        Bo> leaders club
        Bo: You lead highest, rated 446.
    """)


def test_a_game_is_named_as_anywhere_else(tavern):
    tavern.run("""
        Ada> leaders poker week
        Ada: Nobody has played 5 rated games of ...hold'em this week.
        Ada> leaders dice
        Ada: Which game? Try leaders liars-dice or leaders tavern-dice.
        Ada> leaders chess
        Ada: After leaders, name a game, or say week or club. ...
    """)


def test_a_plug_in_may_be_called_club(open_tavern):
    class Club(Highest):
        key, title = "club", "fight club"

    heard = open_tavern(games={**GAMES, "club": Club()})["Ada"].type("leaders fight club")
    assert heard == ["Nobody has played 5 rated games of fight club yet."]


def test_head_to_head_counts_places_at_any_table_and_past_the_days_limit(tavern):
    play(tavern, "Ada", "Bo", times=5)
    play(tavern, "Cy", "Bo", "Ada")
    begin(tavern, "Ada", "Bo")
    for name in ("Ada", "Bo"):
        tavern[name].type("show 1")
    tavern.run("""
        Ada> stats vs bo
        Ada: Your results against Bo.
        Ada: Highest: 5 wins, 1 loss and 1 draw.
        Bo> STATS  versus Ada.
        Bo: Highest: 1 win, 5 losses and 1 draw.
        Bo> stats vs me
        Bo: Name another player, or type stats for your own results.
        Bo> stats vs
        Bo: Name a player. Type stats, stats NAME or stats vs NAME.
        Bo> stats vs Zed
        Bo: No player has exactly that name. ...
    """)
    assert tavern["Vs"].type("stats vs") == ["You have not yet finished a game against anyone."]


def test_renaming_and_deleting_carry_through(tavern):
    tavern["Wiz"].type(f"@claim {tavern.app.claim_code}")
    play(tavern, "Ada", "Bo", times=5)
    tavern.run("""
        Wiz> @rename Ada to Eve
        Bo> leaders
        Bo: Eve leads highest, rated 617. You are number 2.
        Bo> stats vs Eve
        Bo: Highest: 0 wins and 5 losses.
        Wiz> @delete Eve
    """)
    tavern["Wiz"].client.received("yes")
    in_the_same_commit = tavern["Bo"].type("leaders highest")
    assert in_the_same_commit[-2:] == ["Leaders at highest.", "2. Bo, rated 446."]
    tavern.run("""
        Bo> leaders highest week
        Bo: 1. Bo, rated 446.
        Eve> stats vs Bo
        Eve: You have no results against Bo yet.
    """)
    assert not tavern.disk.store._db.execute("SELECT * FROM head_to_heads").fetchall()
