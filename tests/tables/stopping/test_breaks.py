import pytest
from attrs import evolve

from moo.store.audit import audit
from tests.tables.helpers import adjourned, begin, credits, open_auction


def test_a_game_keeps_its_dice_and_its_pot_through_a_restart(tavern):
    begin(tavern, "Ada", "Bo")
    tavern["Ada"].type("bid 1 six")
    before = tavern["Bo"].state
    tavern.run("""
        Cy> watch
        Ada> save
        Bo: Ada offers to adjourn, and finish another time. Type adjourn to agree, or play on.
        Bo> status
        Bo: Ada has offered to adjourn. Type adjourn to agree.
        Bo> postpone
        Ada: The game of liar's dice is adjourned. Type resume to go on with it, within 30 days.
        Cy: The game of liar's dice is adjourned.
    """)
    last = tavern["Cy"].state
    assert (last["phase"], last["adjourned"], last["winners"]) == ("stopped", True, [])
    assert audit(tavern.folder).summary.endswith("100 of them in pots.")
    tavern.run("""
        Ada> snug
        (restart)
        (1 day passes)
        (Ada returns)
        Ada> adjourned
        Ada: 1. Liar's dice for 50 credits, with Bo, adjourned 1 day ago. It is kept for 29 days.
        Ada> resume
        Ada: You wait here to resume liar's dice with Bo. Bo is not connected, and will be told ...
        (Bo returns)
        Bo: You are called back to ... with Ada. Type resume, within 7 days, or you lose it.
        Bo> resume
        Bo: You go to The Snug.
        Bo: It's your turn. Ada bid 1 six. You have 1 2 3 4 5...
    """)
    after = tavern["Bo"].state
    assert after["step"] > last["step"] > before["step"]
    assert after == before | {"board": after["board"], "step": after["step"]}
    tavern["Bo"].type("liar")
    assert credits(tavern, "Ada", "Bo") == [950, 1050]


def test_an_offer_lapses_when_a_person_moves_but_not_a_computer(tavern):
    tavern.run("""
        Ada> play pig
        Ada> add computer
        Bo> join
        Ada> play
        Bo> adjourn
    """)
    tavern.chance.outcomes.extend([1, 1])
    tavern.run("""
        Ada> roll
        Ada> adjourn
        Ada: You offer to adjourn. Bo must also agree.
        (3 seconds pass)
        Bo> accept
        Bo: The game of Pig is adjourned. ...
    """)


def test_walking_away_from_a_computer_does_not_bring_the_wager_back(tavern):
    tavern.run("""
        Ada> play cheat 50 vs computer
        Ada> quit
        (2 hours pass)
        (Ada returns)
        Ada> resume
        Ada: It's your turn. ...
        Ada> adjourn
        (30 days pass)
        Ada: You lose your seat at liar's dice after 30 days with no resume.
        Ada> stats
        Ada: Liar's dice with computers: 0 wins in 1 game, down 50 credits.
    """)
    assert tavern.credits("Ada") == 950


def test_after_thirty_days_people_divide_the_pot(tavern):
    adjourned(tavern, "Ada", "Bo")
    tavern.run("""
        (29 days pass)
        (restart)
        (1 day passes)
        (Bo returns)
        Bo: While you were away: Your adjourned game of liar's dice ... Your share is 50 credits.
    """)
    assert credits(tavern, "Ada", "Bo") == [1000, 1000]


def test_whoever_does_not_answer_in_seven_days_has_left(tavern):
    adjourned(tavern, "Ada", "Bo", "Cy")
    tavern.run("""
        Cy> resume
        (6 days pass)
        Cy> resume
        (1 day passes)
        Ada: You lose your seat at liar's dice, after 7 days without answering resume.
        Cy: Your adjourned game is over. You win 150 credits at liar's dice!
    """)


def test_those_who_answered_play_on_without_the_one_who_did_not(tavern):
    adjourned(tavern, "Ada", "Bo", "Cy")
    tavern.run("""
        Bo> resume
        Cy> resume
        (7 days pass)
        Bo: Your adjourned game of liar's dice has lost Ada. Type resume to go on.
        Ada> resume
        Ada: You have no adjourned games. ...
        Bo> resume
        Cy> resume
        Cy: The game of liar's dice resumes, with Bo and you.
    """)
    assert tavern["Cy"].state["pot"] == 150


@pytest.mark.parametrize("going", ["leave", "snug", "quit", "play pig"])
def test_a_game_does_not_start_on_someone_who_has_stopped_waiting(tavern, going):
    adjourned(tavern, "Ada", "Bo")
    tavern["Ada"].type("resume", going)
    assert tavern["Bo"].type("resume")[0].startswith("You wait here")
    assert not tavern.world.tables_in_phase["playing"]


