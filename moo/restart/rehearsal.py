"""Trying a start of the installed release, in another process and on a copy of the data."""

import logging
import subprocess
import sys
from tempfile import TemporaryDirectory

from moo.restart.handover import Inheritance
from moo.text.english import duration, sentence

log = logging.getLogger(__name__)

LONGEST_SECONDS = 600


def own_command() -> list[str]:
    return [sys.executable, *sys.orig_argv[1:]]


def rehearse(listeners: dict[str, int]) -> str:
    """What went wrong, or nothing. It blocks until the other process has ended."""
    try:
        with TemporaryDirectory(prefix="tavern-moo-") as folder:
            ended = subprocess.run(
                own_command(),
                env=Inheritance(listeners=listeners, rehearsal_folder=folder).as_environment(),
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                errors="replace",
                timeout=LONGEST_SECONDS,
            )
    except subprocess.TimeoutExpired:
        return f"The installed release had not loaded after {duration(LONGEST_SECONDS)}."
    except OSError as error:
        return sentence(f"The installed release could not be tried: {error}")
    if ended.returncode == 0:
        return ""
    *details, cause = ended.stderr.strip().splitlines() or [f"It ended with {ended.returncode}"]
    if details:
        log.error("The installed release said:\n%s", "\n".join(details))
    return sentence(cause)
