import pytest

from moo.domain.objects.containers import MOST_BORROWED, MOST_CONTENTS
from tests.commands.building.sites import number


@pytest.fixture
def chest(den):
    """Ada's chest stands open in her Den, with her key in it."""
    den["Ada"].type("@create $container named chest", "drop chest", "open chest")
    den["Ada"].type("@create brass key", "put key in chest")
    return den


def test_a_container_shows_and_takes_things_only_while_it_is_open(chest):
    chest.run("""
        Cy> open chest
        Cy: The chest is already open. It holds a brass key.
        Cy> put the board into the chest
        Cy: You put your liar's dice board in the chest.
        Bo: Cy puts a liar's dice board in a chest.
        Cy> shut chest
        Bo: Cy closes a chest.
        Bo> look in chest
        Bo: It is closed.
        Bo> look key
        Bo: You don't see that here....
        Bo> get key from chest
        Bo: The chest is closed. Type open chest.
        Bo> put board in chest
        Bo: The chest is closed. Type open chest.
        (restart)
        (Cy returns)
        Cy> open up chest
        Cy: You open the chest. It holds ...your liar's dice board...
        Cy> take board out of chest
        Cy: You pick up your liar's dice board.
    """)


def test_a_container_holds_no_other_and_only_so_much(chest):
    chest.run("""
        Ada> @create $container named tin
        Ada> put tin in chest
        Ada: A container can't go in a container.
        Ada> put chest
        Ada: Put what in what?...
    """)
    for n in range(MOST_CONTENTS - 1):
        chest["Ada"].type(f"@create bead{n}", "put it in chest")
    chest.run("Cy> put board in chest\nCy: The chest is full.")


def test_a_locked_container_opens_only_to_its_key(chest):
    chest.run("""
        Ada> @lock chest with Bo
        Cy> open chest with key
        Cy: The chest is locked.
        Bo> open chest
        Bo: You open the chest. It holds a brass key.
    """)


@pytest.mark.parametrize("line", ["get board", "get board from chest"])
@pytest.mark.parametrize("trick", ["@lock chest with me", "get chest"])
def test_no_container_keeps_a_thing_from_its_owner(chest, trick, line):
    chest.run(f"""
        Cy> put board in chest
        Ada> {trick}
        Cy> {line}
        Cy: You pick up your liar's dice board.
    """)


def test_a_board_in_a_container_is_listed_and_fetched_for_a_game(chest):
    chest.run("""
        Cy> put board in chest
        Cy> out
        Cy> inventory
        Cy: Your liar's dice board is in a chest.
        Cy> tutorial
        Cy: Your liar's dice board is in a chest, and can be fetched. Type play liars-dice.
        Cy> play liars-dice 50
        Cy> look
        Cy: You see ...your liar's dice board (open to join...
        Ada> @audit
        Ada: The thing brass key (#...), in a chest.
    """)


def test_what_is_left_in_anothers_container_comes_back_even_after_a_restart(chest):
    chest.run("""
        Cy> put board in chest
        (restart)
        (Cy returns)
        (Ada returns)
        (31 minutes pass)
        Cy: Your liar's dice board is back in your inventory.
        Ada: (nothing)
        Ada> look chest
        Ada: It holds your brass key.
    """)


def test_only_a_containers_owner_can_clear_out_what_others_left(chest):
    chest.run("""
        Cy> put board in chest
        Bo> get Cy's board from chest
        Bo: That is Cy's liar's dice board, and only its owner can take it....
        Ada> get board from chest
        Ada: You take out Cy's liar's dice board, and send it back.
        Cy: Your liar's dice board is back in your inventory.
    """)


@pytest.mark.parametrize(
    "lines",
    [
        ["Ada> @recycle chest"],
        ["Ada> get key", "Ada> get chest", "Ada> give chest to Bo"],
        ["Wiz> @unbuilder Ada", "Ada> get chest", "Ada> out", "Ada> store", "Ada> sell chest"],
    ],
    ids=["recycled", "given", "sold"],
)
def test_a_container_that_changes_hands_or_goes_sends_others_things_back(chest, lines):
    told = "Cy: Your liar's dice board is back in your inventory."
    chest.run("\n".join(["Cy> put board in chest", *lines, told]))
    chest.run("Ada> inventory\nAda: You have ...a brass key...")


