import pytest
from attrs import evolve

from moo.app.job_runner import CANNOT_SAVE

LIMITED = {"limits": {}}
EVERY_WAY_TO_REACH_BO = [
    *("say Hi", ":waves", "whisper Bo Hi", "page Bo Hi", "page Bo", "reply Hi", "chat Hi"),
    *("pay Bo 5", "give board to Bo"),
]


def mute(tavern, name, seconds):
    tavern[name]
    player = tavern.world.player_named.get(name.lower())
    tavern.world.players.put(evolve(player, muted_until=tavern.clock.now() + seconds))


@pytest.mark.parametrize(
    "line", ["page Bo A game?", "PAGE bo,  with A game?", "page Bo With \u201cA game?\u201d"]
)
def test_a_page_reaches_one_player_in_any_room_and_can_be_answered(tavern, line):
    tavern.run(f"""
        Bo> snug
        Ada> {line}
        Ada: You page Bo, "A game?"
        Bo: Ada pages, "A game?"
        Cy: (nothing)
        Bo> reply With pleasure.
        Ada: Bo pages, "With pleasure."
        Ada> last chat
        Ada: You page Bo, "A game?"
        Ada: Bo pages, "With pleasure."
        Ada> page Bo
        Bo: Ada is looking for you in The Tavern.
    """)


@pytest.mark.parametrize(
    "line",
    [
        "whisper Bo Talk to Cy",
        'whisper to bo "Talk to Cy"',
        'whisper "Talk to Cy" to Bo',
        "Whisper \u201cTalk to Cy\u201d TO bo.",
    ],
)
def test_a_whisper_is_heard_by_nobody_else(tavern, line):
    tavern.run(f"""
        Ada> {line}
        Ada: You whisper to Bo, "Talk to Cy"
        Bo: Ada whispers, "Talk to Cy"
        Cy: (nothing)
        Bo> reply
        Bo: Reply what to Ada? Type reply WORDS.
    """)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("page", "Name a player."),
        ("page Bo secret", "No player has exactly that name."),
        ("whisper Bo tell it to Bob", "No player has exactly that name."),
        ("page me Hi", "Name someone other than yourself."),
        ("page Di Hi", "Di is not connected."),
        ("whisper Cy Hi", "Cy is not in this room. Type page Cy WORDS."),
        ("whisper Bob", "Whisper what, and to whom?"),
        ("reply Hi", "You have no page to answer."),
        ('chat ""', "Chat what?"),
        ("chat " + "x" * 501, "That is 501 characters long. Keep it to 500."),
        ("@describe me as " + "x" * 501, "That is 501 characters long."),
        ("@describe me", "Describe yourself as what?"),
        ("@gag me", "You can't gag yourself."),
        ("@ungag Bob", "You have not gagged Bob."),
        ("@sethome moon", "Your home can be this room, or the tavern."),
        ("announcements loud", "Announcements are either on or off."),
    ],
)
def test_a_refusal_says_why_and_nobody_else_hears(tavern, line, why):
    tavern.run(f"""
        Cy> snug
        Di> quit
        Ada> {line}
        Ada: {why}...
        Bob: (nothing)
        Cy: (nothing)
    """)


def test_chat_crosses_rooms_until_it_is_turned_off(tavern):
    tavern.run("""
        Bo> snug
        Cy> Chat OFF.
        Cy: Chat is off.
        (restart)
        (Ada returns)
        (Bo returns)
        (Cy returns)
        Ada> chat off we go
        Ada: You chat, "off we go"
        Bo: Ada chats, "off we go"
        Cy: (nothing)
        Cy> chat Hello
        Cy: You have chat off, and would hear no answer. Type chat on first.
        Cy> chat on
        Bo> chat Hello
        Cy> last chat
        Cy: Bo chats, "Hello"
    """)


@pytest.mark.parametrize("line", EVERY_WAY_TO_REACH_BO)
def test_a_gag_shuts_out_talk_and_gifts_until_it_is_lifted(tavern, line):
    tavern.run(f"""
        Bo> page Ada Stop it.
        Bo> @gag ada
        Ada: (nothing)
        Ada> {line}
        Bo: (nothing)
        Bo> inventory
        Bo: You have a liar's dice board and 1,000 credits.
        Bo> @ungag Ada
        Ada> {line}
        Bo: ...Ada ...
    """)


