import pytest
from attrs import evolve

from moo.commands.buttons.lobby import MOST_EXITS
from moo.commands.buttons.table_lists import MOST_TO_JOIN, MOST_TO_WATCH
from moo.games import discover
from moo.model.records import Exit, Room
from tests.commands.buttons.pages import Page, labelled, labels
from tests.tables.helpers import adjourned, begin, gather


def only_button(section):
    (item,) = section.items
    (button,) = item.buttons
    return button


def test_a_newcomer_sees_the_room_and_the_games(tavern):
    tavern["Bo"]
    ada = Page(tavern, "Ada")
    assert list(ada.lobby) == ["room", "games", "tournaments", "friends", "records", "socials"]
    room = ada.lobby["room"]
    assert (room.title, room.text[-1]) == ("The Tavern", "Bo is here.")
    assert ada.press(labelled(room.buttons, "Tutorial"))[-1].endswith("Type drop board.")
    ada.press(labelled(ada.lobby["room"].buttons, "Stop the tutorial"))
    assert not ada.player.tutorial


def test_every_way_out_of_every_room_leads_where_it_says(tavern):
    ada = Page(tavern, "Ada")
    fetch_key = ("home", "snug", "open jar", "get key", "home")
    for room in list(tavern.world.rooms):
        tavern["Ada"].type(*fetch_key)
        (way,) = tavern["Ada"].type(f"way to {room.name}")
        steps = way.partition(", type ")[2].removesuffix(".").split(", then ")
        tavern["Ada"].type(*steps)
        for button in ada.lobby["room"].buttons[:-1]:
            tavern["Ada"].type(*fetch_key, *steps)
            promised = button.spoken.partition("the way to ")[2] or "The Tavern"
            assert f"{promised}." in ada.press(button)[:2]


def test_every_buy_button_buys_its_goods_at_its_price(open_tavern):
    tavern = open_tavern(economy={"starting_credits": 5000})
    ada = Page(tavern, "Ada")
    for steps in (["store"], ["tavern", "concourse", "market", "curios"]):
        tavern["Ada"].type(*steps)
        assert list(ada.lobby)[:2] == ["room", "shop"]
        for item in ada.lobby["shop"].items:
            (buy,), before = item.buttons, tavern.credits("Ada")
            ada.press(buy)
            assert tavern.world.things_in[ada.player.id][-1].key == item.key
            assert buy.label == f"Buy for {before - tavern.credits('Ada'):,} credits"


def test_what_is_too_dear_has_a_price_and_no_button(tavern):
    tavern["Ada"].type("concourse", "market", "curios")
    orrery = Page(tavern, "Ada").lobby["shop"].items[-1]
    assert orrery.detail.endswith("It costs 2,500 credits, which is more than you have.")
    assert not orrery.buttons


@pytest.mark.parametrize("key", discover())
def test_each_game_can_be_read_about_opened_and_played_against_a_computer(tavern, key):
    ada = Page(tavern, "Ada")
    (game,) = [item for item in ada.lobby["games"].items if item.key == key]
    play, against, rules = game.buttons
    assert labels(game.buttons) == ["Play", "Play a computer", "Rules"]
    assert discover()[key].rules in ada.press(rules)[0]
    ada.press(play)
    assert (ada.seat.game, ada.seat.phase, ada.seat.wager) == (key, "joining", 0)
    ada.at_table("Leave")
    ada.press(against, amount=2)
    if key != "liars-dice":
        ada.answer("Buy and play")
    assert (ada.seat.game, ada.seat.phase, ada.seat.wager) == (key, "playing", 2)
    assert ada.seat.computers == max(discover()[key].fewest_seats - 1, 1)


@pytest.mark.parametrize("host", ["Ada", "For", "Fifty", "Credits", "Table", "Dice", "Snug"])
def test_join_walks_to_the_table_whatever_its_host_is_called(tavern, host):
    tavern[host].type("upstairs", "play liars-dice 1000")
    tavern["Cy"].type("drop board")
    bo = Page(tavern, "Bo")
    join = only_button(bo.lobby["tables"])
    assert join.label == "Join for 1,000 credits"
    bo.press(join)
    assert bo.seat.names == (host, "Bo")
    assert list(bo.lobby) == ["room"]


