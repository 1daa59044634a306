"""Someone who has a keyboard and the Orca screen reader, and cannot see the screen."""

import os
import re
import signal
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.client import PATIENCE
from tests.support.firefox import firefox_command
from tests.support.orca.desktop import Desktop
from tests.support.programs import require

QUIET_SECONDS = 1.5  # Longer than the page holds back a text.
IDLE_SECONDS = 0.4
SYNTHESISER = Path(__file__).with_name("synthesiser.py")
# Orca's defaults, but for the echo of keys, which could not be told from the page's words.
ORCA_SETTINGS = """
import orca.debug, orca.settings
orca.settings.enableKeyEcho = False
orca.debug.debugFile.reconfigure(line_buffering=True)
"""
CHROMIUM_FLAGS = """
    --force-renderer-accessibility --no-first-run --disable-gpu --disable-dev-shm-usage
    --disable-background-networking --disable-component-update --disable-sync --disable-breakpad
    --no-pings --no-proxy-server --password-store=basic
"""


@contextmanager
def listening(browser, url, debug_file):
    """Orca allows each user only one of itself, so this cannot run beside another.

    In `debug_file` Orca tells what it did with each event from the browser, and why.
    """
    require("orca")
    with TemporaryDirectory(prefix="orca", ignore_cleanup_errors=True) as home:
        desktop = Desktop(Path(home))
        try:
            desktop.open()
            listener = Listener(desktop, debug_file)
            listener.start_orca()
            desktop.start(*BROWSERS[browser](desktop.home / "profile"), url)
            yield listener
        finally:
            desktop.close()


def _chromium_command(profile):
    # Or its offer to save the password would be spoken among the page's lines.
    (profile / "Default").mkdir(parents=True)
    (profile / "Default" / "Preferences").write_text('{"credentials_enable_service": false}')
    as_root = ["--no-sandbox", "--test-type"] if os.geteuid() == 0 else []
    no_names = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return ["chromium", f"--user-data-dir={profile}", *CHROMIUM_FLAGS.split(), no_names, *as_root]


BROWSERS = {"firefox": firefox_command, "chromium": _chromium_command}


class Listener:
    def __init__(self, desktop, debug_file):
        self.desktop = desktop
        self._debug_file = debug_file
        self._record = desktop.write("speech.tsv", "")
        self._mark = 0

    def start_orca(self):
        desktop, socket = self.desktop, self.desktop.home / "speech.sock"
        module = desktop.write(
            "sd_record", f'#!/bin/sh\nexec "{sys.executable}" "{SYNTHESISER}" "{self._record}"\n'
        )
        module.chmod(0o755)
        desktop.write(".libao", "default_driver=null\n")
        settings = desktop.write(
            "speechd/speechd.conf",
            f'AudioOutputMethod "libao"\nAddModule "record" "{module}" ""\nDefaultModule record\n',
        )
        desktop.env["SPEECHD_ADDRESS"] = f"unix_socket:{socket}"
        desktop.start("speech-dispatcher", "-s", "-t", "0", "-C", settings.parent, "-S", socket)
        assert _within(PATIENCE, socket.exists), "speech-dispatcher did not start."
        desktop.write(".local/share/orca/orca-customizations.py", ORCA_SETTINGS)
        orca = self._process = desktop.start("orca", "--debug-file", self._debug_file)
        _within(PATIENCE, lambda: self.spoken or orca.poll() is not None)
        assert self.spoken, f"Orca did not start:\n{(desktop.home / 'output.log').read_text()}"

    def press(self, *keys):
        self.forget()
        self.desktop.press(*keys)

    def fall_behind(self):
        """As on a busy machine: Orca learns of a change only when the next has been made."""
        time.sleep(0.1)
        self._process.send_signal(signal.SIGSTOP)
        time.sleep(0.6)
        self._process.send_signal(signal.SIGCONT)

    def forget(self):
        """Begin `spoken` afresh."""
        self._mark = len(self._rows())

    def type(self, text):
        self.desktop.type(text)
        # If Enter overtakes the last letters, Orca takes them for the page's, and reads them out.
        self._await_quiet(0)

    def enter(self, line):
        self.type(line)
        self.press("Return")

    @property
    def spoken(self):
        """Each utterance since the last key that was spoken to its end."""
        return [text for kind, text in self._rows()[self._mark :] if kind == "said"]

    def hears(self, pattern, seconds=PATIENCE):
        """Wait for speech that matches, and for silence. Returns all since the last key."""
        heard = self.listen(lambda: re.search(pattern, " ".join(self.spoken)), seconds)
        assert re.search(pattern, " ".join(heard)), f"No {pattern!r} in:\n{self.transcript()}"
        return heard

    def listen(self, enough, seconds=PATIENCE, quiet=QUIET_SECONDS):
        """Like `hears`, but leaves the judging to the caller."""
        _within(seconds, enough)
        self._await_quiet(quiet)
        return self.spoken

    def transcript(self):
        return "\n".join(f"{kind}: {text}" for kind, text in self._rows() if kind != "begin")

    def _rows(self):
        lines = self._record.read_text(encoding="utf-8").split("\n")[:-1]
        return [line.split("\t") for line in lines]

    def _await_quiet(self, seconds):
        """Until Orca has been silent this long, and has no events left to work through."""
        began = time.time()

        def age(path):
            return time.time() - max(began, path.stat().st_mtime)

        def is_quiet():
            at_rest = age(self._record) > seconds and age(self._debug_file) > IDLE_SECONDS
            return at_rest and self._rows()[-1][0] != "begin"

        assert _within(PATIENCE * 2, is_quiet), f"Orca would not stop:\n{self.transcript()}"


def _within(seconds, done):
    deadline = time.monotonic() + seconds
    while not done():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.05)
    return True
