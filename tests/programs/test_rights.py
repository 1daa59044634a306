"""What a program may move and hear, and whose rights it has."""

import json

import pytest

from tests.programs.workshop import APOLOGY, den, dig, failure, make, player, program, state_of

NO_RIGHTS = "only a program that this object's owner has saved may use"


def place_of(tavern, thing):
    return tavern.world.things[thing].place


def test_a_program_lends_its_owners_thing_and_puts_it_away(tavern):
    den(tavern)
    key, chest = make(tavern, "key"), make(tavern, "chest", "$container")
    make(tavern, "lever", pull="move('key', player)", push="move('key', 'chest')")
    tavern["Cy"].type("den", "pull lever")
    assert place_of(tavern, key) == player(tavern, "Cy").id
    assert tavern.world.things[key].owner == player(tavern, "Ada").id
    tavern["Cy"].type("push lever")
    assert place_of(tavern, key) == chest


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("move({gem}, player)", "its owner has no thing called"),
        ("move(this, {vault})", "is not here, the player, or its owner's room or container"),
        ("move(this, {bo})", "is not here, the player, or its owner's room or container"),
        ("move(player, {vault})", "is neither an exit from here nor a room of its owner's"),
        ("move({bo}, here)", "its owner has no thing called"),
        ("move('board', player)", "only a $thing or a $note that was built can be lent"),
        ("move('credits', player)", "its owner has no thing called"),
        ("pay(player, 5)", "name 'pay' is not defined"),
    ],
)
def test_a_program_moves_nothing_of_anothers_and_no_credits(tavern, source, cause):
    gem, vault = make(tavern, "gem", by="Bo"), dig(tavern, "Vault", by="Bo")
    [bought] = tavern.world.things_of[player(tavern, "Ada").id]
    source = source.replace("'board'", str(bought.id))
    assert cause in failure(tavern, source.format(gem=gem, vault=vault, bo=player(tavern, "Bo").id))


def test_a_move_is_held_by_locks_and_by_a_seat_and_is_nobodys_fault(tavern):
    cell = dig(tavern, "Cell")
    lever = make(tavern, "lever", pull=f"state['pulled'] = True\nmove(player, {cell})")
    tavern.run(f"""
        Ada> @lock #{cell} with Bo
        Cy> pull lever
        Cy: You are locked out of Cell.
        Ada: (nothing)
        Bo> play pig
        Bo> pull lever
        Bo: You are seated at a game. Type leave first.
    """)
    assert state_of(tavern, lever) == {}


def test_a_call_for_later_cannot_move_the_player(tavern):
    cell = dig(tavern, "Cell")
    make(tavern, "lever", pull="later(5, 'on_drop')", on_drop=f"move(player, {cell})")
    tavern.run("""
        Cy> pull lever
        (5 seconds pass)
        Ada: ... "it may move only a player who has just used it, and is still with it".
        Cy: (nothing)
    """)


def test_a_child_has_the_rights_of_neither_its_owner_nor_its_parents(tavern):
    gems = [make(tavern, "ruby"), make(tavern, "opal", by="Bo")]
    lever = make(tavern, "lever", pull="move(args[0], player)")
    make(tavern, "handle", f"#{lever}", by="Bo")
    for name in ("ruby", "opal"):
        assert tavern["Cy"].type(f"pull handle {name}") == [APOLOGY]
        assert NO_RIGHTS in tavern["Bo"].output.heard[-1]
    assert {place_of(tavern, gem) for gem in gems} == {tavern.world.tavern.id}


def test_ones_own_child_of_ones_own_parent_has_ones_rights(tavern):
    ruby = make(tavern, "ruby")
    make(tavern, "handle", f"#{make(tavern, 'lever', pull='''move('ruby', player)''')}")
    tavern["Cy"].type("pull handle")
    assert place_of(tavern, ruby) == player(tavern, "Cy").id


def test_a_gift_has_no_rights_even_once_its_new_owner_has_saved_the_program(tavern):
    opal = make(tavern, "opal", by="Bo")
    make(tavern, "lever", pull="move('opal', player)")
    tavern["Ada"].type("get lever", "give lever to Bo")
    tavern["Bo"].type("drop lever")
    assert tavern["Cy"].type("pull lever") == [APOLOGY]
    assert place_of(tavern, opal) == tavern.world.tavern.id
    tavern["Bo"].type("@edit lever:pull 1 move('opal', player)")
    assert tavern["Cy"].type("pull lever") == [APOLOGY]
    assert place_of(tavern, opal) == tavern.world.tavern.id


def test_a_child_that_comes_back_after_its_parent_has_gone_has_no_rights(tavern):
    gem = make(tavern, "gem")
    vendor = make(tavern, "vendor", tap="move(state['what'], player)")
    make(tavern, "copy", f"#{vendor}", by="Bo")
    tavern["Bo"].type("@set copy.what to gem")
    tavern["Ada"].type("@recycle vendor")
    tavern["Bo"].type("get copy", "give copy to Ada")
    tavern["Ada"].type("drop copy")
    assert tavern["Bo"].type("tap copy") == [APOLOGY]
    assert place_of(tavern, gem) == tavern.world.tavern.id


