"""What people say at a table, with no verb of the game's or with words around it."""

from random import Random

import pytest

from moo.games import discover
from moo.rules import Refused
from moo.rules.match import Match
from moo.testing.random_play import names
from tests.support.tables import set_up

GAMES = discover()
CHALLENGES = (
    *("challenge", "Challenge Ada", "You\u2019re a liar!", "you lie", "Ada is bluffing"),
    *("I doubt it", "call her bluff", "call Ada's bluff", "liar, Ada", "I'll call"),
)


def after(key, *lines):
    match = Match.start(GAMES[key], names(2), {}, Random(1))
    for line in lines:
        match = match.play(match.waiting_on[0], line, Random(1))
    return match


def move(match, line):
    """As the server reads a line: by its verb, or else by what it implies."""
    command = line if line.split()[0].lower() in match.game.verbs else match.game.implied(line)
    return match.parse(match.waiting_on[0], command)


@pytest.mark.parametrize(
    ("key", "before", "command", "lines"),
    [
        ("liars-dice", ["bid 2 3"], "liar", CHALLENGES),
        ("tavern-dice", ["bid 2 3"], "liar", [*CHALLENGES, "challenge two threes"]),
        ("liars-dice", [], "bid 4 5", ["I'll bid four fives", "OK, bid 4 5 please"]),
        ("mia", ["announce 54"], "liar", [*CHALLENGES, "lift the cup", "I don't believe you"]),
        ("mia", ["announce 54"], "believe", ["trust her", "ok I believe you"]),
        ("mia", [], "announce 54", ["claim 54", "I'll announce 5 4"]),
        ("pig", ["roll"], "roll", ["again", "throw the die", "keep going", "I'll roll"]),
        ("pig", ["roll"], "hold", ["stay", "pass the die", "end my turn", "let's bank"]),
        ("ship-captain-crew", [], "roll", ["again", "reroll", "please roll"]),
        ("holdem", [], "raise min", ["min", "Minimum", "min raise", "make it 40", "reraise to 40"]),
        ("holdem", [], "call", ["I'll see your bet", "call, please", "I call"]),
        ("holdem", [], "fold", ["muck", "I'll fold"]),
        ("blackjack", [], "all in", ["I'm all in", "bet it all", "wager 500"]),
        ("blackjack", ["bet 10", "bet 10"], "hit", ["another card", "twist", "I'll hit"]),
        ("blackjack", ["bet 10", "bet 10"], "stand", ["I'll stay", "no more cards"]),
        ("roulette", [], "bet 10 on red", ["place 10 on red", "I'll bet 10 on red"]),
        ("roulette", ["bet 5 on 7"], "done", ["spin the wheel", "I'm done", "no more bets"]),
    ],
)
def test_a_move_is_understood_as_people_say_it(key, before, command, lines):
    match = after(key, *before)
    assert {line: move(match, line) for line in lines} == dict.fromkeys(lines, move(match, command))


@pytest.mark.parametrize(
    ("key", "lines"),
    [
        ("blackjack", ["split", "split my eights", "insurance?", "I'll surrender", "rebuy 500"]),
        ("holdem", ["rebuy", "straddle", "run it twice", "sit out"]),
        ("liars-dice", ["spot on", "Spot-on!", "exact", "wilds"]),
        ("tavern-dice", ["spot on"]),
        ("roulette", ["split 17 20", "corner", "double zero", "rebuy"]),
        ("mia", ["pass the cup"]),
    ],
)
def test_what_only_other_tables_have_is_said_to_be_missing(key, lines):
    for line in lines:
        with pytest.raises(Refused, match=r"^This table does not have "):
            GAMES[key].implied(line)


@pytest.mark.parametrize(
    ("key", "line", "named"),
    [
        ("holdem", "pass", "check"),
        ("holdem", "I'm in", "call"),
        ("holdem", "half", "bet half"),
        ("holdem", "60 chips", "bet 60"),
        ("roulette", "all in on red", "bet 10 on red"),
        ("roulette", "undo", "clear"),
        ("blackjack", "same again", "bet min"),
        ("pig", "pass", "hold"),
        ("mia", "true", "truth"),
    ],
)
def test_what_could_be_two_moves_only_names_one(key, line, named):
    with pytest.raises(Refused, match=named):
        GAMES[key].implied(line)


def test_a_challenge_of_the_wrong_player_is_refused():
    with pytest.raises(Refused, match="You can only call Ada's bid"):
        move(after("liars-dice", "bid 2 3"), "Cy is a liar")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_game_claims_a_command_a_question_or_a_denial(game):
    commands = "games adjourn save postpone resume autoplay quiet accept decline stop ready"
    for line in (*commands.split(), "stacks", "bets", "players", "my dice", "whose turn"):
        assert game.implied(line) is None
    for verb in game.verbs:
        assert game.implied(f"{verb}?") is game.implied(f"I won't {verb}") is None


def test_they_are_understood_at_a_table(tavern):
    set_up(tavern, "liars-dice", "Ada", "Bo")
    tavern.run("""
        Ada> play
        Ada> I'll bid 10 sixes
        Bo> spot on
        Bo: This table does not have spot on calls. Type play for your moves.
        Bo> You're a liar!
        Ada: Bo calls liar. ...
    """)
