import shutil

import pytest

from moo.commands import synonyms
from moo.commands.core.command import command
from moo.commands.guessing import guess
from moo.commands.registry import all_commands
from moo.commands.social import say
from moo.content.files import built_in
from moo.games import discover
from moo.rules import Refused
from tests.tables.helpers import begin, gather

COMMANDS = all_commands()


def test_every_synonym_can_be_typed_and_leads_to_its_command():
    assert COMMANDS.keys() >= synonyms.HARMLESS
    for words, meaning in synonyms.LINES.items():
        line = meaning if isinstance(meaning, str) else meaning(None)
        verb, _, text = line.partition(" ")
        assert guess(COMMANDS, words) == (COMMANDS[verb], text, True), words
    for words, name in synonyms.VERBS.items():
        assert guess(COMMANDS, f"{words} The  Rest") == (COMMANDS[name], "The  Rest", True), words
    for words, name in synonyms.NEAR_VERBS.items():
        assert guess(COMMANDS, words) == (COMMANDS[name], "", False), words


@pytest.mark.parametrize(
    ("line", "same_as"),
    [
        ("Read the bar.", "look long bar"),
        ("tell bo Hi,  the end", "page bo Hi,  the end"),
        ("/msg Bo hi?", "page Bo hi?"),
        ("/me waves", "emote waves"),
        ("/who", "who"),
        ("@look", "look"),
        ("listgag", "@listgag"),
        ("What\u2019s my balance?", "credits"),
        ("how much money do I have", "credits"),
        ("where am I?", "look"),
        ("where is the store", "way to store"),
        ("How do I play Pig?", "help pig"),
        ("help!", "help"),
        ("players", "who"),
        ("purchase pig", "buy pig"),
        ("help view", "help look"),
        ("help kick", "help remove"),
        ("help whose turn", "help turn"),
        ("help surrender", "help leave"),
    ],
)
def test_another_way_to_say_a_command_does_the_same(tavern, line, same_as):
    tavern["Bo"]
    assert tavern["Ada"].type(line) == tavern["Ada"].type(same_as)


@pytest.mark.parametrize(
    ("line", "same_as"),
    [
        ("Whose turn is it?", "turn"),
        ("players", "scores"),
        ("stacks", "scores"),
        ("my dice", "dice"),
        ("show my cards, please", "dice"),
        ("bets", "bid"),
    ],
)
def test_questions_in_a_game_are_answered(tavern, line, same_as):
    begin(tavern, "Ada", "Bo")
    assert tavern["Ada"].type(line) == tavern["Ada"].type(same_as)


def test_bets_are_ones_own_in_a_game_against_the_house(tavern):
    tavern["Ada"].type("store", "buy roulette", "drop it", "setup 0", "begin", "bet 10 on red")
    assert tavern["Ada"].type("bets") == ["You have 10 on red."]


def test_a_table_can_be_run_in_other_words(tavern):
    gather(tavern, "Ada", "Bo", "Cy")
    tavern.run("""
        Bo> ready
        Ada: Bo is ready. ...
        Bo> players
        Bo: At the table: ...
        Bo> kick cy
        Bo: Only the host can do that. ...
        Ada> kick cy
        Ada: You remove Cy. ...
        Ada> ignore cy
        Ada: You gag Cy, ...
        Ada> begin
        Bo: Liar's dice begins ...
        Bo> logout
        Bo: Goodbye. ...
    """)
    assert tavern["Bo"].output.closed


@pytest.mark.parametrize(
    ("who", "line", "name"),
    [
        *(("Cy", line, "join") for line in ("sit", "sit down", "/join", "join!", "deal me in")),
        *(("Ada", line, "start") for line in ("deal", "/start")),
        ("Ada", "ready?", "ready"),
        *(("Bo", line, "leave") for line in ("forfeit", "resign", "/leave")),
        ("Ada", "stop", "unbolt"),
        ("Ada", "kick bo?", "remove"),
        ("Ada", "send bo 50", "pay"),
        ("Ada", "exit", "quit"),
    ],
)
def test_a_word_that_would_stake_or_stop_anything_only_names_the_command(tavern, who, line, name):
    tavern["Cy"]
    gather(tavern, "Ada", "Bo")
    before = list(tavern.world.tables), list(tavern.world.accounts)
    (reply,) = tavern[who].type(line)
    assert f", type {name}" in reply
    assert (list(tavern.world.tables), list(tavern.world.accounts)) == before


@pytest.mark.parametrize("verb", ["password", "/password", "login Ada", "conn Ada", "/connect", ""])
def test_what_may_be_a_password_is_not_repeated(tavern, verb):
    (reply,) = tavern["Ada"].type(f"{verb} hunter22")
    assert reply.startswith("I don't understand that.")
    assert "hunter22" not in reply


def test_a_wizards_command_is_not_named_to_a_player(tavern):
    assert "@shutdown" not in tavern["Ada"].type("shutdown")[0]


@pytest.mark.parametrize("word", ["read", "logout", "north"])
def test_an_exit_comes_before_a_synonym(open_tavern, tmp_path, word):
    folder = shutil.copytree(built_in("world"), tmp_path / "world")
    rooms = folder / "tavern.toml"
    rooms.write_text(rooms.read_text().replace("exits.snug =", f"exits.{word} ="))
    assert "The Snug." in open_tavern(content={"world": str(folder)})["Ada"].type(word)


def test_a_games_move_comes_before_a_synonym_but_its_refusal_blocks_no_command(
    open_tavern, monkeypatch
):
    games = discover()

    class Talkative(type(games["liars-dice"])):
        def implied(self, line):
            if line in ("split", "wave"):
                raise Refused("This table does not have that.")
            return "bid 1 six" if line == "begin" else None

    wave = command("wave", summary="Wave.", gives_way=True)(lambda call: call.tell("You wave."))
    monkeypatch.setattr(say, "wave", wave, raising=False)
    tavern = open_tavern(games={**games, "liars-dice": Talkative()})
    begin(tavern, "Ada", "Bo")
    tavern.run("""
        Ada> split
        Ada: This table does not have that.
        Ada> wave
        Ada: You wave.
        Ada> begin
        Bo: It's your turn. Ada bid 1 six. ...
    """)


def test_a_stray_answer_and_a_missing_container_are_explained(tavern):
    tavern.run("""
        Ada> yes
        Ada: No question is open. To talk, type say yes.
        Ada> put board in jar
        Ada: You see no such container here. To put something down, type drop THING.
    """)