def test_join_is_refused_if_the_wager_has_changed_since(tavern):
    tavern["Ada"].type("snug", "play liars-dice 5")
    bo = Page(tavern, "Bo")
    join = only_button(bo.lobby["tables"])
    tavern["Ada"].type("leave", "play liars-dice 900")
    assert bo.press(join)[0].endswith("Type join Ada 900 if that will do.")
    assert (bo.player.room, tavern.credits("Bo")) == (tavern.world.tavern.id, 1000)


def test_join_is_refused_if_the_game_has_changed_since(tavern):
    tavern["Ada"].type("play pig")
    bo = Page(tavern, "Bo")
    join = only_button(bo.lobby["tables"])
    tavern["Ada"].type("leave", "play mia")
    assert bo.press(join)[0].startswith("Ada hosts Mia")
    assert bo.seat is None


def test_the_shop_says_who_needs_a_board_and_which_ones_are_owned(tavern):
    tavern["Ada"].type("store", "buy mia", "buy mia")
    shop = Page(tavern, "Ada").lobby["shop"]
    assert shop.text[0].startswith("Friendly games need no board.")
    assert shop.text[1] == "You own a board for liar's dice and Mia."
    owned = [item for item in shop.items if "You already own" in item.detail]
    assert len(owned) == 2
    assert all(item.buttons[0].spoken.endswith("though you own one") for item in owned)


def test_the_rematch_names_its_game_wager_and_opponent(tavern):
    begin(tavern, "Ada", "Bo")
    tavern["Bo"].type("leave", "yes")
    ada, bo = Page(tavern, "Ada"), Page(tavern, "Bo")
    assert ada.lobby["rematch"].items[0].title == "Liar's dice for 50 credits, with Bo"
    ada.press(only_button(ada.lobby["rematch"]))
    assert not bo.lobby["rematch"].items[0].buttons
    bo.answer("Decline")
    bo.press(only_button(bo.lobby["rematch"]))
    assert bo.seat.names == ("Ada", "Bo")


def test_someone_who_is_called_back_has_one_resume_button_at_a_time(tavern):
    adjourned(tavern, "Ada", "Bo")
    tavern["Ada"].type("resume")
    bo = Page(tavern, "Bo")
    assert "rematch" not in bo.lobby
    assert bo.table == bo.lobby["adjourned"].items[0].buttons == ()
    bo.answer("Not now")
    bo.press(only_button(bo.lobby["adjourned"]))
    assert bo.seat


def test_a_wait_to_resume_can_be_ended_from_the_lobby(tavern):
    adjourned(tavern, "Ada", "Bo")
    ada = Page(tavern, "Ada")
    ada.press(only_button(ada.lobby["adjourned"]))
    assert ada.press(only_button(ada.lobby["adjourned"]))[0].startswith("You stop waiting.")


@pytest.mark.parametrize(("seconds", "left"), [(5, 30), (3600, 30), (43200, 29)])
def test_a_game_that_was_just_adjourned_is_kept_for_the_days_promised(tavern, seconds, left):
    adjourned(tavern, "Ada", "Bo")
    tavern.run(f"({seconds} seconds pass)\nAda> look")
    (item,) = Page(tavern, "Ada").lobby["adjourned"].items
    assert item.detail == f"It is kept for {left} days."


def test_a_table_that_nobody_could_walk_to_is_neither_offered_nor_joined(tavern):
    world = tavern.world
    den = world.rooms.put(Room(world.new_id(), "The Den", "Bare."))
    door = world.exits.put(Exit(world.new_id(), "den", world.tavern.id, den.id))
    tavern["Ada"].type("den", "play pig")
    world.exits.remove(door.id)
    assert list(Page(tavern, "Bo").lobby) == ["room", "games", "tournaments", "friends", "records"]
    tavern.run("""
        Bo> join Ada 0
        Bo: Ada has no game here. ...
        Bo> watch Ada
        Bo: Ada has no game here. ...
    """)


