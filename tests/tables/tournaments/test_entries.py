import pytest
from attrs import evolve

from moo.model.invariants import problems
from moo.model.ledger import Transfer
from moo.store.audit import audit
from moo.tables.tournaments import ending, entries
from tests.support.tournaments import entered, seated, started, state
from tests.tables.helpers import credits


def test_fees_go_into_the_pot_and_come_back_before_the_start(tavern):
    tavern.run("""
        Ada> tournament new pig 50 target=30
        Ada: You open a knockout of Pig for 50 credits, with a target of 30...
        Bo: Ada opens a knockout of Pig for 50 credits, ... Type tournament join Ada to enter.
        Bo> TOURNAMENT   Join  ADA
        Bo: You enter a knockout of Pig for 50 credits, with a target of 30. Waiting for Ada to...
        Ada: Bo enters the tournament, making 2 players.
        Bo> credits
        Bo: You have 950 credits, and 50 more in the pot.
    """)
    assert "100 of them in pots" in audit(tavern.folder).summary
    tavern.run("""
        Ada> tournament leave
        Ada: You leave the tournament and get 50 credits back.
        Bo: You host the tournament now. Type tournament start when all have entered.
        Bo> tournament start
        Bo: It needs at least 2 players. Others enter with tournament join Bo.
        Bo> tournament leave
        Bo: Bo's Pig knockout is cancelled now that nobody is in it. You get 50 credits back.
    """)
    assert credits(tavern, "Ada", "Bo") == [1000, 1000]


def test_nobody_pays_a_fee_that_they_were_not_told(tavern):
    entered(tavern, "Ada")
    tavern.run("""
        (Bo returns)
        Bo> tournament join Ada
        Bo: Ada hosts a knockout of snap for 50 credits. Enter? Type yes or no.
        Ada> tournament cancel
        Ada> tournament new snap 500
        Bo> yes
        Bo: That tournament has closed, so you have not entered. Type tournaments.
        Bo> tournament join Ada 50
        Bo: Ada hosts a knockout of snap for 500 credits. Type tournament join Ada 500 if that...
        Bo> tournament join Ada 500 pig
        Bo: Ada hosts a knockout of snap for 500 credits...
    """)
    assert tavern.credits("Bo") == 1000
    tavern.run("""
        Cy> tournaments
        Cy: Ada hosts a knockout of snap for 500 credits, open with 1 player.
        Cy> tournament join
        Cy: You enter...
    """)


def test_a_gagged_host_tells_nobody_the_fee_but_their_tournament_still_calls_its_players(tavern):
    tavern.run("""
        Bo> @gag Ada
        Ada> tournament new snap 50
        Bo: (nothing)
        Bo> tournament join Ada
        Bo: ... Enter? Type yes or no.
        Bo> yes
        Ada> tournament start
        Bo: The final: you play Ada. Type ready, or it begins in 1 minute.
    """)


@pytest.mark.parametrize(
    ("typed", "heard"),
    [
        ("pig", "a friendly knockout of Pig."),
        ("Pig 1,000 credits KNOCKOUT", "a knockout of Pig for 1,000 credits."),
        ("pig series 3", "a friendly series of 3 games of Pig."),
        ("pig 5 series of three games", "a series of 3 games of Pig for 5 credits."),
        ("series=2 of poker, tables of 4, fee 9", "a series of 2 games of no-limit hold'em for"),
        ("liar's dice 5 tables of 3 timer=30", "for 5 credits, with 30 seconds a turn and tables"),
        ("pig 2000", "You have 1,000 credits, and the host pays the fee too."),
        ("pig -5", "An amount can't be negative. Try tournament new pig 50"),
        ("pig lives=3", "That is not an option in Pig. You can set target, timer or pause."),
        ("pig timer=off", "A tournament's games always have a timer. Try timer=600."),
        ("pig series", "A series has 1 to 20 games. Try series 3."),
        ("pig series 50", "A series has 1 to 20 games. Try series 3."),
        ("pig series 0", "A series has 1 to 20 games. Try series 3."),
        ("pig series 2 knockout", "It is either a knockout or a series."),
        ("pig tables of many", "How many to a table? Try tables of 4."),
        ("blackjack tables of 1", "has tables of 2 to 7 players in a tournament. Try tables of 2."),
        ("pairs tables of 2", "Pairs has tables of 4 players in a tournament. Try tables of 4."),
        ("pig private", "A tournament can't be private."),
        ("pig club", "You are in no club."),
        ("chess", "No game has that name."),
    ],
)
def test_terms_are_read_as_people_type_them_or_refused_with_what_would_work(tavern, typed, heard):
    assert heard in tavern["Ada"].type(f"tournament new {typed}")[0]


