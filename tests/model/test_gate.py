import pytest

from tests.commands.social.test_talk import mute


@pytest.fixture
def limited(open_tavern):
    return open_tavern(limits={"commands_per_second": 1000})


def heard_while(tavern, listener, pest, *lines):
    heard, typist = tavern[listener].output.heard, tavern[pest]
    before = len(heard)
    typist.type(*lines)
    return heard[before:]


def test_room_talk_has_a_burst_and_then_a_rate(limited):
    limited["Mal"]
    assert len(heard_while(limited, "Vic", "Mal", *["say Hi", ":waves"] * 125)) == 12
    limited.run("""
        Mal> say Hi
        Mal: You are talking too fast. Try again in 2 seconds.
        Mal> page Vic Hi
        Vic: Mal pages, "Hi"
    """)
    for _ in range(30):
        limited.clock.advance(2)
        assert len(heard_while(limited, "Vic", "Mal", "say Hi", "say Hi")) == 1


def test_the_rates_are_settings(open_tavern):
    tavern = open_tavern(limits={"room_lines_per_minute": 6, "payments_per_minute": 2})
    tavern["Bo"]
    assert tavern["Ada"].type(*["say Hi"] * 13)[-1].endswith("Try again in 10 seconds.")
    assert tavern["Ada"].type(*["pay Bo 1"] * 21)[-1].endswith("Try again in 30 seconds.")


def test_an_exempt_address_meets_no_rate(tavern):
    tavern["Mal"]
    lines = ["say Hi", "drop board", "get board", "pay Vic 1"] * 40
    assert len(heard_while(tavern, "Vic", "Mal", *lines)) == len(lines)


@pytest.mark.parametrize("loop", [("drop board", "get board"), ("snug", "out")])
def test_an_act_over_the_rate_happens_unannounced_and_talk_goes_on(limited, loop):
    mal = limited["Mal"]
    assert len(heard_while(limited, "Vic", "Mal", *loop * 60)) == 30
    assert not [line for line in mal.output.heard if "too fast" in line]
    assert heard_while(limited, "Vic", "Mal", "say Hi") == ['Mal says, "Hi"']
    limited.clock.advance(2)
    assert len(heard_while(limited, "Vic", "Mal", *loop)) == 1


def test_coming_and_going_has_the_rate_and_obeys_a_gag(limited):
    vic, bo = limited["Vic"], limited["Bo"]
    limited["Mal"]
    bo.type("@gag Mal")
    for _ in range(20):
        limited["Mal"].drop_off()
        limited.log_in("Mal")
    assert sum(line.startswith("Mal has") for line in vic.output.heard) == 30
    assert bo.output.heard[-1].startswith("You gag Mal")


def test_an_act_that_nobody_hears_costs_nothing(limited):
    limited["Vic"].type("down")
    limited["Ada"].type(*["snug", "out"] * 50)
    assert heard_while(limited, "Vic", "Ada", "down") == ["Ada arrives."]


def test_a_brisk_evening_of_short_games_meets_no_rate(limited):
    ada, bo = limited["Ada"], limited["Bo"]
    for _ in range(30):
        for player, line in (
            *(
                (ada, "play liars-dice 1"),
                (ada, "invite Bo"),
                (bo, "accept"),
                (bo, "ready"),
                (ada, "play"),
            ),
            *((ada, "say Good luck."), (ada, "unbolt"), (bo, "unbolt"), (bo, "pay Ada 1")),
        ):
            limited.clock.advance(1)
            assert "too fast" not in " ".join(player.type(line))
    assert sum(line.startswith("Ada sets up") for line in bo.output.heard) == 30


@pytest.mark.parametrize("why", ["gag", "mute"])
def test_whoever_did_not_hear_a_setup_is_told_the_wager_before_paying(limited, why):
    vic, _ = limited["Vic"], limited["Mal"]
    if why == "gag":
        vic.type("@gag Mal")
    else:
        mute(limited, "Mal", 600)
    limited.run("""
        Mal> play liars-dice 900
        Vic: (nothing)
        Vic> join Mal
        Vic: Mal hosts liar's dice for 900 credits. Join? Type yes or no.
    """)
    assert limited.credits("Vic") == 1000