def test_a_private_table_is_one_to_watch_until_one_is_invited(tavern):
    gather(tavern, "Ada", terms="50 private")
    bo = Page(tavern, "Bo")
    assert "tables" not in bo.lobby
    assert "That game is private" in bo.lobby["watch"].items[0].detail
    tavern["Ada"].type("invite Bo")
    bo.press(only_button(bo.lobby["tables"]))
    assert bo.seat


def test_watch_finds_a_game_whose_host_has_moved_to_another(tavern):
    begin(tavern, "Ada", "Bo", "Cy")
    tavern["Ada"].type("leave", "yes", "play pig")
    tavern["Di"].type("store")
    di = Page(tavern, "Di")
    di.press(only_button(di.lobby["watch"]))
    assert di.player.watching == Page(tavern, "Bo").seat.id
    di.press(only_button(di.lobby["tables"]))
    assert di.seat.game == "pig"


def test_buttons_find_the_new_table_of_someone_whose_old_one_plays_on_here(tavern):
    begin(tavern, "Ada", "Bo", "Cy")
    tavern["Ada"].type("leave", "yes", "snug", "play pig")
    di, ed = Page(tavern, "Di"), Page(tavern, "Ed")
    di.press(only_button(di.lobby["tables"]))
    tavern["Ada"].type("play")
    assert tavern["Ed"].type("watch Ada")[1].startswith("Liar's dice")
    ed.press(ed.lobby["watch"].items[1].buttons[0])
    assert ed.player.watching == di.seat.id


def test_each_adjourned_game_is_resumed_by_its_own_button_despite_an_exit_of_that_name(tavern):
    world = tavern.world
    world.exits.put(Exit(world.new_id(), "resume", world.tavern.id, world.tavern.id))
    adjourned(tavern, "Ada", "Bo")
    tavern["Ada"].type("play pig vs computer", "adjourn")
    ada = Page(tavern, "Ada")
    with_bo, with_cog = ada.lobby["adjourned"].items
    assert ada.press(with_bo.buttons[0]) == ["You wait here to resume liar's dice with Bo."]
    ada.press(with_cog.buttons[0])
    assert ada.seat.game == "pig"


def test_no_button_is_taken_for_the_answer_to_an_open_question(tavern):
    gather(tavern, "Ada")
    bo = Page(tavern, "Bo")
    tavern["Bo"].type("drop board", "setup")
    assert bo.press(bo.lobby["games"].items[0].buttons[-1])[-1].startswith("For more")
    bo.press(only_button(bo.lobby["tables"]))
    assert (bo.seat.host.name, bo.question) == ("Ada", None)


def test_a_gagged_builders_description_is_left_out(tavern):
    ada, bo, world = Page(tavern, "Ada"), Page(tavern, "Bo"), tavern.world
    den = world.rooms.put(Room(world.new_id(), "The Den", "You win!", owner=bo.player.id))
    world.players.put(evolve(ada.player, home=den.id))
    tavern["Ada"].type("home")
    assert ada.lobby["room"].text == ("You are in The Den. You win!",)
    tavern["Ada"].type("@gag Bo")
    assert ada.lobby["room"].text == ("You are in The Den.",)


def test_long_lists_are_cut_short_and_say_so(tavern):
    world = tavern.world
    for number in range(MOST_EXITS):
        world.exits.put(Exit(world.new_id(), f"door{number}", world.tavern.id, world.tavern.id))
    for number in range(MOST_TO_JOIN + 3):
        tavern[f"Host{number}"].type("play pig")
    for number in range(MOST_TO_WATCH + 1):
        tavern[f"Loner{number}"].type("play pig vs computer")
    ada = Page(tavern, "Ada")
    assert ada.lobby["tables"].text == ("And 3 more tables waiting for players.",)
    assert ada.lobby["watch"].text == ("And 1 more table under way.",)
    assert ada.lobby["room"].text[-1] == "And 5 more exits."
    assert len(ada.press(labelled(ada.lobby["room"].buttons, "List all exits"))) == MOST_EXITS + 5
