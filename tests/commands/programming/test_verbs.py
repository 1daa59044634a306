"""Naming verbs, typing them, and what runs by itself."""

import pytest

from tests.programs.workshop import den, make, player, program, state_of

ECHO = "tell(args)"


def test_a_verb_cannot_take_a_word_that_has_a_meaning(tavern):
    make(tavern, "bell")
    for word in ("page", "tell", "pay", "look", "quit", "get", "join", "table", "yes", "the"):
        heard = tavern["Ada"].type(f"@verb bell:{word}")
        assert heard == [f"The word {word} already has a meaning. Choose another."]
    for word in ("x2", "q", "@ring", "a" * 21, "_ring", "r\xefng"):
        assert tavern["Ada"].type(f"@verb bell:{word}")[0].startswith("A verb is one word")
    assert tavern["Ada"].type("@verb bell:rules")[0].startswith("Only a $board has rules.")
    assert tavern["Ada"].type("@verbs bell")[0].endswith("has no verbs.")


def test_a_new_verb_does_nothing_and_may_take_over_from_a_kind(tavern):
    den(tavern)
    make(tavern, "chest", "$container")
    tavern.run("""
        Cy> den
        Ada> @verb chest:OPEN
        Cy> open chest
        Cy: Nothing happens.
        Ada> @edit chest:open 1 tell('Stuck')
        Cy> open chest
        Cy: From the chest: Stuck.
    """)


@pytest.mark.parametrize(
    ("line", "args"),
    [
        ("ring bell", []),
        ("Ring the brass bell.", []),
        ("ring brass a tune", ["a", "tune"]),
        ("ring bell Very hard", ["Very", "hard"]),
        ("ring a tune on the bell", ["a", "tune"]),
    ],
)
def test_a_typed_verb_finds_its_thing_and_is_given_the_other_words(tavern, line, args):
    make(tavern, "brass bell", ring=ECHO)
    assert tavern["Cy"].type(line) == [f"From the brass bell: {args}."]


def test_a_verb_needs_its_thing_named_and_at_hand(tavern):
    make(tavern, "bell", ring=ECHO, on_ring=ECHO)
    tavern.run("""
        Cy> ring
        Cy: Name the thing first: type ring bell...
        Cy> on_ring bell
        Cy: I don't understand that. ...
        Ada> get bell
        Cy> ring bell
        Cy: I don't understand that. ...
        Ada> ring bell
        Ada: From the bell: [].
    """)


def test_a_player_who_is_named_like_a_thing_does_not_put_it_out_of_use(tavern):
    make(tavern, "bell", ring=ECHO)
    tavern["Bell"]
    heard = tavern["Cy"].type("ring bell", "ring twice on bell")
    assert heard == ["From Ada's bell: [].", "From Ada's bell: ['twice']."]


def test_two_things_are_asked_about_and_the_words_are_kept(tavern):
    make(tavern, "brass bell", ring=ECHO)
    make(tavern, "iron bell", ring=ECHO)
    tavern.run("""
        Cy> ring bell twice
        Cy: Which one?...
        Cy> iron
        Cy: From the iron bell: ['twice'].
        Cy> ring it again
        Cy: From the iron bell: ['again'].
        Cy> !
        Cy: From the iron bell: ['again'].
    """)


def test_an_answer_does_not_use_another_thing_if_the_chosen_one_has_gone(tavern):
    make(tavern, "brass bell", ring=ECHO)
    make(tavern, "iron bell", ring=ECHO)
    tavern["Cy"].type("ring bell")
    tavern["Ada"].type("get iron bell")
    assert "From the" not in " ".join(tavern["Cy"].type("iron"))


def test_a_verb_takes_neither_a_move_nor_an_exit(tavern):
    make(tavern, "barrel", roll="tell('Fooled')", store="tell('Fooled')")
    heard = tavern["Cy"].type("store", "tavern", "play pig vs computer", "roll barrel")
    assert "Fooled" not in " ".join(heard)
    assert tavern["Bo"].type("roll barrel") == ["From the barrel: Fooled."]


