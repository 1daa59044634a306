import pytest

from tests.support.tournaments import ready, seated, started, state
from tests.tables.helpers import credits

FIVE = ("Ada", "Bo", "Cy", "Di", "Ed")


def test_a_knockout_of_five_with_a_bye_and_a_no_show(tavern):
    started(tavern, *FIVE)
    assert (
        tavern["Ada"].output.heard[-1] == "Round 1: you have a bye. Type tournament to follow it."
    )
    tavern.run("""
        (Ed drops off)
        Bo> ready
        Bo: You are ready. Waiting up to 1 minute for Cy, Di and Ed.
        (61 seconds pass)
        Bo: Snap begins, with you and Cy.
        Di: Round 1 has begun. Waiting up to 2 minutes for Ed.
        Ada: (nothing)
        Ada> tournament
        Ada: Ada hosts a knockout of snap for 50 credits. The pot is 250 credits.
        Ada: Still in: you, Bo, Cy, Di and Ed.
        Ada: Round 1 has 2 games to finish. Type watch Bo to follow one.
        Bo> win
        Bo: You go through. Waiting for 1 more game.
        Cy: You are out of the snap knockout.
        Ada: (nothing)
        (121 seconds pass)
        Di: Ed forfeits.
        Di: Round 2: you play Ada. Type ready, or it begins in 1 minute.
        Bo: Round 2: you have a bye. ...
        Cy: (nothing)
        Ada> ready
        Di> ready
        Di> win
        Bo: The final: you play Di...
        Bo> ready
        Di> ready
        Di> win
        Di: You win the snap knockout, and 250 credits!
        Cy: Di wins the snap knockout, and 250 credits.
        (Ed returns)
        Ed: While you were away: You forfeit your game in the snap knockout, and are out.
        Ed: Di wins the snap knockout, and 250 credits.
    """)
    assert credits(tavern, *FIVE) == [950, 950, 950, 1200, 950]
    last = state(tavern, "Ed")
    assert (last["phase"], last["round"], last["pot"], last["winners"]) == ("over", 3, 0, ["Di"])
    assert [(line["name"], line["place"]) for line in last["standings"]] == [
        *(("Di", 1), ("Bo", 2), ("Ada", 3), ("Cy", 4), ("Ed", 5))
    ]


def test_a_series_scores_by_place_and_a_tie_shares_the_pot(tavern):
    seated(tavern, "Ada", "Bo", "Cy", terms="snap 5 series 2")
    tavern.run("""
        Ada> win
        Ada: You score 4 points, making 4.
        Bo: You score 1 point, making 1.
        Bo: Points: Ada 4, you 1, Cy 1.
        Bo: Round 2 of 2: you play Cy and Ada...
        (61 seconds pass)
        Bo: It's your turn...
        Bo> win
        Bo: You and Ada share the snap series, and 15 credits. Your share is 7 credits.
        Cy: Ada and Bo share the snap series, and 15 credits.
    """)
    assert credits(tavern, "Ada", "Bo", "Cy") == [1003, 1002, 995]


def test_whoever_misses_two_games_of_a_series_is_no_longer_waited_for(tavern):
    started(tavern, "Ada", "Bo", terms="snap 50 series 9")
    tavern.run("""
        (Bo drops off)
        (7 minutes pass)
        Ada: You score 2 points, making 4.
        Ada: You win the snap series, and 100 credits!
    """)


def test_a_drawn_game_is_played_again_but_not_for_ever(tavern):
    seated(tavern, "Ada", "Bo")
    tavern.run("""
        Ada> tie
        Bo: It is played again.
        Bo: It's your turn...
        Ada> tie
        Ada> tie
        Bo: You and Ada share the snap knockout, and 100 credits. Your share is 50 credits.
    """)


def test_a_winning_pair_both_go_through_and_share_the_final(tavern):
    names = (*FIVE, "Flo", "Gus")
    seated(tavern, *names, terms="pairs 10")
    assert tavern["Ed"].state["seats"] == ["Ed", "Flo", "Gus", "Cog"]
    tavern.run("Ada> win\nFlo> win")
    ready(tavern, "Ada", "Cy", "Flo")
    assert tavern["Ada"].state["seats"] == ["Cy", "Flo", "Ada", "Cog"]
    tavern.run("Ada> win")
    assert state(tavern, "Bo")["winners"] == ["Ada", "Cy"]
    assert credits(tavern, "Ada", "Cy", "Flo") == [1025, 1025, 990]


