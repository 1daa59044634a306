import shutil

import pytest

from moo.content.files import built_in


def test_examine_names_the_verbs_that_a_board_brings_as_things_stand(tavern):
    tavern.run("""
        Ada> examine board
        Ada: You can use: drop, give, sell, rules and options.
        Ada> drop board
        Ada> examine board
        Ada: You can use: setup, get, rules and options.
        Bo> examine Ada's board
        Bo: You can use: setup, rules and options.
        Ada> setup 0
        Bo> examine Ada's board
        Bo: You can use: join, watch, status, unbolt, rules and options.
        Bo> join
        Ada> play
        Bo> examine Ada's board
        Bo: You can use: play, watch, status, unbolt, rules and options.
    """)
    assert len(tavern["Bo"].type("examine bar")) == 1


@pytest.mark.parametrize("line", ["list", "buy", "buy pig"])
def test_a_shops_verbs_work_in_a_shop_and_lead_to_one_elsewhere(tavern, line):
    elsewhere = ["This is not a shop. Type store to go to one."]
    assert tavern["Ada"].type(line) == elsewhere
    tavern["Ada"].type("store")
    assert "not a shop" not in tavern["Ada"].type(line)[0]


def test_a_boards_verbs_say_what_is_missing_when_no_board_is_in_reach(tavern):
    tavern["Bo"]
    tavern.run("""
        Ada> give board to Bo
        Ada> setup 5
        Ada: There is no board here. Type games to choose one.
        Ada> join
        Ada: No game is set up here. ...
        Ada> rules pig
        Ada: For more, type help Pig.
    """)


@pytest.mark.parametrize("word", ["list", "play", "who"])
def test_an_exit_that_has_a_verbs_name_needs_go(open_tavern, tmp_path, word):
    folder = shutil.copytree(built_in("world"), tmp_path / "world")
    rooms = folder / "tavern.toml"
    rooms.write_text(rooms.read_text().replace("exits.snug =", f"exits.{word} ="))
    ada = open_tavern(content={"world": str(folder)})["Ada"]
    assert "The Snug." not in ada.type(word)
    assert "The Snug." in ada.type(f"go {word}")


@pytest.mark.parametrize(("line", "heard"), [("I fold", "folds"), ("go all in", "all in")])
def test_a_move_that_starts_like_a_command_reaches_the_game(tavern, line, heard):
    ada, bo = tavern["Ada"], tavern["Bo"]
    ada.type("play holdem")
    bo.type("join")
    ada.type("play")
    assert bo.type("i")[0].startswith("You have a liar's dice board")
    bo.type(line)
    assert any(said.startswith("Bo") and heard in said for said in ada.output.heard[-5:])


@pytest.mark.parametrize("line", ["ready", "ready!", "/ready", "I'm ready"])
def test_the_ways_to_say_ready_all_begin_a_game(tavern, line):
    tavern.run(f"Ada> play pig\nBo> join Ada\nAda> {line}\nBo: Pig begins...")


def test_a_newer_commands_word_can_answer_which_one(tavern):
    tavern["Ada"].type(f"@claim {tavern.app.claim_code}", "@create red club", "@create red lamp")
    tavern.run("Ada> drop red\nAda> club\nAda: You drop...red club...")
