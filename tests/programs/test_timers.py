"""`later`."""

from tests.programs.workshop import den, make, program, state_of

TICK = "state['ticks'] = state.get('ticks', 0) + 1\n"


def test_a_call_waits_through_a_restart_and_is_made_once(tavern):
    clock = make(tavern, "clock", wind="later(60, 'on_tick')", on_tick=f"{TICK}tell('Tick')")
    tavern.run("""
        Cy> wind clock
        (30 seconds pass)
        (restart)
        (Cy returns)
        (29 seconds pass)
        Cy: (nothing)
        (2 seconds pass)
        Cy: From the clock: Tick.
        (restart)
        (2 minutes pass)
    """)
    assert state_of(tavern, clock) == {"ticks": 1}


def test_the_player_is_none_once_they_have_left_the_room(tavern):
    make(tavern, "clock", wind="later(5, 'on_tick')", on_tick="tell('You'); announce(player)")
    tavern.run("""
        Cy> wind clock
        Cy> store
        (5 seconds pass)
        Cy: (nothing)
        Bo: From Ada's clock: None.
    """)


def test_calls_that_lead_to_calls_end_after_twenty(tavern):
    clock = make(tavern, "clock", on_tick=f"{TICK}later(1, 'on_tick')", wind="later(1, 'on_tick')")
    tavern.run("""
        Cy> wind clock
        (1 minute passes)
        Ada: ... failed at line 2: "one later may lead to another only 20 times".
    """)
    assert (state_of(tavern, clock), list(tavern.world.timers)) == ({"ticks": 19}, [])


def test_calls_that_multiply_die_out(tavern):
    twice = "later(1, 'on_tick')\nlater(1, 'on_tick')"
    make(tavern, "clock", on_tick=twice, wind=twice)
    tavern.run("""
        Cy> wind clock
        (1 minute passes)
        Ada: ... failed at line 2: "an object may have 10 calls waiting for later".
    """)
    assert not list(tavern.world.timers)


def test_a_crowd_is_no_fault_of_a_programs(tavern):
    den(tavern)
    make(tavern, "clock", on_tick="pass", wind="later(60, 'on_tick')")
    program(tavern, "clock:on_enter", "tell('Welcome'); later(60, 'on_tick')")
    tavern["Cy"].type(*["den", "out"] * 16)
    tavern.run("""
        Ada> wind clock
        Ada: That has too much to do already. Try again in a while.
        (1 minute passes)
        Cy> den
        Cy: From the clock: Welcome.
    """)


def test_a_call_is_dropped_with_its_verb_or_its_object(tavern):
    for name in ("clock", "watch"):
        make(tavern, name, wind="later(5, 'on_tick')", on_tick="tell('Tick')")
        tavern["Cy"].type(f"wind {name}")
    tavern["Ada"].type("@rmverb clock:on_tick", "@recycle watch")
    tavern.run("""
        (5 seconds pass)
        Cy: (nothing)
        Ada: (nothing)
    """)
    assert not list(tavern.world.timers)


def test_a_call_that_cannot_be_saved_is_made_once_the_disk_works(tavern):
    clock = make(tavern, "clock", wind="later(5, 'on_tick')", on_tick=f"{TICK}tell('Tick')")
    tavern["Cy"].type("wind clock")
    tavern.disk.full = True
    tavern.run("(1 minute passes)\nCy: (nothing)")
    tavern.disk.full = False
    tavern.run("(1 minute passes)\nCy: From the clock: Tick.")
    assert state_of(tavern, clock) == {"ticks": 1}
