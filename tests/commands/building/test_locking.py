import pytest

from tests.commands.building.sites import number, room_of
from tests.commands.buttons.pages import Page


@pytest.fixture
def shut(den):
    """Ada is alone in her Den, which is locked against everyone else. It is Cy's home."""
    den["Cy"].type("@sethome", "out")
    den["Bo"].type("out")
    den["Ada"].type("@lock here with me")
    return den


def test_an_exits_lock_stops_everyone_without_the_key_even_its_owner(den):
    den.run("""
        Ada> @create brass key
        Ada> drop key
        Ada> @lock out with the Brass Key || (Bo && !Cy).
        Ada: ... Who can go through: whoever carries the brass key (#...) or (Bo and not Cy).
        Ada> go out
        Ada: That way is locked. To be heard beyond it, type knock out.
        Bo> out
        Bo: The Tavern.
        Ada> get key
        Ada> out
        Ada: The Tavern.
        Cy> way to tavern
        Cy: To reach The Tavern, type home.
        Cy> home
        Cy: The Tavern.
    """)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("@lock out", "Lock what, with what?..."),
        ("@lock out with Bo ||", "I can't follow that key...."),
        ("@lock out with Bo plus Cy", "A key is made of ... and bo plus cy is none of them...."),
        ("@lock out with here", "A key is made of ..."),
        ("@lock out with club", "You are in no club...."),
        ("@lock board with me", "...comes from the world's files..."),
        ("@lock #1 with me", "...comes from the world's files..."),
        ("@unlock here", "The room Den (#...) has no lock."),
    ],
)
def test_a_bad_lock_is_explained_and_leaves_the_old_one(den, line, why):
    den.run(f"""
        Ada> @lock out with Bo
        Ada> {line}
        Ada: {why}
        Ada> @show out
        Ada: Who can go through: Bo.
    """)


def test_only_its_owner_locks_or_unlocks_or_hears_the_key(den):
    den.run("""
        Ada> @lock out with Cy
        Bo> @unlock out
        Bo: You can't change the exit out...
        Bo> @lock here with me
        Bo: You can't change the room Den...
    """)
    assert len(den["Bo"].type("@show out")) == 1
    den.run("Ada> @unlock out\nBo> out\nBo: The Tavern.")


def test_no_way_leads_into_a_locked_room(shut):
    shut["Ada"].type("play pig")
    ways = ("den", "go den", "enter den", "@go den", "@teleport me to den", "@join Ada", "home")
    for name in ("Bo", "Cy"):
        for line in (*ways, "join Ada", "join Ada 0", "watch Ada", "watch Ada's seat", "accept"):
            assert shut[name].type(line)
            assert room_of(shut, name) == "The Tavern", line
    shut.run("""
        Cy> way to Ada
        Cy: I know no way from here to Ada. Try page Ada.
        Cy> home
        Cy: Your home is locked against you. To choose another, type @sethome there.
        Wiz> den
        Wiz: You are in Den.
    """)


def test_the_lobby_offers_no_table_behind_a_lock(shut):
    shut["Ada"].type("play pig")
    assert "join Ada" not in repr(Page(shut, "Di").lobby)
    shut["Ada"].type("@unlock here")
    assert "join Ada" in repr(Page(shut, "Ed").lobby)


def test_a_tournament_opened_behind_a_lock_is_played_in_the_tavern(shut):
    shut["Ada"].type("tournament new pig 0")
    (tournament,) = shut.world.tournaments
    assert tournament.room == shut.world.tavern.id


def test_an_invitation_and_a_call_back_pass_the_lock(shut):
    shut.run("""
        Ada> play pig vs Bo
        Bo> accept
        Bo: You go to Den.
        Ada> start
        Ada> adjourn
        Bo> adjourn
        Bo> out
        Ada> resume
        Bo> resume
        Bo: You go to Den.
    """)


@pytest.mark.parametrize("lines", [["@eject Cy"], ["@recycle here", "yes"]])
def test_nobody_is_sent_to_a_home_that_is_locked_against_them(shut, lines):
    shut["Bo"].type("@dig Shed", "@go shed")
    shut["Wiz"].type("@teleport Cy to shed")
    shut["Bo"].type(*lines)
    assert room_of(shut, "Cy") == "The Tavern"


