"""Whatever is typed, a parser gives a legal result or a one-line refusal, and nothing else."""

from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moo.app.job_runner import FAULT
from moo.commands.registry import all_commands
from moo.games import discover
from moo.model.invariants import problems
from moo.rules import Refused
from moo.rules.choices import complete_commands
from moo.rules.match import Match
from moo.testing.chance import Scripted
from moo.testing.random_play import heard
from moo.text.typed import plain
from tests.support.matches import random_game, traits_of
from tests.support.tavern import Tavern

GAMES = discover()
ODD_WORDS = (
    *("", "0", "1", "2", "6", "00", "-1", "+5", "2.5", "1e9", "1,000", "1,00", "9" * 4000, "1-18"),
    *("2.board", "0.board", "3rd", "#1", "#" + "9" * 30, "5m", "9" * 400 + "d", "nan", "inf"),
    *("\u00b2", "\u0663", "\u0130", "{0}", "%s", "'", '"', "\\", "|", ",", "=", ".", "::/0"),
    *("my", "me", "it", "all", "here", "to", "as", "on", "and", "the", "half", "one", "twenty"),
)
numbers = st.integers(-2, 2000).map(str)
# As the network hands it over: with no control characters.
any_text = st.text(st.characters(exclude_categories=("C", "Zl", "Zp")), max_size=6)


def lines(verbs, words):
    word = st.one_of(st.sampled_from(words), st.sampled_from(ODD_WORDS), numbers, any_text)
    rest = st.builds(
        str.join, st.sampled_from([" ", " ", " ", "", "  "]), st.lists(word, max_size=4)
    )
    return st.builds("{} {}".format, st.sampled_from(verbs), rest)


@cache
def positions(key):
    game = GAMES[key]
    seats, options = max(game.fewest_seats, 3), traits_of(game).options
    turns = [turn for seed in (0, 1) for turn in random_game(game, seats, seed, options)]
    return [turn.after for turn in turns if not turn.after.over]


@cache
def moves(key):
    offers = [offer for match in positions(key) for offer in match.offers(match.waiting_on[0])]
    said = " ".join([*complete_commands(offers), *(f"{o.label} {o.question}" for o in offers)])
    return lines(GAMES[key].verbs, sorted(set(said.split())))


@pytest.mark.parametrize("key", GAMES)
@given(data=st.data())
def test_a_game_plays_or_refuses_any_line(key, data):
    game, among = GAMES[key], positions(key)
    match = among[data.draw(st.integers(0, len(among) - 1))]
    typed = plain(data.draw(moves(key)))
    try:
        line = game.implied(typed.partition(" ")[2]) if data.draw(st.booleans()) else None
    except Refused:
        line = None
    if line is None and typed.partition(" ")[0] not in game.verbs:
        return
    for seat in match.still_in:
        try:
            match.parse(seat, line or typed)
        except Refused as refusal:
            assert str(refusal).isprintable() and str(refusal).endswith((".", "?"))
            assert len(str(refusal)) < 400
        else:
            after = match.play(seat, line or typed, Scripted())
            if not after.over:  # A finished game is never saved.
                assert Match.load(game, match.names, after.save()).state == after.state


@pytest.mark.parametrize("key", GAMES)
def test_what_is_worked_out_to_tell_a_game_is_not_saved_with_it(key):
    for match in positions(key):
        heard(match, None, "full")
        assert match.save() == Match.load(match.game, match.names, match.save()).save()


VERBS = sorted(all_commands().keys() - {"@shutdown", "@reload", "quit", "@quit"})
FORM_WORDS = {word for each in all_commands().values() for word in " ".join(each.forms).split()}
THINGS = ("Ada", "Bo", "Bo's", "board", "tavern", "store", "pig", "timer=", "pause=")
commands = lines(VERBS, sorted({*FORM_WORDS, *THINGS}))


@pytest.fixture(scope="module")
def wizards_tavern(tmp_path_factory):
    tavern = Tavern(tmp_path_factory.mktemp("data"))
    tavern.disk.store._db.execute("PRAGMA synchronous = OFF")
    tavern["Ada"].type(f"@claim {tavern.app.claim_code}", "drop board")
    tavern["Bo"].type("look")
    yield tavern
    tavern.disk.close()


@given(typed=st.lists(commands, min_size=1, max_size=3))
def test_no_command_line_raises_or_unbalances_the_books(wizards_tavern, typed):
    tavern = wizards_tavern
    for line in typed:
        heard = tavern["Ada"].type(line, "@abort")
        assert not [each for each in heard if FAULT in each or not each.isprintable()]
    assert not tavern["Ada"].output.closed
    assert problems(tavern.world) == []
