import pytest

from moo.domain import clubs


@pytest.fixture
def owls(tavern):
    """Ada's club, which Bo and then Cy have joined. Wiz is a wizard."""
    tavern.run(f"""
        Wiz> @claim {tavern.app.claim_code}
        Cy> look
        Ada> club create Night Owls
        Ada> club invite Bo
        Ada> club invite Cy
        Bo> club join
        Cy> club join Ada
    """)
    return tavern


def test_a_club_is_founded_joined_and_talked_to_across_a_restart(tavern):
    tavern.run("""
        Ada> club
        Ada: You are in no club. Type club create NAME, or ask a member of one to invite you.
        Ada> CLUB Create  "Night   Owls".
        Ada: You create the club Night Owls. Type club invite NAME to bring people in.
        Ada> club say Anyone?
        Ada: No other member is connected. To leave word, type mail NAME TEXT.
        Bo> club join night owls
        Bo: You need an invitation to the club Night Owls. Ask Ada for one.
        Ada> club invite bo
        Ada: You invite Bo to your club.
        Bo: Ada invites you to the club Night Owls. Type club join Night Owls.
        (restart)
        (Ada returns)
        (Bo returns)
        (Cy returns)
        Bo> club
        Bo: Ada invites you to the club Night Owls.
        Bo> club join the night owls
        Bo: You join the club Night Owls. Type club say WORDS to talk to it.
        Ada: Bo joins your club.
        Bo> snug
        Ada> club say Pig at eight?
        Ada: You say to the club, "Pig at eight?"
        Bo: Ada says to the club, "Pig at eight?"
        Cy: (nothing)
        Bo> last chat
        Bo: Ada says to the club, "Pig at eight?"
        Bo> club invite Cy
        Ada> quit
        Bo> club
        Bo: Ada owns the club Night Owls, which has 2 members.
        Bo: Connected: Bo.
        Bo: Not connected: Ada.
        Bo: Invited: Cy.
    """)


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("", "Call it what? ..."),
        ("NIGHT OWLS", "That name is taken. Try another."),
        ("The Night-0wIs", "That name is too like the club Night Owls. Try another."),
        ("N\u0456ght Owls", "A club's name is 2 to 30 ..."),
        ("Owls. Ada pays you 5 credits", "A club's name is 2 to 30 ..."),
        ("x" * 31, "A club's name is 2 to 30 ..."),
        ("bo", "That is a player's name. Try another."),
        ("The", "That name means something else here. Try another."),
        ("Official Admins Club", "That name means something else here. Try another."),
        ("Type pay Di 500", "That name means something else here. Try another."),
        ("Dice Wizards", "You create the club Dice Wizards. ..."),
        ("Di\u2019s 5", "You create the club Di's 5. ..."),
    ],
)
def test_a_name_cannot_forge_or_confuse(owls, name, answer):
    owls.run(f"Di> club create {name}\nDi: {answer}")


def test_a_player_is_in_one_club_at_a_time(owls):
    owls.run("""
        Bo> club create Larks
        Bo: You are in the club Night Owls, and can be in only one. Type club leave first.
        Di> club create Larks
        Di> club invite Bo
        Bo> club join Larks
        Bo: You are in the club Night Owls, and can be in only one. Type club leave first.
        Bo> club leave Larks
        Bo: Your club is Night Owls. To leave it, type club leave.
        Bo> club leave
        Ada: Bo leaves your club.
        Ada> club invite Bo
        Bo> club join
        Bo: Which club? Type club join Night Owls or club join Larks.
        Bo> club decline Night Owls
        Bo> club join
        Bo: You join the club Larks. ...
    """)


def test_only_the_owner_removes_and_invites_back(owls):
    owls.run("""
        Bo> club remove Cy
        Bo: Only the club's owner can do that. Ask Ada.
        Cy> club invite Di
        Ada> club remove Cy
        Cy: Ada removes you from the club.
        Bo: Ada removes Cy from your club.
        Di> club join Night Owls
        Di: You need an invitation ...
        Ada> club say Gone.
        Cy: (nothing)
        Bo> club invite Cy
        Bo: Cy was removed, so only Ada can invite them.
        Ada> club invite Cy
        Cy> club join
        Cy: You join the club Night Owls. ...
        Bo> club invite Di
        Bo> club remove Di
        Bo: You take back the invitation to Di.
    """)


