import sqlite3
from contextlib import closing

import pytest

from moo.games import discover
from moo.model.history import FinishedGame, GameFinished, LinesHeard
from moo.model.world import Changes
from moo.store.history import MOST_LINES_CLEARED
from tests.support.playing import play_pig


def stored_lines(tavern):
    with closing(sqlite3.connect(tavern.folder / "world.db")) as db:
        return [line for (line,) in db.execute("SELECT line FROM replay_lines")]


def whole_replay(visitor, number=""):
    heard = visitor.type(f"replay {number}")[1:]
    while heard[-1].endswith("Type more."):
        heard[-1:] = visitor.type("more")
    assert heard.pop() == "That is the end of the replay."
    return heard


def test_history_lists_games_newest_first_and_a_page_at_a_time(tavern):
    for _ in range(5):
        play_pig(tavern, "Ada", "Bo")
    tavern.clock.advance(3 * 3600)
    play_pig(tavern, "Bo", "Ada")
    tavern.run("""
        (restart)
        (Cy returns)
        Cy> history
        Cy: You have finished no game.
        Cy> HISTORY  bo
        Cy: Game 6, just now: Bo beat Ada at Pig.
        Cy: Game 5, 3 hours ago: Ada beat Bo at Pig.
        Cy: Game 2, ...
        Cy: Type replay 6 to hear that game again. Type more for older games.
        Cy> say hm
        Cy> more
        Cy: Game 1, 3 hours ago: Ada beat Bo at Pig.
        Cy: That is the oldest.
        Cy> more
        Cy: There is no more to hear. Type history or replay to start again.
    """)


@pytest.mark.parametrize("game", discover())
def test_a_replay_is_exactly_what_a_watcher_heard(open_tavern, game):
    tavern = open_tavern(tables={"computer_pause_seconds": 1})
    ada, bo, cy = tavern["Ada"], tavern["Bo"], tavern["Cy"]
    ada.type(f"play {game}")
    bo.type("join Ada")
    ada.type(*["add computer"] * (discover()[game].fewest_seats - 2))
    cy.type("watch Ada")
    before = len(cy.output.heard)
    ada.type("play", "autoplay on")
    bo.type("autoplay on")
    tavern.clock.advance(25)
    for player in (bo, ada):
        if tavern.world.table_of.get(player.client.player):
            player.type("leave", "yes")
    begins, *heard = cy.output.heard[before:]
    assert "begins" in begins
    assert len(heard) > 5
    assert whole_replay(ada) == heard


def test_a_replay_can_be_opened_at_any_page(tavern):
    play_pig(tavern, "Ada", "Bo", turns=8)
    tavern.run("""
        Bo> replay
        Bo: Game 1, just now: Ada beat Bo at Pig.
        Bo: Page 1 of 3. Type more.
        Bo> replay game #1 page 3
        Bo: Ada wins at Pig.
        Bo: That is the end of the replay.
        Bo> replay 1 page 4
        Bo: That is past the end. Try replay 1 page 3.
        Bo> replay 2
        Bo: No game has that number. Type history to list yours.
        Bo> replay Ada
        Bo: Give a number that history has told you. Type replay, ...
        Cy> replay
        Cy: You have finished no game. Type history and a name to find someone else's.
    """)
    assert "No game has that number" in tavern["Bo"].type("replay " + "9" * 12)[0]


def test_a_private_game_is_for_its_players_alone(tavern):
    play_pig(tavern, "Ada", "Bo", "private")
    tavern.run("""
        Cy> history Ada
        Cy: Ada has finished no public game.
        Cy> replay 1
        Cy: That game was private, so only its players can replay it.
        Bo> history
        Bo: Private game 1, just now: Ada beat Bo at Pig.
        Bo> replay 1
        Bo: Ada wins at Pig.
    """)


def test_a_renaming_and_a_deletion_show_in_old_games(tavern):
    play_pig(tavern, "Ada", "Bo", turns=1)
    wizard = tavern["Wiz"]
    wizard.type(f"@claim {tavern.app.claim_code}", "@rename Ada to Eve", "@delete Bo", "yes")
    tavern.log_in("Bo")
    assert wizard.type("history Eve")[0] == "Game 1, just now: Eve beat Someone at Pig."
    replay = " ".join(whole_replay(wizard, 1))
    assert "Eve wins at Pig." in replay
    assert "Someone rolls" in replay
    assert not {"Ada", "Bo"} & set(f"{replay} {' '.join(stored_lines(tavern))}".split())
    assert tavern["Bo"].type("history") == ["You have finished no game."]


