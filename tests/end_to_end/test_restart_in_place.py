"""`@restart` and the signals, on real servers."""

import shutil
import signal
import socket
import ssl

import pytest

from moo.app.saved import RESTARTED
from tests.net.certificates import TLS_SETTINGS, write_chain
from tests.support.client import PASSWORD, SUFFIX, Client
from tests.support.playing import play_to_the_end, seat_players
from tests.support.server import ROOT, RUN_SERVER, Server


def test_a_game_half_a_line_and_the_ports_outlast_two_restarts(tmp_path, liars_dice):
    with Server(tmp_path) as server:
        players = ada, bo, _ = seat_players(server, liars_dice)
        wizard, ports = server.create_wizard(), server.said
        ada._socket.sendall("say ol\u00e9".encode()[:-1])
        server.restart(by=wizard)
        server.restart()
        assert ada.type(b"\xa9")[-3:] == [RESTARTED, RESTARTED, 'You say, "ol\u00e9"']
        assert bo.type("credits")[-2] == 'Ada says, "ol\u00e9"'
        play_to_the_end(players)
        assert server.output.count(f"Telnet: {ports['Telnet']}\nWeb: {ports['Web']}\n") == 3
        assert "Welcome back, Ada." in server.log_in("Ada").heard
        assert server.stop() == 0
        assert bo.read_to_end()[-1].startswith("The server is shutting down.")
        assert "Traceback" not in server.output
        server.assert_books_balance()


@pytest.mark.slow
def test_content_that_does_not_load_is_refused_and_mended_content_is_taken_up(tmp_path):
    shutil.copytree(ROOT / "help", tmp_path / "help")
    with Server(tmp_path, {"content.help": "help"}) as server:
        wizard, page = server.create_wizard(), tmp_path / "help" / "basics" / "sign.txt"
        page.write_bytes(b"title: sign\nsummary: A sign.\n\nCaf\xe9\n")
        wizard.type("@restart")
        wizard.read_until(lambda: "refused" in wizard.heard[-1])
        assert "sign.txt, line 4: " in wizard.heard[-1]
        page.write_text("title: sign\nsummary: A sign.\n\nCafe\n")
        server.restart()
        assert "Cafe." in wizard.type("help sign")


@pytest.mark.slow
def test_a_port_that_the_new_settings_cannot_have_is_refused(tmp_path):
    write_chain(tmp_path)
    with Server(tmp_path) as server, socket.create_server(("127.0.0.1", 0)) as other:
        wizard = server.create_wizard()
        server.configure({**TLS_SETTINGS, "tls.port": other.getsockname()[1]})
        wizard.type("@restart")
        wizard.read_until(lambda: "refused" in wizard.heard[-1])
        assert "Cannot listen on 127.0.0.1" in wizard.heard[-1]
        server.configure(TLS_SETTINGS)
        server.restart()
        assert "TLS" in server.said


@pytest.mark.slow
def test_a_tls_player_is_told_to_connect_again_and_can(tmp_path):
    write_chain(tmp_path)
    trusting = ssl.create_default_context()
    trusting.check_hostname, trusting.verify_mode = False, ssl.CERT_NONE
    with Server(tmp_path, TLS_SETTINGS) as server:
        port = int(server.said["TLS"].rpartition(":")[2])
        ada = Client(port, trusting).log_in("Ada", f"create Ada {PASSWORD}")
        server.restart()
        assert ada.read_to_end()[-1].endswith("Connect again in a moment.")
        back = Client(port, trusting).log_in("Ada", f"connect Ada {PASSWORD}")
        assert "Welcome back, Ada." in back.heard
        ada.close()
        back.close()


@pytest.mark.slow
def test_a_client_that_is_far_behind_loses_none_of_its_output(tmp_path):
    lines, words = 2500, "word " * 800
    with Server(tmp_path, {"limits.unsent_kib": 100_000, "limits.queued_lines": 5000}) as server:
        slow, talker = server.create("Ada"), server.create("Bo")
        for number in range(lines):  # Ten megabytes, which is more than the system will hold.
            talker.type(f"say {number} {words}")
        server.restart()
        slow.read_until(lambda: slow.heard[-1] == RESTARTED)
        said = [line.split()[2] for line in slow.heard if line.startswith("Bo says")]
        assert said == [f'"{number}' for number in range(lines)]


@pytest.mark.slow
def test_someone_who_hangs_up_during_the_restart_is_seen_to_have_gone(tmp_path):
    with Server(tmp_path) as server:
        ada, bo = server.create("Ada"), server.create("Bo")
        server.process.send_signal(signal.SIGUSR2)
        assert server.await_output("Restarting with")
        bo.close()
        ada.send("credits")
        ada.read_until(lambda: "Bo has disconnected." in ada.heard and SUFFIX in ada.heard)
        assert "Traceback" not in server.output


@pytest.mark.slow
def test_a_hang_up_signal_says_goodbye(tmp_path, request):
    # If the tests run under nohup, the server must not inherit that.
    inherited = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    request.addfinalizer(lambda: signal.signal(signal.SIGHUP, inherited))
    with Server(tmp_path) as server:
        ada = server.create("Ada")
        server.process.send_signal(signal.SIGHUP)
        assert ada.read_to_end()[-1].startswith("The server is shutting down.")
        assert server.process.wait() == 0


@pytest.mark.slow
def test_under_nohup_a_hang_up_signal_is_ignored_even_after_a_restart(tmp_path):
    with Server(tmp_path, program=("nohup", *RUN_SERVER)) as server:
        ada = server.create("Ada")
        server.restart()
        server.process.send_signal(signal.SIGHUP)
        for _ in range(2):
            assert ada.type("credits")[-1].startswith("You have 1,000 credits")


def test_a_stop_during_the_check_leaves_no_copy_of_the_data(tmp_path, monkeypatch):
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    with Server(tmp_path) as server:
        wizard = server.create_wizard()
        wizard.type("@restart")
        while not any(temporary.iterdir()):
            wizard.type("look")
        assert server.stop() == 0
    assert not any(temporary.iterdir())


@pytest.mark.slow
def test_a_player_whose_room_has_left_the_world_files_is_told_where_they_are(tmp_path):
    shutil.copytree(ROOT / "world", tmp_path / "world")
    attic = tmp_path / "world" / "attic.toml"
    attic.write_text('[rooms.attic]\nname = "The Attic"\ndescription = "Dust."\n')
    with Server(tmp_path, {"content.world": "world"}) as server:
        wizard = server.create_wizard()
        assert "The Attic" in " ".join(wizard.type("@go The Attic"))
        attic.unlink()
        server.restart()
        assert wizard.type("credits")[-3:-1] == [
            RESTARTED,
            "The room that you were in is gone, and you are in The Tavern.",
        ]
