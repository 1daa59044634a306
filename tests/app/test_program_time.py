"""Programs share the server's time, and a line that must wait for it keeps its place."""

import pytest

from tests.programs.workshop import make, program, state_of, workshop
from tests.web.tab import Tab
from tests.web.wire import Site

COUNT = "state['n'] = state.get('n', 0) + 1; tell(f\"{state['n']} {args}\")"


@pytest.fixture
def tavern(open_tavern):
    tavern = workshop(open_tavern)
    tavern.bell = make(tavern, "bell", ring=COUNT)
    return tavern


def use_up_shared_time(tavern):
    """For about a tenth of a second."""
    tavern.sandbox.usual_seconds = 0.1
    tavern["Bo"].type(";1")
    tavern.sandbox.usual_seconds = 0.001


def heard_in(tavern, name, seconds=1):
    before = len(tavern[name].output.heard)
    tavern.clock.advance(seconds)
    return tavern[name].output.heard[before:]


def test_waiting_lines_keep_their_order_and_frames_while_others_are_served(tavern):
    tavern["Cy"].type("PREFIX <", "SUFFIX >")
    use_up_shared_time(tavern)
    assert tavern["Cy"].type("ring bell a", "!", "say Done.") == []
    assert tavern["Ada"].type("credits")
    assert heard_in(tavern, "Cy") == [
        *("<", "From the bell: 1 ['a'].", ">"),
        *("<", "From the bell: 2 ['a'].", ">"),
        *("<", 'You say, "Done."', ">"),
    ]


def test_talk_that_sets_off_a_program_is_heard_once(tavern):
    program(tavern, "bell:on_say", COUNT)
    use_up_shared_time(tavern)
    tavern["Cy"].type("say bell")
    assert heard_in(tavern, "Ada") == ['Cy says, "bell"']
    assert state_of(tavern, tavern.bell) == {"n": 1}


def test_an_answer_that_waits_still_finds_its_question(tavern):
    make(tavern, "iron bell", ring=COUNT)
    tavern["Ada"].type(f"@rename #{tavern.bell} to brass bell")
    tavern["Cy"].type("ring bell")
    use_up_shared_time(tavern)
    assert tavern["Cy"].type("2") == []
    assert heard_in(tavern, "Cy") == ["From the iron bell: 1 []."]


def test_saving_waits_and_loses_no_line(tavern):
    use_up_shared_time(tavern)
    tavern["Ada"].type("@program bell:ring", "tell('New')", ".", "ring bell")
    assert heard_in(tavern, "Ada") == ["You save bell:ring, with 1 line.", "From the bell: New."]


def test_a_line_that_waits_is_not_run_for_someone_who_has_gone(tavern):
    use_up_shared_time(tavern)
    tavern["Cy"].type("ring bell")
    tavern.run("(Cy drops off)\n(1 second passes)")
    assert state_of(tavern, tavern.bell) == {}


def test_a_line_that_waits_outlasts_a_restart_in_place(tavern):
    tavern["Wiz"].type("@restart")
    tavern.clock.advance(0.99)
    use_up_shared_time(tavern)
    assert tavern["Cy"].type("ring bell") == []
    assert heard_in(tavern, "Cy").count("From the bell: 1 [].") == 1


def test_a_call_for_later_is_tried_again(tavern):
    program(tavern, "bell:wind", "later(1, 'ring')")
    tavern["Cy"].type("wind bell")
    tavern.clock.advance(0.99)
    use_up_shared_time(tavern)
    assert heard_in(tavern, "Cy", 0.02) == []
    assert heard_in(tavern, "Cy") == ["From the bell: 1 []."]


def test_an_owner_whose_time_is_spent_is_refused_and_other_owners_are_not(tavern):
    make(tavern, "gong", by="Bo", strike="tell('Bong')")
    tavern.sandbox.usual_seconds = 0.01
    tavern["Cy"].type(*["ring bell"] * 60)
    refusal = "That has been used too much just now. Try again in 1 second."
    assert heard_in(tavern, "Cy", 0.8)[-1] == refusal
    assert 50 <= state_of(tavern, tavern.bell)["n"] < 60
    tavern["Cy"].type("strike gong")
    tavern.clock.advance(1)
    assert tavern["Cy"].output.heard[-1] == "From the gong: Bong."


@pytest.fixture
def tab(tmp_path):
    """Di, a programmer at a page, who has a bell."""
    site = Site(tmp_path / "site")
    tavern = workshop(lambda sandbox: site.tavern)
    tab = Tab(site).create("Di")
    tavern["Wiz"].type("@programmer Di")
    for line in ("@create bell", "@program bell:ring", "if True:", f"\t{COUNT}", "."):
        tab.type(line, typed=True)
    site.clock.advance(1)
    yield tab
    tavern.disk.close()


def receipts(tab):
    tab.latest("Page.Done")
    return [item["data"]["shown"] for item in tab.items if item.get("package") == "Page.Done"]


def test_a_page_types_a_program_and_its_buttons_are_no_part_of_it(tab):
    tab.type("@edit bell:ring more", typed=True)
    assert tab.type("credits")
    assert tab.type(".", typed=True) == ["You save bell:ring, with 2 lines."]
    assert tab.type("ring bell", typed=True) == ["From the bell: 1 []."]


@pytest.mark.parametrize("disk_fails", [False, True])
def test_a_page_gets_one_receipt_and_only_once_its_line_has_run(tab, disk_fails):
    tavern = tab.site.tavern
    if disk_fails:  # The line runs, cannot be saved, and must wait to be run again.
        tavern.disk.full, tavern.sandbox.usual_seconds = True, 0.1
    else:
        use_up_shared_time(tavern)
    assert tab.type("ring bell", typed=True) == []
    assert "ring bell" not in receipts(tab)
    tavern.disk.full = False
    tavern.clock.advance(1)
    assert receipts(tab).count("ring bell") == 1