def test_a_gag_is_kept_and_hides_no_move_and_nothing_from_others(tavern):
    tavern.run("""
        Bo> @gag Ada
        (restart)
        (Ada returns)
        (Bo returns)
        (Cy returns)
        Bo> @listgag
        Bo: You have gagged Ada.
        Bo> @gag Ada
        Bo: You have already gagged Ada...
        Ada> say Hi
        Cy: Ada says, "Hi"
        Ada> pay Bo 5
        Ada: Bo is not taking gifts from you.
        Ada> drop board
        Ada> setup 0
        Bo> join
        Ada> start
        Ada> bid 1 5
        Bo: It's your turn. Ada bid 1 five. ...
    """)


def crowd(tavern, size):
    """People in the cellar, each from an address that is not exempt."""
    people = [tavern.visitor(address=f"192.0.2.{number}") for number in range(size)]
    for number, person in enumerate(people):
        person.client.received(f"create Guest{number} password1")
        person.client.received("down")
    tavern.clock.advance()
    return people


def all_chat(tavern, people):
    for person in people:
        person.client.received("chat Hi")
    tavern.clock.advance()


def test_the_list_of_gags_is_bounded(tavern):
    tavern["Ada"].type(*(f"@gag Guest{number}" for number, _ in enumerate(crowd(tavern, 99))))
    tavern.run("""
        Ada> @gag Bo
        Bo: (nothing)
        Ada> @gag Cy
        Ada: You can gag only ... Make room with @ungag NAME.
        Cy> @listgag
        Cy: You have gagged nobody.
    """)


@pytest.mark.parametrize("line", [*EVERY_WAY_TO_REACH_BO, "@describe me as Rude."])
def test_a_mute_stops_every_voice_until_it_runs_out(tavern, line):
    tavern.run("Bo> page Ada Hello.\nAda: Bo pages...")
    mute(tavern, "Ada", 600)
    tavern.run(f"""
        Ada> {line}
        Ada: A wizard has muted you for another 10 minutes. You can still play.
        Bo: (nothing)
        Ada> @report Bo started it
        Ada: Your report on Bo is saved for the wizards.
        (10 minutes pass)
    """)
    assert tavern["Ada"].type(line)[0].startswith(("You ", "Ada waves", "Description set"))


def test_messages_share_one_limit_that_outlasts_a_login_and_spares_say(open_tavern):
    tavern = open_tavern(**LIMITED)
    tavern["Bo"].type("look")
    tavern["Ada"].type(*["page Nobody Hi", "chat " + "x" * 501] * 10)
    tavern["Bo"].type("page Ada Hi")
    heard = tavern["Ada"].type(*["chat Hi", "page Bo Hi", "whisper Bo Hi", "reply Hi"] * 2)
    assert [line.split()[1] for line in heard] == ["chat,", "page", "whisper", "page"] * 2
    tavern.run("""
        (Ada drops off)
        (Ada returns)
        Ada> page Bo Again
        Ada: You are sending messages too fast. Try again in 3 seconds.
        Bo: (nothing)
        Ada> say Again
        Bo: Ada says, "Again"
        (3 seconds pass)
        Ada> page Bo Again
        Bo: Ada pages, "Again"
    """)


def test_a_line_that_is_run_again_after_a_failed_commit_is_charged_once(open_tavern):
    tavern = open_tavern(**LIMITED)
    ada, bo = tavern["Ada"], tavern["Bo"]
    tavern.disk.full = True
    for _ in range(8):
        ada.client.received("chat Hi")
        bo.type("drop board")
    tavern.disk.full = False
    assert bo.output.heard.count(CANNOT_SAVE) == 8
    assert bo.output.heard.count('Ada chats, "Hi"') == 8


def test_an_exempt_player_is_free_of_both_limits(tavern):
    tavern["Bo"]
    people = crowd(tavern, 110)
    all_chat(tavern, people)
    assert people[-1].output.heard[-1].startswith("Chat is very busy.")
    assert tavern["Ada"].type(*["chat Hi"] * 20) == ['You chat, "Hi"'] * 20


