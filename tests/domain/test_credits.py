import pytest

TOP_UP = "The house gives you 200 credits, your top-up for the day."


@pytest.mark.parametrize(
    "line", ["pay Bo 50", "Pay BO 50 credits.", "pay bo fifty", "pay 50 credits to Bo"]
)
def test_paying_takes_what_people_type(tavern, line):
    tavern.run(f"""
        Ada> {line}
        Ada: You pay Bo 50 credits.
        Bo: Ada pays you 50 credits.
    """)
    assert (tavern["Ada"].credits, tavern["Bo"].credits) == (950, 1050)


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("Bob -5", "An amount can't be negative."),
        ("Bob 2.5", "That is not a whole number of credits."),
        ("Bob 5 5", "That is not a whole number of credits."),
        ("Bob " + "9" * 4000, "That is far too many credits."),
        ("Bob 1,001", "You have 1,000 credits."),
        ("Bob 0", "You can pay from 1 to 1,000."),
        ("Bo 5", "No player has exactly that name."),
        ("me 5", "You can't pay yourself."),
        ("Bob", "Pay whom, and how much?"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_payment_gets_one_line_and_moves_nothing(tavern, words, why):
    tavern.log_in("Bob")
    (reply,) = tavern["Ada"].type(f"pay {words}")
    assert why in reply
    assert tavern.credits("Ada") == 1000


def test_a_statement_gives_the_latest_first(tavern):
    tavern.run("""
        (2 hours pass)
        Ada> pay Bo 1
        Bo> statement
        Bo: You have 1,001 credits. Latest first:
        Bo: Ada paid Bo: 1 credit in, just now.
        Bo: Starting credits: 1,000 credits in, 2 hours ago.
    """)


def test_a_statement_is_ten_entries_and_includes_this_very_turn(tavern):
    ada, bo = tavern["Ada"], tavern["Bo"]
    ada.type(*["pay Bo 1"] * 12)
    ada.client.received("pay Bo 7")
    _, _, *entries = bo.type("statement")
    assert (len(entries), entries[0]) == (10, "Ada paid Bo: 7 credits in, just now.")


def lose(tavern, wager):
    tavern.run(f"""
        Bo> drop board
        Bo> setup {wager}
        Ada> join
        Bo> play
        Ada> leave
        Ada> yes
        Bo> get board
    """)


def test_someone_nearly_broke_is_topped_up_once_a_day(tavern):
    lose(tavern, 1000)
    assert tavern["Ada"].type("credits") == [TOP_UP, "You have 200 credits."]
    lose(tavern, 200)
    tavern.run(f"""
        (23 hours pass)
        (restart)
        (Ada returns)
        Ada> credits
        Ada: You have 0 credits.
        Ada: Your next top-up is due in 1 hour.
        (1 hour passes)
        (Ada returns)
        Ada: {TOP_UP}
    """)


@pytest.mark.parametrize(
    ("lines", "reply"),
    [
        (["drop board", "setup 1000"], "You have 0 credits, and 1,000 more in the pot."),
        (["pay Bo 950", "drop board", "setup 40"], "You have 10 credits, and 40 more in the pot."),
        (["pay Bo 950"], "You have 50 credits."),
    ],
)
def test_enough_in_purse_and_pot_earns_no_top_up_and_no_word_of_one(tavern, lines, reply):
    tavern["Bo"]
    tavern["Ada"].type(*lines)
    assert tavern["Ada"].type("credits") == [reply]


@pytest.mark.parametrize(
    "lines",
    [
        ["pay Bo 951"],
        ["pay Bo 951", "drop board", "setup 40"],
        ["store", *["buy liars-dice"] * 20],
        ["store", *["buy liars-dice", "give it to Bo"] * 20],
    ],
    ids=["friend", "small pot", "goods", "given goods"],
)
def test_things_and_gifts_do_not_count_against_a_top_up(tavern, lines):
    tavern["Bo"].type("store")
    tavern["Ada"].type(*lines)
    assert tavern["Ada"].type("credits")[0] == TOP_UP


def test_no_top_up_is_promised_where_there_is_none(open_tavern):
    tavern = open_tavern(economy={"top_up_credits": 0})
    lose(tavern, 1000)
    assert tavern["Ada"].type("credits") == ["You have 0 credits."]