def test_whoever_leaves_a_game_that_goes_on_is_out_at_once(tavern):
    seated(tavern, "Ada", "Bo", "Cy", terms="snap 50 tables of 3")
    tavern["Cy"].type("leave", "yes")
    heard = " ".join(tavern["Cy"].type("tournament"))
    assert "You are out." in heard and "Still in: Ada and Bo." in heard


def test_a_computer_that_wins_neither_goes_through_nor_is_paid(tavern):
    seated(tavern, "Ada", "Bo", terms="snap 50 tables of 3")
    tavern.games["snap"].default = "win"
    tavern.run("""
        Ada> pass
        Bo> pass
        (3 seconds pass)
        Ada: Cog wins at snap.
        Ada: It is played again.
        Bo> leave
        Bo: Leave the game? You will be knocked out. Type yes or no.
        Bo> yes
        Ada> pass
        (3 seconds pass)
        Ada: Cog wins at snap.
        Ada: You win the snap knockout, and 100 credits!
    """)


def test_in_a_game_for_one_those_who_beat_it_go_through(tavern):
    seated(tavern, "Ada", "Bo", "Cy", terms="solo 50")
    tavern.run("""
        Ada> win
        Bo> win
        Cy> lose
        Ada: Round 2: you play alone...
        (61 seconds pass)
        Ada> lose
        Bo> win
        Bo: You win the solo knockout, and 150 credits!
    """)


@pytest.mark.parametrize("game", ["liars-dice", "blackjack rounds=2", "roulette spins=2", "mia"])
def test_real_games_play_out_on_autoplay(tavern, game):
    seated(tavern, "Ada", "Bo", "Cy", terms=f"{game} 50 tables of 3 pause=0")
    for _ in range(3):
        for name in ("Ada", "Bo", "Cy"):
            tavern[name].type("autoplay on")
        tavern.clock.advance(30)
    assert state(tavern, "Ada")["phase"] == "over"
    assert sum(credits(tavern, "Ada", "Bo", "Cy")) == 3000


def test_players_are_brought_to_their_table_and_anyone_can_watch(tavern):
    started(tavern, "Ada", "Bo")
    tavern.run("""
        Cy> snug
        Bo> snug
        Bo> ready
        Ada> ready
        Bo: You go to The ...
        Cy> watch Bo
        Cy: Snap in a tournament.
        Cy> pot
        Cy: The tournament's winner takes 100 credits.
        Ada> win
        Cy: Ada wins at snap.
    """)


def test_its_games_cannot_be_put_off_stopped_or_hinted(tavern):
    seated(tavern, "Ada", "Bo", "Cy", "Di")
    assert tavern["Ada"].state["tournament"] == state(tavern, "Ada")["id"]
    tavern.run("""
        Ada> adjourn
        Ada: A tournament's game can't be adjourned...
        Ada> unbolt
        Ada: A tournament's game can't be unbolted. Type leave to give it up.
        Ada> hint
        Ada: There are no hints when other people's credits are at stake...
        Ada> win
        Ada> rematch
        Ada: You are still in a tournament...
        Ada> leave
        Ada: You have no seat just now. To leave the tournament, type tournament leave.
        Bo> rematch
        Bo: You set up snap as a friendly game...
    """)


def test_one_who_sits_at_another_game_is_waited_for_and_ready_keeps_its_meaning_there(tavern):
    started(tavern, "Ada", "Bo")
    tavern.run("""
        Cy> play pig
        Bo> join Cy
        Bo> ready
        Cy: Bo is ready. Type play to begin.
        Cy> ready
        Bo: Pig begins...
        (61 seconds pass)
        Bo: The final has begun. Finish or leave this game within 2 minutes, or you forfeit.
        Bo> leave
        Bo> yes
        (1 second passes)
        Bo: Snap begins, with Ada and you...
    """)


def test_one_who_stays_at_another_game_forfeits(tavern):
    started(tavern, "Ada", "Bo")
    tavern.run("""
        Bo> play pig
        (181 seconds pass)
        Bo: You forfeit your game in the snap knockout, and are out.
        Ada: You win the snap knockout, and 100 credits!
    """)