def test_a_key_outlasts_renaming_and_what_is_deleted_opens_nothing(den):
    den.run("""
        Ada> club create Owls
        Ada> @create brass key
        Ada> @lock out with Cy || key || club
        Ada> @rename key to tin whistle
        Wiz> @rename Cy to Cyrus
        Ada> @show out
        Ada: Who can go through: Cyrus or whoever carries the tin whistle (#...) or the club Owls.
        Ada> @recycle whistle
        Ada> out
        Ada: The Tavern.
        Ada> den
        Ada> club leave
        Ada> yes
        Wiz> @delete Cyrus
        Wiz> yes
        Ada> @show out
        Ada: Who can go through: one that is gone or one that is gone or one that is gone.
        Ada> club create Owls
        Ada> out
        Ada: That way is locked....
    """)


def test_a_key_that_could_be_two_things_is_asked_about(den):
    den["Ada"].type("@create red key", "@create blue key", "@lock out with key")
    den.run("Ada> 2\nAda: ...whoever carries the blue key...")


def test_an_ejected_player_goes_home_and_loses_a_home_there(den):
    den.run("""
        Cy> @sethome
        Ada> @eject Cy
        Ada: You eject Cy. To keep them out, type @lock here with !Cy.
        Bo: Ada ejects Cy.
        Cy: Ada ejects you from Den.
        Cy: The Tavern.
        Ada> @lock here with !Cy
        Cy> den
        Cy: That way is locked....
        (Bo drops off)
        Ada> @eject Bo
        (Bo returns)
        Bo: ...Ada ejects you from Den.
    """)


def test_who_and_what_cannot_be_ejected(den):
    den.run("""
        Bo> @eject Cy
        Bo: You can eject only from a room of yours, while you are in it.
        Ada> @eject Wiz
        Ada: Name someone else who is in this room.
        Wiz> den
        Ada> @eject Wiz
        Ada: A wizard can't be ejected...
        Cy> play liars-dice vs computer
        Ada> @eject Cy
        Ada: Cy is in a game. Wait until it ends.
        Ada> @eject Cy's board
        Ada: That board is bolted down for a game....
    """)


def test_eject_means_the_thing_that_another_left_and_not_ones_own(den):
    den.run(f"""
        Cy> drop board
        Ada> @eject board
        Cy: Your liar's dice board is back in your inventory.
        Ada> @eject {number(den, "noticeboard")}
        Ada: Name a player here, or a player's thing that lies here....
    """)


def test_a_rematch_does_not_let_in_someone_who_has_been_locked_out(den):
    den["Ada"].type("play pig", "invite Bo")
    den["Bo"].type("join")
    den["Ada"].type("play", "leave", "yes", "@eject Bo", "@lock here with !Bo", "rematch")
    den["Bo"].type("rematch")
    assert (room_of(den, "Ada"), room_of(den, "Bo")) == ("Den", "The Tavern")


def test_a_tournament_does_not_let_watchers_into_a_room_that_has_since_been_locked(den):
    den["Cy"].type("out")
    den["Ada"].type("tournament new pig")
    den["Bo"].type("tournament join Ada")
    den["Ada"].type("@lock here with Bo", "tournament start", "ready")
    den["Bo"].type("ready")
    den.clock.advance(5)
    assert den.world.table_of.get(den.world.player_named.get("bo").id).tournament
    den["Cy"].type("watch Bo")
    assert (room_of(den, "Bo"), room_of(den, "Cy")) == ("Den", "The Tavern")


def test_a_key_can_be_joined_with_words(den):
    [heard] = den["Ada"].type("@lock out with Bo or (me and NOT Cy)")
    assert heard.endswith("Who can go through: Bo or (Ada and not Cy).")


def test_a_squatter_at_an_open_table_lets_nobody_in_and_can_be_ejected(den):
    den.run("""
        Bo> out
        Cy> play liars-dice 50
        Ada> @lock here with me
        Cy> invite Bo
        Bo> accept
        Bo: You are locked out of Den.
        Ada> @eject Cy
        Cy: ... You get 50 credits back.
    """)
    assert (room_of(den, "Bo"), room_of(den, "Cy")) == ("The Tavern", "The Tavern")


def test_the_usual_ways_to_use_a_key_say_how_it_is_done(tavern):
    tavern.run("""
        Ada> down
        Ada> unlock door with key
        Ada: A key works while you carry it. ...
        Ada> use the key
        Ada: A key works while you carry it. ...
        Ada> open door
        Ada: That way is locked. Find its key, and then type go door.
        Ada> go through the door
        Ada: The door is locked. ...
    """)
