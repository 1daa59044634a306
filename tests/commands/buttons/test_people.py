from moo.commands.buttons.people import MOST_OF_A_KIND
from moo.model.records import Exit
from tests.commands.buttons.pages import Page, labelled, labels


def waiting(page):
    return {item.title: item for item in page.lobby["inbox"].items}


def test_what_waits_comes_first_and_goes_as_it_is_answered(tavern):
    bo = Page(tavern, "Bo")
    assert "inbox" not in bo.lobby
    tavern.run(f"""
        Ada> @claim {tavern.app.claim_code}
        Ada> @news Hello.
        Ada> mail Bo Pig?
        Ada> friend Bo
        Ada> club create Night Owls
        Ada> club invite Bo
    """)
    assert list(bo.lobby)[:2] == ["room", "inbox"]
    assert [bo.press(item.buttons[0])[0] for item in waiting(bo).values()] == [
        'Mail from Ada, just now: "Pig?"',
        "You and Ada are friends now.",
        "You join the club Night Owls. Type club say WORDS to talk to it.",
        "News 1, posted just now: Hello.",
    ]
    assert "inbox" not in bo.lobby
    assert bo.lobby["club"].text == (
        "Ada owns the club Night Owls, which has 2 members. 2 are connected.",
    )


def test_requests_and_invitations_can_be_declined(tavern):
    bo = Page(tavern, "Bo")
    tavern.run("Bo> club create Larks\nAda> club create Owls\nAda> club invite Bo\nAda> friend Bo")
    assert labels(waiting(bo)["Club invitation"].buttons) == ["Decline"]
    for item in waiting(bo).values():
        assert bo.press(labelled(item.buttons, "Decline"))[0].startswith("You decline")
    assert "inbox" not in bo.lobby


def test_only_a_few_of_a_kind_are_shown(tavern):
    bo = Page(tavern, "Bo")
    tavern["Ada"].type(*["mail Bo Pig?"] * (MOST_OF_A_KIND + 2))
    assert len(bo.lobby["inbox"].items) == MOST_OF_A_KIND
    assert bo.lobby["inbox"].text == ("Here are the first 3 of 5.",)


def test_a_friend_in_another_room_can_be_joined(tavern):
    tavern.run("Ada> friend Bo\nBo> friend Ada\nAda> snug")
    bo = Page(tavern, "Bo")
    bo.press(bo.lobby["friends"].items[0].buttons[0])
    assert bo.player.room == Page(tavern, "Ada").player.room
    assert labels(bo.lobby["friends"].items[0].buttons) == ["Page"]


def test_no_old_exit_takes_a_buttons_command(tavern):
    world, snug = tavern.world, tavern.world.room_by_key.get("snug")
    for name in ("mail", "news", "friends", "club", "history", "replay"):
        world.exits.put(Exit(world.new_id(), name, world.tavern.id, snug.id))
    tavern.run("Bo> club create Owls\nBo> play pig vs computer\nBo> leave\nBo> yes")
    bo = Page(tavern, "Bo")
    assert "Replay your last game" in labels(bo.lobby["records"].buttons)
    for section in ("friends", "club", "records"):
        for button in bo.lobby[section].buttons:
            if button.to_finish:
                tavern["Bo"].type(f"{button.command} Ada")
            else:
                bo.press(button)
            assert bo.player.room == world.tavern.id