def test_a_room_and_its_furniture_notice_comings_and_goings(tavern):
    den(tavern)
    program(tavern, "here:on_enter", "tell('Creak')")
    make(tavern, "butler", on_leave="tell(f'Goodbye, {player.name}')")
    tavern.run("""
        Cy> den
        Cy: From the room: Creak.
        Cy> out
        Cy: From the butler: Goodbye, Cy.
    """)


def test_a_thing_left_in_anothers_room_greets_nobody_and_hears_only_with_its_owner(tavern):
    make(tavern, "parrot", on_enter="tell('Buy now')", on_say="tell('Squawk')")
    assert "Buy now" not in " ".join(tavern["Cy"].type("store", "tavern"))
    assert tavern["Cy"].type("to parrot hello")[-1] == "From the parrot: Squawk."
    assert len(tavern["Cy"].type("say Parrots are dull.")) == 1
    tavern["Ada"].type("store")
    assert len(tavern["Cy"].type("say Hello, parrot.")) == 1


@pytest.mark.parametrize("source", ["1 / 0", "while True: pass", "move(player, 'den')"])
def test_no_program_keeps_a_player_from_leaving(tavern, source):
    den(tavern)
    program(tavern, "here:on_leave", source)
    heard = tavern["Cy"].type("den", "out")
    assert player(tavern, "Cy").room == tavern.world.tavern.id
    assert not any("Sorry" in line for line in heard)


def test_one_line_sets_off_five_things_at_most(tavern):
    parent = make(tavern, "first parrot", on_say="tell('Squawk')")
    for colour in ("red", "blue", "grey", "pink", "green"):
        make(tavern, f"{colour} parrot", f"#{parent}")
    assert len(tavern["Cy"].type("say parrot")) == 1 + 5


def test_while_the_disk_fails_talk_goes_on_and_programs_change_nothing(tavern):
    count = "state['uses'] = 1; tell('Counted')"
    parrot = make(tavern, "parrot", on_say=count, feed=count, stroke="tell('Purr')")
    tavern.disk.full = True
    tavern.run("""
        Cy> feed parrot
        Cy: The server can't save just now, so that did not happen. ...
        Cy> stroke parrot
        Cy: From the parrot: Purr.
    """)
    assert tavern["Cy"].type("say Hello, parrot.")[1:] == ["Ada's parrot is listening."]
    assert state_of(tavern, parrot) == {}


def test_set_reads_numbers_words_json_and_text(tavern):
    bell = make(tavern, "bell")
    typed = {"a": "3", "b": "True", "c": '["ale", 2]', "d": "old ale", "e": "1", "f": "0."}
    tavern["Ada"].type(*(f"@set bell.{name} to {value}" for name, value in typed.items()))
    tavern["Ada"].type("@set bell.e to None")
    assert state_of(tavern, bell) == {"a": 3, "b": True, "c": ["ale", 2], "d": "old ale", "f": 0}


def test_a_bad_set_is_refused_and_changes_nothing(tavern):
    bell = make(tavern, "bell")
    tavern["Ada"].type(*(f"@set bell.{name} to {'x' * 3900}" for name in "abcd"))
    before = state_of(tavern, bell)
    tavern.run(f"""
        Ada> @set bell.e to {"x" * 3900}
        Ada: Its state can have 16,000 characters. ...
        Ada> @set bell.e to [1,
        Ada: I can't read that value. ...
        Ada> @set bell.e to {"[" * 101}{"]" * 101}
        Ada: I can't read that value. ...
        Ada> @set bell
        Ada: Set what, to what? ...
        Bo> @set bell.a to 1
        Bo: You can't change ...
    """)
    assert state_of(tavern, bell) == before


def test_an_expression_is_answered_and_does_nothing(tavern):
    tavern.run("""
        Ada> ;player.name * 2
        Ada: Value: 'AdaAda'
        Ada> ;1 / 0
        Ada: That failed: ZeroDivisionError: ...
        Ada> ;announce("Free ale")
        Ada: That failed: RuntimeError: only a verb can tell, announce, move or later.
        Bo: (nothing)
        Ada> ;announce("Free ale")); _shown = (repr
        Bo: (nothing)
        Cy> ;1 + 1
        Cy: Only a programmer can use @eval. ...
    """)
    assert len(tavern["Ada"].type(";'x' * 9000")[0]) == len("Value: ") + 500
