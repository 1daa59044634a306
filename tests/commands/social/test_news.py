import pytest

from moo.commands.social.news import MOST_ITEMS


@pytest.fixture
def wizard(tavern):
    tavern["Wiz"].type(f"@claim {tavern.app.claim_code}")
    return tavern["Wiz"]


def test_news_is_told_at_each_login_until_it_is_read(tavern, wizard):
    tavern.run("""
        Bo> news
        Bo: There is no news.
        Wiz> @news Pig night is on Friday
        Wiz: You post news 1.
        Bo: There is news. Type news to hear it.
        (restart)
        (1 day passes)
        (Bo returns)
        Bo: You have unread news. Type news.
        Bo> news
        Bo: News 1, posted 1 day ago: Pig night is on Friday.
        Bo> news
        Bo: Nothing is new. News 1, posted 1 day ago: Pig night is on Friday.
    """)
    assert "news" not in " ".join(tavern.log_in("Bo").output.heard)


def test_a_new_character_is_told_only_of_the_last_week(tavern, wizard):
    tavern.run("Wiz> @news Old.\n(8 days pass)")
    assert "news" not in " ".join(tavern["Ada"].output.heard)
    wizard.type("@news Fresh.")
    assert "You have unread news. Type news." in tavern["Bo"].output.heard
    assert tavern["Bo"].type("news") == ["News 2, posted just now: Fresh."]
    assert len(tavern["Bo"].type("news all")) == 2


def test_much_news_is_read_a_few_at_a_time_and_has_a_limit(tavern, wizard):
    heard = wizard.type(*["@news Hello."] * (MOST_ITEMS + 1), f"@news {'x' * 1001}")
    assert heard[-2:] == [
        "There is room for 50 items. Type @unnews 1 to remove the oldest.",
        "That is 1,001 characters long. Keep it to 1,000.",
    ]
    assert tavern["Bo"].type("news")[-1] == "Type news for 45 more items."
    assert tavern["Bo"].type("news")[0].startswith("News 6,")


def test_removed_news_is_not_told_and_the_rest_keep_their_numbers(tavern, wizard):
    tavern["Bo"].type("@news Boo.")
    wizard.type("@news One.", "@news Two.", "@news Three.")
    tavern.run("""
        Wiz> @unnews 1
        Wiz> @unnews 1
        Wiz: No item has that number. Type news all to hear their numbers.
        Wiz> @unnews
        Wiz: You remove news 3: Three.
    """)
    assert tavern["Bo"].type("@unnews", "news")[1:] == ["News 2, posted just now: Two."]
    wizard.type("@news Four.")
    assert tavern["Bo"].type("news") == ["News 3, posted just now: Four."]


def test_news_is_read_while_the_disk_fails(tavern, wizard):
    wizard.type("@news One.")
    tavern.disk.full = True
    assert wizard.type("news") == ["News 1, posted just now: One."]
