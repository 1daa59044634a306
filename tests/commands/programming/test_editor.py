import pytest

from tests.programs.workshop import make, program

THREE_LINES = "if args:\n    tell('Hard')\ntell('Dong')"


@pytest.fixture(autouse=True)
def bell(tavern):
    return make(tavern, "bell", ring=THREE_LINES)


def listed(tavern, verb="ring"):
    return tavern["Ada"].type(f"@list bell:{verb}")


SAVED = ["1: if args:", "2, indent 4: tell('Hard')", "3: tell('Dong')"]


def test_a_listing_says_each_lines_number_and_indentation(tavern):
    assert listed(tavern) == tavern["Bo"].type("@list bell:ring") == SAVED
    assert tavern["Ada"].type("@list bell:ring 2 to 3") == SAVED[1:]
    assert tavern["Ada"].type("@list bell:ring 9") == ["It has 3 lines."]


def test_lines_in_the_editor_are_not_commands_aliases_or_talk(tavern):
    tavern["Ada"].type("alias xx say oops", "@program bell:ring")
    tavern["Bo"].output.heard.clear()
    assert tavern["Ada"].type("quit = xx = 1", "xx", '"Hello"', "", "quit") == []
    assert tavern["Ada"].type(".") == ["You save bell:ring, with 5 lines."]
    assert tavern["Bo"].output.heard == []


@pytest.mark.parametrize(
    ("lines", "reply"), [(["pass", "@abort"], "Cancelled"), (["."], "Nothing was typed")]
)
def test_giving_up_or_typing_nothing_keeps_the_program(tavern, lines, reply):
    heard = tavern["Ada"].type("@program bell:ring", *lines)
    assert heard[-1] == f"{reply}. The program is as it was."
    assert listed(tavern) == SAVED


def test_a_mistake_keeps_the_old_program_and_the_draft(tavern):
    tavern.run("""
        Ada> @program bell:ring
        Ada> tell('Ding')
        Ada> tell('Clang'
        Ada> .
        Ada: There is a mistake in line 2: '(' was never closed.
        Ada: Line 2: tell('Clang'
        Ada: Your draft is kept, unsaved. Type @edit bell:ring, a line's number, ...
        Cy> ring bell
        Cy: From the bell: Dong.
        Ada> @list bell:ring
        Ada: This is your draft, which is not saved.
        Ada> @edit bell:ring 2 tell('Clang')
        Ada: You save bell:ring, with 2 lines.
        Cy> ring bell
        Cy: From the bell: Clang.
    """)


@pytest.mark.parametrize(
    ("change", "lines"),
    [
        ("2 pass", ["if args:", "    pass", "tell('Dong')"]),
        ("2: pass", ["if args:", "    pass", "tell('Dong')"]),
        ("2   pass", ["if args:", "  pass", "tell('Dong')"]),
        ("after 0 pass", ["pass", "if args:", "    tell('Hard')", "tell('Dong')"]),
        ("after 1 pass", ["if args:", "    pass", "    tell('Hard')", "tell('Dong')"]),
        ("4 pass", ["if args:", "    tell('Hard')", "tell('Dong')", "pass"]),
        ("delete 3", ["if args:", "    tell('Hard')"]),
        ("indent 3 4", ["if args:", "    tell('Hard')", "    tell('Dong')"]),
    ],
)
def test_one_line_is_changed_and_fits_in(tavern, bell, change, lines):
    assert tavern["Ada"].type(f"@edit bell:ring {change}")[-1].startswith("You save")
    assert tavern.world.things[bell].traits.programs[0].source.split("\n") == lines


def test_a_line_added_to_a_block_has_that_blocks_indentation(tavern):
    program(tavern, "bell:ring", "if args:\n tell('Hard')")  # As a tab arrives.
    assert tavern["Ada"].type("@edit bell:ring after 1 pass")[0] == "Line 2, indent 1: pass"


def test_a_bad_edit_is_refused_and_changes_nothing(tavern):
    for change in ("", "two pass", "0 pass", "5 pass", "delete 4", "2", "indent 2 lots"):
        assert "You save" not in " ".join(tavern["Ada"].type(f"@edit bell:ring {change}"))
        assert listed(tavern) == SAVED


def test_editing_another_verb_keeps_a_draft_or_says_that_it_does_not(tavern):
    tavern["Ada"].type("@program bell:toll", "tell(", ".", "@edit bell:ring delete 3")
    assert listed(tavern, "toll") == ["This is your draft, which is not saved.", "1: tell("]
    assert tavern["Ada"].type("@program bell:ring")[0] == "This replaces your draft of bell:toll."


@pytest.mark.parametrize("mishap", ["(Ada drops off)", "(restart)"])
def test_a_draft_outlasts_a_lost_connection(tavern, mishap):
    tavern.run(f"""
        Ada> @program bell:ring
        Ada> tell('Ding')
        {mishap}
        (Ada returns)
        Ada: Your draft is kept, with 1 line. To go on with it, type @edit bell:ring more.
        Ada> ring bell
        Ada: From the bell: Dong.
        Ada> @edit bell:ring more
        Ada: Go on from line 2. ...
        Ada> tell('Clang')
        Ada> .
        Ada: You save bell:ring, with 2 lines.
    """)


