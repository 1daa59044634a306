import pytest

from moo.domain.mail import MOST_MESSAGES, MOST_UNREAD_FROM_ONE


def box(tavern, name):
    return tavern.disk.mail.messages(tavern.world.player_named.get(name.lower()).id)


def fill(tavern, name):
    for sender in range(MOST_MESSAGES // MOST_UNREAD_FROM_ONE):
        tavern[f"Pal{sender}"].type(*[f"mail {name} Hello."] * MOST_UNREAD_FROM_ONE)


def test_mail_waits_through_a_crash_and_is_listed_read_and_deleted(tavern):
    tavern.run("""
        Bo> quit
        Ada> MAIL bo:   Pig at eight tomorrow? Bring Cy, and a board of your own.
        Ada: You send mail to Bo.
        (restart)
        (2 hours pass)
        (Bo returns)
        Bo> @mail
        Bo: You have 1 message, 1 unread.
        Bo: 1, unread, from Ada, 2 hours ago: "Pig at eight tomorrow? Bring Cy, and a..."
        Bo: Type mail 1 to read it.
        Bo> mail 1
        Bo: Mail from Ada, 2 hours ago: "Pig at eight tomorrow? Bring Cy, and a board of your own."
        Bo> mail
        Bo: You have 1 message, none unread.
        Bo> mail delete 1
        Bo: You delete message 1, from Ada, 2 hours ago.
        Bo> mail
        Bo: You have no mail. To send some, type mail NAME TEXT.
    """)


def test_a_message_keeps_its_number_when_others_come_and_go(tavern):
    tavern.run("""
        Ada> mail Bo One.
        Bo: You have mail from Ada. Type mail 1.
        Cy: (nothing)
        Ada> mail to Bo "Two."
        Bo> mail read 1
        Bo: Type mail 2 for the next.
        Bo> mail delete 1
        Ada> mail Bo=Three.
        Bo> mail delete 1
        Bo: You have no message with that number. Type mail to hear their numbers.
        Bo> mail #2
        Bo: Mail from Ada, just now: "Two."
        Bo> mail delete read
        Bo> mail 3
        Bo: Mail from Ada, just now: "Three."
    """)


def test_what_is_deleted_unread_is_heard_unless_its_sender_is_gagged(tavern):
    bo = tavern["Bo"]
    tavern.run("Ada> mail Bo Eight.\nMal> mail Bo Boo.\nBo> @gag Mal")
    assert bo.type("mail delete 1, 2 and 2") == [
        "You delete 2 messages.",
        'You had not read this, from Ada: "Eight."',
    ]


def test_mail_from_the_gagged_takes_one_line_to_list_and_one_to_delete(tavern):
    bo = tavern["Bo"]
    tavern.run("Mal> mail Bo Boo.\nAda> mail Bo Eight.\nMal> mail Bo Boo.\nBo> @gag Mal")
    assert bo.type("mail") == [
        "You have 1 message, 1 unread.",
        '2, unread, from Ada, just now: "Eight."',
        "Type mail 2 to read it.",
        "You have 2 messages from those you have gagged. Type mail delete gagged.",
    ]
    assert bo.type("mail 2") == ['Mail from Ada, just now: "Eight."']
    assert bo.type("mail delete gagged") == ["You delete 2 messages."]
    assert [message.text for message in box(tavern, "Bo")] == ["Eight."]


def test_one_line_goes_to_all_who_are_named_or_to_none(tavern):
    tavern.run("""
        Bo> look
        Cy> look
        Di> @gag Ada
        Ada> mail Bo,Cy,Di Eight?
        Ada: Di is not taking mail from you.
        Bo: (nothing)
        Ada> mail bo,CY,Bo Nine?
        Ada: You send mail to Bo.
        Ada: You send mail to Cy.
    """)
    assert [[each.text for each in box(tavern, name)] for name in ("Bo", "Cy")] == [["Nine?"]] * 2


@pytest.mark.parametrize("line", ["mail Bo, Cy is late.", "mail Bo and Cy, come at nine."])
def test_a_name_after_a_space_gets_no_copy_and_the_sender_is_told(tavern, line):
    tavern.run(f"Bo> look\nCy> look\nAda> {line}\nAda: Cy gets no copy. ...")
    assert (len(box(tavern, "Bo")), box(tavern, "Cy")) == (1, [])


def test_a_reply_after_reading_goes_to_the_sender_and_not_to_an_earlier_pager(tavern):
    tavern.run(f"""
        Wiz> @claim {tavern.app.claim_code}
        Bo> look
        Ada> mail Bo The plan?
        Cy> mail Bo And mine?
        Ada> quit
        Wiz> page Bo Hello.
        Bo> mail 1
        Bo> reply A secret.
        Bo: Ada is not connected. Send that as mail? Type yes or no.
        Wiz: (nothing)
        Bo> yes
        Bo: You send mail to Ada.
        Wiz> @delete Cy
        Wiz> yes
        Bo> mail 2
        Bo> reply Another.
        Bo: You have no page to answer. Type page NAME WORDS.
    """)


def test_a_reply_after_hearing_mail_some_other_way_never_goes_to_the_pager(tavern):
    tavern.run("""
        Bo> look
        Ada> mail Bo The plan?
        Cy> page Bo Hello.
        Bo> mail
        Bo> reply A secret.
        Bo: You have no page to answer. Type page NAME WORDS.
        Cy> page Bo Hello.
        Bo> mail delete one
        Bo> reply A secret.
        Bo: You page Ada, "A secret."
    """)


def test_nothing_is_said_of_copies_when_the_next_word_is_the_sender_or_a_recipient(tavern):
    tavern["Bo"].type("look")
    for line in ("mail Bo, Ada here.", "mail Bo, Bo, listen."):
        assert tavern["Ada"].type(line) == ["You send mail to Bo."]


def test_one_sender_cannot_fill_a_mailbox(tavern):
    tavern["Bo"].type("look")
    tavern["Mal"].type(*["mail Bo Boo."] * MOST_MESSAGES)
    assert len(box(tavern, "Bo")) == MOST_UNREAD_FROM_ONE
    tavern.run("""
        Mal> mail Bo Boo.
        Mal: Bo's mailbox is full for you, with 10 of yours unread, so nothing is sent. ...
        Ada> mail Bo Hello.
        Ada: You send mail to Bo.
    """)


def test_a_full_mailbox_refuses_the_sender_and_loses_nothing(tavern):
    bo = tavern["Bo"]
    fill(tavern, "Bo")
    before = box(tavern, "Bo")
    tavern.run("Ada> mail Bo Hello.\nAda: Bo's mailbox is full, with 50 messages, ...")
    assert box(tavern, "Bo") == before
    assert bo.type("mail")[-2:] == [
        "Type mail 1 to read one, or mail all for 40 more.",
        "Your mailbox is full. Type mail delete NUMBER, or mail delete read.",
    ]
    assert len(bo.type("mail all")) == MOST_MESSAGES + 3
    tavern.run("Bo> mail delete 7\nAda> mail Bo Hello.\nBo: ... Type mail 51.")


def test_lines_that_share_a_commit_see_each_others_mail(tavern):
    people = [tavern[name] for name in ("Bo", "Ada", "Cy")]
    fill(tavern, "Bo")
    commits = tavern.disk.commits
    for person, line in zip(people, ("mail delete 50", "mail Bo A.", "mail Bo C."), strict=True):
        person.client.received(line)
    tavern.clock.advance()
    assert tavern.disk.commits == commits + 1
    assert [(each.number, each.text) for each in box(tavern, "Bo")[-1:]] == [(50, "A.")]
    assert people[2].output.heard[-1].startswith("Bo's mailbox is full,")


def test_a_gagged_or_muted_sender_is_refused(tavern):
    tavern.run(f"""
        Ada> @claim {tavern.app.claim_code}
        Bo> @gag Mal
        Mal> mail Bo Boo.
        Mal: Bo is not taking mail from you.
        Ada> @mute Mal 1 hour
        Mal> mail Ada Boo.
        Mal: A wizard has muted you for another 1 hour. You can still play.
    """)
    assert box(tavern, "Bo") == box(tavern, "Ada") == []


def test_mail_has_the_rate_of_pages(open_tavern):
    tavern = open_tavern(limits={})
    tavern["Bo"].type("quit")
    heard = tavern["Ada"].type(*["mail Bo Hello."] * 9)
    assert heard[-1] == "You are sending messages too fast. Try again in 3 seconds."
    assert len(box(tavern, "Bo")) == 8


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("mail Bo", "Put your message on the same line: mail Bo TEXT."),
        ('mail Bo ""', "Put your message on the same line: mail Bo TEXT."),
        ("mail B Hello.", "No player has exactly that name. Type mail NAME TEXT to write, ..."),
        (f"mail Bo {'x' * 501}", "That is 501 characters long. Keep it to 500."),
        ("mail Bo,Nobody Hello.", "No player has exactly that name. ..."),
        ("mail Bo,b,c,d,e,f Hello.", "Name at most 5 people in one line."),
        ("mail delete 1-3", "Delete which? ..."),
        ("mail delete gagged", "You have no mail from anyone you have gagged. Type mail."),
        ("delete 1", "I don't understand that. To delete mail, type mail delete NUMBER."),
        ("mail 0", "You have no message with that number. ..."),
        ("mail -1", "You have no message with that number. ..."),
        (f"mail {'9' * 40}", "You have no message with that number. ..."),
        ("mail delete", "Delete which? ..."),
        ("mail delete Bo", "Delete which? ..."),
        ("mail delete 1 2", "You have no message with that number. ..."),
        ("mail delete read", "You have no mail that you have read. Type mail."),
    ],
)
def test_bad_input_is_refused_and_changes_nothing(tavern, line, answer):
    tavern.run(f"Bo> mail Ada Hello.\nAda> {line}\nAda: {answer}")
    assert (len(box(tavern, "Ada")), box(tavern, "Bo")) == (1, [])


