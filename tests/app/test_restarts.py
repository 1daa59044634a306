"""`@restart`, with the process played by a fake that passes everything through JSON."""

import pytest

from moo.app.input_queue import Notice
from moo.app.saved import RESTARTED
from tests.support.tavern import PASSWORD


def with_wizard(tavern):
    tavern["Wiz"].type(f"@claim {tavern.app.claim_code}")
    return tavern


@pytest.fixture
def tavern(open_tavern):
    return with_wizard(open_tavern())


def restart(tavern):
    tavern["Wiz"].type("@restart")
    tavern.clock.advance(1)


def test_players_hear_one_line_and_their_game_goes_on(tavern):
    tavern.run(f"""
        Ada> play liar's dice
        Bo> join
        Ada> play
        Ada> bid 2 fives
        Wiz> @restart
        Wiz: Checking that the installed release loads. If it does, the server restarts.
        Ada: (nothing)
        (1 second passes)
        Ada: {RESTARTED}
        Ada: (nothing)
        Bo: {RESTARTED}
        Bo: (nothing)
        Bo> last
        Bo: Ada bids 2 fives.
        Bo> bid 3 fives
        Ada: It's your turn...
        (100 seconds pass)
        Ada: 20 seconds left to move.
        Wiz> @log
        Wiz: Wiz asked for a restart...
    """)


def test_framing_wrapping_it_reply_and_invitations_are_kept(tavern):
    tavern.log_in("Ada")
    tavern["Bo"].type("play pig", "invite Ada", "page Ada hello")
    tavern["Ada"].type("drop board", "@linelength 30", "PREFIX <", "SUFFIX >")
    restart(tavern)
    assert tavern["Ada"].type("reply one two three four five") == [
        "<",
        'You page Bo, "one two three',
        ' four five"',
        ">",
    ]
    assert tavern["Ada"].type("get it")[1].startswith("You pick up")
    assert tavern["Ada"].type("accept")[1].startswith("You join Pig")


@pytest.mark.parametrize("answer", ["1", "yes"])
def test_the_answer_to_a_question_from_before_is_not_taken_for_anything_else(tavern, answer):
    tavern["Ada"].type("play pig vs computer", "play")
    step = tavern["Ada"].state["step"]
    restart(tavern)
    assert tavern["Ada"].type(answer)[0].startswith("The restart closed that question")
    assert tavern["Ada"].state["step"] == step


def test_lines_that_were_waiting_run_once_and_in_order(open_tavern):
    tavern = with_wizard(open_tavern(limits={"commands_per_second": 1, "queued_lines": 30}))
    ada = tavern["Ada"]
    ada.type(*(f"@linelength {100 + number}" for number in range(40)))
    restart(tavern)
    tavern.clock.advance(60)
    heard = ada.output.heard
    assert heard.index(RESTARTED) < len(heard) - 10
    assert [line for line in heard if line.startswith("Lines wrap")] == [
        f"Lines wrap at {100 + number} characters." for number in range(30)
    ]
    assert ada.output.heard[-1] == Notice.FLOOD.value


def test_a_password_that_is_being_asked_for_stays_hidden(tavern):
    newcomer = tavern.visitor()
    newcomer.type("create Ada", PASSWORD)
    restart(tavern)
    assert newcomer.output.hidden
    assert "Welcome, Ada." in newcomer.type(PASSWORD)


def test_a_login_that_is_being_checked_goes_through_and_then_its_next_line(tavern):
    tavern["Ada"].drop_off()
    tavern.hasher.seconds = 5
    ada = tavern.visitor()
    ada.type(f"connect Ada {PASSWORD}", "credits")
    restart(tavern)
    assert "Welcome back, Ada." not in ada.output.heard
    tavern.clock.advance(5)
    assert "Welcome back, Ada." in ada.output.heard
    assert ada.output.heard[-1].startswith("You have 1,000 credits")


def test_whoever_stays_is_kept_and_counted_even_if_the_limits_are_now_lower(tavern):
    stayers = [tavern.visitor(address="192.0.2.1") for _ in range(3)]
    tavern.sections["limits"] |= {"connections_per_address": 2}
    restart(tavern)
    assert not any(each.output.closed for each in stayers)
    assert tavern.visitor(address="192.0.2.1").output.closed


def test_a_release_that_does_not_load_is_refused_and_can_be_tried_again(tavern):
    tavern.process.problem = "rooms.toml, line 3: A key is missing."
    tavern.run("""
        Wiz> @restart
        Wiz> @restart
        Wiz: A restart is already under way.
        (1 second passes)
        Wiz: The restart is refused, and play goes on. rooms.toml, line 3: A key is missing.
        Ada: (nothing)
        Wiz> @restart
        Wiz: Checking...
    """)


def test_it_is_refused_while_the_disk_fails(tavern):
    tavern["Wiz"].type("@restart")
    tavern.disk.full = True
    tavern.run("""
        (1 second passes)
        Wiz: The restart is refused, and play goes on. The server can't save just now...
    """)


def test_it_does_not_call_off_a_shutdown(tavern):
    tavern.run("""
        Wiz> @restart
        Wiz> @shutdown 5 minutes
        (1 second passes)
        Wiz: The restart is refused, and play goes on. A shutdown is under way.
        Wiz> @restart
        Wiz: A shutdown is under way. Type @shutdown cancel first.
    """)


def test_it_says_so_where_the_system_cannot_do_it(tavern):
    tavern.process.can_restart = False
    tavern.run("""
        Wiz> @restart
        Wiz: This system can't restart in place. Use @shutdown, then start again.
        Wiz> @restart 5 minutes
        Wiz: A restart takes no time or reason. Type @restart.
    """)
