import pytest

pytestmark = pytest.mark.usefixtures("wiz")


def test_a_new_name_reaches_the_running_game_and_the_client(tavern):
    tavern.run("""
        Bo> drop board
        Bo> setup 5
        Cy> join Bo 5
        Bo> start
        Wiz> @rename bo to Rob.
        Wiz: You rename Bo to Rob.
        Bo: A wizard has renamed you Rob. Log in with connect Rob.
        Cy: A wizard has renamed Rob, who was Bo.
        Bo> bid 1 two
        Cy: It's your turn. Rob bid 1 two...
        Wiz> @log 1
        Wiz: Wiz renamed Rob, who was Bo...
    """)
    assert tavern["Bo"].messages("Char.Status")[-1]["name"] == "Rob"
    assert tavern["Cy"].state["seats"] == ["Rob", "Cy"]


def test_someone_who_is_away_logs_in_by_the_old_name_and_hears_the_new(tavern):
    tavern.run("""
        Bo> pay Cy 5
        Bo> play pig 5
        Bo> yes
        Cy> join Bo 5
        Bo> start
        Bo> adjourn
        Cy> adjourn
        (Bo drops off)
        Wiz> @rename Bo to Rob
        Wiz> @rename Rob to Robert
        (restart)
        (Bo returns)
        Bo: Welcome back, Robert.
        Bo: A wizard has renamed you Robert...
        (Cy returns)
        Cy> adjourned
        Cy: ...with Robert...
        Cy> statement
        Cy: Robert paid Cy: 5 credits in...
    """)


def test_only_a_wizard_renames_a_player_and_only_to_a_usable_name(tavern):
    tavern.run("""
        Wiz> @builder Bo
        Bo> @rename Cy to Sid
        Bo: That is a player...
        Wiz> @rename Cy to bo
        Wiz: That name belongs to Bo. Try another.
        Wiz> @rename Cy to Dealer
        Wiz: That word means something else here...
        Wiz> @rename Cy to Cy Young
        Wiz: A name is one word...
        Wiz> @rename Cy to Cy
        Wiz: Cy has that name already.
        Wiz> @registration off
        Wiz> @rename Cy to CY
        Cy: A wizard has renamed you CY...
        Wiz> @rename me to Merlin
        Wiz: You rename Wiz to Merlin.
        Wiz> @rename me to Wiz
        Wiz: You rename Merlin to Wiz.
    """)


def test_a_name_that_a_thing_shares_is_never_guessed_at(tavern):
    tavern.run("""
        Lamp> look
        Wiz> @create lamp
        Wiz> @rename lamp to torch
        Wiz: That could be a player or the thing lamp...
        Wiz> @rename player lamp to Lump
        Wiz: You rename Lamp to Lump.
    """)