def test_with_no_game_named_there_is_a_menu(tavern):
    tavern.run("""
        Ada> tournament new series 3 for 10
        Ada: A tournament of which game?
        Ada> open snap
        Ada: You open a series of 3 games of snap for 10 credits...
    """)


@pytest.mark.parametrize(("default", "timer"), [(0, 120), (86_400, 600)])
def test_its_games_have_a_timer_whatever_the_servers_default(tavern, default, timer):
    tavern.restart(tables={"turn_seconds": default})
    seated(tavern, "Ada", "Bo", terms="snap")
    assert [table.turn_seconds for table in tavern.world.tables] == [timer]


def test_entry_is_refused_with_the_reason(tavern, monkeypatch):
    monkeypatch.setattr(entries, "MOST_ENTRANTS", 2)
    entered(tavern, "Ada", terms="snap 900")
    tavern.run("""
        Bo> pay Cy 500
        Bo> tournament join Ada
        Bo: The fee is 900 credits, and you have 500...
        Cy> tournament join Ada 900
        Cy> tournament new pig
        Cy: You are in Ada's snap knockout already. Type tournament, or tournament leave.
        Cy> tournament start
        Cy: Only the host or a wizard can do that...
        Bo> tournament join Ada
        Bo: That tournament is full, with 2 players.
        Ada> tournament start
        Bo> tournament join Ada
        Bo: That tournament has begun. Type tournament Ada to follow it.
        Bo> tournament join Bo
        Bo: You are not in a tournament...
        Bo> tournament please
        Bo: After tournament, say new, join, leave, start or cancel...
    """)


def test_a_clubs_tournament_is_for_its_members_wherever_they_are(tavern):
    tavern.run("Ada> club create Owls\nAda> club invite Bo\nBo> club join Owls\nBo> snug")
    tavern.run("""
        Ada> tournament new snap 5 club
        Bo: Ada opens a knockout of snap for 5 credits, for members of Owls...
        Cy: (nothing)
        Cy> tournament join Ada
        Cy: That tournament is for members of Owls.
        Bo> tournament join Ada
        Bo: You enter...
    """)


def test_one_that_never_starts_is_refunded_even_across_a_restart(tavern):
    entered(tavern, "Ada", "Bo")
    tavern.run("""
        (1 day passes)
        (restart)
        (Bo returns)
        Bo: You are in Ada's snap knockout. Waiting for Ada to start it.
        (25 hours pass)
        Bo: Ada's snap knockout is cancelled because it never started. You get 50 credits back.
    """)
    assert credits(tavern, "Ada", "Bo") == [1000, 1000]


def test_cancelling_refunds_everyone_and_clears_the_tables(tavern):
    seated(tavern, "Ada", "Bo", "Cy", "Di")
    tavern.run("""
        Ada> win
        Ada> tournament cancel
        Bo: Ada's snap knockout is cancelled by its host. You get 50 credits back.
        Cy: The game of snap is off now that its tournament has ended.
    """)
    assert credits(tavern, "Ada", "Bo", "Cy", "Di") == [1000] * 4
    assert (state(tavern, "Di")["phase"], list(tavern.world.tables)) == ("cancelled", [])


def test_a_host_who_is_losing_cannot_take_the_fee_back_but_a_wizard_can_cancel(tavern):
    seated(tavern, "Ada", "Bo", "Cy", "Di")
    tavern["Wiz"].type(f"@claim {tavern.app.claim_code}")
    tavern.run("""
        Bo> lead
        Ada> tournament cancel
        Ada: You are losing, so only a wizard can cancel it now...
        Bo> win
        Ada> tournament cancel
        Ada: You are losing...
        Wiz> unbolt Cy
        Wiz: A tournament's game can't be unbolted. To stop them all, type tournament cancel Ada.
        Wiz> tournament cancel
        Wiz: You have cancelled Ada's snap knockout.
        Wiz> @log
        Wiz: Wiz cancelled Ada's snap knockout...
    """)


@pytest.mark.parametrize("phase", [entered, started, seated])
@pytest.mark.parametrize("deleted", [["Ada"], ["Cy"], ["Ada", "Bo"], ["Bo", "Cy", "Ada"]])
def test_an_entrant_can_be_deleted_at_any_time(tavern, phase, deleted):
    phase(tavern, "Ada", "Bo", "Cy")
    tavern["Wiz"].type(f"@claim {tavern.app.claim_code}")
    for name in deleted:
        tavern.run(f"Wiz> @delete {name}\nWiz> yes\nWiz: You delete...")
        assert not tavern.faults()
    tavern.clock.advance(3 * 86_400)
    assert all(each.has_ended for each in tavern.world.tournaments)
    rest = [name for name in ("Ada", "Bo", "Cy") if name not in deleted]
    kept = 0 if phase is entered or not rest else 50 * len(deleted)
    assert sum(credits(tavern, *rest)) == 1000 * len(rest) + kept


