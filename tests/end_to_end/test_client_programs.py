"""Real clients, on a terminal."""

import os
import re
import socket
import time

import pexpect
import pytest

from tests.net.certificates import TLS_SETTINGS, write_chain
from tests.support.client import PASSWORD, PATIENCE
from tests.support.server import Server
from tests.support.terminal import Terminal

pytestmark = pytest.mark.slow


@pytest.fixture
def server(tmp_path):
    write_chain(tmp_path)
    with Server(tmp_path, TLS_SETTINGS) as server:
        yield server
    assert "Traceback" not in server.output
    assert PASSWORD not in server.output


def tintin(server, opening):
    script = server.folder / "tavern.tin"
    script.write_text(f"#config charset UTF-8\n{opening}\n")
    # Debian keeps it with the games, which may not be on the path.
    program = "/usr/games/tt++" if os.access("/usr/games/tt++", os.X_OK) else "tt++"
    return Terminal(server.folder, program, "-G", "-s", script)


def create_ada(terminal, hidden=lambda: True):
    """With a wrong login first, so that the client must hide passwords twice running."""
    terminal.expect("create")
    terminal.enter("connect Bo", then="Password:")
    assert hidden()
    terminal.enter(f"{PASSWORD}!", then="wrong password")
    terminal.enter("create Ada", then="Choose a password")
    assert hidden()
    terminal.enter(PASSWORD, then="password again")
    terminal.enter(PASSWORD, then="1,000 credits")


def play_against(bo, terminal):
    terminal.enter("drop board")
    terminal.enter("setup 50")
    bo.read_until(lambda: "50 credits" in bo.heard[-1])
    bo.type("join")
    terminal.enter("play")
    bo.read_until(lambda: bo.state["phase"] == "playing")
    if bo.state["waiting_on"] == ["Ada"]:
        terminal.enter("bid 1 two")
        bo.read_until(lambda: bo.state["waiting_on"] == ["Bo"])
    bo.type("bid 10 sixes")
    terminal.enter("play", then=r"(?i)\[(\d)\] [^\n]*liar")
    terminal.enter(terminal.match[1])
    bo.read_until(lambda: bo.state["phase"] == "over")
    won = bo.state["winner"] == "Ada"
    terminal.enter("credits", then="1,050 credits" if won else "950 credits")


@pytest.mark.parametrize(
    "command", ["telnet 127.0.0.1", "plink -telnet 127.0.0.1 -P"], ids=["telnet", "plink"]
)
def test_a_newcomer_plays_through_a_telnet_program_which_never_shows_a_password(server, command):
    bo = server.create("Bo")
    with Terminal(server.folder, *command.split(), server.port) as terminal:
        create_ada(terminal, hidden=terminal.waitnoecho)
        if command.startswith("telnet"):
            # Ctrl-C makes telnet throw output away until the server answers it.
            terminal.sendintr()
            terminal.enter("credits", then="1,000 credits")
        play_against(bo, terminal)
        terminal.enter("quit", then=pexpect.EOF)
    assert PASSWORD not in terminal.screen
    assert "drop board" in terminal.screen, "what is typed after the password shows again"


def test_a_newcomer_plays_through_netcat_and_gets_ascii_until_they_type_more(server):
    bo = server.create("Bo")
    with Terminal(server.folder, "nc", "127.0.0.1", server.port) as terminal:
        create_ada(terminal)
        bo.type("say ol\u00e9")
        terminal.expect('Bo says, "ole')
        terminal.enter("say \u00e7a va", then='You say, "\u00e7a va')
        play_against(bo, terminal)
    assert len(terminal.screen.partition("Welcome")[0]) <= 6


@pytest.mark.parametrize(("verb", "door"), [("#session", "Telnet"), ("#ssl", "TLS")])
def test_a_newcomer_plays_through_tintin_which_never_shows_a_password(server, verb, door):
    bo = server.create("Bo")
    with tintin(server, f"{verb} tavern {server.said[door].replace(':', ' ')}") as terminal:
        create_ada(terminal)
        bo.type("say ol\u00e9")
        terminal.expect('Bo says, "ol\u00e9')
        play_against(bo, terminal)
    assert PASSWORD not in terminal.screen
    assert "drop board" in terminal.screen, "what is typed after the password shows again"


def test_a_mud_client_logs_in_by_gmcp_and_a_crawler_counts_it(server):
    server.create("Ada")
    ada = server.connect()
    ada.send_data("Core.Supports.Set", ["Char.Login 1", "Client.Media 1"])
    ada.read_until(lambda: "Char.Login.Default" in ada.latest)
    for password, success in (("not the one", False), (PASSWORD, True)):
        ada.send_data("Char.Login.Credentials", {"account": "Ada", "password": password})
        ada.read_until(lambda: "Char.Login.Result" in ada.latest)
        assert ada.latest.pop("Char.Login.Result")["success"] is success
    ada.log_in("Ada").type("@sounds on")
    assert ada.latest["Client.Media.Default"] == {"url": f"{server.url}sounds/"}

    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as crawler:
        crawler.sendall(b"\xff\xfd\x46quit\r\n")
        facts = dict(re.findall(rb"\x01(\w+)\x02([\w ]+)", crawler.makefile("rb").read()))
    assert (facts[b"NAME"], facts[b"PLAYERS"]) == (b"Tavern MOO", b"1")
    assert (facts[b"PORT"], b"127.0.0.1:" + facts[b"TLS"]) == (
        b"%d" % server.port,
        server.said["TLS"].encode(),
    )
    assert 0 <= time.time() - int(facts[b"UPTIME"]) < 3600
