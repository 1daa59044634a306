"""More clients than `select` can watch, on systems that offer less than this one."""

import select
import ssl
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from moo.net.sockets import allow_many_connections
from tests.net.certificates import TLS_SETTINGS, write_chain
from tests.support.client import PATIENCE, Client
from tests.support.server import ROOT, Server

pytestmark = pytest.mark.slow

CROWD = 1100
FULL = "The server is full. Please try again in a few minutes."
ONLY_SELECT = "for call in 'epoll', 'kqueue', 'poll': vars(select).pop(call, None)"
ONLY_POLL = "for call in 'epoll', 'kqueue': vars(select).pop(call, None)"
FEW_FILES = "resource.setrlimit(resource.RLIMIT_NOFILE, (600, 600))"


@contextmanager
def lesser_server(folder, loss, settings=None):
    allow_many_connections()
    code = f"import resource, select, sys\n{loss}\nsys.path.insert(0, {str(ROOT)!r})\n"
    code += "from moo.cli import main\nsys.exit(main())"
    with Server(folder, settings, program=(sys.executable, "-c", code)) as server:
        yield server
    assert "Traceback" not in server.output


def first_lines(crowd):
    for client in crowd:
        client.read_until(lambda client=client: client.heard)
    return [client.heard[0] for client in crowd]


@pytest.mark.skipif(not hasattr(select, "poll"), reason="this system has no poll")
@pytest.mark.parametrize("loss", ["", ONLY_POLL], ids=["best", "poll"])
def test_anything_better_than_select_holds_the_crowd(tmp_path, loss):
    with lesser_server(tmp_path, loss) as server:
        crowd = [server.connect() for _ in range(CROWD)]
        assert FULL not in first_lines(crowd)
        assert crowd[-1].log_in("Ada", "create Ada password1").credits == 1000


@pytest.mark.parametrize(
    ("loss", "held"), [(ONLY_SELECT, 450), (FEW_FILES, 538)], ids=["select", "files"]
)
def test_past_the_systems_limit_each_is_told_and_play_goes_on(tmp_path, loss, held):
    with lesser_server(tmp_path, loss) as server:
        ada, _ = server.create("Ada"), server.create("Bo")
        crowd = [server.connect() for _ in range(CROWD - 2)]
        assert first_lines(crowd).count(FULL) == CROWD - held
        assert ada.type("pay Bo 1")[-1] == "You pay Bo 1 credit."


def test_a_full_system_says_so_to_a_browser_and_over_tls(tmp_path):
    write_chain(tmp_path)
    with lesser_server(tmp_path, ONLY_SELECT, TLS_SETTINGS) as server:
        first_lines([server.connect() for _ in range(450)])
        with closing(HTTPConnection(urlsplit(server.url).netloc, timeout=PATIENCE)) as browser:
            browser.request("GET", "/")
            page = browser.getresponse()
            assert (page.status, page.read().decode().strip()) == (503, FULL)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.load_verify_locations(tmp_path / "root.pem")
        with closing(Client(int(server.said["TLS"].rpartition(":")[2]), context)) as client:
            assert client.read_to_end() == [FULL]
