import io
import re
import signal
import socket
import subprocess
import sys
from contextlib import closing

import pytest
from argon2 import PasswordHasher

from moo.cli import main
from moo.logs import DiscreetFormatter
from moo.model.moderation import Ban
from moo.store.database import Store
from tests.net.certificates import write_chain
from tests.store.worlds import ADA, BO, commit, contents, furnished
from tests.support.server import RUN_SERVER, serve_command


@pytest.fixture
def launch(tmp_path):
    launched = []

    def launch(command):
        process = subprocess.Popen(
            command,
            cwd=tmp_path,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        launched.append(process)
        return process

    yield launch
    for process in launched:
        process.kill()
        process.communicate()


def port_of(server):
    return int(re.fullmatch(r"Telnet: 127\.0\.0\.1:(\d+)\n", server.stdout.readline())[1])


def complaint_of(process):
    printed, complaint = process.communicate(timeout=30)
    assert (process.returncode, printed) == (1, "")
    assert complaint.count("\n") == 1
    return complaint


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_the_server_says_where_it_is_and_a_signal_stops_it_politely(launch, tmp_path, stop):
    server = launch(serve_command())
    port = port_of(server)
    assert re.fullmatch(r"Web: http://127\.0\.0\.1:\d+/\n", server.stdout.readline())
    assert server.stdout.readline() == f"Data: {tmp_path / 'moo-data'}\n"
    assert re.fullmatch(r"Claim code: \S+\n", server.stdout.readline())
    with socket.create_connection(("127.0.0.1", port), timeout=30) as client:
        assert client.recv(65536).startswith(b"\xff\xfb\xc9")
        server.send_signal(stop)
        assert client.makefile("rb").read().endswith(b".\r\n")
    _, logged = server.communicate(timeout=30)
    assert server.returncode == 0
    assert "Traceback" not in logged
    assert "twisted" not in logged


def test_a_running_server_keeps_its_folder_but_can_be_audited(launch):
    port_of(launch(serve_command("--data", "tavern")))
    assert "in use" in complaint_of(launch(serve_command("--data", "tavern")))
    python, script = RUN_SERVER
    for flags in (["audit", "--data", "tavern"], ["--data", "tavern", "audit"]):
        audit = launch([python, "-X", "importtime", script, *flags])
        summary, imports = audit.communicate(timeout=30)
        assert audit.returncode == 0
        assert "balance" in summary
        assert "twisted" not in imports


def test_a_port_in_use_stops_the_start_before_the_data_folder_is_made(launch, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"127.0.0.1:{port}" in complaint_of(launch(serve_command(port=port)))
    assert not (tmp_path / "moo-data").exists()


def test_bad_settings_stop_the_start_before_the_data_folder_is_made(launch, tmp_path):
    (tmp_path / "moo.toml").write_text("[tables]\nturn_secnds = 5\n")
    assert "turn_seconds" in complaint_of(launch(serve_command("--config", "moo.toml")))
    assert not (tmp_path / "moo-data").exists()


def test_a_missing_certificate_stops_the_start_before_the_data_folder_is_made(launch, tmp_path):
    (tmp_path / "etc").mkdir()
    (tmp_path / "etc/moo.toml").write_text('[tls]\nport = 0\ncertificate = "a.pem"\nkey = "b.pem"')
    complaint = complaint_of(launch(serve_command("--config", "etc/moo.toml")))
    assert f"{tmp_path / 'etc/a.pem'} as tls.certificate: No such file" in complaint
    assert not (tmp_path / "moo-data").exists()


def test_a_web_port_in_use_is_named(launch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"127.0.0.1:{port}" in complaint_of(launch(serve_command("--web-port", port)))


def test_a_data_folder_that_cannot_be_made_is_named(launch, tmp_path):
    (tmp_path / "occupied").write_text("")
    assert "occupied" in complaint_of(launch(serve_command("--data", "occupied")))


def test_auditing_a_missing_folder_fails_and_makes_nothing(tmp_path, capsys):
    assert main(["audit", "--data", str(tmp_path / "nowhere")]) == 1
    assert "nowhere" in capsys.readouterr().err
    assert not (tmp_path / "nowhere").exists()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--port", "65536"], "from 0 to 65535"),
        (["--port", "-1"], "from 0 to 65535"),
        (["--port", "telnet"], "from 0 to 65535"),
        (["--data", ""], "empty"),
        (["--vers"], "unrecognized"),
        (["audit", "--dat=tavern"], "unrecognized"),
        (["backup"], "NEW_DIR"),
        (["password", "Ada", "in the open"], "unrecognized"),
    ],
)
def test_a_bad_flag_is_refused_with_the_cause(flags, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(flags)
    assert cause in capsys.readouterr().err


def test_the_version_is_shown(capsys):
    assert main(["--version"]) == 0
    assert re.fullmatch(r"Tavern MOO \d+\.\d+\S*\n", capsys.readouterr().out)


def test_check_reads_the_tls_files_but_takes_no_port_and_makes_nothing(launch, tmp_path):
    write_chain(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        (tmp_path / "moo.toml").write_text(
            f'[tls]\nport = {port}\ncertificate = "chain.pem"\nkey = "key.pem"'
        )
        before = set(tmp_path.iterdir())
        python, script = RUN_SERVER
        check = launch([python, "-X", "importtime", script, "check", "--config", "moo.toml"])
        verdict, imports = check.communicate(timeout=30)
    assert check.returncode == 0
    assert re.fullmatch(r"All is in order: moo.toml, .* and the TLS files\.\n", verdict)
    assert "prometheus" not in imports
    assert set(tmp_path.iterdir()) == before


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ("web.metric = true", "metrics"),
        ('content.world = "."', "moo.toml"),
        ('content.help = "help"', "blank.txt"),
        ('tls = {port = 1, certificate = "moo.toml", key = "moo.toml"}', "tls.certificate"),
    ],
)
def test_check_names_what_would_stop_a_start(settings, cause, tmp_path, capsys):
    (tmp_path / "moo.toml").write_text(settings)
    (tmp_path / "help/basics").mkdir(parents=True)
    (tmp_path / "help/basics/blank.txt").write_text("")
    assert main(["--config", str(tmp_path / "moo.toml"), "check"]) == 1
    assert cause in capsys.readouterr().err


@pytest.fixture
def reset(tmp_path, monkeypatch):
    """Pipes a password to the command, for a world where Ada and Bo are banned."""
    world = furnished()
    for player in (ADA, BO):
        world.bans.put(Ban(world.new_id(), None, player))
    with closing(Store.open(tmp_path)) as store:
        commit(store, world)

    def reset(name, piped, *flags):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(piped)))
        status = main(["password", name, "--data", str(tmp_path), *flags])
        with closing(Store.open(tmp_path)) as store:
            after = store.load()
        assert status == (1 if contents(after) == contents(world) else 0)
        return after

    return reset


