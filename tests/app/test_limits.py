import pytest

from moo.app.input_queue import Notice
from tests.support.tavern import PASSWORD

HOME, AWAY = "192.0.2.1", "192.0.2.2"


@pytest.mark.parametrize(
    ("first", "same", "other"),
    [
        (HOME, HOME, AWAY),
        (HOME, f"::ffff:{HOME}", f"::ffff:{AWAY}"),
        ("2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"),
    ],
)
def test_a_subscriber_has_only_so_many_connections(open_tavern, first, same, other):
    tavern = open_tavern(limits={"connections_per_address": 1})
    holder, refused = tavern.visitor(address=first), tavern.visitor(address=same)
    assert refused.output.closed
    assert refused.output.heard == [
        "Too many connections from your address. Close one and try again."
    ]
    assert not tavern.visitor(address=other).output.closed
    holder.drop_off()
    assert not tavern.visitor(address=same).output.closed


def test_a_full_server_says_so(open_tavern):
    tavern = open_tavern(limits={"connections": 1})
    tavern.visitor(address=HOME)
    assert tavern.visitor(address=AWAY).output.heard[0].startswith("The server is full.")


def test_an_address_makes_only_so_many_characters_an_hour(open_tavern):
    tavern = open_tavern(limits={"new_characters_per_hour": 2})

    def create(name, address=HOME):
        return tavern.visitor(address=address).type(f"create {name} {PASSWORD}")[0]

    assert [create("Ada"), create("Bo")] == ["Welcome, Ada.", "Welcome, Bo."]
    assert create("Cy") == "Too many new characters from your address. Try again in 30 minutes."
    assert create("Di", AWAY) == "Welcome, Di."
    tavern.clock.advance(1801)
    assert create("Cy") == "Welcome, Cy."


def test_failed_logins_shut_out_the_address_and_not_the_character(open_tavern):
    tavern = open_tavern(limits={"failed_logins_per_hour": 2})
    tavern.log_in("Ada")
    right = f"connect Ada {PASSWORD}"
    heard = tavern.visitor(address=HOME).type("connect Ada guess", "connect Nobody guess", right)
    assert heard[-1] == "Too many failed logins from your address. Try again in 30 minutes."
    assert tavern.visitor(address=AWAY).type(right)[0] == "Welcome back, Ada."
    tavern.clock.advance(1801)
    assert tavern.visitor(address=HOME).type(right)[0] == "Welcome back, Ada."


def test_an_exempt_range_is_free_of_every_limit_but_size(open_tavern):
    counts = ("connections", "connections_per_address", "commands_per_second")
    hourly = ("new_characters_per_hour", "failed_logins_per_hour")
    limits = {"exempt": ["192.0.2.0/24"], "queued_lines": 30, **dict.fromkeys(counts + hourly, 1)}
    tavern = open_tavern(limits=limits)
    for name in ("Ada", "Bo", "Cy"):
        visitor = tavern.visitor(address=HOME)
        visitor.type("connect Nobody guess", "connect Nobody guess")
        assert visitor.type(f"create {name} {PASSWORD}")[0] == f"Welcome, {name}."
    assert visitor.type(*["say hi"] * 31) == ['You say, "hi"'] * 30 + [Notice.FLOOD.value]


def test_only_someone_who_has_not_logged_in_is_timed_out(tavern):
    ada, idler = tavern["Ada"], tavern.visitor()
    idler.type("connect Ada")
    tavern.clock.advance(299)
    assert not idler.output.closed
    tavern.clock.advance(2)
    assert idler.output.heard[-1].startswith("You did not log in in time.")
    assert (idler.output.closed, idler.output.hidden, ada.output.closed) == (True, False, False)


def test_waiting_for_the_hasher_does_not_count_against_the_login_time(tavern):
    tavern.hasher.seconds = 400
    ada = tavern.log_in("Ada")
    tavern.clock.advance(500)
    assert "Welcome, Ada." in ada.output.heard
    assert not ada.output.closed


def test_flooding_the_login_screen_does_not_put_off_its_timeout(open_tavern):
    tavern = open_tavern(limits={"login_seconds": 5, "commands_per_second": 1})
    pest = tavern.visitor()
    pest.type(*["hello"] * 100)
    tavern.clock.advance(6)
    assert pest.output.closed


def test_a_flood_is_cut_short_with_one_message_and_no_gap(open_tavern):
    ada = open_tavern(limits={"queued_lines": 2})["Ada"]
    heard = ada.type(*[f"say {number}" for number in range(9)])
    assert heard == ['You say, "0"', 'You say, "1"', Notice.FLOOD.value]
    assert ada.type("say again") == ['You say, "again"']


def test_the_queue_is_bounded_in_characters_too(tavern):
    heard = tavern["Ada"].type(*["say " + "x" * 4000] * 100)
    assert heard[32:] == [Notice.FLOOD.value]


def test_a_fast_typist_is_slowed_and_loses_nothing(open_tavern):
    tavern = open_tavern(limits={"commands_per_second": 2})
    ada, bo = tavern["Ada"], tavern["Bo"]
    tavern.clock.advance(1)
    assert len(ada.type(*[f"@linelength {length}" for length in range(50, 80)])) == 20
    assert bo.type("credits") == ["You have 1,000 credits."]
    tavern.clock.advance(5.1)
    assert ada.output.heard[-30:] == [f"Lines wrap at {n} characters." for n in range(50, 80)]
