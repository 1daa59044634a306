import re

import pytest

from moo.games import discover
from moo.rules.choices import complete_commands
from moo.store.audit import audit

pytestmark = pytest.mark.usefixtures("wiz")


def delete(tavern, name):
    heard = tavern["Wiz"].type(f"@delete {name}", "yes")
    assert any(line.startswith(f"You delete {name}.") for line in heard), heard
    assert audit(tavern.folder).problems == []


def rows_naming(tavern, name):
    """Of all that is stored, apart from the wizard's act of deleting."""
    rows = tavern.disk.store._db.iterdump()
    return [row for row in rows if re.search(rf"(?i)\b{name}\b", row) and "Wiz deleted" not in row]


def begin(tavern, game, host, *guests):
    tavern[host].type(f"play {game} 50", "yes")
    for guest in guests:
        tavern[guest].type(f"join {host} 50")
    tavern[host].type("start")
    assert tavern[host].state["phase"] == "playing"


def adjourn(tavern, *names):
    for name in names:
        tavern[name].type("adjourn")
    assert tavern[names[0]].state["adjourned"]


def test_a_wizard_hears_what_will_go_and_must_agree(tavern):
    tavern.run("""
        Bo> @delete Wiz
        Bo: Only a wizard can use @delete...
        Wiz> @delete lamp
        Wiz: No player has exactly that name. For a thing, use @recycle...
        Wiz> @delete
        Wiz: Name a player...
        Wiz> @delete wiz
        Wiz: That is you. Type @delete me if you mean it.
        Wiz> @delete bo
        Wiz: Delete Bo for good? That takes 1,000 credits, 1 thing and all statistics...yes or no.
        Wiz> no
        Wiz: Nobody is deleted.
        Wiz> @delete Bo
        Wiz> yes
        Wiz: You delete Bo. The name is free.
        Bo: A wizard has deleted your character.
        Wiz> @log 1
        Wiz: Wiz deleted Bo, who is now deleted player #...
    """)
    assert tavern["Bo"].output.closed
    assert "Welcome, Bo." in tavern.log_in("Bo").output.heard


def test_an_old_yes_deletes_nobody_once_things_have_changed(tavern):
    tavern.run("""
        Bo> look
        Cy> look
        Wiz> @wizard Cy
        Wiz> @delete Cy
        Wiz: Cy is a wizard. Type @unwizard Cy first.
        Wiz> @delete Bo
        Cy> @delete Bo
        Cy> yes
        (Bo returns)
        Wiz> yes
        Wiz: That character has already been deleted.
        Cy> @delete Bo
        Wiz> @unwizard Cy
        Cy> yes
        Cy: Who is a wizard has changed since you were asked, so nobody is deleted.
    """)


def test_the_last_wizard_and_a_muted_player_cannot_delete_themselves(tavern):
    tavern.run("""
        Wiz> @delete me
        Wiz: The world needs a wizard. Make another first, with @wizard.
        Wiz> @mute Bo 2 hours
        Bo> @delete me
        Bo: You can't delete your character while muted. Try again in 2 hours...
    """)


@pytest.mark.parametrize("sanction", ["@ban Bo 2 hours", "@mute Bo 2 hours"])
def test_a_ban_or_a_mute_runs_on_against_the_name(tavern, sanction):
    tavern.run(f"""
        Bo> look
        Wiz> {sanction}
        Wiz> @delete Bo
        Wiz> yes
        Wiz: You delete Bo. The name is banned for 2 hours.
        (restart)
        (Bo returns)
        Bo: That name can't be used just now. Try another.
        (2 hours pass)
        (Bo returns)
        Bo: Welcome, Bo.
    """)


def test_a_wizard_can_free_a_banned_name(tavern):
    tavern.run("""
        Bo> look
        Wiz> @ban Bo forever
        Wiz> @delete Bo
        Wiz> yes
        Wiz> @ban
        Wiz: the name Bo, for good.
        Wiz> @unban bo
        Wiz: You lift the ban on the name Bo.
        (Bo returns)
        Bo: Welcome, Bo.
    """)


def test_the_next_guest_hosts_an_open_table_and_the_house_keeps_the_board_for_it(tavern):
    tavern.run("""
        Bo> drop board
        Bo> setup 50
        Cy> join Bo 50
        Wiz> @delete Bo
        Wiz> yes
        Cy: Bo leaves the table.
        Cy: You host now...
        (restart)
        (Cy returns)
        Cy> leave
        Cy: ...You get 50 credits back.
    """)
    assert not tavern.world.tables