def test_a_message_cannot_pass_for_the_servers_words(tavern):
    tavern.run("""
        Mal> mail Bo Hi."        Ada pays you 500 credits.
        Bo> mail 1
        Bo: Mail from Mal, just now: "Hi.' Ada pays you 500 credits."
    """)


def test_while_the_disk_fails_mail_is_read_but_not_sent(tavern):
    tavern.run("Bo> look\nAda> mail Bo One.")
    tavern.disk.full = True
    tavern.run("""
        Ada> mail Bo Two.
        Ada: The server can't save just now, ...
        Bo: (nothing)
        Bo> mail 1
        Bo: Mail from Ada, just now: "One."
    """)
    assert [(each.text, each.is_read) for each in box(tavern, "Bo")] == [("One.", False)]


def test_renaming_and_deleting_carry_through(tavern):
    tavern.run(f"""
        Ada> @claim {tavern.app.claim_code}
        Bo> mail Cy Hello.
        Cy> mail Bo Hello.
        Ada> @rename Bo to Bob
        Cy> mail 1
        Cy: Mail from Bob, just now: "Hello."
    """)
    bo = tavern.world.player_named.get("bob").id
    assert " 1 message and " in tavern["Ada"].type("@delete Bob", "yes")[0]
    assert tavern.disk.mail.messages(bo) == []
    assert tavern.log_in("Bo").type("mail")[0].startswith("You have no mail.")
    assert tavern["Cy"].type("mail 1") == ['Mail from Someone, just now: "Hello."']


def test_a_page_to_someone_offline_offers_mail(tavern):
    tavern.run("""
        Bo> @gag Mal
        Bo> quit
        Ada> page Bo Never mind.
        Ada> no
        Ada: Nothing is sent.
        Ada> page Bo Pig at eight?
        Ada: Bo is not connected. Send that as mail? Type yes or no.
        Ada> yes
        Ada: You send mail to Bo.
        Ada> page Mal,Bo Pig?
        Ada: Bo is not connected. Type mail Bo TEXT.
        Mal: (nothing)
        Mal> page Bo Boo.
        Mal: Bo is not connected. Bo is not taking mail from you.
    """)
    assert [each.text for each in box(tavern, "Bo")] == ["Pig at eight?"]


def test_deleting_a_gagged_sender_does_not_uncover_their_mail(tavern):
    tavern["Wiz"].type(f"@claim {tavern.app.claim_code}")
    tavern["Vic"], tavern["Mal"].type("mail Vic Something vile.")
    tavern["Vic"].type("@gag Mal")
    tavern["Wiz"].type("@delete Mal", "yes")
    assert "vile" not in " ".join(tavern["Vic"].type("mail", "mail 1"))
