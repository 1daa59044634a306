import pytest

from moo.app.input_queue import Notice
from moo.app.job_runner import CANNOT_SAVE, FAULT

A_RUNNING_GAME = """
    Ada> drop board
    Ada> setup 50
    Bo> join
    Ada> play
"""


def test_a_batch_is_one_commit_and_then_one_write_each(tavern):
    people = ada, bo, cy = tavern["Ada"], tavern["Bo"], tavern["Cy"]
    writes_at_commit = []
    commit = tavern.disk.commit

    def watched(changes):
        commit(changes)
        writes_at_commit.append([person.output.writes for person in people])

    tavern.disk.commit = watched
    before = [person.output.writes for person in people]
    ada.client.received("pay Bo 1")
    bo.client.received("pay Cy 2")
    cy.type("say thanks")
    assert writes_at_commit == [before]
    assert [person.output.writes - 1 for person in people] == before


def test_looking_talking_and_refusals_leave_the_disk_alone(tavern):
    ada = tavern["Ada"]
    commits = tavern.disk.commits
    ada.type("look", "say hi", "who", "inventory", "credits", "help", "pay Ada 5", "xyzzy")
    assert tavern.disk.commits == commits


def test_a_long_script_does_not_keep_others_waiting(tavern):
    ada, bo = tavern["Ada"], tavern["Bo"]
    for _ in range(50):
        ada.client.received("say more")
    assert bo.type("say me").index('You say, "me"') == 1


def test_a_client_that_has_finished_sending_hears_every_reply(tavern):
    ada = tavern.visitor()
    ada.client.received("create Ada password1")
    ada.client.received_too_much()
    ada.client.received("credits")
    ada.client.input_ended()
    tavern.clock.advance()
    assert ada.output.heard[-2:] == [Notice.LONG_LINE.value, "You have 1,000 credits."]
    assert ada.output.closed
    assert not tavern.world.online


def test_a_failed_commit_undoes_the_batch_but_talk_goes_on(tavern):
    ada, bo, cy = tavern["Ada"], tavern["Bo"], tavern["Cy"]
    tavern.disk.full = True
    ada.client.received("pay Bo 100")
    bo.client.received("credits")
    cy.type("say still here")
    assert ada.output.heard[-2:] == [CANNOT_SAVE, 'Cy says, "still here"']
    assert bo.output.heard[-2] == "You have 1,000 credits."
    assert (ada.credits, bo.credits, tavern.faults()) == (1000, 1000, [])
    tavern.disk.full = False
    assert ada.type("pay Bo 100") == ["You pay Bo 100 credits."]


def test_with_a_full_disk_players_come_and_go_but_none_is_created(tavern):
    tavern.run("""
        Bo> quit
        Ada> pay Bo 5
    """)
    tavern.disk.full = True
    assert "While you were away: Ada pays you 5 credits." in tavern.log_in("Bo").output.heard
    assert tavern["Ada"].type("quit") == ["Goodbye."]
    cy = tavern.visitor()
    assert cy.type("create Cy password1") == [CANNOT_SAVE]
    tavern.disk.full = False
    assert cy.type("create Cy password1")[0] == "Welcome, Cy."


def test_clocks_stand_still_until_the_disk_recovers_by_itself(tavern):
    tavern.run(A_RUNNING_GAME)
    mover = tavern[tavern["Ada"].state["waiting_on"][0]]
    step = mover.state["step"]
    tavern.clock.advance(60)
    tavern.disk.full = True
    assert mover.type(mover.state["moves"][-1]) == [CANNOT_SAVE]
    tavern.clock.advance(1000)
    tavern.disk.full = False
    tavern.clock.advance(58)
    assert mover.state["step"] == step
    tavern.clock.advance(6)
    assert mover.state["step"] > step


def test_a_timeout_that_cannot_be_saved_is_told_only_once_it_is(tavern):
    tavern.run(A_RUNNING_GAME)
    ada = tavern["Ada"]
    tavern.clock.advance(110)
    sent = len(ada.output.sent)
    tavern.disk.full = True
    tavern.clock.advance(600)
    assert len(ada.output.sent) == sent
    tavern.disk.full = False
    tavern.clock.advance(3)
    assert len(ada.output.sent) > sent


def test_an_exception_undoes_its_own_command_and_no_other(tavern, caplog):
    tavern.run(A_RUNNING_GAME)
    ada, bo, cy = tavern["Ada"], tavern["Bo"], tavern["Cy"]
    tavern.ctx.result_readers.before_news += (lambda *_: 1 / 0,)  # After the pot has been paid.
    ada.type("quiet off", "leave")
    cy.client.received("drop board")
    assert ada.type("yes") == ["Cy drops a liar's dice board.", FAULT]
    assert ada.type("credits") == ["You have 950 credits, and 50 more in the pot."]
    assert (bo.credits, tavern.credits("Bo")) == (950, 950)
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()


@pytest.mark.parametrize("line", ["say late", "pay Bo 5"])
def test_shutting_down_tells_everyone_and_runs_nothing_more(tavern, line):
    ada, bo = tavern["Ada"], tavern["Bo"]
    ada.client.received(line)
    tavern.app.shut_down()
    tavern.clock.advance()
    assert all(one.output.heard[-1].startswith("The server is shutting down.") for one in (ada, bo))
    assert tavern.credits("Bo") == 1000
