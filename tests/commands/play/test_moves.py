import pytest


def test_the_answer_to_a_menus_question_keeps_its_articles(tavern):
    tavern.run("""
        Ada> play hearts vs computer
        Ada> play
        Ada> 1
        Ada: ... Which will you pass?
        Ada> a hearts
        Ada: It's your turn. Passing the ace of hearts. ...
    """)


@pytest.mark.parametrize("game", ["hearts", "spades", "crazy eights", "yacht"])
@pytest.mark.parametrize("line", ["play pig", "play pig vs computer", "play liar's dice 50"])
def test_asking_for_another_game_gets_one_reply_at_any_table(tavern, game, line):
    tavern.run(f"""
        Ada> play {game} vs computer
        Ada> {line}
        Ada: You already have a seat at ... Type play for your moves, or leave.
    """)


def test_a_suit_is_not_taken_for_the_game_of_that_name(tavern):
    tavern.run("""
        Ada> play crazy eights vs computer
        Ada> play spades
        Ada: You play nine of spades.
    """)


def test_a_word_that_could_be_about_the_turn_is_answered_with_the_moves_first(tavern):
    tavern.run("""
        Ada> play farkle vs computer
        Ada> roll
        Ada> stop
        Ada: I don't understand that. To make a move, type bank or keep. To stop a game...
        Ada> bank
        Ada> stop
        Ada: I don't understand that. To stop a game...
    """)


def test_status_tells_where_the_cards_go_while_hearts_are_passed(tavern):
    tavern["Ada"].type("play hearts vs computer")
    assert "Everyone is passing 3 cards. Yours go to " in " ".join(tavern["Ada"].type("status"))


def test_a_slip_in_yacht_spends_neither_a_roll_nor_a_box(tavern):
    tavern["Ada"].type("play yacht vs computer")
    tavern.chance.outcomes += [1, 2, 2, 3, 6]
    tavern.run("""
        Ada> roll
        Ada> roll 2 dice
        Ada: Name the dice by their faces. Try keep 2 2, or roll all.
        Ada> score 25 in full house
        Ada: These dice score 0 in full house. Try ...
        Ada> score twos for 6
        Ada: These dice score 4 in twos. Try ...
        Ada> put it in chance
        Ada: You score 14 in chance...
    """)


def test_spades_answers_in_the_words_of_other_tables(tavern):
    tavern.run("""
        Ada> play spades vs computer
        Ada> bags
        Ada: You and ... have 0, with 0 extras...
        Ada> trumps
        Ada: Spades are always trumps.
    """)