def test_a_deleted_players_fee_goes_to_the_house_if_it_is_cancelled(tavern):
    started(tavern, "Ada", "Bo", "Cy")
    tavern["Wiz"].type(f"@claim {tavern.app.claim_code}", "@delete Cy", "yes")
    tavern["Ada"].type("tournament cancel")
    assert credits(tavern, "Ada", "Bo") == [1000, 1000]


def test_a_new_name_reaches_the_standings(tavern):
    started(tavern, "Ada", "Bo")
    tavern["Wiz"].type(f"@claim {tavern.app.claim_code}", "@rename player Ada to Eve")
    assert [line["name"] for line in state(tavern, "Bo")["standings"]] == ["Eve", "Bo"]
    assert tavern["Bo"].type("tournament")[0].startswith("Eve hosts")


def test_the_audit_notices_a_pot_or_a_table_that_is_wrong(tavern):
    seated(tavern, "Ada", "Bo")
    world, mark = tavern.world, tavern.world.mark()
    ((tournament,), (table,)) = world.tournaments, world.tables
    world.transfer(Transfer(0, tournament.id, tournament.host, 1, "A slip"))
    world.tournaments.put(evolve(tournament, pairings=()))
    assert problems(world) == [
        f"The pot of tournament {tournament.id} holds 99, but 100 is due.",
        f"Table {table.id} plays for tournament {tournament.id}, which does not wait for it.",
    ]
    world.undo(mark)


def test_only_so_many_ended_tournaments_are_kept(tavern, monkeypatch):
    monkeypatch.setattr(ending, "MOST_KEPT", 2)
    tavern["Ada"].type(*["tournament new snap", "tournament cancel"] * 5)
    assert len(tavern.world.tournaments) == 2


def test_entering_and_leaving_over_and_over_is_limited(open_tavern):
    tavern = open_tavern(limits={"exempt": [], "commands_per_second": 1000})
    entered(tavern, "Ada", terms="pig")
    heard = tavern["Mal"].type(*["tournament join Ada", "tournament leave"] * 25)
    assert any("too fast. Try again in" in line for line in heard)


def test_a_host_cannot_take_the_fees_of_those_who_have_gone_to_bed(tavern):
    entered(tavern, "Ada", "Bo", "Cy", terms="snap 500")
    tavern.run("""
        Bo> quit
        Cy> quit
        (8 hours pass)
        Ada> tournament start
        Ada: It needs at least 2 players, not counting Bo and Cy, who logged out a while ago. ...
        (Cy returns)
        Ada> tournament start
        Ada: Ada's snap knockout starts, with 2 players, for 1,000 credits.
        (Bo returns)
        Bo: ...Ada's snap knockout started while you were away. You get 500 credits back.
    """)
    assert tavern.credits("Bo") == 1000


def test_a_tournament_opens_no_sealed_room(tavern):
    tavern["Ada"].type(f"@claim {tavern.app.claim_code}", "@dig Vault", "@go Vault")
    assert tavern["Ada"].type("look")[0] == "You are in Vault."
    entered(tavern, "Ada", "Bo", terms="snap")
    tavern.run("""
        Ada> tournament start
        Bo> ready
        Ada> ready
        Ada: You go to The Tavern.
    """)


def test_a_cancellation_leaves_no_name_behind_a_deletion(tavern):
    tavern["Wiz"].type(f"@claim {tavern.app.claim_code}")
    entered(tavern, "Ada", "Bo")
    tavern["Wiz"].type("tournament cancel Ada", "@delete Ada", "yes")
    assert "cancelled deleted player #" in tavern["Wiz"].type("@log")[1]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("Cy> join", "Cy: ... and then setup. ... A tournament is open: type tournaments."),
        ("Cy> join Ada", "Cy: Ada has no game here, but is in a tournament. Type tournament Ada."),
        ("Cy> join tournament", "Cy: Type tournament join and its host's name, ..."),
        ("Bo> play", "Bo: You are not in a game. Your tournament has not started. ..."),
        ("Cy> tourney create pig best of 3", "Cy: ... Try series 3."),
        ("Ada> tournament cancel\nCy> tournament join Ada", "Cy: That tournament has ended. ..."),
    ],
)
def test_everyday_words_lead_to_the_tournament(tavern, line, answer):
    entered(tavern, "Ada", "Bo")
    tavern.run(f"{line}\n{answer}")


def test_nobody_is_pointed_to_a_tournament_that_they_cannot_enter(tavern):
    tavern["Ada"].type("club create Owls", "tournament new snap club")
    assert "tournament" not in tavern["Bo"].type("tables")[0]
    assert tavern["Bo"].type("tournament Ada")[-1] == "It has not started."
