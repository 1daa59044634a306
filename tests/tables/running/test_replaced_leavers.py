import pytest
from attrs import evolve

from tests.support.tables import set_up
from tests.support.tavern import PASSWORD
from tests.support.tokens import FOUR, GAMES, play_out
from tests.tables.helpers import credits


@pytest.fixture
def start(open_tavern):
    def start(key, *names, computers=0):
        tavern = open_tavern(games=GAMES)
        set_up(tavern, key, *(names or FOUR), terms="60")
        tavern["Ada"].type(*["add computer"] * computers, "play")
        return tavern

    return start


def leave(tavern, *names):
    for name in names:
        tavern[name].type("leave", "yes")


def test_a_computer_plays_on_for_a_leaver_who_is_free_to_sit_elsewhere(start):
    start("tokens").run("""
        Ada> leave
        Ada> yes
        Ada: You leave the game.
        Bo: Ada leaves the game. A computer plays on in their place.
        (3 seconds pass)
        Bo: Ada takes 1.
        Bo: It's your turn...
        Ada: (nothing)
        Ada> play pig
        Ada: You set up ...
        (Ada drops off)
        Bo> status
        Bo: A computer plays on for Ada, who left.
    """)


def test_a_leaver_who_watches_learns_nothing_of_their_old_seat(start):
    tavern = start("tokens")
    ada = tavern["Ada"]
    ada.type("leave")
    heard, sent = len(ada.output.heard), len(ada.output.sent)
    ada.type("yes", "watch", "status", "hand", "odds", "word", "hint", "time more", "take 5")
    assert ada.type("turn") == ["It's Ada's turn."]
    play_out(tavern)
    assert "Ada takes 1." in ada.output.heard
    assert "secret" not in repr((ada.output.heard[heard:], ada.output.sent[sent:]))
    assert (ada.state["you"], ada.state["phase"]) == (None, "over")


def test_someone_who_stays_disconnected_is_replaced_after_three_missed_turns(start):
    tavern = start("tokens")
    [table] = tavern.world.tables
    tavern.world.tables.put(table.with_occupant(0, evolve(table.chairs[0], missed_turns=2)))
    tavern["Ada"].drop_off()
    tavern.clock.advance(table.turn_seconds + 1)
    assert "in a row. A computer plays on in their place." in " ".join(tavern["Bo"].output.heard)
    play_out(tavern, Bo=5)
    assert credits(tavern, *FOUR) == [940, 1180, 940, 940]


def test_a_leavers_win_goes_to_the_best_who_stayed(start):
    tavern = start("tokens")
    tavern["Ada"].type("take 5", "leave", "yes")
    play_out(tavern, Bo=0, Di=0)
    assert credits(tavern, *FOUR) == [940, 940, 1180, 940]
    assert "Whoever has left comes last." in tavern["Bo"].output.heard
    assert tavern["Ada"].type("stats")[0].startswith("Tokens: 0 wins in 1 game, down 60")
    assert "Ada leaves the game. A computer plays on in their place." in tavern["Bo"].type("replay")


def test_a_leavers_part_of_a_win_goes_to_their_partner(start):
    tavern = start("doubles")
    leave(tavern, "Ada")
    play_out(tavern, Cy=5)
    assert credits(tavern, *FOUR) == [940, 940, 1180, 940]


def test_a_leavers_part_of_a_draw_goes_to_their_partner(start):
    tavern = start("doubles")
    leave(tavern, "Ada")
    play_out(tavern)
    assert credits(tavern, *FOUR) == [940, 1000, 1060, 1000]


def test_when_both_of_a_pair_have_left_the_other_pair_win_at_once(start):
    tavern = start("doubles")
    tavern["Ada"].type("take 5", "leave", "yes")
    tavern.run("""
        Cy> leave
        Cy> yes
        Bo: Cy leaves the game.
        Bo: You and Di win at doubles. Your share is 120 credits.
    """)


def test_the_last_who_stays_wins_at_once(start):
    tavern = start("tokens")
    leave(tavern, "Ada", "Bo", "Cy")
    assert "You win 240 credits at tokens!" in tavern["Di"].output.heard


@pytest.mark.parametrize("key", ["tokens", "doubles"])
def test_computers_never_play_on_alone(start, key):
    tavern = start(key, "Ada", "Bo", computers=2)
    leave(tavern, "Ada", "Bo")
    assert not tavern.world.tables_in_phase["playing"]
    assert credits(tavern, "Ada", "Bo") == [940, 940]


@pytest.mark.parametrize(
    ("key", "purses"), [("tokens", [940, 1020, 1020, 1020]), ("doubles", [940, 1000, 1060, 1000])]
)
def test_those_who_stayed_can_agree_to_stop(start, key, purses):
    tavern = start(key)
    leave(tavern, "Ada")
    for name in FOUR[1:]:
        tavern[name].type("unbolt")
    assert credits(tavern, *FOUR) == purses


def test_the_host_cannot_force_a_stop_to_save_a_partner_from_a_lost_hand(start):
    tavern = start("doubles")
    tavern["Ada"].type("unbolt", "yes")
    assert tavern["Bo"].state["phase"] == "playing"
    assert credits(tavern, *FOUR) == [940] * 4


def test_a_replaced_seat_outlasts_adjourning_and_a_restart(start):
    tavern = start("doubles")
    leave(tavern, "Ada")
    for name in FOUR[1:]:
        tavern[name].type("adjourn")
    tavern.restart()
    for name in FOUR[1:]:
        tavern.log_in(name).type("resume")
    assert "The game of doubles resumes, with Bo, Cy and you." in tavern["Di"].output.heard
    tavern.restart()
    for name in FOUR[1:]:
        tavern.log_in(name)
    play_out(tavern, Cy=5)
    assert credits(tavern, *FOUR) == [940, 940, 1180, 940]


def test_someone_who_does_not_answer_a_call_is_replaced(start):
    tavern = start("doubles")
    for name in FOUR:
        tavern[name].type("adjourn")
    tavern.run("""
        Bo> resume
        Cy> resume
        Di> resume
        (8 days pass)
        Bo: Your adjourned game of doubles has lost Ada. A computer plays on in their place...
    """)


def test_a_deleted_player_is_replaced(start):
    tavern = start("doubles")
    tavern["Ada"].type("@delete me", "yes", PASSWORD)
    assert not tavern.world.player_named.get("ada")
    play_out(tavern, Cy=5)
    assert credits(tavern, *FOUR[1:]) == [940, 1180, 940]


def test_the_house_counts_all_that_a_leavers_partner_wins_from_it(start):
    tavern = start("doubles", "Ada", "Bo")
    tavern["Ada"].type("add 2 computers", "partner Bo", "play")
    leave(tavern, "Bo")
    play_out(tavern, Ada=5)
    assert tavern.world.player_named.get("ada").house_winnings == 120


def test_a_tournament_fills_the_seats_and_goes_on_without_a_leaver(open_tavern):
    tavern = open_tavern(games=GAMES)
    tavern["Bo"]
    tavern["Ada"].type("tournament new tokens 10")
    tavern["Bo"].type("tournament join Ada 10")
    tavern["Ada"].type("tournament start", "ready")
    tavern["Bo"].type("ready")
    tavern.clock.advance(1)
    assert len(tavern["Ada"].state["seats"]) == 4
    leave(tavern, "Bo")
    play_out(tavern, Ada=5)
    tavern.clock.advance(1)
    assert credits(tavern, "Ada", "Bo") == [1010, 990]