def test_a_piped_password_is_put_in_the_normal_form_and_lifts_only_that_ban(reset):
    world = reset("ADA", "\ufeffcafe\u0301 au lait \r\n".encode())
    assert PasswordHasher().verify(world.players[ADA].password_hash, "caf\xe9 au lait")
    assert [ban.player for ban in world.bans] == [BO]
    assert [act.text for act in world.wizard_actions] == [
        "The operator gave Ada a new password and lifted their ban."
    ]


def test_a_new_password_is_hashed_at_the_cost_that_the_settings_give(reset, tmp_path):
    (tmp_path / "moo.toml").write_text("passwords = {memory_kib = 16, iterations = 3}")
    world = reset("Ada", b"long enough\n", "--config", str(tmp_path / "moo.toml"))
    assert "$m=16,t=3," in world.players[ADA].password_hash


@pytest.mark.parametrize(
    ("name", "piped", "cause"),
    [
        ("Cy", b"long enough\n", "No character is named 'Cy'"),
        ("Ada", b"", "8 characters or more"),
        ("Ada", b"short\n", "8 characters or more"),
        ("Ada", b"         \n", "8 characters or more"),
        ("Ada", b"an arrow \x1b[A key\n", "could not be typed"),
        ("Ada", b"caf\xe9 au lait\n", "not UTF-8"),
    ],
)
def test_a_refused_reset_says_why_and_changes_nothing(reset, name, piped, cause, capsys):
    assert not reset(name, piped).wizard_actions
    assert cause in capsys.readouterr().err


def test_a_reset_in_a_missing_folder_makes_no_world(tmp_path, capsys):
    assert main(["password", "Ada", "--data", str(tmp_path / "nowhere")]) == 1
    assert "no Tavern MOO database" in capsys.readouterr().err
    assert not (tmp_path / "nowhere").exists()


def test_a_fault_is_logged_without_the_values_that_it_quotes():
    hand = "ace of spades"
    with pytest.raises(KeyError) as fault:
        try:
            int(hand)
        except ValueError as error:
            raise KeyError(hand) from error
    logged = DiscreetFormatter().formatException((fault.type, fault.value, fault.tb))
    assert re.search(r"int\(hand\).*ValueError\n.*KeyError$", logged, re.DOTALL)
    assert hand not in logged