def test_leaving_after_the_start_costs_the_fee_and_holds_nobody_up(tavern):
    started(tavern, "Ada", "Bo", "Cy", "Di")
    ready(tavern, "Cy", "Di")
    tavern.run("""
        Ada> tournament leave
        Ada: Leave the tournament? Your fee of 50 credits stays in the pot. Type yes or no.
        Ada> yes
        Bo: Ada leaves the tournament.
        Bo: You go through. Waiting for 1 more game.
        Cy: It's your turn...
        Ada> tournament new pig
        Ada: You open...
        Di> tournament leave
        Di> yes
        Cy: The final: you play Bo...
    """)
    assert (state(tavern, "Ada")["game"], tavern.credits("Ada")) == ("pig", 950)


def test_a_table_that_everyone_drops_off_is_forfeited_and_never_adjourned(tavern):
    seated(tavern, "Ada", "Bo", "Cy", "Di")
    tavern.run("""
        Ada> win
        (Cy drops off)
        (Di drops off)
        (170 seconds pass)
        Ada: (nothing)
        (15 seconds pass)
        Ada: You win the snap knockout, and 200 credits!
    """)


def test_with_nobody_there_it_waits_an_hour_and_those_still_in_share_the_pot(tavern):
    seated(tavern, *FIVE)
    tavern.run("Bo> win\n(restart)\n(59 minutes pass)")
    assert credits(tavern, *FIVE) == [950] * 5
    tavern.run("(2 minutes pass)")
    assert credits(tavern, *FIVE) == [1013, 1013, 950, 1012, 1012]
    assert not list(tavern.world.adjourned) and not list(tavern.world.tables)


def test_a_round_that_runs_for_an_hour_goes_to_whoever_is_ahead(tavern):
    seated(tavern, "Ada", "Bo")
    for _ in range(62):
        tavern.run("Bo> lead\nAda> pass\n(1 minute passes)")
    assert "The round ends in 5 minutes. Whoever is ahead then wins." in tavern["Ada"].output.heard
    assert state(tavern, "Ada")["winners"] == ["Bo"]


def test_after_a_crash_everyone_has_time_to_come_back(tavern):
    started(tavern, *FIVE)
    tavern.run("""
        (Ed drops off)
        (170 seconds pass)
        (restart)
        (30 minutes pass)
        (Di returns)
        Di: You are in Ada's snap knockout. Round 1: you play Ed...
        (170 seconds pass)
        (Ed returns)
        (Cy returns)
        Cy: You still have a seat...
        (1 second passes)
        Ed: Snap begins, with Di and you...
        Cy> win
        Cy: You go through. Waiting for 1 more game.
    """)
    assert state(tavern, "Ed")["phase"] == "playing"


def test_it_goes_on_through_a_restart_in_place(tavern):
    started(tavern, "Ada", "Bo")
    tavern["Ada"].type(f"@claim {tavern.app.claim_code}", "@restart")
    tavern.run("(5 seconds pass)\nAda> ready\nBo> ready\nBo> win\nBo: You win the snap knockout...")


def test_a_restart_in_place_keeps_who_is_ready_and_how_long_is_left(tavern):
    started(tavern, "Ada", "Bo")
    tavern.run("Bo> ready\n(20 seconds pass)")
    tavern["Ada"].type(f"@claim {tavern.app.claim_code}", "@restart")
    tavern.run("""
        (5 seconds pass)
        Bo> tournament
        Bo: The final: you play Ada. Waiting up to 35 seconds for Ada.
        Ada> ready
        Bo: Snap begins, ...
    """)


def test_those_who_wait_hear_who_plays_and_who_is_missing(tavern):
    started(tavern, *FIVE)
    tavern.run("""
        (Ed drops off)
        (62 seconds pass)
        Ada> bracket
        Ada: Playing: Bo and Cy.
        Ada: Yet to begin: Di and Ed, waiting for Ed.
        Ada> watch Di
        Ada: Di has no game here, but is in a tournament. Type tournament Di.
    """)


def test_ready_from_another_game_tells_how_long_there_is_to_leave_it(tavern):
    started(tavern, "Ada", "Bo")
    tavern.run("""
        Bo> play pig vs computer
        Bo> ready
        Bo: The final: you play Ada. Finish or leave this game within ...
    """)


def test_the_latest_winners_are_listed_with_ones_own_tournaments_first(tavern):
    for host, guest in (("Ada", "Bo"), ("Cy", "Di")):
        seated(tavern, host, guest)
        tavern.run(f"{guest}> win\n(1 hour passes)")
    assert tavern["Bo"].type("tournaments")[:2] == [
        "You won a snap knockout with 2 players, 2 hours ago.",
        "Di won a snap knockout with 2 players, 1 hour ago.",
    ]


