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
        (1 hour passes)
        (Ada returns)
        Ada: {TOP_UP}
    """)


@pytest.mark.parametrize(
    "parking",
    [
        ["drop board", "setup 1000"],
        ["pay Bo 1000"],
        ["pay Bo 960", "drop board", "setup 40"],
        ["store", *["buy liars-dice"] * 20],
        ["store", *["buy liars-dice", "drop it"] * 20],
        ["store", *["buy liars-dice", "give it to Bo"] * 20],
    ],
    ids=["pot", "friend", "both", "goods", "dropped goods", "given goods"],
)
def test_parking_credits_earns_no_top_up(tavern, parking):
    tavern["Bo"].type("store")
    tavern["Ada"].type(*parking, "credits")
    assert TOP_UP not in tavern.log_in("Ada").output.heard
    assert tavern.credits("Ada") == 0


def test_a_gift_that_came_back_no_longer_counts(tavern):
    tavern.run("""
        Ada> pay Bo 500
        Bo> pay Ada 500
    """)
    lose(tavern, 1000)
    assert TOP_UP in tavern["Ada"].type("credits")


def test_a_gift_counts_for_thirty_days(tavern):
    tavern.run(f"""
        Bo> look
        Ada> pay Bo 1000
        (29 days pass)
        Ada> credits
        Ada: You have 0 credits.
        (2 days pass)
        Ada> credits
        Ada: {TOP_UP}
    """)
