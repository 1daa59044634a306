"""A connection pays for the server's time, wherever it is spent."""

import pytest

from moo.commands.core.command import command

AWAY = "192.0.2.1"


@pytest.fixture
def tavern(open_tavern):
    return open_tavern()


def arrive(tavern, name, address=AWAY):
    visitor = tavern.visitor(address=address)
    visitor.type(f"create {name} long enough")
    return visitor


def work(tavern, seconds):
    tavern.clock.worked += seconds


def add_command(tavern, run):
    tavern.app._services.commands["ponder"] = command("ponder", summary="")(run)


def answered(tavern, visitor, line, times):
    """How many of the lines run at once."""
    return sum(each.startswith("Done") for each in visitor.type(*[line] * times))


@pytest.mark.parametrize("where", ["in the job", "in an effect", "in the write to another"])
def test_a_slow_command_slows_its_sender_and_nobody_else(tavern, where):
    mal, vic = arrive(tavern, "Mal"), arrive(tavern, "Vic")

    def ponder(call):
        if where == "in the job":
            work(tavern, 0.05)
        elif where == "in an effect":
            call.ctx.after_commit(lambda: work(tavern, 0.05))
        else:
            call.ctx.publish(tavern.world.player_named.get("vic").id, "Slow", None)
        call.tell("Done.")

    def flush(flush=vic.output.flush):
        work(tavern, 0.05 * (("Slow", None) in vic.output._waiting))
        flush()

    add_command(tavern, ponder)
    vic.output.flush = flush
    assert answered(tavern, mal, "ponder", 20) == 4
    assert len(vic.type(*["credits"] * 150)) == 150
    tavern.clock.advance(60)
    assert mal.output.heard.count("Done.") == 20


def test_a_long_wait_is_told_and_one_very_slow_command_costs_at_most_the_burst(tavern):
    mal = arrive(tavern, "Mal")
    add_command(tavern, lambda call: (work(tavern, 3), call.tell("Done.")))
    mal.type("ponder", "ponder", "credits")
    tavern.clock.advance(1)
    assert mal.output.heard[-1] == (
        "You have kept the server busy. Your next line runs in 10 seconds."
    )
    tavern.clock.advance(10)
    assert mal.output.heard[-1].startswith("You have 1,000 credits")


def test_an_exempt_address_does_not_pay(tavern):
    add_command(tavern, lambda call: (work(tavern, 0.05), call.tell("Done.")))
    assert answered(tavern, tavern["Ada"], "ponder", 20) == 20


def test_nobody_pays_for_a_slow_commit(tavern):
    ada, commit = arrive(tavern, "Ada"), tavern.disk.store.commit
    tavern.disk.store.commit = lambda changes: (work(tavern, 1), commit(changes))
    assert len(ada.type(*["drop board", "get board"] * 10)) == 20


def test_a_cpu_clock_that_corrects_itself_earns_nobody_more_lines(tavern):
    mal, ada = arrive(tavern, "Mal"), arrive(tavern, "Ada")
    add_command(tavern, lambda call: (work(tavern, -0.0005), call.tell("Done.")))
    mal.type(*["credits"] * 150)
    ada.type(*["credits"] * 150)
    assert answered(tavern, mal, "ponder", 100) == len(ada.type(*["credits"] * 100)) < 100