def test_the_last_rival_wins_and_can_play_again(tavern):
    tavern.run("""
        Cy> drop board
        Cy> setup 50
        Bo> join Cy 50
        Cy> start
        Wiz> @delete Bo
        Wiz> yes
        Cy: Bo leaves the game.
        Cy: You win 100 credits...
        Cy> rematch
        Cy: You set up...
    """)
    assert rows_naming(tavern, "Bo") == []


def test_a_board_whose_last_players_are_all_deleted_can_be_used_again(tavern):
    tavern.run("""
        Ada> drop board
        Bo> setup Ada's board 5
        Cy> join Bo 5
        Bo> start
    """)
    delete(tavern, "Bo")
    delete(tavern, "Cy")
    tavern.run("""
        Ada> examine board
        Ada> rematch
        Ada> yes
        Ada: You set up...
    """)


@pytest.mark.parametrize(
    "game", [key for key, game in discover().items() if not game.replaces_leavers]
)
def test_a_game_is_played_out_without_a_deleted_host(tavern, game):
    begin(tavern, game, "Bo", "Cy", "Di", "Eve")
    delete(tavern, "Bo")
    delete(tavern, "Di")
    assert tavern["Cy"].state["seats"] == ["Someone", "Cy", "Someone-2", "Eve"]
    tavern.restart()
    for name in ("Cy", "Eve"):
        tavern.log_in(name).type("status", "scores", "tables")
    (table,) = tavern.world.tables
    seat = table.match.waiting_on[0]
    tavern[table.names[seat]].type(complete_commands(table.match.offers(seat))[0])
    tavern["Eve"].type("leave", "yes")
    assert tavern.credits("Cy") == 1150
    assert "1 win in 1 game" in tavern["Cy"].type("stats")[0]
    assert rows_naming(tavern, "Bo") == []


def test_a_refund_gives_a_deleted_players_wager_to_the_house(tavern, caplog):
    begin(tavern, "pig", "Bo", "Cy", "Di")
    delete(tavern, "Bo")
    tavern.disk.store._db.execute(
        "UPDATE records SET body = json_set(body, '$.saved', 'damaged') WHERE kind = 'table'"
    )
    tavern.restart()
    caplog.clear()
    assert tavern.credits("Cy") == 1000
    assert audit(tavern.folder).problems == []


def test_adjourned_games_end_or_go_on_and_their_players_are_told(tavern):
    begin(tavern, "pig", "Bo", "Cy")
    adjourn(tavern, "Bo", "Cy")
    begin(tavern, "mia", "Bo", "Cy", "Di")
    adjourn(tavern, "Bo", "Cy", "Di")
    tavern.run("""
        Bo> resume 2
        (Di drops off)
        Wiz> @delete Bo
        Wiz: ...2 adjourned games...
        Wiz> yes
        Cy: Your adjourned game of Pig has lost Bo.
        Cy: Your adjourned game is over. You win 100 credits at Pig!
        Cy: Your adjourned game of Mia has lost Bo. Type resume to go on.
        (8 days pass)
        (restart)
        (Cy returns)
        (Di returns)
        Di: While you were away: Your adjourned game of Mia has lost Someone. Type resume to go on.
        Cy> resume
        Di> resume
        Cy: The game of ... resumes...
    """)
    assert rows_naming(tavern, "Bo") == []


def test_rooms_that_nobody_else_uses_go_and_gifts_stay(tavern):
    rooms = len(tavern.world.rooms)
    tavern.run("""
        Wiz> @builder Bo
        Bo> @create lamp
        Bo> give lamp to Wiz
        Bo> @dig Den
        Bo> @go Den
        Bo> @dig north|south to Attic
        Bo> @sethome
        Bo> drop board
        Wiz> @delete Bo
        Wiz: ...2 rooms...
        Wiz> yes
        Wiz> examine lamp
        Wiz: You see your lamp.
        Wiz> @recycle lamp
        Wiz: You recycle the thing lamp...
        (2 hours pass)
    """)
    assert len(tavern.world.rooms) == rooms


