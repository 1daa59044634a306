from tests.commands.buttons.pages import Page, labels


def test_the_lobby_offers_socials_only_in_company(tavern):
    ada = Page(tavern, "Ada")
    assert "socials" not in ada.lobby
    tavern["Bo"]
    replies = [ada.press(button) for button in ada.lobby["socials"].buttons]
    assert replies == [["You wave."], ["You smile."], ["You laugh."], ["You cheer."]]


def test_nobody_is_thanked_for_a_game_with_computers(tavern):
    tavern["Ada"].type("play pig vs computer", "leave", "yes")
    assert labels(Page(tavern, "Ada").table) == ["Rematch"]
