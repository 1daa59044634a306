import re
import subprocess
from random import Random
from urllib.request import ProxyHandler, build_opener

import pexpect
import pytest

from moo.cli import main
from moo.games import discover
from tests.support.client import PASSWORD, PATIENCE
from tests.support.playing import make_move, play_to_the_end, seat_players
from tests.support.server import ROOT, RUN_SERVER, Server

pytestmark = pytest.mark.slow


def claim(server, player):
    # The code follows the line that shows the server to be up, so a reply has come since.
    code = re.search(r"^Claim code: (\S+)$", server.output, re.MULTILINE)[1]
    player.type(f"@claim {code}")
    return code


def test_a_game_is_finished_on_a_server_started_from_a_backup(server, liars_dice, tmp_path):
    players = seat_players(server, liars_dice)
    make_move(players, Random(0))
    states = [player.state for player in players]
    copy = tmp_path / "elsewhere"
    assert main(["backup", str(copy / "moo-data"), "--data", server.said["Data"]]) == 0
    play_to_the_end(players)

    with Server(copy) as restored:
        players = [restored.log_in(player.name) for player in players]
        assert [player.state for player in players] == states
        play_to_the_end(players)
        restored.assert_books_balance()


def test_a_locked_out_wizard_gets_a_new_password_at_a_terminal(server):
    claim(server, server.create("Ada"))
    python, *command = [*RUN_SERVER, "password", "ada", "--data", server.said["Data"]]
    refused = subprocess.run([python, *command], input="", capture_output=True, text=True)
    assert refused.returncode == 1
    assert "Stop it first" in refused.stderr

    server.stop()
    with pexpect.spawn(python, command, encoding="utf-8", timeout=PATIENCE) as terminal:
        for prompt in ("New password for Ada: ", "again: "):
            terminal.expect(prompt)
            assert "staple" not in terminal.before
            terminal.sendline("battery staple")
        assert terminal.read().strip() == "You gave Ada a new password."

    server.start()
    old = server.connect()
    old.send(f"connect Ada {PASSWORD}")
    old.read_until(lambda: any("wrong password" in line for line in old.heard))
    ada = server.connect().log_in("Ada", "connect Ada battery staple")
    assert ada.type("@log")[0].startswith("The operator gave Ada a new password.")


def test_metrics_follow_play_and_are_all_in_the_docs(tmp_path, liars_dice):
    def scrape():
        with build_opener(ProxyHandler({})).open(f"{server.url}metrics", timeout=PATIENCE) as page:
            lines = page.read().decode().splitlines()
        pairs = (line.split() for line in lines if not line.startswith("#"))
        return {name: float(value) for name, value in pairs}

    with Server(tmp_path, {"web.metrics": True}) as server:
        stranger = server.connect()
        stranger.read_until(lambda: stranger.heard)
        players = seat_players(server, liars_dice)
        before = scrape()
        make_move(players, Random(0))
        players[0].type("look")
        after = scrape()
        assert "50 credits out" in " ".join(players[0].type("statement"))

    assert (after["moo_connections"], after["moo_players_online"]) == (4, 3)
    assert (after['moo_tables{phase="playing"}'], after['moo_tables{phase="joining"}']) == (1, 0)
    assert after["moo_commands_total"] == before["moo_commands_total"] + 2
    assert after["moo_commit_seconds_count"] == before["moo_commit_seconds_count"] + 1
    assert after["moo_commit_failures_total"] == 0
    documented = re.findall(r"^\| `(moo_\w+)`", (ROOT / "docs/operating.md").read_text(), re.M)
    served = {re.sub(r"(_bucket|_count|_sum)?({.*)?$", "", name) for name in after}
    assert {name for name in served if name.startswith("moo_")} == set(documented)


def test_the_log_tells_what_happened_and_nothing_that_was_said_or_dealt(server):
    ada, bo = players = seat_players(server, discover()["holdem"], count=2)
    code = claim(server, ada)
    for line in ("say pst", f"page {bo.name} pst", f'whisper "pst" to {bo.name}', "chat pst"):
        ada.type(line)
        assert "pst" in " ".join(bo.type("credits")), line
    make_move(players, Random(0))
    assert server.stop() == 0

    stamped = re.findall(r"^[\d-]+ [\d:,]+ [A-Z]+ \S+ (.*)$", server.output, re.MULTILINE)
    printed = [f"{key}: {server.said[key]}" for key in ("Telnet", "Web", "Data")]
    assert len(server.output.splitlines()) == len(stamped) + len([*printed, code])
    start, *rest = [re.sub(r"MOO \S+|\d+ rooms", "N", line) for line in stamped]
    assert start == (
        f"Tavern N started with 0 characters, N and 0 running games. {', '.join(printed)}."
    )
    assert rest == [
        f"{ada.name} was created from 127.0.0.1.",
        f"{bo.name} was created from 127.0.0.1.",
        f"Game begun: holdem on board {ada.state['board']}, wager 50, players Ada Bo.",
        f"{ada.name} claimed the world as its wizard.",
        "Stopping with 2 characters, N and 1 running game. Players online: 2.",
    ]


def test_a_wizard_stops_the_server_as_a_signal_does(server):
    ada = server.create("Ada")
    claim(server, ada)
    ada.send("@shutdown now")
    assert "shutting down" in ada.read_to_end()[-1]
    assert server.process.wait(PATIENCE) == 0


def test_the_web_port_can_have_an_address_of_its_own(tmp_path):
    with Server(tmp_path, {"web.host": "127.0.0.2"}) as server:
        assert server.url.startswith("http://127.0.0.2:")
        assert server.said["Telnet"].startswith("127.0.0.1:")
