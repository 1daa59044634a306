import pytest
from attrs import evolve

from tests.support.tavern import PASSWORD


@pytest.mark.usefixtures("wiz")
def test_closed_registration_lasts_and_lets_in_only_allowed_names(tavern):
    tavern.run("""
        Bo> @registration off
        Bo: Only a wizard...
        Wiz> @registration allow Cy
        Wiz: Registration is on, so anyone can create a character.
        Wiz> @registration OFF
        Wiz: Registration is off. To let someone in, type @registration allow NAME.
        Wiz> @registration allow Bo
        Wiz: That name belongs to Bo...
        Wiz> @registration allow Cy
        Wiz> @registration allow Di
        Wiz> @registration off
        Wiz: Registration is off: only Cy and Di can be created.
        Wiz> @registration disallow di
        Wiz> @registration sideways
        Wiz: Turn registration on or off...
    """)
    tavern.restart(server={"contact": "ada@tavern.example"})
    assert tavern.visitor().type(f"create Di {PASSWORD}") == [
        "This server is not taking new characters. To ask for one, contact ada@tavern.example."
    ]
    assert "Welcome, cy." in tavern.log_in("cy").output.heard
    tavern.run("""
        (Wiz returns)
        Wiz> @registration
        Wiz: Registration is off. To let someone in...
        Wiz> @registration on
        Wiz> @log
        Wiz: Wiz turned registration on...
        Wiz: Wiz disallowed the name di...
        Wiz: Wiz allowed the name Cy...
        Wiz: Wiz turned registration off...
    """)
    assert "Welcome, Di." in tavern.log_in("Di").output.heard


def test_players_are_counted_and_only_a_few_named(tavern, wiz):
    for number in range(12):
        tavern[f"Guest{number}"].type("quit")
    count, newest = wiz.type("@players")
    assert count == "13 characters, 1 connected."
    assert newest.startswith("Newest first: Guest11, Guest10,")
    assert newest.endswith("Guest3 and Guest2.")
    assert wiz.type("@players ST1") == ["Newest first: Guest11, Guest10 and Guest1."]
    assert wiz.type("@players guest")[0].endswith("Guest3 and 3 others.")
    assert wiz.type("@players zz") == ["No name has those letters in it."]


def test_anyone_can_hear_who_the_wizards_are(open_tavern):
    tavern = open_tavern(server={"contact": "ada@tavern.example"})
    tavern.run(f"""
        Bo> wizards
        Bo: There is no wizard yet.
        Wiz> @claim {tavern.app.claim_code}
        Wiz> @wizard Ada
        Ada> quit
        Bo> wizards
        Bo: Wizards connected: Wiz.
        Bo: Wizards away: Ada.
        Bo: Contact: ada@tavern.example
    """)


def test_the_address_of_someone_who_has_left_is_their_last(tavern, wiz):
    tavern.visitor(address="192.0.2.7").type(f"create Bo {PASSWORD}")
    tavern.restart()
    tavern.run("""
        (Wiz returns)
        Wiz> @address Bo
        Wiz: Bo is not connected, and last came from 192.0.2.7.
        Wiz> @log 1
        Wiz: Wiz looked up Bo's address...
    """)


@pytest.mark.parametrize("name", ["Computer", "DEALER", "admin", "Admin_2", "Someone-2", "Your"])
def test_a_new_character_cannot_pass_for_the_server(tavern, name):
    assert tavern.visitor().type(f"create {name} {PASSWORD}") == [
        "That word means something else here. Try another name."
    ]


def test_wizard_is_a_free_name_only_until_the_world_has_one(tavern):
    tavern.run(f"""
        Wizard> @claim {tavern.app.claim_code}
        Wizard: You are now a wizard.
        Wizard> @rename Bo to Wizard_
        Wizard: That word means something else here...
        Bo: (nothing)
    """)


def test_a_reserved_name_still_serves_an_old_character_and_an_exit(tavern, wiz):
    tavern["Bo"].type("quit")
    tavern.world.players.put(evolve(tavern.world.player_named.get("bo"), name="Dealer"))
    assert "Welcome back, Dealer." in tavern.log_in("Dealer").output.heard
    assert wiz.type("@dig house to Cottage")[-1].startswith("You dig the exit house")
