"""The limits that the server itself keeps, and what follows a failure."""

import pytest

from tests.programs.workshop import APOLOGY, den, dig, failure, make, player, program, state_of

DEEDS = 'state["rung"] = True; tell("Dong."); announce("Dong."); move(this, player)\n'


@pytest.mark.parametrize(
    ("source", "news"),
    [
        ("for n in range(10): tell(n)", 'at line 2: "RuntimeError: it may tell, announce, move'),
        ("tell('x' * 601)", 'at line 2: "it may say 600 characters in a line'),
        ("for n in range(4): announce('x' * 600)", 'at line 2: "it may say 600 characters'),
        ("state['hoard'] = 'x' * 16_000", '"its state has more than 16,000 characters"'),
        ("state['by seat'] = {0: 1}", '"TypeError: state has the key 0, but its keys must be text'),
        ("state = 7", '"TypeError: state must stay a dict"'),
        ("later('soon', 'ring')", '"it gave back something wrong: Expected float'),
        ("later(0.5, 'ring')", 'at line 2: "later takes from 1 to 86,400 seconds"'),
        ("later(86_401, 'ring')", 'at line 2: "later takes from 1 to 86,400 seconds"'),
        ("later(5, 'toll')", "at line 2: \"it has no verb called 'toll' to call later\""),
        ("move(this, None)", 'at line 2: "ValueError: move was given None'),
        ("move(this, 'the moon')", "at line 2: \"'the moon' is not here"),
    ],
)
def test_a_program_past_a_limit_is_undone_and_its_owner_told(tavern, source, news):
    assert failure(tavern, DEEDS + source).startswith(news)


def test_asking_for_too_many_calls_at_once_is_the_programs_fault(tavern):
    news = failure(tavern, "for n in range(11): later(5, 'ring')")
    assert news == 'at line 1: "an object may have 10 calls waiting for later"'


def test_one_that_keeps_failing_is_off_until_it_is_edited(tavern):
    make(tavern, "bell", ring="tell(args[0])")
    tavern["Cy"].type(*["ring bell"] * 4, "ring bell once", *["ring bell"] * 4)
    tavern.run("""
        Cy> ring bell
        Ada: ... "IndexError: ...". It keeps failing, so it is off until it is edited.
        (restart)
        (Ada returns)
        Ada> ring bell once
        Ada: That is switched off until its program is mended.
        Ada> @verbs bell
        Ada: Verb ring: 1 line, switched off. It last failed at line 1: "IndexError: ...".
        (Bo returns)
        Bo> @verbs bell
        Bo: Verb ring: 1 line, switched off.
        Ada> @edit bell:ring 1 tell("Dong.")
        Ada> ring bell
        Ada: From the bell: Dong.
    """)


def test_an_owner_who_is_away_hears_of_a_failure_on_returning(tavern):
    make(tavern, "bell", ring="1 / 0")
    tavern.run("""
        (Ada drops off)
        Cy> ring bell
        (Ada returns)
        Ada: ...The program bell:ring ... failed at line 1: "ZeroDivisionError: ...
    """)


def test_a_gagged_player_cannot_reach_an_owner_through_a_failure(tavern):
    bell = make(tavern, "bell", ring="state[args[0]]")
    tavern["Ada"].type("@gag Cy")
    tavern["Ada"].output.heard.clear()
    tavern["Cy"].type(*["ring bell nincompoop"] * 5)
    off = f"The program bell:ring (#{bell}) keeps failing, so it is off until it is edited."
    assert tavern["Ada"].output.heard == [off]


def test_a_gagged_author_cannot_reach_the_owner_of_a_gift_through_a_failure(tavern):
    make(tavern, "bell", ring="raise ValueError('nincompoop')")
    tavern["Ada"].type("get bell", "give bell to Bo")
    tavern["Bo"].type("drop bell", "@gag Ada")
    tavern.run(f"""
        Cy> ring bell
        Cy: {APOLOGY}
        Bo: (nothing)
    """)


def test_a_failing_child_leaves_its_parent_switched_on(tavern):
    bell = make(tavern, "bell", ring="tell(state['note'])")
    tavern["Ada"].type("@set bell.note to Dong")
    make(tavern, "gong", f"#{bell}", by="Bo")
    assert "switched off" in tavern["Bo"].type(*["ring gong"] * 6)[-1]
    assert tavern["Cy"].type("ring bell") == ["From the bell: Dong."]


def test_rooms_that_pass_a_player_to_and_fro_are_stopped_and_undone(tavern):
    east, west = dig(tavern, "East"), dig(tavern, "West")
    program(tavern, f"#{east}:on_enter", f"state['visits'] = 1\nmove(player, {west})")
    program(tavern, f"#{west}:on_enter", f"move(player, {east})")
    make(tavern, "lever", pull=f"move(player, {east})")
    tavern.run(f"""
        Cy> pull lever
        Cy: {APOLOGY}
        Ada: ...:on_enter (#{east}) failed at line 2: "it moved the player on after 3 other ...
        Bo: (nothing)
    """)
    assert (player(tavern, "Cy").room, state_of(tavern, east)) == (tavern.world.tavern.id, {})
    tavern["Cy"].type(*["pull lever"] * 4)
    assert "off until it is edited" in tavern["Ada"].output.heard[-1]


def test_a_chain_of_ones_own_cannot_have_anothers_program_switched_off(tavern):
    room, cellar = den(tavern), dig(tavern, "Cellar")
    program(tavern, "here:on_enter", f"move(player, {cellar})")
    one, two = dig(tavern, "First", by="Bo"), dig(tavern, "Second", by="Bo")
    tavern["Wiz"].type(f"@go #{two}", f"@dig onward to #{room}", "home")
    program(tavern, f"#{one}:on_enter", f"move(player, {two})", by="Bo")
    program(tavern, f"#{two}:on_enter", "move(player, 'onward')", by="Bo")
    make(tavern, "lever", by="Bo", pull=f"move(player, {one})")
    assert tavern["Bo"].type(*["pull lever"] * 6) == [APOLOGY] * 6
    tavern["Cy"].type("den")
    assert player(tavern, "Cy").room == cellar


def test_an_object_has_only_so_many_verbs_and_so_much_program(tavern):
    make(tavern, "bell")
    heard = tavern["Ada"].type(*(f"@verb bell:ring{letter}" for letter in "abcdefghijklmnopqrstu"))
    assert heard[-1] == "An object can have 20 verbs. Make room with @rmverb."
    long = ["#" * 3900] * 3
    for letter in "abc":
        heard = tavern["Ada"].type(f"@program bell:ring{letter}", *long, ".")
    assert heard[1] == "One object's programs can have 30,000 characters in all."
    assert "Your draft is kept" in heard[2]


def test_a_child_cannot_gather_the_verbs_of_one_recycled_parent_after_another(tavern):
    child = make(tavern, "child")
    for letter in "abc":
        make(tavern, "parent", **{f"{letter}{each}x": "pass" for each in "abcdefghijklmno"})
        heard = tavern["Ada"].type("@chparent child to parent", "@recycle parent")
    assert heard[0].startswith("It, or a child of it, has too many programs")
    assert len(tavern.world.things[child].traits.programs) == 30