def test_deleting_a_containers_owner_costs_nobody_what_was_in_it(chest):
    chest.run("""
        Cy> put board in chest
        Bo> get key
        Wiz> @delete Ada
        Wiz> yes
        Cy> inventory
        Cy: You have a liar's dice board and 1,000 credits.
        Bo> inventory
        Bo: You have a liar's dice board and 1,000 credits.
    """)


def test_a_gift_holds_nothing_of_the_givers_and_loses_its_lock(chest):
    chest.run("""
        Ada> get chest
        Ada> give chest to Cy
        Ada: Something of yours is in it. Take that out first, with get.
        Ada> get key
        Ada> @lock chest with me
        Ada> give chest to Cy
        Cy> open chest
        Cy: You open the chest. It is empty.
    """)


def test_what_is_borrowed_can_only_go_back(chest):
    chest.run("""
        Cy> get key from chest
        Cy: You borrow the brass key.
        Ada> inventory
        Ada: Your brass key is carried by Cy.
        Cy> give key to Bo
        Cy: The brass key is only borrowed. To give it back, type drop.
        Cy> out
        Cy> store
        Cy> sell key
        Cy: The brass key is only borrowed. To give it back, type drop.
        Cy> drop key
        Cy: The borrowed brass key goes back.
        Ada> look chest
        Ada: It holds your brass key.
    """)


def test_a_loan_ends_by_itself_even_after_a_restart(chest):
    chest.run("""
        Cy> get key
        (restart)
        (Cy returns)
        (31 minutes pass)
        Cy: The borrowed brass key goes back.
        Cy> look chest
        Cy: It holds a brass key.
    """)


@pytest.mark.parametrize("line", ["@teleport key to me", "@teleport key to here", "@recycle key"])
def test_a_borrower_is_told_once_when_the_owner_takes_it_away(chest, line):
    chest["Cy"].type("get key")
    chest["Ada"].type(line)
    assert chest["Cy"].output.heard.count("The borrowed brass key goes back.") == 1


def test_a_loan_goes_to_its_owner_if_its_container_has_gone(chest):
    chest.run("""
        Cy> get key
        Ada> @recycle chest
        Wiz> @delete Cy
        Wiz> yes
        Ada> inventory
        Ada: You have ...a brass key...
    """)


def test_a_things_own_lock_decides_who_borrows_it_and_nothing_bought_is_lent(chest):
    chest.run(f"""
        Ada> @lock {number(chest, "brass key")} with Bo
        Ada> put board in chest
        Cy> get key
        Cy: That is Ada's brass key, and only its owner can take it....
        Bo> get board from chest
        Bo: That is Ada's liar's dice board, and only its owner can take it....
        Bo> get key
        Bo: You borrow the brass key.
    """)


def test_nobody_can_borrow_everything(chest):
    for n in range(MOST_BORROWED):
        chest["Ada"].type(f"@create bead{n}", "put it in chest")
        chest["Cy"].type(f"get bead{n}")
    chest.run("Cy> get key\nCy: You can borrow 10 things at a time. Drop one first.")


def test_open_says_how_to_use_a_door(den):
    den.run("Cy> open the out door\nCy: Doors need no opening. Type go out.")


def test_others_hear_who_has_borrowed_a_thing_and_it_comes_back_soon_after_they_quit(chest):
    chest.run("""
        Cy> get key
        Bo> get key from chest
        Bo: It is empty. Cy has borrowed the brass key.
        Cy> quit
        (59 seconds pass)
        Bo> look chest
        Bo: It is empty. ...
        (2 seconds pass)
        Bo> look chest
        Bo: It holds a brass key.
    """)


def test_an_owner_can_recall_what_has_been_borrowed(chest):
    chest.run("""
        Cy> get key
        Cy> out
        Ada> get key
        Ada: You pick up your brass key.
        Cy: The borrowed brass key goes back.
    """)