def test_a_player_who_is_seated_elsewhere_is_waited_for(tavern):
    adjourned(tavern, "Ada", "Bo")
    tavern.run("""
        Bo> play pig vs computer
        Ada> resume
        Ada: ... Bo is seated at another game, and has been told.
        Bo: You are called back ... Type resume after this game, within 7 days, or you lose it.
        Bo> resume
        Bo: You have a seat at another game. ...
        Bo> adjourn
        Bo> resume
        Ada: The game of liar's dice resumes, with you and Bo.
    """)


def test_an_eleventh_is_refused_but_an_unattended_one_ends_the_oldest(tavern):
    adjourned(tavern, "Ada", "Bo", terms="7")
    for _ in range(9):
        adjourned(tavern, "Ada", "Bo", terms="1")
    begin(tavern, "Ada", "Cy", terms="2")
    tavern.run("""
        Cy> adjourn
        Cy: Ada has 10 adjourned games, which is the most. ...
        Bo> resume
        Bo: [1] Liar's dice for 7 credits, with Ada, adjourned just now. ...
        (Ada drops off)
        (Cy drops off)
        (61 minutes pass)
        Bo: Your adjourned game ... stops to make room for a newer one. Your share is 7 credits.
    """)
    assert credits(tavern, "Ada", "Bo", "Cy") == [989, 991, 998]


def test_an_adjourned_game_whose_plug_in_is_removed_is_refunded(open_tavern):
    tavern = open_auction(open_tavern)
    adjourned(tavern, "Ada", "Bo")
    del tavern.games["auction"]
    tavern.restart()
    note = "of auction is off because its rules have been removed. You get 50 credits back."
    assert f"While you were away: Your adjourned game {note}" in tavern.log_in("Bo").output.heard
    assert credits(tavern, "Ada", "Bo") == [1000, 1000]


def test_an_adjourned_game_is_upgraded_when_it_is_resumed(open_tavern):
    tavern = open_auction(open_tavern)
    adjourned(tavern, "Ada", "Bo")

    class Later(type(tavern.games["auction"])):
        version = 2

        def upgrade(self, version, saved):
            return saved | {"private": [7, 8]}

    tavern.games["auction"] = Later()
    tavern.restart()
    tavern.log_in("Ada").type("resume")
    assert tavern.log_in("Bo").type("resume")[-1].startswith("It's your turn. You have bet 8.")


def test_autoplay_plays_the_seat_until_it_is_turned_off(tavern):
    begin(tavern, "Ada", "Bo", "Cy", terms="0 timer=off")
    tavern.run("""
        Ada> autoplay on
        Bo: A computer is playing for Ada.
        (3 seconds pass)
        Ada: You bid ...
        Bo> autoplay on
        Bo> autoplay off
        Cy: Bo takes over from the computer.
        Bo: It's your turn. ...
        (1 minute passes)
        Cy: (nothing)
        Cy> status
        Cy: A computer is playing for Ada.
    """)


def test_autoplay_finishes_a_game_but_does_not_count_as_attending(tavern):
    ada = tavern["Ada"]
    ada.type("play pig vs computer", "autoplay on")
    step = ada.state["step"]
    ada.drop_off()
    tavern.clock.advance(600)
    ada = tavern.log_in("Ada")
    assert ada.state["step"] == step
    tavern.clock.advance(1000)
    assert ada.state["phase"] == "over"
    assert not [line for line in ada.output.heard[10:] if line.startswith("It's your turn")]


def test_quiet_keeps_the_rooms_news_but_not_talk_from_a_running_game(tavern):
    begin(tavern, "Ada", "Bo")
    tavern["Bo"].type("quiet off")
    before = len(tavern["Ada"].output.heard)
    tavern["Cy"].type(
        "drop board", "setup 0", "add computer", "play", "leave", "yes", "say hi", "up"
    )
    assert (
        "Cy sets up liar's dice as a friendly game. Type join Cy to play."
        in tavern["Bo"].output.heard
    )
    tavern["Bo"].type("quit")
    assert tavern["Ada"].output.heard[before:] == ['Cy says, "hi"', "Bo has disconnected."]


def test_a_new_command_gives_way_to_an_exit_that_was_there_first(tavern):
    world = tavern.world
    (snug,) = [exit_ for exit_ in world.exits_from[world.tavern.id] if exit_.name == "snug"]
    world.exits.put(evolve(snug, name="games"))
    assert tavern["Ada"].type("games")[0] == "The Snug."
    assert tavern["Ada"].type("games")[0].startswith("Blackjack")


def test_a_wager_in_an_adjourned_game_counts_against_the_top_up(tavern):
    adjourned(tavern, "Ada", "Bo", terms="1000")
    assert "top-up" not in " ".join(tavern["Ada"].type("credits"))
    assert tavern.credits("Ada") == 0
