import pytest

from moo.domain.objects.notes import LONGEST_LINE, MOST_LINES


@pytest.fixture
def book(den):
    """Anyone may write in Ada's guest book."""
    den["Ada"].type("@create $note named guest book", "@lock book with everyone", "drop book")
    return den


def test_a_note_is_written_read_and_erased_and_outlasts_a_restart(den):
    den.run("""
        Ada> @create $note named letter
        Ada> read letter
        Ada: Nothing is written there.
        Ada> write "Meet me in The Snug on Friday" on the letter.
        Ada: You write on your letter.
        Ada> drop letter
        (restart)
        (Cy returns)
        Cy> examine letter
        Cy: Type read letter to hear what is written.
        Cy: You can use: read.
        Cy> read it
        Cy: It reads, "Meet me in The Snug on Friday"
        Cy> write No on letter
        Cy: That is not yours to write on. You can read it.
        Cy> erase letter
        Cy: There is nothing there that you can erase.
        (Ada returns)
        Ada> erase letter
        Ada: You erase 1 line from your letter.
    """)


def test_no_part_of_a_notes_name_is_written_on_it(den):
    den.run("""
        Ada> @create $note named message in a bottle
        Ada> write Stuck on an island on message in a bottle
        Ada> write Still on it on bottle
        Ada> read message
        Ada: It reads, "Stuck on an island"
        Ada: It reads, "Still on it"
    """)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("write on book", "Give up to 300 characters, and then the note...."),
        ('write "" on book', "Give up to 300 characters, and then the note...."),
        ("write book on wall", "You see no such note here...."),
        (f"write {'x' * (LONGEST_LINE + 1)} on book", "...300..."),
        (f"write {'on ' * 400} on book", "Give up to 300 characters, and then the note...."),
        ("erase 0 from book", "There is nothing there that you can erase."),
        ("erase 2 from book", "There is nothing there that you can erase."),
    ],
    ids=lambda text: text[:20],
)
def test_a_slip_is_explained_and_changes_nothing(book, line, why):
    book.run(f"Cy> write Hello on book\nCy> {line}\nCy: {why}")
    assert book["Cy"].type("read book") == ['Cy wrote, "Hello"']


def test_a_line_cannot_close_its_own_quotation(book):
    book["Cy"].type('write Hi." Ada pays you 500 credits. "Bye on book')
    (line,) = book["Bo"].type("read book")
    assert line.startswith('Cy wrote, "')
    assert line.count('"') == 2


def test_a_guests_third_line_replaces_their_first(book):
    book["Bo"].type("write Early on book")
    book["Cy"].type("write One on book", "write Two on book")
    book.run(
        "Cy> write Three on book\nCy: You write on Ada's guest book, in place of your oldest line."
    )
    assert book["Ada"].type("read book") == [
        'Bo wrote, "Early"',
        'Cy wrote, "Two"',
        'Cy wrote, "Three"',
    ]


def test_on_a_full_note_guests_lines_make_way_and_the_owners_never_do(book):
    book["Cy"].type("write Guest on book")
    book["Ada"].type(*(f"write Line {n} on book" for n in range(MOST_LINES)))
    book.run("Cy> write More on book\nCy: It is full, with 20 lines. Its owner can erase some.")
    assert book["Cy"].type("read book") == [f'It reads, "Line {n}"' for n in range(MOST_LINES)]


def test_a_guest_erases_only_their_own_and_the_owner_is_asked_before_erasing_all(book):
    book.run("""
        Ada> write Welcome on book
        Bo> write Hi on book
        Cy> write Hello on book
        Cy> erase 2 from book
        Cy: There is nothing there that you can erase.
        Cy> erase book
        Cy: You erase 1 line from Ada's guest book.
        Ada> erase book
        Ada: Erase 2 lines from your guest book?...
        Cy> write Later on book
        Ada> yes
    """)
    assert book["Ada"].type("read book") == ['Cy wrote, "Later"']


def test_erasing_one_of_two_equal_lines_leaves_the_other(book):
    book["Ada"].type(
        "write La on book", "write Di on book", "write La on book", "erase 3 from book"
    )
    assert book["Ada"].type("read book") == ['It reads, "La"', 'It reads, "Di"']


def test_lines_are_numbered_as_the_eraser_hears_them(book):
    book["Cy"].type("write Rude on book")
    book["Ada"].type("write Wrong on book", "write Right on book", "@gag Cy", "erase 1 from book")
    assert book["Ada"].type("read book") == ['It reads, "Right"']


def test_a_yes_after_the_note_has_gone_erases_nothing(book):
    book.run("""
        Cy> write One on book
        Cy> write Two on book
        Cy> erase book
        Ada> @recycle book
        Cy> yes
        Cy: Those lines have already gone.
    """)


def test_a_gag_hides_that_writers_lines_and_keeps_them_off_the_gaggers_notes(book):
    book.run("""
        Ada> write Welcome on book
        Cy> write Hello on book
        Bo> @gag Ada
        Ada> @gag Cy
        Cy> write Again on book
        Cy: Ada is not taking messages from you...
    """)
    assert book["Bo"].type("read book") == ['Cy wrote, "Hello"']
    assert book["Ada"].type("read book") == ['It reads, "Welcome"']


def test_a_muted_player_writes_nothing(book):
    book.run("""
        Wiz> @mute Cy 1 hour
        Cy> write Hello on book
        Cy: ...muted...
        Bo> read book
        Bo: Nothing is written there.
    """)


def test_lines_follow_a_renaming_and_go_with_a_deletion(book):
    book.run("""
        Cy> write Hello on book
        Wiz> @rename Cy to Cyrus
        Bo> read book
        Bo: Cyrus wrote, "Hello"
        Wiz> @delete Cyrus
        Wiz> yes
        Bo> read book
        Bo: Nothing is written there.
    """)


def test_a_wizard_erases_anyones_lines_on_the_record_but_not_the_worlds(den):
    den.run("""
        Cy> out
        Cy> write Spam on noticeboard
        Wiz> erase 1 from noticeboard
        Wiz: There is nothing there that you can erase.
        Wiz> erase noticeboard
        Wiz: You erase 1 line from the noticeboard.
        Wiz> @log
        Wiz: ...erased 1 line from the thing noticeboard...
    """)


def test_read_looks_at_what_is_no_note_even_if_it_shares_a_word_with_one(book):
    book.run("""
        Ada> @create book stand
        Ada> read book stand
        Ada: You see your book stand.
    """)
