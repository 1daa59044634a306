import logging

from attrs import evolve

from tests.support.tables import set_up
from tests.tables.helpers import begin, gather


def beat(tavern, winner, loser, terms="50"):
    begin(tavern, winner, loser, terms=terms)
    tavern[loser].type("leave", "yes")


def test_stats_count_games_wins_and_credits_and_outlast_a_restart(tavern):
    beat(tavern, "Ada", "Bo")
    beat(tavern, "Ada", "Bo")
    beat(tavern, "Bo", "Ada", terms="30")
    tavern.run("""
        (restart)
        (Ada returns)
        Ada> stats
        Ada: Liar's dice: 2 wins in 3 games, up 70 credits.
        Ada> stats BO
        Ada: Bo's results.
        Ada: Liar's dice: 1 win in 3 games, down 70 credits.
        Ada> stats Zed
        Ada: No player has exactly that name. ...
    """)


def test_someone_who_left_early_has_lost_when_the_game_ends(tavern):
    begin(tavern, "Ada", "Bo", "Cy")
    tavern["Cy"].type("leave", "yes")
    tavern["Bo"].type("leave", "yes")
    assert tavern["Cy"].type("stats") == ["Liar's dice: 0 wins in 1 game, down 50 credits."]
    assert tavern["Ada"].type("stats") == ["Liar's dice: 1 win in 1 game, up 100 credits."]


def test_games_with_computers_are_counted_apart(tavern):
    gather(tavern, "Ada")
    tavern.chance.outcomes.extend([6] * 10)
    tavern.run("""
        Ada> add computer
        Ada> play
        Ada> bid 10 sixes
        (3 seconds pass)
        Ada> stats
        Ada: Liar's dice with computers: 1 win in 1 game, up 50 credits.
    """)


def test_solo_and_stopped_games_are_not_counted(tavern):
    begin(tavern, "Ada", "Bo")
    tavern["Ada"].type("unbolt")
    tavern["Bo"].type("unbolt")
    assert tavern["Ada"].state["phase"] == "stopped"
    set_up(tavern, "roulette", "Ada")
    tavern["Ada"].type("play", "leave", "yes")
    assert tavern["Ada"].state["phase"] == "over"
    assert tavern["Ada"].type("stats") == ["You have not yet finished a game against anyone."]


def test_a_friendly_game_in_which_nobody_moved_is_not_counted(tavern):
    beat(tavern, "Ada", "Bo", terms="0")
    assert not tavern.world.stats


def test_a_result_is_told_at_login_only_to_those_who_may_not_have_heard_it(tavern):
    begin(tavern, "Ada", "Bo", "Cy", "Di")
    tavern["Cy"].type("leave", "yes")
    tavern["Di"].type("leave", "yes")
    tavern["Bo"].type("leave", "yes")
    tavern["Cy"].type("look")
    tavern["Di"].client.input_ended()
    heard = {name: tavern.log_in(name).output.heard for name in ("Ada", "Bo", "Cy", "Di")}
    recaps = [line for lines in heard.values() for line in lines if "last game" in line]
    assert recaps == ["Your last game: You win 200 credits at liar's dice!"]


def test_the_log_has_a_line_for_the_start_and_one_for_the_end(tavern, caplog):
    caplog.set_level(logging.INFO, "moo.tables")
    beat(tavern, "Ada", "Bo")
    tavern["Ada"].type("rematch", "unbolt")
    facts = f"liars-dice on board {tavern['Ada'].state['board']}, wager 50, players Ada Bo."
    assert [r.message for r in caplog.records if r.name.startswith("moo.tables")] == [
        f"Game begun: {facts}",
        f"Game over: {facts} Ada wins 100 credits at liar's dice.",
    ]


def test_an_unbolt_is_recorded_only_when_it_took_a_wizard(tavern):
    tavern["Wiz"].type("look")
    tavern.world.players.put(evolve(tavern.world.player_named.get("wiz"), role="wizard"))
    gather(tavern, "Wiz")
    tavern["Wiz"].type("unbolt")
    assert not tavern.world.wizard_actions
    for reach_table in (gather, begin):
        reach_table(tavern, "Ada", "Bo")
        tavern["Wiz"].type("unbolt")
    assert [act.text for act in tavern.world.wizard_actions] == [
        "Wiz unbolted Ada's game of liar's dice."
    ] * 2
