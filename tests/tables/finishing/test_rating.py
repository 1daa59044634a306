import pytest
from openskill.models import PlackettLuce

from moo.text.durations import DAY
from tests.support.playing import play_pig
from tests.support.ratings import GAMES, begin, play, points, rating


@pytest.fixture
def tavern(open_tavern):
    return open_tavern(games=GAMES)


def last_heard(tavern, *names):
    return [tavern[name].output.heard[-1] for name in names]


def test_each_player_hears_their_change_after_the_games_news(tavern):
    tavern["Cy"].type("look")
    play_pig(tavern, "Ada", "Bo", turns=1)
    assert tavern["Ada"].output.heard[-2:] == ["You win at Pig!", "Your Pig rating is 534, up 34."]
    assert last_heard(tavern, "Bo", "Cy") == [
        "Your Pig rating is 482, down 18.",
        "Ada wins at Pig.",
    ]


def test_ratings_are_openskills_and_outlast_a_restart(tavern):
    model = PlackettLuce(limit_sigma=True)
    expected = {name: model.rating() for name in ("Ada", "Bo", "Cy")}
    for order in (("Ada", "Bo", "Cy"), ("Cy", "Ada"), ("Bo", "Cy", "Ada")):
        play(tavern, *order)
        rated = model.rate([[expected[name]] for name in order])
        expected |= {name: new for name, [new] in zip(order, rated, strict=True)}
        tavern.restart()
        tavern.people.clear()
    for name, skill in expected.items():
        stored = rating(tavern, name)
        assert (stored.mu, stored.sigma) == pytest.approx((skill.mu, skill.sigma))
    assert rating(tavern, "Ada", "pig") is None


def test_computers_are_left_out_of_the_places(tavern):
    tavern.run("""
        Ada> play pig target=10
        Bo> join Ada
        Ada> add computer
        Ada> start
    """)
    tavern.chance.outcomes += [1, 1] + [6] * 9
    tavern["Ada"].type("roll")
    tavern["Bo"].type("roll")
    tavern.clock.advance(30)
    assert tavern["Ada"].state["winner"] not in ("Ada", "Bo", None)
    assert rating(tavern, "Ada", "pig").mu == rating(tavern, "Bo", "pig").mu == 25
    assert tavern["Ada"].type("stats")[0] == "Pig: Rated 508."


def test_one_person_with_computers_hears_nothing_of_ratings(tavern):
    tavern.chance.outcomes += [6, 6]
    heard = tavern["Ada"].type("play pig target=10 vs computer", "roll", "roll", "hold")
    assert heard[-1] == "You win at Pig!"


def test_only_those_who_moved_are_rated_and_the_others_are_told_why(tavern):
    begin(tavern, "Ada", "Bo", "Cy")
    tavern.run("""
        Ada> show 2
        Bo> show 3
        (121 seconds pass)
        Bo: Your highest rating is 534, up 34.
        Ada: Your highest rating is 482, down 18.
        Cy: Not rated, as you made no move.
    """)
    assert rating(tavern, "Cy") is None


def test_a_lone_mover_is_not_rated(tavern):
    play_pig(tavern, "Ada", "Bo")
    assert last_heard(tavern, "Ada") == ["Not rated, as no other person made a move."]
    assert rating(tavern, "Ada", "pig") is None


def test_autoplays_moves_are_its_players(tavern):
    tavern.run("""
        Ada> play pig target=10
        Bo> join Ada
        Ada> start
        Ada> autoplay on
    """)
    tavern.chance.outcomes += [1, 6, 6]
    tavern.clock.advance(10)
    tavern["Bo"].type("roll", "roll", "hold")
    assert last_heard(tavern, "Ada") == ["Your Pig rating is 482, down 18."]


def test_the_loop_of_opening_and_leaving_counts_for_nothing(tavern):
    tavern["Bo"].type("look")
    tavern["Ada"].type("drop board")
    for _ in range(6):
        tavern.run("""
            Ada> setup 0
            Bo> join
            Ada> play
            Bo> leave
            Bo> yes
            Ada: You win at liar's dice!
            Ada: Not rated, as you made no move.
        """)
    assert tavern["Ada"].type("stats", "stats vs Bo") == [
        "You have not yet finished a game against anyone.",
        "You have no results against Bo yet.",
    ]


def test_everyone_who_leaves_loses_rating_however_late_they_go(tavern):
    begin(tavern, "Ada", "Bo", "Cy", "Di")
    for name in ("Ada", "Bo", "Cy"):
        tavern[name].type("show 9")
    for name in ("Ada", "Bo"):
        tavern[name].type("leave", "yes")
    tavern["Di"].type("show 1")
    ada, bo, cy, di = points(tavern, "Ada", "Bo", "Cy", "Di")
    assert ada < bo < 500 < di < cy


