from io import StringIO

import pexpect
import pytest

from tests.support.client import PASSWORD, PATIENCE
from tests.support.programs import require


@pytest.fixture
def telnet(server):
    terminal = pexpect.spawn(
        require("telnet"), ["127.0.0.1", str(server.port)], encoding="utf-8", timeout=PATIENCE
    )
    terminal.logfile_read = StringIO()
    yield terminal
    terminal.close(force=True)


def test_a_newcomer_plays_a_game_through_telnet_and_the_password_is_never_shown(server, telnet):
    def enter(line, then):
        telnet.sendline(line)
        telnet.expect(then)

    telnet.expect("create")
    enter("create Ada", then="(?i)password.*\n")
    assert telnet.waitnoecho()
    enter(PASSWORD, then="again")
    enter(PASSWORD, then="1,000 credits")
    enter("help liar's dice", then="End of file")

    # Ctrl-C makes telnet throw output away until the server answers it.
    telnet.sendintr()
    enter("credits", then="1,000 credits")

    bo = server.create("Bo")
    telnet.sendline("drop board")
    telnet.sendline("setup 50")
    bo.read_until(lambda: "50 credits" in bo.heard[-1])
    bo.type("join")
    telnet.sendline("play")
    bo.read_until(lambda: bo.state["phase"] == "playing")
    if bo.state["waiting_on"] == ["Ada"]:
        telnet.sendline("bid 1 two")
        bo.read_until(lambda: bo.state["waiting_on"] == ["Bo"])
    bo.type("bid 10 sixes")
    enter("play", then=r"(?i)\[(\d)\] [^\n]*liar")
    telnet.sendline(telnet.match[1])
    bo.read_until(lambda: bo.state["phase"] == "over")
    enter("credits", then="1,050 credits" if bo.state["winner"] == "Ada" else "950 credits")
    enter("quit", then=pexpect.EOF)

    screen = telnet.logfile_read.getvalue()
    assert PASSWORD not in screen
    assert "help liar's dice" in screen, "what is typed after the password shows again"
