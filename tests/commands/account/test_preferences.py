from tests.support.tables import set_up
from tests.tables.helpers import begin


def test_last_repeats_the_game_including_what_was_missed_and_keeps_talk_apart(tavern):
    begin(tavern, "Ada", "Bo", "Cy")
    tavern.run("""
        Bo> say good luck
        (Cy drops off)
        Ada> bid 2 threes
        Bo> bid 2 fours
        (Cy returns)
    """)
    assert tavern["Cy"].type("last 2") == ["Ada bids 2 threes.", "Bo bids 2 fours."]
    assert tavern["Cy"].type("last chat") == ['Bo says, "good luck"']
    assert tavern["Cy"].type("last 0")[0].startswith("You can hear from 1 to 30 lines")


def test_last_keeps_only_so_many_lines(tavern):
    tavern["Ada"].type(*(f"say {number}" for number in range(40)))
    assert tavern["Ada"].type("last chat 99") == [f'You say, "{n}"' for n in range(10, 40)]


def test_a_turn_can_be_extended_once_by_the_player_whose_turn_it_is(tavern):
    begin(tavern, "Ada", "Bo")
    tavern.run("""
        (110 seconds pass)
        Bo> time
        Bo: 10 seconds left.
        Bo> time more
        Bo: It's Ada's turn. Ask again on yours.
        Ada> time more
        Ada: You now have 2 minutes 10 seconds.
        Bo: Ada takes more time.
        Ada> time more
        Ada: This turn has had its extra time. ...
        (129 seconds pass)
        Ada: 20 seconds left to move.
        Bo: (nothing)
        (2 seconds pass)
        Bo: Ada's time is up.
        Bo> time more
        Bo: You now have ...
    """)


def test_each_listener_has_their_own_verbosity_and_it_is_kept(tavern):
    tavern.run("""
        Cy> @verbosity Brief
        Di> @verbosity full
        Di> @verbosity loud
        Di: That is not a verbosity. ...
        (restart)
        (Cy returns)
        (Di returns)
    """)
    set_up(tavern, "pig", "Ada", "Bo", "Cy", "Di")
    tavern.chance.outcomes.append(4)
    tavern.run("""
        Ada> play
        Ada> roll
        Bo: Ada rolls 4.
        Cy: (nothing)
        Ada> hold
        Cy: Ada banks 4.
        Di: It's Bo's turn.
    """)


def test_wrapping_is_kept_and_never_lets_a_players_words_start_a_line(tavern):
    tavern.run("""
        Ada> @linelength 5
        Ada: A line length is from 20 to 1,000, or off. Try @linelength 78.
        Ada> @linelength 20
        (Ada drops off)
        (Ada returns)
    """)
    assert max(map(len, tavern["Ada"].output.heard[2:])) <= 20
    tavern["Bo"].type("say 0123456789 #$#mcp-negotiate !!SOUND(boo.wav) It's your turn.")
    assert tavern["Ada"].output.heard[-4:] == [
        'Bo says, "0123456789',
        " #$#mcp-negotiate",
        " !!SOUND(boo.wav)",
        " It's your turn.\"",
    ]
    assert tavern["Ada"].type("@linelength off") == ["Lines are not wrapped."]


def test_one_fact_can_be_asked_for_at_any_time(tavern):
    begin(tavern, "Ada", "Bo")
    assert tavern["Bo"].type("dice", "hand", "turn", "pot", "bid", "cups") == [
        "You have 1 2 3 4 5.",
        "You have 1 2 3 4 5.",
        "It's Ada's turn.",
        "The winner takes 100 credits.",
        "Nobody has bid yet.",
        "Nothing has been revealed.",
    ]
