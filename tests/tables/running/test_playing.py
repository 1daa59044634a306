from tests.tables.helpers import begin, credits, gather


def test_a_refused_move_is_one_line_that_only_the_mover_hears(tavern):
    begin(tavern, "Ada", "Bo")
    tavern["Ada"].type("bid 4 5")
    before = tavern["Bo"].state
    assert len(tavern["Ada"].type("bid 5 5")) == 1
    tavern.run("""
        Bo> bid 3 sixes
        Bo: 3 sixes is 18, and you must beat 20. Try bid 4 sixes.
        Ada: (nothing)
    """)
    assert tavern["Bo"].state == before


def test_one_fact_is_one_word_away(tavern):
    begin(tavern, "Ada", "Bo")
    tavern["Ada"].type("four fives")
    assert tavern["Ada"].type("dice", "bid", "turn", "pot", "scores", "cups") == [
        "You have 1 2 3 4 5.",
        "You bid 4 fives.",
        "It's Bo's turn.",
        "The winner takes 100 credits.",
        "Still in: you and Bo, with 10 dice in play.",
        "Nothing has been revealed.",
    ]


def test_a_beginner_is_told_what_to_type_for_three_turns(tavern):
    begin(tavern, "Ada", "Bo")
    for count in range(1, 7):
        tavern["Ada" if count % 2 else "Bo"].type(f"bid {count} 2")
    turns = [line for line in tavern["Ada"].output.heard if line.startswith("It's your turn.")]
    assert ["for a menu" in line for line in turns] == [True, True, True, False]


def test_a_watcher_hears_moves_but_no_dice(tavern):
    begin(tavern, "Ada", "Bo")
    tavern.run("""
        Cy> watch
        Cy: You watch Ada's table.
        Ada> bid 1 two
        Cy: Ada bids 1 two.
        Cy> liar
        Cy: You are only watching this game...
        Cy> dice
        Cy: You hold nothing just now.
        Cy> unwatch
        Bo> bid 2 twos
        Cy: (nothing)
    """)
    state = tavern["Cy"].state
    assert (state["you"], state["moves"], state["view"]["dice"]) == (None, [], [])


def test_watching_outlasts_a_restart_but_not_a_walk(tavern):
    begin(tavern, "Ada", "Bo")
    tavern.run("""
        Cy> watch Bo
        (restart)
        (Cy returns)
        (Ada returns)
        Ada> bid 1 two
        Cy: Ada bids 1 two.
        Cy> store
        Cy> tavern
        (Bo returns)
        Bo> bid 2 twos
        Cy: (nothing)
    """)


def test_a_player_who_is_knocked_out_watches_and_may_walk_away(tavern):
    begin(tavern, "Ada", "Bo", "Cy")
    tavern.run("""
        Ada> store
        Ada: You are seated at a game. Type leave first.
        Ada> bid 1 six
        Bo> liar
        Ada: You are watching now. Type unwatch to stop.
        Bo> bid 1 two
        Ada: Bo bids 1 two.
        Ada> store
        Cy> bid 2 twos
        Ada: (nothing)
    """)


def test_a_table_answers_to_its_host_after_the_host_is_out(tavern):
    begin(tavern, "Ada", "Bo", "Cy")
    tavern.run("""
        Ada> bid 1 six
        Bo> liar
        Di> join
        Di: That game has begun. Type watch Ada to follow it.
        Di> watch Ada
        Di: You watch Ada's table.
    """)


def test_leaving_a_running_game_needs_a_yes_and_forfeits_the_wager(tavern):
    begin(tavern, "Ada", "Bo", "Cy")
    tavern.run("""
        Ada> leave
        Ada: Leave the game? Your wager of 50 credits stays in the pot. Type yes or no.
        Ada> no
        Ada> yes
        Bo: (nothing)
        Ada> leave
        Ada> Yes.
        Bo: Ada leaves the game.
        Bo: It's your turn...
        Cy> leave
        Bo> leave
        Cy> y
        Bo: You win 150 credits at liar's dice!
        Bo> yes
        Bo: You are no longer in that game...
    """)
    assert credits(tavern, "Ada", "Bo", "Cy") == [950, 1100, 950]


def test_tables_in_one_room_keep_to_themselves(tavern):
    gather(tavern, "Ada")
    gather(tavern, "Bo", terms="5")
    tavern.run("""
        Cy> join
        Cy: Which one?
        Cy> join second board
        Bo: Cy joins...
        Ada: (nothing)
        Bo> play
        Di> join
        Ada: Di joins...
        Bo> bid 1 two
        Di: (nothing)
        Ed> store
        Ed> tables
        Ed: Ada hosts liar's dice for 50 credits, open with 2 players, in ...
        Ed: Bo hosts liar's dice for 5 credits, under way with 2 players, in ...
    """)


def test_twenty_tables_run_at_once(tavern):
    pairs = [(f"Host{number}", f"Guest{number}") for number in range(20)]
    for host, guest in pairs:
        begin(tavern, host, guest)
    assert tavern["Ada"].type("tables")[-1] == "And 5 more tables."
    for host, _ in pairs:
        tavern[host].type("bid 1 six")
    for _, guest in pairs:
        tavern[guest].type("liar")
    assert [credits(tavern, *pair) for pair in pairs] == [[950, 1050]] * 20


def test_120_players_finish_a_game(tavern):
    names = [f"P{number}" for number in range(120)]
    for name in names[:-1]:
        tavern[name].client.want_data(False)
    last = tavern[names[-1]]
    gather(tavern, *names, terms="5")
    tavern["P0"].type("play")
    while (state := last.state)["phase"] == "playing":
        move = "liar" if state["view"]["bid"] else f"bid {state['view']['dice_on_table']} sixes"
        tavern[state["waiting_on"][0]].type(move)
        tavern.clock.advance(1)  # A big table may hold a state back for that long.
        assert last.state["step"] > state["step"]
    assert tavern.credits(state["winner"]) == 1595
    assert max(map(len, last.output.heard)) < 300