def test_typing_goes_on_through_a_restart_in_place(tavern):
    tavern.run("""
        Ada> @program bell:ring
        Ada> tell('Ding')
        Wiz> @restart
        (2 seconds pass)
        Ada> tell('Clang')
        Ada> .
        Ada: You save bell:ring, with 2 lines.
    """)


def test_whoever_comes_back_to_an_editor_that_cannot_be_closed_is_told(tavern):
    tavern.run("Ada> @program bell:ring\nAda> pass\n(Ada drops off)")
    tavern.disk.full = True
    tavern.run("(Ada returns)\nAda: You are still typing a program. ...")


def test_a_phones_quotation_marks_are_straightened_only_if_need_be(tavern):
    program(tavern, "bell:ring", "tell(\u201cDong\u201d)")
    assert listed(tavern) == ['1: tell("Dong")']
    program(tavern, "bell:ring", "tell('It\u2019s late')")
    assert tavern["Cy"].type("ring bell") == ["From the bell: It\u2019s late."]


@pytest.mark.parametrize("lines", [["pass"] * 301, ["#" * 3500] * 4])
def test_a_line_too_many_is_left_out_and_the_rest_is_kept(tavern, lines):
    heard = tavern["Ada"].type("@program bell:ring", *lines, ".")
    assert "300 lines and 12,000 characters, so that line is left out." in heard[1]
    assert heard[2] == f"You save bell:ring, with {len(lines) - 1} lines."


def test_a_clients_framing_is_no_part_of_a_program_and_goes_round_each_line(tavern):
    tavern["Ada"].type("@program bell:ring", "PREFIX == start", "SUFFIX == end")
    for line in ("prefix = 1", "SUFFIX = 2"):
        assert tavern["Ada"].type(line) == ["== start", "== end"]
    assert tavern["Ada"].type(".")[1] == "You save bell:ring, with 2 lines."


def test_the_editor_never_takes_a_move(tavern):
    tavern.run("""
        Bo> play pig
        Ada> join Bo
        Ada> @program bell:ring
        Ada> pass
        Bo> play
        Ada> status
        Ada: Your draft is kept, with 1 line. ...
        Ada> @program bell:ring
        Ada: Your moves would be taken for the program. Finish your game first.
        Ada> @edit bell:ring more
        Ada: Your moves would be taken for the program. Finish your game first.
    """)


@pytest.mark.parametrize(
    ("act", "reply"),
    [
        ("@recycle bell", "That has been recycled, so nothing is saved."),
        ("@unprogrammer Ada", "You are no longer a programmer."),
        ("@mute Ada 1 hour", "...muted..."),
    ],
)
def test_the_right_to_save_is_checked_again_at_the_end(tavern, act, reply):
    tavern.run(f"""
        Ada> @program bell:ring
        Ada> pass
        Wiz> {act}
        Ada> .
        Ada: {reply}
        Ada> credits
        Ada: You have ...
    """)


def test_only_its_owner_changes_a_program(tavern):
    for line in ("@program bell:ring", "@edit bell:ring 1 x", "@rmverb bell:ring", "@verb bell:do"):
        assert tavern["Bo"].type(line)[0].startswith("You can't change the thing bell")
        assert tavern["Cy"].type(line)[0].startswith("Only a programmer")
    assert listed(tavern) == SAVED


def test_editing_an_inherited_verb_makes_a_copy_and_removing_that_undoes_it(tavern, bell):
    make(tavern, "gong", f"#{bell}", by="Bo")
    tavern["Bo"].type("@edit gong:ring 3 tell('Bong')")
    heard = tavern["Cy"].type("ring gong", "ring bell")
    assert heard == ["From the gong: Bong.", "From the bell: Dong."]
    assert tavern["Bo"].type("@rmverb gong:ring", "ring gong")[-1] == "From the gong: Dong."


def test_a_word_is_found_and_changed_without_retyping_its_line(tavern):
    make(tavern, "gong", bang="if True:\n    tell('Bong, bong')\ntell('Over')")
    tavern.run("""
        Ada> @edit gong:bang 2 s/Ding/Dong/
        Ada: Those words are not in line 2, indent 4: tell('Bong, bong')
        Ada> @edit gong:bang 2 s/Bong/Boom/
        Ada: Line 2, indent 4: tell('Boom, bong')
    """)
    assert tavern["Ada"].type("@list gong:bang over") == ["3: tell('Over')"]


def test_the_editor_keeps_no_password_and_is_no_trap_while_the_disk_fails(tavern):
    make(tavern, "gong")
    heard = tavern["Ada"].type("@program gong:bang", "@password old new", "pass")
    assert heard[-1].startswith("That line is left out")
    assert [draft.lines for draft in tavern.world.drafts] == [("pass",)]
    tavern.disk.full = True
    assert tavern["Ada"].type("say Help!") == ['You say, "Help!"']
    assert tavern["Ada"].type("tell('Lost')")[0].startswith("The server can't save")
    tavern.disk.full = False
