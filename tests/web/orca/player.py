"""A listener at the tavern's page, whose hearing is checked against what the server sent."""

import re
from contextlib import contextmanager

from tests.support.client import PASSWORD, PATIENCE
from tests.support.orca.listener import listening
from tests.support.proxy import Proxy
from tests.web.orca import wiretap

# What Orca says of its own when focus reaches the command line.
COMMAND_LINE = r"(?:(?:leaving \w+\.|main content|form) )*Command entry\.(?: Focus mode)?"
MOST_TABS = 60


@contextmanager
def at_the_page(browser, server):
    with (
        Proxy(server.url) as proxy,
        listening(browser, proxy.url, server.folder / "orca.log") as orca,
    ):
        orca.hears(r"Name entry", seconds=PATIENCE * 3)
        orca.desktop.keep_busy()
        yield Player(orca, proxy)


def as_speech(lines):
    """A pattern for these lines and no more, each with a stop so that it does not run on."""
    texts = (" ".join(line.split()) for line in lines)
    return " ".join(re.escape(text) + (r"\." if text[-1].isalnum() else r"\.?") for text in texts)


class Player:
    def __init__(self, orca, proxy):
        self.orca = orca
        self.proxy = proxy
        self._checked = 0  # How many of the server's lines have been listened for.

    @property
    def table(self):
        return wiretap.table_state(self.proxy)

    @property
    def lines_sent(self):
        return wiretap.lines_sent(self.proxy)

    @property
    def controls(self):
        return wiretap.controls(self.proxy)

    def sign_in(self, name):
        self.orca.enter(name)
        self.orca.hears("Password password text")
        self.orca.enter(PASSWORD)
        return self.hears_what_was_sent(after=COMMAND_LINE)

    def start_afresh(self):
        if self.table and self.table["phase"] == "playing":
            for line in ("leave", "yes"):
                self.orca.enter(line)
                self.orca.hears(r"\w")
        self.orca.forget()
        self._checked = len(self.lines_sent)

    def command(self, line):
        self.orca.enter(line)
        return self.hears_what_was_sent()

    def hears_what_was_sent(self, after=""):
        """Every new line, once, whole and in order, and nothing else. Returns the lines.

        `after` is a pattern for what must be spoken before them.
        """
        self._hears_only(lambda: self.lines_sent[self._checked :], after)
        lines = self.lines_sent[self._checked :]
        self._checked += len(lines)
        return lines

    def hears_only(self, *lines):
        self._hears_only(lambda: lines)

    def _hears_only(self, expected, after=""):
        def is_right():
            pattern = f"{after} ?{as_speech(expected())}"
            return expected() and re.fullmatch(pattern, " ".join(self.orca.spoken))

        spoken = self.orca.listen(is_right)
        assert is_right(), "\n".join(["Expected:", after, *expected(), "Spoken:", *spoken])
        self.orca.forget()

    def tab_to(self, name, key="Tab"):
        for _ in range(MOST_TABS):
            self.orca.press(key)
            if name in " ".join(self.orca.listen(lambda: self.orca.spoken, quiet=0)):
                return self.orca.forget()
        raise AssertionError(f"No {name} in:\n{self.orca.transcript()}")