def test_someone_who_left_and_logged_out_hears_their_change_at_login(tavern):
    begin(tavern, "Ada", "Bo", "Cy")
    tavern["Ada"].type("show 9", "leave", "yes", "quit")
    tavern["Bo"].type("show 2")
    tavern["Cy"].type("show 1")
    assert any("highest rating is 4" in line for line in tavern.log_in("Ada").output.heard)


def test_a_forced_stop_is_last_place_and_the_others_are_not_placed_among_themselves(tavern):
    begin(tavern, "Ada", "Bo", "Cy", "Di")
    for name in ("Ada", "Bo", "Cy"):
        tavern[name].type("show 1")
    tavern["Ada"].type("unbolt", "yes")
    assert tavern["Ada"].state["phase"] == "stopped"
    ada, bo, cy, di = points(tavern, "Ada", "Bo", "Cy", "Di")
    assert ada < 500 < bo == cy
    assert di is None
    assert tavern["Bo"].type("stats vs Ada")[1] == "Highest: 1 win and 0 losses."
    assert tavern["Bo"].type("stats vs Cy") == ["You have no results against Cy yet."]


def test_a_stop_by_agreement_rates_nobody(tavern):
    begin(tavern, "Ada", "Bo", "Cy")
    for name in ("Ada", "Bo"):
        tavern[name].type("show 1")
    for name in ("Ada", "Bo", "Cy"):
        tavern[name].type("unbolt")
    assert last_heard(tavern, "Ada", "Cy") == ["Not rated, as it was stopped."] * 2
    assert points(tavern, "Ada", "Bo") == [None, None]


def test_a_stop_by_agreement_does_not_spare_someone_who_had_left(tavern):
    begin(tavern, "Ada", "Bo", "Cy")
    tavern["Bo"].type("show 1")
    tavern["Ada"].type("show 1", "leave", "yes")
    for name in ("Bo", "Cy"):
        tavern[name].type("unbolt")
    assert points(tavern, "Ada", "Bo") == [482, 534]


def test_the_same_people_count_five_times_a_day_in_each_game(tavern):
    play(tavern, "Ada", "Bo", times=5)
    after_five = points(tavern, "Ada", "Bo")
    tavern.restart()
    tavern.people.clear()
    play(tavern, "Bo", "Ada")
    why = "Not rated, as the same people count 5 times a day. You count again in 16 hours."
    assert last_heard(tavern, "Ada", "Bo") == [why, why]
    assert points(tavern, "Ada", "Bo") == after_five
    play_pig(tavern, "Ada", "Bo", turns=1)
    assert rating(tavern, "Ada", "pig").games == 1
    tavern.clock.advance(DAY)
    play(tavern, "Bo", "Ada")
    assert rating(tavern, "Ada").games == 6


def test_a_third_player_does_not_make_the_same_two_count_again(tavern):
    play(tavern, "Ada", "Bo", times=5)
    bo = rating(tavern, "Bo")
    play(tavern, "Ada", "Bo", "Cy")
    assert rating(tavern, "Bo").mu > bo.mu  # He beat Cy, and did not lose to Ada.
    assert [rating(tavern, name).games for name in ("Ada", "Bo", "Cy")] == [6, 6, 1]


def test_two_games_of_one_player_that_end_in_one_commit_both_count(tavern):
    begin(tavern, "Bo", "Ada", "Cy")
    tavern["Ada"].type("show 1", "leave", "yes")
    tavern["Bo"].type("show 1")
    begin(tavern, "Di", "Ada")
    tavern["Ada"].type("show 1")
    commits = tavern.disk.commits
    for name, line in (("Cy", "show 2"), ("Di", "show 2"), ("Ada", "stats")):
        tavern[name].client.received(line)
    tavern.clock.advance()
    assert tavern.disk.commits == commits + 1
    ada = rating(tavern, "Ada")
    assert ada.games == 2
    assert last_heard(tavern, "Ada") == [f"Highest: 0 wins in 2 games. Rated {ada.points}."]


def test_a_game_whose_commit_fails_is_not_rated(tavern, caplog):
    begin(tavern, "Ada", "Bo")
    tavern["Ada"].type("show 2")
    tavern.disk.full = True
    assert not any("rating" in line for line in tavern["Bo"].type("show 1"))
    tavern.disk.full = False
    tavern.clock.advance(3)
    tavern["Bo"].type("show 1")
    assert rating(tavern, "Ada").games == 1
    caplog.clear()


def test_a_player_who_is_deleted_during_a_game_still_loses_it(tavern):
    tavern["Wiz"].type(f"@claim {tavern.app.claim_code}")
    tavern["Bo"].type("look")
    bo = tavern.world.player_named.get("bo").id
    tavern.chance.outcomes += [1, 1]
    tavern.run("""
        Ada> play pig
        Bo> join Ada
        Ada> start
        Ada> roll
        Bo> roll
        Wiz> @delete Bo
        Wiz> yes
        Ada: Your Pig rating is 534, up 34.
    """)
    assert tavern.disk.ratings.of("pig", [bo]) == []
