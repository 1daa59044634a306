def test_a_login_tells_all_that_waits_in_two_lines(tavern):
    tavern.run(f"""
        Bo> friend Ada
        Ada> friend Bo
        Bo> quit
        Ada> @claim {tavern.app.claim_code}
        Ada> @news Hello.
        Ada> mail Bo One.
        Ada> mail Bo Two.
        Cy> friend Bo
        Cy> club create Owls
        Cy> club invite Bo
    """)
    assert tavern.log_in("Bo").output.heard[-2:] == [
        "You have 2 unread messages, unread news, a friend request from Cy and 1 club invitation."
        " Type mail, news, friends or club.",
        "Friends connected: Ada.",
    ]


def test_a_login_is_silent_about_mail_that_is_read_or_from_someone_gagged(tavern):
    tavern.run("Ada> mail Bo One.\nMal> mail Bo Boo.\nBo> mail 1\nBo> @gag Mal\nBo> quit")
    assert "mail" not in " ".join(tavern.log_in("Bo").output.heard)


def test_a_login_tells_of_a_full_mailbox(tavern):
    for number in range(1, 51):
        tavern["Bo"].type("mail me Note.", f"mail {number}")
    assert "You have a full mailbox. Type mail." in tavern.log_in("Bo").output.heard


def test_the_turn_line_still_comes_last(tavern):
    tavern.run("Bo> play pig\nAda> join Bo\nBo> start\nAda> mail Bo Your go.\n(Bo drops off)")
    heard = tavern.log_in("Bo").output.heard
    assert "You have 1 unread message. Type mail." in heard
    assert heard[-1].startswith("It's your turn.")
