"""Whatever is typed and whatever goes wrong, the books balance and nothing raises."""

from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from moo.commands.registry import all_commands
from moo.model.ledger import HOUSE
from tests.support.tavern import Tavern

NAMES = ("Ada", "Bo", "Cy")
SENSIBLE = (
    *("drop board", "get board", "setup 50", "setup 333 timer=30", "setup 0", "join", "join Ada"),
    *("play", "1", "2", "liar", "leave", "unbolt", "yes", "rematch", "watch", "credits", "quit"),
    *("pay Bo 999", "pay Ada 7", "give board to Cy", "store", "home", "buy board", "sell it"),
)
WORDS = (
    *("board", "2.board", "my", "it", "me", "to", "the", "Bo", "Bo's", "liars-dice", "timer="),
    *("0", "50", "-5", "2.5", "1,000", "9" * 30, "\u00b2", "{0}", "%s", "'", "."),
)
senseless = st.builds(
    lambda verb, words: " ".join([verb, *words]),
    st.sampled_from([*sorted(all_commands()), "bid", *WORDS]),
    st.lists(st.sampled_from(WORDS), max_size=3),
)
giving_up = st.sampled_from(["unbolt", "unbolt; yes", "leave; yes"])
offered = st.integers(0, 3)  # One of the moves that the game offers to whoever's turn it is.
mishaps = st.sampled_from([("wait", 31), ("wait", 400), ("wait", 4000), ("disk",), ("restart",)])
steps = st.lists(
    st.tuples(
        st.sampled_from(NAMES),
        st.one_of(st.sampled_from(SENSIBLE), senseless, giving_up, offered, mishaps),
    ),
    min_size=20,
    max_size=40,
)
# Chance alone would seldom get as far as a running game.
A_GAME = (
    ("Ada", "drop board"),
    ("Ada", "setup 51"),
    ("Bo", "join"),
    ("Cy", "join"),
    ("Ada", "play"),
)


def take(tavern, name, step):
    match step:
        case str():
            if tavern[name].link.closed:
                tavern.log_in(name)
            for line in step.split("; "):
                tavern[name].client.received(line)
            # Cy's lines wait for the next step, so that some commands share a commit.
            if name != "Cy":
                tavern.timer.advance()
        case int():
            for person in tavern.people.values():
                if person.messages("Table.State") and (moves := person.state["moves"]):
                    person.type(moves[step % len(moves)])
        case ("wait", seconds):
            tavern.timer.advance(seconds)
        case ("disk",):
            # One failure, and a recovery that the server must find for itself.
            tavern.disk.full = True
            tavern[name].type("pay Bo 1", "leave", "yes")
            tavern.timer.advance(5)
            tavern.disk.full = False
        case ("restart",):
            tavern.restart()
            for person in tavern.people.values():
                person.link.closed = True
            tavern.log_in(name)


@settings(suppress_health_check=list(HealthCheck))
@given(steps=steps)
def test_no_sequence_of_commands_makes_or_loses_a_credit(caplog, steps):
    with TemporaryDirectory() as folder:
        tavern = Tavern(Path(folder))
        try:
            for name in NAMES:
                tavern.log_in(name)
            for name, step in [*A_GAME, *steps[::2], *A_GAME, *steps[1::2]]:
                take(tavern, name, step)
                assert held(tavern) == issued(tavern)
            assert tavern.faults() == []
        finally:
            tavern.disk.close()
    assert not [record.exc_text for record in caplog.records if record.exc_info]


def held(tavern):
    pots = sum(table.wager * len(table.chairs) for table in tavern.world.tables if table.bolted)
    return pots + sum(tavern.credits(name) for name in NAMES)


def issued(tavern):
    """What the house has paid out, for the only reasons that it may."""
    total = 0
    for transfer in tavern.disk.transfers(HOUSE, 1000):
        assert transfer.memo.startswith(("Starting", "Daily", "Bought", "Sold", "Unclaimed"))
        total += transfer.amount if transfer.source == HOUSE else -transfer.amount
    return total
