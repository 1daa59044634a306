"""Losing the server and getting it back, through a proxy that the test controls."""

import pytest
from playwright.sync_api import expect

from moo.games import discover
from tests.support.proxy import Proxy

pytestmark = pytest.mark.slow

ROULETTE = discover()["roulette"]
SEAT = "You still have a seat"


@pytest.fixture
def proxy(visitor, server):
    with Proxy(server.url) as proxy:
        visitor.page.goto(proxy.url)
        yield proxy
        visitor.page.goto("about:blank")
    # The browser reports each connection that fails.
    visitor.faults = [each for each in visitor.faults if not ("net::" in each or "ws:" in each)]


def assert_can_bet(player):
    player.press("black")
    player.hears("You bet 5 on black.")


def test_a_reload_returns_to_the_seat(player, server):
    player.create("Ada").sit_with(server.create("Bo"), ROULETTE)
    player.page.reload()
    player.hears(SEAT)
    expect(player.field).to_be_focused()
    assert_can_bet(player)


def test_a_cut_connection_mends_itself_and_keeps_what_was_being_typed(visitor, server, proxy):
    visitor.create("Cy").sit_with(server.create("Di"), ROULETTE)
    visitor.field.fill("say half a li")
    proxy.cut()
    visitor.hears("The connection is lost.")
    visitor.hears(SEAT)
    expect(visitor.field).to_have_value("say half a li")
    assert_can_bet(visitor)


def test_a_silent_line_is_noticed_within_15_seconds_and_no_move_is_sent_twice(
    visitor, server, proxy
):
    visitor.page.clock.install()
    visitor.page.reload()
    visitor.create("Ed").sit_with(server.create("Flo"), ROULETTE)
    visitor.look_before_pressing()
    visitor.page.clock.pause_at(visitor.page.evaluate("Date.now() / 1000") + 1)
    proxy.go_silent(answers_only=True)
    visitor.press("red")

    visitor.page.clock.run_for(14_000)

    assert "may not have arrived" in visitor.log.inner_text()
    assert visitor.page.title() == "Tavern MOO"
    visitor.page.clock.resume()
    visitor.type("done", until="that was not sent")
    proxy.mend()
    visitor.hears(SEAT)
    expect(visitor.page.locator("#place .bet")).to_have_text("Bet 5")
    assert visitor.sent == ["join Flo 50", "bet 5 on red"]
    expect(visitor.field).to_have_value("done")


@pytest.mark.parametrize("name", ["Quitter", "Presser"])
def test_someone_who_leaves_on_a_dead_line_is_not_brought_back(visitor, proxy, name):
    visitor.create(name)
    proxy.go_silent()
    proxy.mend()

    if name == "Quitter":
        visitor.type("quit")
        proxy.cut()
    else:
        visitor.sign_out()

    expect(visitor.page.get_by_text("You are signed out.")).to_be_visible()
    assert visitor.page.context.cookies() == []


def test_a_restarted_server_gives_the_seat_back(visitor, server, proxy):
    visitor.create("Gus").sit_with(server.create("Hal"), ROULETTE)
    server.kill()
    visitor.hears("The connection is lost.")
    server.start()
    proxy.point_at(server.url)
    visitor.hears(SEAT)
    assert_can_bet(visitor)


def test_after_a_take_over_or_a_boot_the_page_waits_to_be_asked(visitor, server, proxy):
    wizard = server.create_wizard()
    visitor.page.clock.install()
    visitor.page.reload()
    visitor.create("Jo")

    def assert_stays_away():
        sockets = []
        visitor.page.on("websocket", lambda socket: sockets.append(socket))
        visitor.page.clock.run_for(60_000)
        visitor.page.evaluate("dispatchEvent(new Event('online'))")
        visitor.page.wait_for_timeout(300)
        assert not sockets

    server.log_in("Jo")
    expect(visitor.button("Play here")).to_be_focused()
    assert_stays_away()
    visitor.button("Play here").click()
    visitor.hears("Welcome back, Jo.")

    wizard.type("@boot Jo for a test")
    expect(visitor.page.locator("#sign-in-notice")).to_contain_text("A wizard has disconnected you")
    assert_stays_away()


def test_a_page_comes_back_by_itself_after_a_restart_in_place(visitor, server, proxy):
    visitor.create("Pam").sit_with(server.create("Quin"), ROULETTE)
    server.restart()
    visitor.hears("This page will come back by itself.")
    visitor.hears(SEAT)
    assert_can_bet(visitor)


def test_a_reload_whose_first_try_fails_still_returns_to_the_seat(visitor, server, proxy):
    visitor.create("Rae").sit_with(server.create("Sam"), ROULETTE)
    proxy.sockets_to_refuse = 1
    visitor.page.reload()
    visitor.hears(SEAT)
    assert proxy.sockets_to_refuse == 0
    assert_can_bet(visitor)


def test_a_page_that_is_still_trying_gives_way_to_a_later_client(visitor, server, proxy):
    visitor.create("Tam")
    proxy.sockets_to_refuse = 1000
    visitor.page.reload()
    visitor.hears("cannot be reached")
    expect(visitor.field).to_be_focused()
    by_telnet = server.log_in("Tam")

    proxy.sockets_to_refuse = 0

    expect(visitor.button("Play here")).to_be_focused()
    assert by_telnet.type("credits")[-1].startswith("You have")


def test_a_take_over_that_was_missed_on_a_dead_line_is_not_undone(visitor, server, proxy):
    visitor.create("Uma")
    proxy.go_silent()
    by_telnet = server.log_in("Uma")

    proxy.mend()
    proxy.cut()

    expect(visitor.button("Play here")).to_be_focused()
    assert by_telnet.type("credits")[-1].startswith("You have")
