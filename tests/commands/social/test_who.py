from attrs import evolve


def test_seen_tells_when_someone_left_even_after_a_restart(tavern):
    tavern.run("""
        Bo> look
        Ada> seen bo?
        Ada: Bo is connected now, in The Tavern.
        (3 hours pass)
        (Bo drops off)
        (restart)
        (2 days pass)
        (Ada returns)
        Ada> seen Bo
        Ada: Bo was last seen 2 days ago.
    """)


def test_seen_says_so_when_it_does_not_know(tavern):
    tavern["Bo"].type("quit")
    tavern.world.players.put(evolve(tavern.world.player_named.get("bo"), seen_at=0))
    tavern.run("Ada> seen Bo\nAda: Bo has not connected since this server began to keep track.")


def test_players_come_and_go_while_the_disk_fails(tavern):
    tavern.run("Ada> look\nBo> look\n(1 hour passes)")
    tavern.disk.full = True
    tavern.run("""
        (Bo drops off)
        Ada: Bo has disconnected.
        (Bo returns)
        Bo: Welcome back, Bo.
        Bo> quit
        Bo: Goodbye.
        Ada> seen Bo
        Ada: Bo was last seen 1 hour ago.
    """)


def test_afk_is_shown_in_who_and_to_those_who_page(tavern):
    tavern.run("""
        Bo> afk Back at nine
        Bo: You are away until you talk, play or type afk again.
        Ada> who
        Ada: ...: Bo (away) and Ada.
        Ada: Bo is away: "Back at nine".
        Ada> who Bo
        Ada: Bo is in ... Bo is away: "Back at nine".
        Ada> page Bo Pig?
        Ada: You page Bo, "Pig?"
        Ada: Bo is away: "Back at nine".
        Bo: Ada pages, "Pig?"
        Bo> afk
        Bo: You are back.
    """)
    assert tavern["Ada"].type("page Bo Pig?") == ['You page Bo, "Pig?"']


def test_afk_ends_with_the_connection(tavern):
    tavern.run("Bo> afk\nAda> who Bo\nAda: ... Bo is away.\n(Bo drops off)\n(Bo returns)")
    assert "away" not in " ".join(tavern["Ada"].type("who"))


def test_a_note_obeys_gags_mutes_and_its_size_and_is_not_shown_before_a_login(tavern):
    tavern.run(f"""
        Ada> @claim {tavern.app.claim_code}
        Mal> afk {"x" * 101}
        Mal: That is 101 characters long. Keep it to 100.
        Mal> afk Boo.
        Vic> @gag Mal
        Vic> who Mal
        Vic: ... Mal is away.
    """)
    assert "Boo" not in " ".join(tavern.visitor().type("who", "who Mal"))
    tavern.run("""
        Ada> @mute Mal 1 hour
        Ada> who Mal
        Ada: ... Mal is away.
        Mal> afk Boo.
        Mal: A wizard has muted you ...
    """)


def test_afk_outlasts_a_restart_in_place(tavern):
    tavern.run(f"""
        Ada> @claim {tavern.app.claim_code}
        Bo> afk Lunch.
        Ada> @restart
        (5 seconds pass)
        Bo: The server has restarted. ...
        Ada> who Bo
        Ada: ... Bo is away: "Lunch."
    """)


def test_talk_or_a_move_ends_afk_and_a_query_does_not(tavern):
    bo = tavern["Bo"]
    assert "You are back." not in bo.type("afk", "look", "who", "last chat", "afk Lunch.")
    assert bo.type("say Hi.") == ["You are back.", 'You say, "Hi."']
    tavern.run("""
        Bo> play pig
        Ada> join Bo
        Bo> start
        Bo> afk
        Bo: Your game goes on. Type autoplay on to have your turns played.
    """)
    assert "You are back." not in bo.type("status", "scores", "last")
    assert bo.type("roll")[0] == "You are back."


def test_after_a_crash_seen_is_close_to_the_last_line_typed(tavern):
    tavern.run("""
        Bo> look
        (5 hours pass)
        Bo> say Hello.
        (10 minutes pass)
    """)
    commits = tavern.disk.commits
    tavern["Bo"].type("say Talk seldom touches the disk.")
    assert tavern.disk.commits == commits
    tavern.run("(restart)\n(Ada returns)\nAda> seen Bo\nAda: Bo was last seen 10 minutes ago.")


def test_looking_at_or_speaking_to_someone_away_says_so(tavern):
    tavern["Bo"].type("afk Tea")
    for line in ("look bo", "to bo Hello"):
        assert tavern["Ada"].type(line)[-1] == 'Bo is away: "Tea".'
    assert tavern["Bo"].type("afk back") == ["You are back."]