@pytest.mark.parametrize(("loop", "most"), [(("join", "leave"), 40), (("join", *["play"] * 5), 20)])
def test_a_guest_cannot_pester_a_host_without_end(limited, loop, most):
    limited.run("Mal> look\nVic> play pig")
    assert len(heard_while(limited, "Vic", "Mal", *loop * 50)) == most
    assert "You are doing that too fast. Try again in 2 seconds." in limited["Mal"].output.heard


def test_a_host_hears_a_muted_player_join_but_only_a_few_times(limited):
    mute(limited, "Mal", 600)
    limited["Vic"].type("play pig")
    heard = heard_while(limited, "Vic", "Mal", *["join", "leave"] * 50)
    assert heard == ["Mal joins. Type play to begin.", "Mal leaves the table."] * 4
    limited.run("""
        (1 minute passes)
        Mal> join
        Mal> play
        Mal: Waiting for Vic to begin.
        Vic: (nothing)
    """)


def test_computers_are_not_seated_behind_a_guests_back(limited):
    limited.run("Mal> play pig\nVic> join")
    heard = heard_while(limited, "Vic", "Mal", *["add computer", "remove computer"] * 30)
    assert len(heard) == 19  # Opening the table was one of the 20.
    assert len(limited["Vic"].state["seats"]) == 3


def test_a_gag_hides_nothing_that_a_seated_player_needs(tavern):
    mute(tavern, "Mal", 600)
    tavern.run("""
        Vic> @gag Mal
        Mal> play liars-dice 50
        Vic> join Mal 50
        Mal> play
        Vic: Liar's dice begins for 50 credits, with Mal and you. Mal goes first.
        Mal> bid 1 5
        Vic: It's your turn. Mal bid 1 five. ...
        Vic> unbolt
        Mal> decline
        Vic: Mal wants to play on.
        Mal> adjourn
        Vic: Mal offers to adjourn...
        Vic> adjourn
        Mal> resume
        Vic: You are called back to ...
        Mal> resume
        Vic: (nothing)
        Mal> leave
        Vic> resume
        Mal> resume
        Vic: The game of liar's dice resumes, with Mal and you.
        Vic: It's your turn. ...
        Mal> leave
        Mal> yes
        Vic: Mal leaves the game.
        Vic: You win 100 credits at liar's dice!
    """)


def test_offers_that_pass_a_gag_cannot_be_repeated_without_end(limited):
    limited.run("Vic> play pig\nMal> join\nVic> @gag Mal\nVic> play\n(1 minute passes)")
    for _ in range(4):
        limited.run("Mal> adjourn\nVic: Mal offers to adjourn...\nVic> decline")
    limited.run("""
        Mal> unbolt
        Mal: You are doing that too fast. Try again in 2 seconds.
        Vic: (nothing)
    """)


def test_a_game_that_a_computer_ends_is_still_its_hosts_news(tavern):
    tavern.run("""
        Vic> @gag Mal
        Mal> play pig target=20 vs computer
        Mal> autoplay on
        (10 minutes pass)
        Bo: ... wins at Pig.
        Vic: (nothing)
    """)


def test_a_wizards_act_passes_a_gag_and_their_talk_does_not(tavern):
    tavern["Wiz"].type(f"@claim {tavern.app.claim_code}")
    tavern.run("""
        Vic> @gag Wiz
        Wiz> say Hi
        Vic: (nothing)
        Wiz> @grant Vic 5
        Vic: Wiz grants you 5 credits.
        Wiz> @wall Hi
        Vic: Wiz announces to everyone, "Hi"
        Wiz> @teleport Vic to The Snug
        Vic: Wiz teleports you to The Snug.
        Vic> play pig vs Mal
        Mal> accept
        Vic> play
        Wiz> @rename Mal to Hal
        Vic: A wizard has renamed Hal, who was Mal.
        Wiz> @delete Hal
        Wiz> yes
        Vic: Hal leaves the game.
    """)


