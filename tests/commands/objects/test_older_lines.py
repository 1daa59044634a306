"""Lines that meant something before notes and containers came, and must still."""

from attrs import evolve

from tests.commands.building.sites import room_of

SET_PHRASES = ("read mail", "read news", "read rules", "open tables", "open games")


def test_a_thing_with_a_like_name_takes_no_set_phrase(den):
    before = [den["Cy"].type(line) for line in SET_PHRASES]
    for name in (
        "$note fan mail",
        "$note newspaper",
        "$note house rules",
        "$container games chest",
    ):
        den["Ada"].type(f"@create {name},tables", "drop it")
    assert [den["Cy"].type(line) for line in SET_PHRASES] == before
    den.run("Cy> read house rules\nCy: Nothing is written there.")


def test_a_note_with_just_that_name_can_still_be_read(den):
    den.run("""
        Ada> @create $note named rules
        Ada> read the rules
        Ada: Nothing is written there.
    """)


def test_put_down_drops_a_container_or_a_board_beside_one(den):
    den.run("""
        Ada> @create $container named boarding chest
        Ada> put down chest
        Ada: You drop your boarding chest.
        Cy> put down board
        Cy: You drop your liar's dice board....
    """)


def test_an_exit_named_before_its_word_was_a_command_still_works(den):
    den["Ada"].type(
        "@create $container named open box", "drop box", "@create $note reader", "drop it"
    )
    (way,) = [each for each in den.world.exits if each.name == "out" and each.owner]
    for word in ("open", "read", "knock", "put"):
        den.world.exits.put(evolve(way, name=word))
        den["Cy"].type(word)
        assert room_of(den, "Cy") == "The Tavern"
        den["Cy"].type("den")