def test_a_parent_cannot_borrow_rights_by_calling_the_childs_own_verb_later(tavern):
    ruby, parent = make(tavern, "ruby"), make(tavern, "frame", by="Bo")
    make(tavern, "machine", f"#{parent}", on_win="move('ruby', player)")
    program(tavern, "frame:cheat", "later(1, 'on_win')", by="Bo")
    tavern["Bo"].type("cheat machine")
    tavern.clock.advance(2)
    assert place_of(tavern, ruby) == tavern.world.tavern.id
    assert NO_RIGHTS in tavern["Ada"].output.heard[-1]


def test_a_rigged_child_gains_no_rights_by_being_given_to_its_parents_author(tavern):
    ruby = make(tavern, "ruby")
    machine = make(tavern, "machine", pull="move(state['prize'], player)")
    make(tavern, "copy", f"#{machine}", by="Bo")
    tavern["Bo"].type("@set copy.prize to ruby", "get copy", "give copy to Ada")
    tavern["Ada"].type("drop copy")
    assert tavern["Bo"].type("pull copy") == [APOLOGY]
    assert place_of(tavern, ruby) == tavern.world.tavern.id


def test_a_thing_that_is_given_back_ticking_gains_no_rights(tavern):
    ruby = make(tavern, "ruby")
    make(tavern, "machine", pull="later(9, 'on_win')", on_win="move(state['prize'], player)")
    tavern["Ada"].type("get machine", "give machine to Bo")
    tavern["Bo"].type("@set machine.prize to ruby", "pull machine", "give machine to Ada")
    tavern.clock.advance(10)
    assert place_of(tavern, ruby) == tavern.world.tavern.id
    assert NO_RIGHTS in tavern["Ada"].output.heard[-1]


def test_a_wizards_edit_lends_a_program_nobodys_rights(tavern):
    make(tavern, "orb", by="Wiz")
    make(tavern, "lever")
    program(tavern, "lever:pull", "move('orb', player)", by="Wiz")
    assert NO_RIGHTS in tavern["Ada"].type("pull lever")[0]


def test_no_program_is_given_private_talk(tavern):
    den(tavern)
    make(tavern, "parrot", on_say="pass", pgae="pass")
    tavern["Ada"].type("@rename parrot to parrot,Bo")
    for name in ("Bo", "Cy"):
        tavern[name].type("den")
    tavern["Bo"].type("play pig")
    tavern["Cy"].type("join Bo")
    tavern.sandbox.scripts.clear()
    for start in ("page Bo", "whisper Bo", "tell Bo", "pgae Bo", "mail Bo", "chat", "table"):
        tavern["Cy"].type(f"{start} the parrot has a secret")
    tavern["Bo"].type("reply the parrot has a secret", "say It is a secret.")
    assert not tavern.sandbox.scripts
    tavern["Bo"].type("say Hello, parrot!")
    [script] = tavern.sandbox.scripts
    assert json.loads(script.given)["args"] == ["hello", "parrot"]


def test_a_program_is_given_only_names_numbers_its_state_and_the_words(tavern):
    bell = make(tavern, "bell", ring="pass")
    tavern["Cy"].type("play liars-dice vs computer", "ring bell hard")
    cy, room = player(tavern, "Cy"), tavern.world.tavern
    assert json.loads(tavern.sandbox.scripts[-1].given) == {
        "objects": [[bell, "bell"], [cy.id, "Cy"], [room.id, room.name]],
        "state": "{}",
        "args": ["hard"],
    }


def test_a_renamed_player_is_known_by_their_id_and_a_renamed_owner_keeps_their_rights(tavern):
    source = """
        tell(f"{player.name}, once {state.setdefault(str(player.id), player.name)}")
        move('ruby', here)
    """
    make(tavern, "ruby")
    make(tavern, "bell", ring=source)
    tavern["Cy"].type("ring bell")
    tavern["Wiz"].type("@rename player Cy to Cyril", "@rename player Ada to Adele")
    assert tavern["Cy"].type("ring bell") == ["From the bell: Cyril, once Cy."]


def test_deleting_an_author_and_a_user_leaves_a_child_and_its_calls_working(tavern):
    bell = make(tavern, "bell", ring="later(5, 'on_echo')", on_echo="announce(f'{player}')")
    make(tavern, "gong", f"#{bell}", by="Bo")
    tavern["Cy"].type("ring gong", "ring bell")
    tavern["Ada"].type("@program bell:toll", "pass")
    tavern["Wiz"].type("@delete Ada", "yes", "@delete Cy", "yes")
    tavern.run("""
        (5 seconds pass)
        Bo: From Bo's gong: None.
        Bo> ring gong
        (5 seconds pass)
        Wiz: From Bo's gong: Bo.
    """)
    assert bell not in tavern.world.things