@pytest.mark.parametrize(
    ("first", "loop"),
    [
        ("look", ["pay Bo 1"]),
        ("look", ["play liars-dice 1", "leave"]),
        ("store", ["buy pig", "sell pig"]),
        ("play liars-dice 1", ["add computer", "remove computer"]),
    ],
)
def test_no_loop_grows_the_ledger_at_full_speed(limited, first, loop):
    limited["Bo"]
    mal = limited["Mal"]
    mal.type(first)
    account = limited.world.player_named.get("mal").id
    if table := limited.world.table_of.get(account):
        account = table.id
    replies = mal.type(*loop * 100)
    assert [line for line in replies if " too fast. Try again in " in line]
    assert 20 <= len(limited.disk.transfers(account, 1000)) <= 45


def test_payments_cannot_push_out_an_absent_players_notes(limited):
    limited.run("Mal> look\nBo> play pig\nVic> join\nVic> quit\nBo> remove Vic")
    for _ in range(15):
        limited.run("Mal> pay Vic 1")
    limited.run("""
        (Vic returns)
        Vic: While you were away: Bo removes you from the table.
        Vic: Mal pays you 1 credit.
        Vic: More payments came. Type statement to hear the latest.
    """)
    assert limited.credits("Vic") == 1015


def test_setting_the_clock_back_holds_nobody_up(limited, monkeypatch):
    limited.run("Bo> snug\nAda> play pig\nBo: Ada hosts ...\nAda> leave")
    limited["Ada"].type(*["say Hi", "chat Hi", "pay Bo 1"] * 20)
    now = limited.clock.now
    monkeypatch.setattr(limited.clock, "now", lambda: now() - 3600)
    limited.run("""
        (2 minutes pass)
        Ada> say Hi
        Ada: You say, "Hi"
        Ada> chat Hi
        Bo: Ada chats, "Hi"
        Ada> pay Bo 1
        Bo: Ada pays you 1 credit.
        Ada> play pig
        Bo: Ada hosts ...
    """)


def test_a_wager_made_during_the_countdown_to_a_shutdown_comes_with_a_warning(tavern):
    warning = "The server shuts down soon. This game and its pot will be kept."
    tavern["Wiz"].type(f"@claim {tavern.app.claim_code}", "@shutdown 5 minutes")
    tavern.run(f"""
        Ada> play liars-dice 50
        Ada: {warning}
        Bo> join
        Bo: {warning}
        Ada> play
        Bo: {warning}
        Ada: {warning}
        Ada: It's your turn. ...
    """)
    assert warning not in tavern["Cy"].type("play pig vs computer")
    tavern["Wiz"].type("@shutdown cancel")
    assert warning not in tavern["Di"].type("play liars-dice 50")


def test_a_rate_refills_while_the_disk_fails(limited):
    limited["Ada"].type(*["say Hi", "chat Hi"] * 12)
    limited.disk.full = True
    limited.run("""
        Ada> drop board
        Ada: The server can't save just now...
        (3 seconds pass)
        Ada> say Hi
        Ada: You say, "Hi"
        Ada> chat Hi
        Ada: You chat, "Hi"
    """)
    limited.disk.full = False


def test_a_table_that_nobody_would_hear_of_is_not_opened(limited):
    mal = limited["Mal"]
    mal.type(*["play pig", "leave"] * 20)
    assert mal.type("play pig") == ["You are doing that too fast. Try again in 2 seconds."]


def test_a_rematch_over_the_rate_seats_nobody(limited):
    mal = limited["Mal"]
    mal.type("play pig vs computer", "leave", "yes")
    limited.clock.advance(60)
    mal.type(*["play pig", "leave"] * 20)
    assert "too fast" in mal.type("rematch")[-1]
    assert not limited.world.table_of.get(mal.client.player)


def test_a_gagged_player_cannot_slip_into_your_wagered_game(limited):
    limited.run("""
        Vic> @gag Mal
        Vic> play liars-dice 200
        Mal> join Vic 200
        Mal: Vic is not taking games with you. ...
        Vic: (nothing)
    """)


@pytest.mark.parametrize("verb", ["say", "emote", "page Vic", "whisper Vic"])
def test_a_long_line_of_talk_counts_as_many(limited, verb):
    limited["Mal"]
    assert len(heard_while(limited, "Vic", "Mal", *[f"{verb} {'blah ' * 795}"] * 14)) == 1
