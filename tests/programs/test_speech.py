"""What a program says passes gags, mutes and rates."""

import pytest

from tests.programs.workshop import RATED, den, make, workshop

RING = "tell('Dong'); announce(f'{player.name} rings')"


@pytest.fixture
def bell(tavern):
    return make(tavern, "bell", ring=RING)


def test_the_user_is_told_and_the_room_hears_unless_it_is_playing(tavern, bell):
    tavern.run("""
        Bo> play pig vs computer
        Cy> ring bell
        Cy: From the bell: Dong.
        Ada: From Ada's bell: Cy rings.
        Bo: (nothing)
    """)


@pytest.mark.parametrize("gagged", ["Ada", "Cy"])
def test_whoever_has_gagged_its_author_or_its_user_hears_nothing(tavern, bell, gagged):
    tavern.run(f"""
        Bo> @gag {gagged}
        Cy> ring bell
        Wiz: From Ada's bell: Cy rings.
        Bo: (nothing)
    """)


def test_a_gagged_authors_thing_cannot_be_used(tavern, bell):
    tavern.run("""
        Cy> @gag Ada
        Cy> ring bell
        Cy: That was made by someone whom you have gagged.
        Bo: (nothing)
    """)


def test_a_muted_author_is_heard_through_no_child_and_cannot_edit(tavern, bell):
    make(tavern, "gong", f"#{bell}", by="Bo")
    tavern.run("""
        Wiz> @mute Ada 1 hour
        Cy> ring gong
        Cy: Done.
        Bo: (nothing)
        Ada> @edit bell:ring 1 tell("Let me out")
        Ada: ...muted...
    """)


def test_a_muted_user_cannot_speak_through_a_thing_now_or_later(tavern):
    say = "state['words'] = args; announce(args); later(1, 'on_echo')"
    make(tavern, "horn", blow=say, on_echo="announce(state['words'])")
    tavern.run("""
        Wiz> @mute Cy 1 hour
        Cy> blow horn rudely
        Bo: (nothing)
        (2 seconds pass)
        Bo: (nothing)
    """)


def test_one_owners_things_cannot_flood_a_room(open_tavern):
    tavern = workshop(open_tavern, limits=RATED)
    den(tavern)
    for name in ("Wiz", "Bo", "Cy"):
        tavern[name].type("den")
    make(tavern, "horn", blow="for n in range(10): announce('Toot')")
    for name in ("Bo", "Cy") * 4:
        tavern[name].type("blow horn")
    assert tavern["Wiz"].output.heard.count("From the horn: Toot.") == 20


def test_using_things_has_a_rate(open_tavern):
    tavern = workshop(open_tavern, limits=RATED)
    make(tavern, "bell", ring="pass")
    heard = tavern["Cy"].type(*["ring bell"] * 31)
    assert heard == ["Done."] * 30 + ["You are doing that too fast. Try again in 1 second."]


def test_in_anothers_room_a_thing_says_little_and_names_its_owner(open_tavern):
    tavern = workshop(open_tavern, limits=RATED)
    make(tavern, "drum", bang="for n in range(10): announce('Boom')")
    tavern["Ada"].type(*["bang drum"] * 8)
    assert tavern["Wiz"].output.heard.count("From Ada's drum: Boom.") == 4


@pytest.mark.parametrize("name", ["Wiz", "server", "old wizard"])
def test_a_thing_that_is_called_like_somebody_names_its_owner(tavern, name):
    den(tavern)
    id = make(tavern, name, zap="tell('Pay up')")
    assert tavern["Ada"].type(f"zap #{id}") == [f"From Ada's {name}: Pay up."]
