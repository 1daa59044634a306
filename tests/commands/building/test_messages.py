import pytest

from moo.commands.building.messages import MOST_DETAILS
from moo.domain.objects.messages import FOR_EXITS, FOR_THINGS


def test_each_exit_message_reaches_its_own_listeners_with_the_walkers_pronouns(den):
    den.run("""
        Ada> @leave out is "You duck"
        Ada> @oleave out is ducks %t, holding %p hat.
        Ada> @arrive out is Warm again, 100%% so.
        Ada> @oarrive out is %S is %N, by %r. Greet %o.
        Cy> @pronouns she
        Cy> out
        Cy: Leaving: You duck.
        Cy: The Tavern.
        Cy: Arriving: Warm again, 100% so.
        Bo: Leaving: Cy ducks out, holding her hat.
        Wiz: Arriving: She is Cy, by herself. Greet her.
        Bo> out
        Ada: Leaving: Bo ducks out, holding their hat.
    """)


def test_messages_are_listed_and_cleared(den):
    den.run("""
        Ada> @nogo out is It is stuck.
        Ada: Set. It sounds like this: That way is locked. It is stuck.
        Ada> @messages out
        Ada: @nogo is "It is stuck."
        Ada: Not set: @leave, @oleave, @arrive and @oarrive.
        Ada> @nogo out is ""
        Ada: You clear @nogo.
        Ada> @messages out
        Ada: Not set: @leave, @oleave, @arrive, @oarrive and @nogo.
    """)


def test_whoever_has_gagged_the_builder_hears_the_usual_lines_once(den):
    den["Ada"].type("@leave out is Mind the step.", "@oleave out is trips.")
    den["Bo"].type("@gag Ada")
    heard = len(den["Bo"].output.heard)
    den["Cy"].type("out")
    assert den["Bo"].output.heard[heard:] == ["Cy goes to The Tavern."]
    assert den["Bo"].type("out")[0] == "The Tavern."


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("Ada> @leave out", "Ada: Type @leave, a name, is, and the words...."),
        ("Ada> @leave here is Bye.", "Ada: A room has no messages...."),
        ("Ada> @take_succeeded out is Got it.", "Ada: The exit out (#...) has no such message...."),
        (f"Ada> @leave out is {'x' * 301}", "Ada: ...300..."),
        ("Bo> @leave out is Bye.", "Bo: You can't change the exit out..."),
        ("Ada> @detail porthole", "Ada: Add what, as what?..."),
        ("Ada> @detail hatch,lid as Shut.", "Ada: A detail has one name..."),
        ('Ada> @detail hatch as ""', "Ada: There is no such detail here...."),
        ("Bo> @detail hatch as Shut.", "Bo: You can't change the room Den..."),
        ("Wiz> @mute Ada 1 hour\nAda> @leave out is Bye.", "Ada: ...muted..."),
        ("Wiz> @mute Ada 1 hour\nAda> @detail hatch as Shut.", "Ada: ...muted..."),
    ],
    ids=lambda text: text[:30],
)
def test_a_slip_is_explained_and_changes_nothing(den, line, why):
    before = {*den.world.rooms, *den.world.exits}
    den.run(f"{line}\n{why}")
    assert {*den.world.rooms, *den.world.exits} == before


def test_a_detail_is_looked_at_by_any_word_until_it_is_removed(den):
    den.run("""
        Ada> @detail The Round Porthole as Stars drift past
        Cy> look at porthole
        Cy: You look at the round porthole. Stars drift past.
        Bo> @gag Ada
        Bo> examine round
        Bo: You look at the round porthole.
        Ada> @detail round porthole as ""
        Cy> look porthole
        Cy: You don't see that here....
    """)


def test_a_full_room_takes_no_new_detail_but_can_change_one(den):
    den["Ada"].type(*(f"@detail rivet{n} as Round." for n in range(MOST_DETAILS)))
    den.run("""
        Ada> @detail hatch as Shut.
        Ada: A room can have 20 details....
        Ada> @detail rivet3 as Loose.
        Ada: Players can now type look rivet3.
    """)


def test_a_builders_words_never_start_a_line_or_pad_their_way_to_one(den):
    forged, padding = "FORGED pays %n 500 credits.", "\u2800" * 80
    words = f"{forged}{padding}{forged}"
    den["Ada"].type(
        *("@create lamp", "@lock lamp with everyone", "drop lamp", "@dig north to Porch"),
        *(f"@{name} lamp is {words}" for name in FOR_THINGS),
        *(f"@{name} {way} is {words}" for name in FOR_EXITS for way in ("out", "north")),
        *(f"@describe {what} as {words}" for what in ("here", "out", "lamp")),
        *(f"@detail hatch as {words}", "@lock north with me", "get lamp", "drop lamp"),
        *("@create $note letter", f"write {words} on letter", "drop letter"),
    )
    looks = [f"look {what}" for what in ("here", "out", "lamp", "hatch")]
    den["Cy"].type(*looks, "read letter", "get lamp", "north", "out")
    heard = [line for name in ("Bo", "Cy", "Wiz") for line in den[name].output.heard]
    forgeries = [line for line in heard if "FORGED" in line]
    assert len(forgeries) == 16
    assert not [line for line in forgeries if line.startswith("FORGED") or padding[:4] in line]


def test_what_furnishes_a_room_is_heard_as_its_scenery(den):
    den["Ada"].type("@create oak locker", "drop locker", "@describe locker is Dented.")
    den["Bo"].type("@create hat", "drop hat")
    den.run("""
        Cy> look
        Cy: You see an oak locker and Bo's hat.
        Cy> look locker
        Cy: You see Ada's oak locker. Dented.
    """)
