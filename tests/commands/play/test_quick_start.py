import pytest

from moo.games import discover
from tests.tables.helpers import begin, credits


def house_boards(tavern):
    return [thing for thing in tavern.world.things if thing.game and thing.owner is None]


@pytest.mark.parametrize("game", discover().values(), ids=discover())
def test_a_new_character_reaches_a_running_game_with_one_line(tavern, game):
    for name, typed in (("Ada", game.key), ("Bo", game.title.upper())):
        tavern[name].type(f"play {typed} vs computer")
        state = tavern[name].state
        assert (state["game"], state["phase"], state["seats"]) == (
            game.key,
            "playing",
            [name, "Cog", "Gizmo", "Rivet"][: max(game.fewest_seats, 2)],
        )
    assert credits(tavern, "Ada", "Bo") == [1000, 1000]


def test_two_friends_reach_a_wagered_game_with_three_lines(tavern):
    tavern.run("""
        Ada> play liar's dice 50
        Bo: Ada sets up liar's dice for 50 credits. Type join Ada to play.
        Bo> join
        Ada> play
        Bo: Liar's dice begins for 50 credits, with Ada and you. ...
    """)
    assert not house_boards(tavern)


def test_games_lists_their_seats_and_open_tables(tavern):
    tavern.run("""
        Ada> play pig
        Bo> games
        Bo: Liar's dice: 2 or more players.
        Bo: Pig: 2 to 12 players, 1 table open.
    """)


def test_a_house_board_cannot_be_taken_and_goes_when_its_table_does(tavern):
    tavern.run("""
        Ada> play pig
        Bo> look
        Bo: You see ... a house Pig board (open to join).
        Bo> get house
        Bo> watch
        Ada> leave
        Bo> status
        Bo: No game is set up here. ...
    """)
    assert not house_boards(tavern)
    assert "house" not in tavern["Bo"].type("inventory")[0]


def test_a_wager_needs_a_real_board_and_one_is_offered(tavern):
    tavern.run("""
        Ada> play pig 50 target 30 vs easy
        Ada: A wager needs a board of your own. Buy a Pig board for 30 credits? Type yes or no.
        Ada> no
        Ada> credits
        Ada: You have 1,000 credits.
        Ada> play pig 50 target 30 vs easy
        Ada> yes
        Ada: You buy a Pig board for 30 credits.
        Ada: Cog, an easy computer player, joins.
        Ada: It's your turn. You have 0 of 30 points. ...
    """)
    assert tavern.credits("Ada") == 920


def test_ones_own_board_is_fetched_from_another_room(tavern):
    tavern["Ada"].type("drop board", "snug", "play cheat for 5 credits")
    assert tavern["Ada"].type("inventory")[1] == "Your liar's dice board is in The Snug."


@pytest.mark.parametrize(
    ("typed", "seats"),
    [
        ("pig against the computer", 2),
        ("Pig with a hard bot.", 2),
        ("poker vs 3 experts", 4),
        ("tavern liar's dice 0 dice 3 versus two easy computers", 3),
        ("mia vs. computer for fun pause=0", 2),
    ],
)
def test_the_line_is_read_as_people_say_it(tavern, typed, seats):
    tavern["Ada"].type(f"play {typed}")
    assert (tavern["Ada"].state["phase"], len(tavern["Ada"].state["seats"])) == ("playing", seats)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("pgi", "The nearest is play pig."),
        ("rulette 50", "The nearest is play roulette."),
        ("dice", "Which game? Try play liars-dice or play tavern-dice."),
        ("vs computer", "Which game?"),
        ("pig vs", "Against whom?"),
        ("pig vs 999999999999 computers", "at most 5 computers"),
        ("pig 5000", "You have only 1,000 credits. Try play pig 50"),
        ("pig 990", "also needs a Pig board for 30 credits"),
        ("pig 500 vs computer", "Computers play for at most 100 credits."),
        ("pig 2.5", "not a whole number"),
        ("pig target=1", "from 10 to 1,000"),
        ("pig vs Ada", "or another player's name."),
        ("pig to 100", "Say for 50, or target 50."),
        ("pig for 2 players", "Others sit down with join."),
        ("again", "type rematch."),
    ],
)
def test_a_bad_line_gets_one_reply_and_changes_nothing(tavern, typed, why):
    (reply,) = tavern["Ada"].type(f"play {typed}")
    assert why in reply
    assert (tavern.credits("Ada"), len(tavern.world.tables), house_boards(tavern)) == (1000, 0, [])