@pytest.mark.parametrize(
    "use", [["@sethome", "home tavern"], ["drop board", "home tavern"], ["quit"]], ids=str
)
def test_rooms_that_someone_else_uses_pass_to_the_wizard(tavern, use):
    tavern.run("""
        Cy> look
        Wiz> @builder Bo
        Bo> @dig Den
        Bo> @go Den
        Bo> @dig north|south to Attic
        Wiz> @teleport Cy to Attic
    """)
    tavern["Cy"].type(*use)
    tavern.run("""
        Wiz> @delete Bo
        Wiz: ...Rooms that others use pass to a wizard...
        Wiz> yes
        Wiz: You take over 2 rooms and 2 exits from a deleted player. Type @audit.
        Wiz> @audit
        Wiz: The room Den...
    """)


def test_the_name_leaves_every_record_and_the_amounts_stay(tavern):
    begin(tavern, "mia", "Bo", "Cy")
    adjourn(tavern, "Bo", "Cy")
    begin(tavern, "pig", "Bo", "Cy")
    tavern.run("""
        Cy> leave
        Cy> yes
        Bo> pay Cy 7
        Cy> pay Bo 3
        Cy> @report Bo BO is rude to Bob
        Bo> @report Cy Cy is rude
        Bo> @gag Cy
        Wiz> @gag Bo
        Wiz> @grant Bo 5
        Wiz> @builder Bo
        Wiz> @mute Bo
        Wiz> @unmute Bo
        Wiz> @address Bo
        Wiz> @newpassword Bo correct horse
        Bo> @create lamp
        Wiz> @recycle Bo's lamp
        Wiz> @teleport Bo to store
        (Cy drops off)
        Wiz> @rename Bo to Rob
        Bo> pay Cy 2
        Wiz> @boot Rob
        Wiz> @ban Rob
        Wiz> @unban Rob
    """)
    delete(tavern, "Rob")
    assert rows_naming(tavern, "Bo") + rows_naming(tavern, "Rob") == []
    tavern.run("""
        (restart)
        (Cy returns)
        Cy: While you were away: A wizard has renamed Someone.
        Cy: Someone pays you 2 credits.
        Cy> statement
        Cy: Someone paid Cy: 2 credits in...
        Cy: Cy paid Someone: 3 credits out...
        Cy: Someone paid Cy: 7 credits in...
        Cy> leaders pig
        Cy: Nobody has played...
        (Wiz returns)
        Wiz> @reports
        Wiz: Cy reported deleted player #...: "Someone is rude to Bob"
        Wiz> @log 20
        Wiz: Wiz granted deleted player #... 5 credits...
    """)


def test_a_name_that_is_a_plain_word_takes_nothing_else_with_it(tavern):
    tavern.run("""
        credits> look
        Cy> quit
        Wiz> @grant Cy 5
        Wiz> @delete credits
        Wiz> yes
        Wiz> @log 2
        Wiz: Wiz granted Cy 5 credits...
        (Cy returns)
        Cy: While you were away: Wiz grants you 5 credits.
    """)


def test_pages_invitations_and_menus_do_not_lead_to_a_deleted_player(tavern):
    tavern.run("""
        Bo> page Cy hello
        Bo> play pig 0
        Bo> invite Cy
        Di> watch Bo
        Wiz> @delete Bo
        Wiz> yes
        Cy> reply hello
        Cy: You have no page to answer...
        Cy> accept
        Cy: You have no such offer or invitation...
        Cy> play pig 0
        Cy> invite
        Cy: [2] Invite Di
        Wiz> @delete Di
        Wiz> yes
        Cy> 2
        Cy: That character has been deleted...
    """)


def test_a_deletion_that_cannot_be_saved_does_not_happen(tavern):
    begin(tavern, "pig", "Bo", "Cy")
    tavern["Wiz"].type("@delete Bo")
    tavern.disk.full = True
    assert "can't save" in tavern["Wiz"].type("yes")[0]
    tavern.disk.full = False
    assert tavern["Bo"].type("credits")[0].endswith("and 50 more in the pot.")


def test_a_gag_on_the_wizard_hides_neither_a_new_name_nor_a_lost_rival(tavern):
    begin(tavern, "pig", "Bo", "Cy", "Di")
    tavern.run("""
        Cy> @gag Wiz
        Wiz> @rename Cy to Sid
        Cy: A wizard has renamed you Sid...
        Wiz> @delete Bo
        Wiz> yes
        Cy: Bo leaves the game.
    """)
