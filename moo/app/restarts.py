"""Restarting into the installed release, once it has been shown to load."""

import logging
from functools import partial

from attrs import define

from moo.app.countdown import Countdown
from moo.app.delivery import Delivery
from moo.app.ports import Process
from moo.model.world import Storage, can_commit
from moo.text.refusal import Refused

log = logging.getLogger(__name__)


@define
class Restarts:
    storage: Storage
    delivery: Delivery
    countdown: Countdown
    process: Process
    _under_way: bool = False

    def require_possible(self) -> None:
        if not self.process.can_restart:
            raise Refused("This system can't restart in place. Use @shutdown, then start again.")
        if self._under_way:
            raise Refused("A restart is already under way.")
        if self.countdown.is_running:
            raise Refused("A shutdown is under way. Type @shutdown cancel first.")

    def begin(self, wizard: int | None = None) -> None:
        try:
            self.require_possible()
        except Refused as refusal:
            self._refuse(wizard, str(refusal))
        else:
            log.info("Checking the installed release, to restart into it.")
            self._under_way = True
            self.process.rehearse(partial(self._rehearsed, wizard))

    def _rehearsed(self, wizard: int | None, problem: str) -> None:
        if self.countdown.is_running:
            problem = "A shutdown is under way."
        elif not (problem or can_commit(self.storage)):
            problem = "The server can't save just now, and might not start."
        if problem:
            self._under_way = False
            self._refuse(wizard, problem)
        else:
            self.process.restart()

    def _refuse(self, wizard: int | None, problem: str) -> None:
        news = f"The restart is refused, and play goes on. {problem}"
        log.error("%s", news)
        if wizard is not None and (connection := self.delivery.playing.get(wizard)):
            connection.say(news)
            connection.output.flush()