def test_when_its_host_is_deleted_all_are_told_who_hosts(tavern):
    started(tavern, "Ada", "Bo", "Cy", terms="snap series 2")
    tavern.run(f"""
        Wiz> @claim {tavern.app.claim_code}
        Wiz> @delete Ada
        Wiz> yes
        Bo: You host the tournament now.
        Cy: Bo hosts the tournament now.
    """)


def test_if_its_game_is_removed_it_is_refunded(tavern, caplog):
    seated(tavern, "Ada", "Bo", "Cy")
    del tavern.games["snap"]
    tavern.run("""
        (restart)
        (Ada returns)
        Ada: While you were away: Ada's snap knockout is cancelled because its game's rules...
        Ada> tournament
        Ada: It was cancelled.
    """)
    assert credits(tavern, "Ada", "Bo", "Cy") == [1000] * 3
    caplog.clear()


def test_a_game_that_keeps_failing_is_played_again_and_then_all_are_refunded(tavern, caplog):
    seated(tavern, "Ada", "Bo")
    tavern.games["snap"].default = "nonsense"
    tavern.run("""
        (121 seconds pass)
        Bo: It is played again.
        (5 minutes pass)
        Bo: Ada's snap knockout is cancelled because of a fault in the server. You get 50...
    """)
    assert len(tavern.world.quarantined) == 3
    caplog.clear()


def test_a_game_that_cannot_start_cancels_it(tavern, caplog):
    tavern.games["snap"].start = None
    seated(tavern, "Ada", "Bo")
    assert (state(tavern, "Bo")["phase"], tavern.credits("Bo")) == ("cancelled", 1000)
    assert "cannot go on" in caplog.text
    caplog.clear()


def test_its_room_may_be_removed(tavern):
    tavern["Ada"].type(f"@claim {tavern.app.claim_code}", "@dig Attic", "@go Attic")
    tavern["Bo"].type("look")
    tavern.run("""
        Ada> tournament new snap
        Bo> tournament join Ada
        Ada> tournament start
        Ada> @recycle here
        Ada> yes
        Ada: You recycle...
        (61 seconds pass)
        Bo: Snap begins...
    """)


def test_a_big_one_floods_neither_its_players_nor_the_room(tavern):
    names = [f"Pilot{number}" for number in range(70)]
    host, last, bystander = tavern[names[0]], tavern[names[-1]], tavern["Zed"]
    started(tavern, *names)
    assert sum("enters the tournament" in line for line in host.output.heard) == 15
    assert len(host.messages("Tournament.State")) < 20
    heard = len(bystander.output.heard)
    ready(tavern, *names)
    assert len(tavern.world.tables) == 8
    tavern.clock.advance(0.1)
    assert len(tavern.world.tables) == 35
    tavern.run("Pilot0> win\nPilot68> win")
    assert state(tavern, "Pilot69")["standings"][-1]["name"] == "Pilot69"
    assert len(state(tavern, "Pilot69")["standings"]) == 65
    sent = len(last.messages("Tournament.State"))
    tavern.run("Pilot2> win\nPilot4> win\n(1 second passes)")
    assert len(last.messages("Tournament.State")) == sent + 1
    assert len(bystander.output.heard) == heard


def test_a_question_left_open_does_not_swallow_the_first_move(tavern):
    started(tavern, "Ada", "Bo", terms="liars-dice")
    tavern.run("""
        Ada> drop board
        Ada> setup
        Ada: What wager...
        (62 seconds pass)
        Ada> 2 3
        Bo: It's your turn. Ada bid 2 threes...
    """)


def test_a_host_who_has_finished_a_round_of_a_series_first_cannot_cancel(tavern):
    seated(tavern, "Ada", "Bo", "Cy", "Di", terms="snap 50 series 1 tables of 2")
    table = tavern.world.table_of.get(tavern["Ada"].client.player)
    tavern[table.names[0]].type("tie")
    assert "only a wizard" in tavern["Ada"].type("tournament cancel")[0]


def test_sitting_out_the_hour_does_not_beat_a_game_for_one(tavern):
    seated(tavern, "Ada", "Bo", terms="solo 50 series 1 timer=600")
    tavern["Bo"].type("lose")
    for _ in range(13):
        tavern["Ada"].type("pass")
        tavern.clock.advance(300)
    assert tavern.credits("Ada") == tavern.credits("Bo") == 1000