def test_a_crowd_that_chats_at_one_instant_cannot_overrun_the_channel(tavern):
    first, *_, last = people = crowd(tavern, 102)
    # Each line goes to 101 others, so the hundredth takes the channel past 10,000.
    all_chat(tavern, people)
    assert last.output.heard[-4:] == [
        *(f'Guest{number} chats, "Hi"' for number in (97, 98, 99)),
        "Chat is very busy. Try again in 1 second, or use say.",
    ]
    tavern.clock.advance(1)
    last.type("chat Hi")
    assert first.output.heard[-1] == 'Guest101 chats, "Hi"'


def test_a_new_table_is_announced_to_those_elsewhere_who_want_it(tavern):
    tavern.run("""
        Ada> drop board
        Ada> setup 0
        Bo> join
        Ada> start
        Di> announcements off
        Di: Announcements are off.
        Ed> @gag Cy
        Cy> snug
        Cy> drop board
        Cy> setup 50
        Flo: Cy hosts liar's dice for 50 credits in The Snug.
        Ada: (nothing)
        Di: (nothing)
        Ed: (nothing)
        Cy> leave
        Cy> drop board
        Cy> setup 50
        Flo: (nothing)
        Cy> leave
        (2 minutes pass)
        Cy> drop board
        Cy> setup 0
        Flo: Cy hosts liar's dice as a friendly game in The Snug.
    """)


def test_a_muted_host_is_not_announced(tavern):
    mute(tavern, "Ada", 600)
    tavern.run("""
        Bo> snug
        Ada> drop board
        Ada> setup 0
        Bo: (nothing)
    """)
    assert len(tavern.world.tables) == 1


def test_announcements_give_way_to_chat_on_a_busy_server(open_tavern):
    tavern = open_tavern(**LIMITED)
    all_chat(tavern, crowd(tavern, 87))  # Three quarters of what the channel allows at once.
    tavern.run("""
        Bo> snug
        Ada> drop board
        Ada> setup 0
        Bo: (nothing)
        Ada> chat Come and play.
        Bo: Ada chats, "Come and play."
    """)
    assert len(tavern.world.tables) == 1


def test_a_player_describes_themself(tavern):
    tavern.run("""
        Ada> @Describe ME as "A tall pilot"
        Bo> look Ada
        Bo: Description: A tall pilot.
        Ada> @describe me as ""
        Ada: Description removed.
    """)
    assert len(tavern["Bo"].type("look Ada")) == 1


def test_home_is_wherever_it_was_set(tavern):
    tavern.run("""
        Ada> snug
        Ada> @sethome
        Ada: Your home is now The Snug.
        Ada> out
        Ada> home
        Ada: The Snug.
        Ada> @sethome tavern
        Ada> home
        Ada: The Tavern.
    """)


def test_who_with_names_tells_of_those_players(tavern):
    tavern["Cy"].type("quit")
    tavern["Bo"].type("store", "drop board", "setup 0")
    ada = tavern["Ada"]
    assert ada.type("who Bo, cy") == [
        "Bo is in The Game Store, seated at a game.",
        "Cy is not connected.",
    ]
    assert ada.type("who is around") == ada.type("who")


def test_a_page_to_several_reaches_all_of_them_or_none(tavern):
    tavern.run("""
        Ada> page bo,cy,Bo hi both
        Ada: You page Bo and Cy, "hi both"
        Bo: Ada pages, "hi both"
        Cy: Ada pages, "hi both"
        Ada> page bo, cy hi both
        Bo: Ada pages, "cy hi both"
        Cy: (nothing)
        Ada> page bo=hi there
        Bo: Ada pages, "hi there"
        Ada> page a,b,c,d,e,f hi
        Ada: You can page 5 players at once. ...
        Cy> @gag Ada
        Ada> page bo,cy hi both
        Ada: Cy is not taking messages from you.
        Bo: (nothing)
    """)


def test_a_whisper_may_end_with_the_name_unless_it_starts_with_one(tavern):
    tavern.run("""
        Cy> whisper Good luck to Ada
        Ada: Cy whispers, "Good luck"
        Cy> whisper bo never lend to Ada
        Bo: Cy whispers, "never lend to Ada"
        Cy> whisper boo never lend to Ada
        Cy: No player has exactly that name. ...
        Ada: (nothing)
    """)
