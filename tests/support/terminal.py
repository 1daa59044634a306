"""A real client program, on a terminal."""

import os
from io import StringIO

import pexpect

from tests.support.client import PATIENCE
from tests.support.programs import require


class Terminal(pexpect.spawn):
    def __init__(self, home, program, *arguments):
        super().__init__(
            require(program),
            list(map(str, arguments)),
            env={**os.environ, "HOME": str(home), "TERM": "xterm", "LANG": "C.UTF-8"},
            encoding="utf-8",
            codec_errors="replace",
            timeout=PATIENCE,
            dimensions=(50, 500),
        )
        self.logfile_read = StringIO()
        self.delaybeforesend = None

    @property
    def screen(self):
        return self.logfile_read.getvalue()

    def enter(self, line, then=None):
        self.send(f"{line}\r")
        if then is not None:
            self.expect(then)