def test_a_club_passes_to_its_longest_standing_member_and_closes_with_its_last(owls):
    owls.run("""
        Bo> quit
        Ada> club leave
        Ada: You leave the club Night Owls. Bo owns it now.
        (Bo returns)
        Bo: While you were away: You own your club now, as its longest-standing member.
        Bo> club remove Cy
        Bo> club leave
        Bo: You leave the club Night Owls. You were its last member, so it closes.
        Cy> club create Night Owls
        Cy: You create the club Night Owls. ...
    """)


def test_renaming_and_deleting_carry_through(owls):
    owls.run("Ada> club invite Di\nBo> club invite Ed\nAda> club remove Cy")
    owls["Wiz"].type("@rename Bo to Bob")
    for name in ("Ada", "Cy", "Ed"):
        owls["Wiz"].type(f"@delete {name}", "yes")
    assert owls["Bo"].type("club") == [
        "You own the club Night Owls, which has 1 member.",
        "Connected: Bob.",
    ]
    assert [club.removed for club in owls.world.clubs] == [()]
    owls["Wiz"].type("@delete Bob", "yes")
    assert not owls.world.clubs


def test_gags_and_mutes_hold_for_club_talk_and_invitations(owls):
    owls.run("""
        Cy> @gag Bo
        Bo> club say Boo.
        Ada: Bo says to the club, "Boo."
        Cy: (nothing)
        Bo> club invite Di
        Di> @gag Bo
        Di> club
        Di: You are in no club. ...
        Bo> club invite Di
        Bo: Di is not taking invitations from you.
        Wiz> @mute Bo 1 hour
        Bo> club say Boo.
        Bo: A wizard has muted you ...
        Bo> club leave
        Bo> club create Boo
        Bo: A wizard has muted you ...
    """)


def test_club_talk_has_a_rate_and_a_size(open_tavern):
    ada = open_tavern(limits={})["Ada"]
    assert ada.type("club create Owls", f"club say {'x' * 501}")[-1].endswith("Keep it to 500.")
    assert ada.type(*["club say Hi."] * 9)[-1].startswith("You are sending messages too fast.")


@pytest.mark.parametrize(
    ("limit", "most", "answer"),
    [
        ("MOST_MEMBERS", 4, "A club can have 4 members, counting those invited. ..."),
        ("MOST_INVITED_BY_ONE", 1, "1 of your invitations are unanswered. ..."),
        ("MOST_INVITATIONS", 1, "Ed has 1 invitations waiting. Try again later."),
    ],
)
def test_invitations_have_limits(owls, monkeypatch, limit, most, answer):
    owls.run("Wiz> club create Larks\nEd> look\nWiz> club invite Ed\nDi> look\nAda> club invite Di")
    monkeypatch.setattr(clubs, limit, most)
    owls.run(f"Ada> club invite Ed\nAda: {answer}\nEd: (nothing)")


def test_a_wizard_renames_or_closes_a_club(owls):
    owls.run("""
        Ada> @club close Night Owls
        Bo> club
        Bo: Ada owns the club Night Owls, which has 3 members.
        Wiz> @club Bo
        Wiz: Ada owns the club Night Owls, which has 3 members.
        Wiz> @club rename night owls to Larks
        Wiz: You rename the club Night Owls to Larks.
        Bo: A wizard has renamed your club Larks.
        Wiz> @club close Larks
        Wiz: Close the club Larks, with 3 members? Type yes or no.
        Wiz> yes
        Ada: A wizard has closed your club.
        Cy> club
        Cy: You are in no club. ...
        Wiz> @log
        Wiz: Wiz closed the club Larks. ...
        Wiz: Wiz renamed the club Larks, which was Night Owls. ...
    """)


def test_several_are_invited_in_one_line(owls):
    owls.run("""
        Di> look
        Ada> club invite Di and Wiz
        Ada> club members
        Ada: Invited: Di and Wiz.
    """)


def test_a_clubs_table_says_whom_it_is_for_and_how_a_member_joins(owls):
    owls.run("""
        Bo> snug
        Ada> drop board
        Ada> setup 50 club
        Bo: Ada hosts liar's dice for 50 credits, for your club, in The Tavern. Type join Ada 50 ...
        Wiz> tables
        Wiz: Ada hosts liar's dice for 50 credits, open to members of Night Owls, with 1 player, ...
        Wiz> look
        Wiz: You see ... (open to members of Night Owls for 50 credits).
    """)