def test_a_replay_goes_after_its_days_and_its_result_stays(open_tavern):
    tavern = open_tavern(tables={"replay_days": 2})
    play_pig(tavern, "Ada", "Bo")
    one_game = len(stored_lines(tavern))
    tavern.run("""
        (47 hours pass)
        Ada> replay
        Ada: Ada wins at Pig.
        (2 hours pass)
        Ada> replay
        Ada: Game 1, 2 days 1 hour ago: Ada beat Bo at Pig. Its moves are no longer kept.
    """)
    play_pig(tavern, "Ada", "Bo")
    assert len(stored_lines(tavern)) == one_game


def test_an_adjourned_game_has_one_replay_from_first_move_to_last(tavern):
    tavern.chance.outcomes += [5]
    tavern.run("""
        Ada> play pig
        Bo> join Ada
        Ada> play
        Ada> roll
        Ada> adjourn
        Bo> adjourn
        (restart)
        (Ada returns)
        (Bo returns)
        Ada> resume
        Bo> resume
        Ada> hold
        Ada> unbolt
        Bo> unbolt
        Ada> history
        Ada: Game 1, just now: Ada and Bo played Pig with no winner.
        Ada> replay
        Ada: Ada rolls...5...
        Ada: Ada banks 5.
        Ada: The game of Pig stops by agreement.
    """)


def test_a_move_that_could_not_be_saved_is_not_in_the_replay(tavern):
    tavern.run("""
        Ada> play pig
        Bo> join Ada
        Ada> play
    """)
    before = stored_lines(tavern)
    tavern.disk.full = True
    assert "can't save" in tavern["Ada"].type("roll")[0]
    tavern.disk.full = False
    tavern.clock.advance(5)
    tavern["Ada"].type("drop board")
    assert stored_lines(tavern) == before


def test_a_table_that_never_began_leaves_no_result(tavern):
    tavern.run("""
        Ada> play pig
        Ada> leave
        Ada> history
        Ada: You have finished no game.
    """)


@pytest.mark.parametrize("line", ["more time", "More time!", "more time please"])
def test_more_time_still_asks_for_more_time(tavern, line):
    tavern.run(f"""
        Ada> play pig
        Bo> join Ada
        Ada> play
        Ada> {line}
        Ada: You now have ...
    """)


def test_last_has_the_moves_of_a_running_game_after_a_crash(tavern):
    tavern.chance.outcomes += [5, 1]
    tavern.run("""
        Ada> play pig
        Bo> join Ada
        Ada> play
        Ada> roll
        Ada> roll
        (restart)
        (Bo returns)
        Bo> last
        Bo: Ada rolls...5...
        Bo: Ada ...1...
    """)


def test_a_line_that_is_not_unicode_fails_no_commit(tavern):
    tavern.disk.commit(Changes({}, [], [LinesHeard((1, 1), ["Ada rolls \ud83c."])]))
    assert stored_lines(tavern) == ["Ada rolls ."]


def test_a_very_long_replay_is_cleared_a_part_at_a_time(open_tavern):
    tavern = open_tavern(tables={"replay_days": 0})
    long = FinishedGame((1, 1), "pig", 0, "won", ())
    lines = LinesHeard(long.identity, ["A move."] * (MOST_LINES_CLEARED + 7))
    tavern.disk.commit(Changes({}, [], [lines, GameFinished(long, 1)]))
    assert len(stored_lines(tavern)) == 7
    play_pig(tavern, "Ada", "Bo")
    assert stored_lines(tavern) == []


def test_a_wizard_who_stops_a_game_is_not_named_in_its_replay(tavern):
    tavern["Ada"].type("play pig vs computer")
    tavern["Wiz"].type(f"@claim {tavern.app.claim_code}", "unbolt Ada")
    assert whole_replay(tavern["Ada"])[-1].endswith("stops because a wizard unbolted the board.")


def test_a_page_is_no_question_and_next_turns_it(tavern):
    tavern["Ada"].type(*["play pig vs computer", "leave", "yes"] * 6)
    tavern.run("""
        Ada> history
        Ada> xyzzy
        Ada: I don't understand that. Type help if you are stuck.
        Ada> next
        Ada: Game 1, ...
    """)