def test_a_bare_setup_takes_the_board_that_was_last_bought(tavern):
    tavern.run("""
        Ada> store
        Ada> drop board
        Ada> buy pig
        Ada> setup
        Ada: You drop your Pig board.
        Ada: What wager for Pig? ...
        Ada> 0 target 30
        Ada: You set up Pig as a friendly game, ...
        Ada> options timer=60
        Ada: Options are chosen with the wager. Type leave, and then play pig 0 timer=60.
        Ada> add 2 hard computers
        Ada: Cog and Gizmo join. ...
    """)
    assert tavern.world.tables_in_phase["joining"][0].options == {"target": 30}


def test_a_rematch_is_ones_last_game_even_if_it_was_stopped(tavern):
    begin(tavern, "Ada", "Bo", terms="200")
    tavern["Bo"].type("leave", "yes")
    tavern.run("""
        Ada> play holdem 5
        Ada> yes
        Bo> join
        Ada> play
        Ada> unbolt
        Bo> unbolt
        (restart)
        (Ada returns)
        (Bo returns)
        Ada> rematch
        Ada: You set up no-limit hold'em for 5 credits. ...
        Bo> snug
        Bo> rematch
        Bo: You go to The Tavern.
        Bo: You join no-limit hold'em for 5 credits. Waiting for Ada to begin.
    """)


def test_the_opening_seat_goes_round_whoever_hosts_the_rematch(tavern):
    people = ada, bo, cy = tavern["Ada"], tavern["Bo"], tavern["Cy"]
    ada.type("play pig")
    bo.type("join")
    cy.type("join")
    host, openers = ada, []
    for _ in range(4):
        host.type("play")
        openers += ada.state["waiting_on"]
        for person in people:
            person.type("unbolt")
        host = cy
        for person in (cy, bo, ada):
            person.type("rematch")
    assert openers == ["Ada", "Bo", "Cy", "Ada"]


def test_a_rematch_on_a_strangers_board_tells_its_wager_first(tavern):
    begin(tavern, "Ada", "Bo", terms="900")
    tavern["Bo"].type("leave", "yes")
    assert tavern["Cy"].type("rematch") == ["Open liar's dice for 900 credits? Type yes or no."]
    assert tavern.credits("Cy") == 1000
    tavern["Cy"].type("yes")
    assert tavern.credits("Cy") == 100


@pytest.mark.parametrize("line", ["play pig", "play pig vs computer", "play vs easy"])
def test_asking_for_another_game_from_a_seat_does_not_begin_the_one_that_is_there(tavern, line):
    tavern["Ada"].type("play cheat", "add computer")
    assert tavern["Ada"].type(line)[0].startswith("You already have a seat at liar's dice.")
    assert tavern["Ada"].state["phase"] == "joining"


@pytest.mark.parametrize("terms", ["with 2 lives", "lives 2", "lives of 2"])
def test_the_value_of_an_option_is_not_taken_for_a_wager(tavern, terms):
    tavern["Ada"].type(f"play mia {terms} vs computer")
    (table,) = tavern.world.tables_in_phase["playing"]
    assert (table.wager, dict(table.options)) == (0, {"lives": 2})


@pytest.mark.parametrize("rivals", ["with 2 easy computers", "2 bots", "vs 2 experts"])
def test_a_number_of_computers_is_not_taken_for_a_wager(tavern, rivals):
    tavern["Ada"].type(f"play cheat {rivals}")
    assert (tavern["Ada"].state["wager"], len(tavern["Ada"].state["seats"])) == (0, 3)
