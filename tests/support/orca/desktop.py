"""A desktop with no screen, whose programs all end with it."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

from tests.support.client import PATIENCE
from tests.support.programs import require

LONGEST_BUSY_SECONDS = 600
MOST_BUSY_CORES = 8


class Desktop:
    """`home` must have a short path, because sockets are made in it."""

    def __init__(self, home):
        self.home = home
        self._children = []
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "XDG_RUNTIME_DIR": str(home),
            "LANG": "C.UTF-8",
            "LANGUAGE": "en_US",
            "GSETTINGS_BACKEND": "memory",
            "GNOME_ACCESSIBILITY": "1",
            "ACCESSIBILITY_ENABLED": "1",
        }

    def open(self):
        require("xdotool")
        screen = ("-screen", "0", "1280x900x24", "-nolisten", "tcp", "-noreset")
        self.env["DISPLAY"] = ":" + self._first_line("Xvfb", "-displayfd", "1", *screen)
        self.env["DBUS_SESSION_BUS_ADDRESS"] = self._first_line(
            "dbus-daemon", "--session", "--nofork", "--print-address"
        )
        self.start("openbox")  # With no window manager, no window has focus.

    def close(self):
        for child in reversed(self._children):
            for sign in (signal.SIGTERM, signal.SIGKILL):
                with suppress(ProcessLookupError, subprocess.TimeoutExpired):
                    os.killpg(child.pid, sign)
                    child.wait(2)
            child.wait()

    def start(self, program, *arguments, stdout=None):
        """In a process group of its own, so that its helpers end with it."""
        with (self.home / "output.log").open("a") as output:
            child = subprocess.Popen(
                [require(program), *arguments],
                env=self.env,
                stdin=subprocess.DEVNULL,
                stdout=stdout or output,
                stderr=output,
                start_new_session=True,
            )
        self._children.append(child)
        return child

    def _first_line(self, *command):
        with self.start(*command, stdout=subprocess.PIPE).stdout as lines:
            return lines.readline().decode().strip()

    def write(self, name, text):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def keep_busy(self):
        """Lines are lost and reordered by races, which an idle machine seldom loses."""
        spin = f"import signal\nsignal.alarm({LONGEST_BUSY_SECONDS})\nwhile True: pass"
        for _ in range(min(len(os.sched_getaffinity(0)), MOST_BUSY_CORES)):
            self.start(sys.executable, "-c", spin)

    def press(self, *keys):
        """By X's names for them, such as `alt+Up`."""
        self._xdotool("key", "--delay", "120", *keys)

    def type(self, text):
        self._xdotool("type", "--delay", "100", "--", text)

    def _xdotool(self, *arguments):
        subprocess.run(["xdotool", *arguments], env=self.env, check=True, timeout=PATIENCE)
