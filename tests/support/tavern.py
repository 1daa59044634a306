"""A whole server without sockets, and transcripts of play to run against it.

In a transcript:

    Ada> drop board             Ada types. A new name is a new character.
    Ada: You drop your ...      She has heard this since the last step; `...` is anything.
    Bo: (nothing)               Bo has heard nothing since the last step.
    (Bo drops off)  (Bo returns)  (90 seconds pass)  (restart)

A listener's lines must come in the order given, though others may come between them.
"""

import re
from functools import cache

import cattrs

from moo.app.bootstrap import build_application
from moo.app.saved import SavedMemory, save
from moo.content.load import load_content
from moo.games import discover
from moo.model.context import Context
from moo.model.invariants import problems
from moo.model.settings import Content, Settings
from moo.restart.handover import converter
from moo.store.database import Store
from moo.tables.result_readers import result_readers
from moo.testing.chance import Scripted
from tests.support.fakes import Disk, FakeClock, FakeHasher, FakeOutput, FakeProcess
from tests.support.sandbox import FakeSandbox

PASSWORD = "correct horse"
SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400}


@cache
def _built_in_content():
    return load_content(Settings(), discover())


class Visitor:
    def __init__(self, tavern, address="127.0.0.1", gmcp=True):
        self._tavern = tavern
        self.output = FakeOutput()
        self.output.visitor, self.gmcp = self, gmcp
        self.client = tavern.app.connect(self.output, address)
        self.client.want_data(gmcp)

    def type(self, *lines):
        """Send the lines at once, and return what comes back."""
        before = len(self.output.heard)
        for line in lines:
            self.client.received(line)
        self._tavern.clock.advance()
        return self.output.heard[before:]

    def drop_off(self):
        self.client.lost()
        self._tavern.clock.advance()

    def messages(self, package):
        return [item[1] for item in self.output.sent if item[:1] == (package,)]

    @property
    def state(self):
        return self.messages("Table.State")[-1]

    @property
    def credits(self):
        return self.messages("Char.Vitals")[-1]["credits"]


class Tavern:
    def __init__(self, folder, games=None, seed=0, sandbox=None, **sections):
        self.folder = folder
        self.games = games or discover()
        self.sections = {"limits": {"exempt": ["127.0.0.1"]}, **sections}
        self.clock = FakeClock()
        self.hasher = FakeHasher(self.clock)
        self.chance = Scripted(seed=seed)
        self.sandbox = sandbox or FakeSandbox()
        self.people = {}
        self._open()

    def _open(self):
        settings = cattrs.structure(self.sections, Settings)
        built_in = settings.content == Content() and self.games.keys() >= discover().keys()
        self.disk = Disk(Store.open(self.folder))
        self.world = self.disk.load()
        built_in &= not any(game.board_price for game in self.games.values())
        content = _built_in_content() if built_in else load_content(settings, self.games)
        goods, readers, now = content.world.goods, result_readers(), self.clock.now()
        ctx = Context(
            self.world,
            self.disk,
            settings,
            self.games,
            goods,
            self.chance,
            readers,
            self.sandbox,
            now,
        )
        self.ctx, self.stopped = self._with_listeners(ctx), False
        self.process = FakeProcess(self.clock, self._stop, self._restart_in_place)
        self.app = build_application(
            self.ctx, content, self.disk, self.clock, self.hasher, self.process
        )

    def _with_listeners(self, ctx):
        """For a subclass that wants to hear more than a player does."""
        return ctx

    def _stop(self):
        self.stopped = True
        self.app.shut_down()

    def restart(self, memory=None, **sections):
        """As after a crash: nobody is told, and nobody is connected."""
        self.disk.close()
        self.clock.forget()
        self.sections |= sections
        self._open()
        self.app.resumer.restore_memory(memory or SavedMemory())

    def _restart_in_place(self):
        """Everyone stays, as on plain telnet."""
        staying = [(c.output, c.origin.address, save(c)) for c in self.app.stop_for_restart()]
        self.restart(_through_json(self.app.resumer.save_memory()))
        for output, address, saved in staying:
            visitor = output.visitor
            visitor.client = self.app.resume(_through_json(saved), output, address)
            visitor.client.wants_data = visitor.gmcp

    def visitor(self, **how):
        return Visitor(self, **how)

    def log_in(self, name):
        verb = "connect" if self.world.player_named.get(name.lower()) else "create"
        self.people[name] = self.visitor()
        self.people[name].type(f"{verb} {name} {PASSWORD}")
        return self.people[name]

    def __getitem__(self, name):
        return self.people.get(name) or self.log_in(name)

    def credits(self, name):
        return self.world.balance(self.world.player_named.get(name.lower()).id)

    def faults(self):
        """What is wrong with the books, or differs between memory and disk."""
        stored = self.disk.load().stored
        return problems(self.world) + [
            f"The {name} records differ on disk."
            for name, repository in self.world.stored.items()
            if {r.id: r for r in repository} != {r.id: r for r in stored[name]}
        ]

    def run(self, transcript):
        lines = [line.strip() for line in transcript.strip().splitlines() if line.strip()]
        for line in lines:
            if speaker := re.match(r"(\w+)[>:]", line):
                self[speaker[1]]
        unread = {}
        for line in lines:
            if expected := re.fullmatch(r"(\w+): (.*)", line):
                _expect(expected[1], expected[2], unread[expected[1]])
                continue
            before = {person: len(person.output.heard) for person in self.people.values()}
            self._step(line)
            unread = {
                name: person.output.heard[before.get(person, 0) :]
                for name, person in self.people.items()
            }

    def _step(self, line):
        if typed := re.fullmatch(r"(\w+)> ?(.*)", line):
            self[typed[1]].type(typed[2])
        elif passing := re.fullmatch(r"\(([\d.]+) (\w+?)s? pass(?:es)?\)", line):
            self.clock.advance(float(passing[1]) * SECONDS[passing[2]])
        elif leaving := re.fullmatch(r"\((\w+) drops off\)", line):
            self[leaving[1]].drop_off()
        elif returning := re.fullmatch(r"\((\w+) returns\)", line):
            self.log_in(returning[1])
        else:
            assert line == "(restart)", f"not a line of a transcript: {line}"
            self.restart()


def _through_json(record):
    return converter.loads(converter.dumps(record), type(record))


def _expect(name, text, unread):
    if text == "(nothing)":
        assert not unread, f"{name} heard {unread}"
        return
    pattern = ".*".join(map(re.escape, text.split("...")))
    found = [place for place, line in enumerate(unread) if re.fullmatch(pattern, line)]
    assert found, f"{name} did not hear {text!r}, only {unread}"
    del unread[: found[0] + 1]
