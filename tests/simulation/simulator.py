"""The whole server on its real store, played by seeded chance and audited after every step."""

import logging
from collections import Counter, defaultdict, deque
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from traceback import format_exc
from types import SimpleNamespace

from moo.commands.dispatch import split_verb
from moo.commands.registry import all_commands
from moo.testing.random_play import names
from moo.text.durations import DAY
from tests.simulation.auditor import Auditor
from tests.simulation.eavesdropper import Eavesdropper
from tests.simulation.makers import Maker
from tests.simulation.overseer import Overseer
from tests.simulation.programs import FAULTY_GAMES
from tests.simulation.signs import SIGNS
from tests.simulation.taps import Log, TappedTavern
from tests.simulation.typists import Typist
from tests.simulation.users import User
from tests.support.fakes import FakeOutput
from tests.support.tavern import PASSWORD

PEOPLE = names(10)
WIZARD, *BUILDERS = PEOPLE[:4]
PROGRAMMERS = BUILDERS[:2]
# Their answers hold examples, or old lines that were judged when they were kept.
QUOTING = ("help", "rules", "last", "replay", "more", "!")
SLOW = ("@reload", "@shutdown", "@restart", "@registration")
DELETED = "That character has been deleted"
_BREAK_THE_LEDGER = """CREATE TEMP TRIGGER broken BEFORE INSERT ON ledger
    BEGIN SELECT RAISE (ABORT, 'disk I/O error'); END"""


class Failure(AssertionError):
    pass


@contextmanager
def simulation(seed, *, steady=False):
    """A steady one has no restarts, and none of the commands that only wizards have."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        yield Simulation(seed, steady, folder, stack)


class Simulation:
    def __init__(self, seed, steady, folder, stack):
        self.seed, self.steps = seed, 0
        self.covered = Counter()
        self._random = random = Random(seed)
        self._story = deque(maxlen=12)
        self._log = Log()
        self._eavesdropper = Eavesdropper()
        self._quoted = set()
        self._answering = set()  # Those who typed, in this step, with a question open.
        self._known_as = {}
        self._outputs = []
        self._clients = {}
        self._mend_at = 0
        logging.getLogger("moo").addHandler(self._log)
        stack.callback(logging.getLogger("moo").removeHandler, self._log)
        # A steady run reaches these limits while it warms up.
        limits = {"exempt": ["127.0.0.1"], "things_owned": 6 if steady else 12, "building_quota": 9}
        self.tavern = TappedTavern(
            folder, self._eavesdropper, seed=seed, limits=limits, economy={"starting_credits": 2000}
        )
        stack.callback(lambda: self.tavern.disk.close())
        commands = [
            command
            for command in dict.fromkeys(all_commands().values())
            if not (steady and command.needs == "wizard")
            for _ in range(1 if command.name in SLOW else 10)
        ]
        self._typist = Typist(random, self.tavern.games, commands, PEOPLE)
        self._maker, self._user = Maker(random, PEOPLE), User(random, PEOPLE)
        self._overseer = stack.enter_context(Overseer(self.covered).watching())
        weights = {
            self._play: 1200,
            self._type_anything: 400,
            self._wait: 280,
            self._use_things: 260,
            self._make_things: 180,
            self._spoil_a_game: 0 if steady else 20,
            self._several_at_once: 100,
            self._drop_off: 20,
            self._take_over: 10,
            self._break_disk: 8,
            self._wait_long: 6,
            self.all_go_home: 1,
            self.delete_someone: 0 if steady else 4,
            self.rename_someone: 0 if steady else 4,
            self.restart_in_place: 0 if steady else 1,
            self.restart: 0 if steady else 1,
        }
        self._deeds = [deed for deed, weight in weights.items() for _ in range(weight)]
        self._auditor = Auditor(self.tavern)
        self.step(self._populate)

    def run(self, steps):
        for _ in range(steps):
            self.step(self._random.choice(self._deeds))
        self.step(self._audit_everything)
        self.covered["failed commits"] = self._log.failed_commits
        self.covered["secrets judged"] = self._eavesdropper.judged
        self.covered["programmed dice judged"] = self._eavesdropper.programmed_dice
        return self.covered

    def step(self, deed):
        self.steps += 1
        self._eavesdropper.next_step(self.tavern.world)
        adjourned = {game.id for game in self.tavern.world.adjourned}
        process = self.tavern.process
        try:
            if self.steps == self._mend_at:
                self._mend_disk()
            deed()
            self.tavern.clock.advance()
            if self.tavern.process is not process:
                self._take_up_again()
            found = [*self._auditor.findings(), *self._overseer.findings(), *self._secrets()]
            if self.tavern.stopped:
                self.restart()
        except Exception as error:
            raise self._failure([f"exception: {format_exc()}"]) from error
        if found := [*self._log.faults, *found]:
            raise self._failure(found)
        for result in self._eavesdropper.results:
            self._overseer.count_game(self.tavern.world, result)
            self.covered["draws"] += result.kind == "drawn"
            if result.table.id in adjourned:
                self.covered["adjourned games ended"] += 1
            elif result.table.id not in self.tavern.world.things:
                self.covered["games at house boards"] += 1
        self.covered["steps with a game adjourned"] += bool(self.tavern.world.adjourned)

    def _failure(self, found):
        heading = f"Seed {self.seed} failed at step {self.steps}."
        replay = f"Replay: python -m tests.simulation --seed {self.seed} --steps {self.steps}"
        return Failure("\n".join([heading, *found[:5], "It followed:", *self._story, replay]))

    def _secrets(self):
        lines, states = defaultdict(list), defaultdict(list)
        world, known_as = self.tavern.world, self._known_as
        self._known_as = {player.id: player.name for player in world.players}
        # The eavesdropper goes by names, so it can't judge those whose names have just changed.
        unchanged = {name for id, name in self._known_as.items() if known_as.get(id) == name}
        just_deleted = known_as.keys() - self._known_as.keys()
        for person, output in self._outputs:
            if output.sent:
                player = world.player_named.get(person.lower())
                name = player and player.name
                excused = just_deleted or person in self._answering
                if not excused and any(DELETED in line for line in output.heard):
                    yield f"deleted: {person} was led to a deleted player."
                lines[name] += [] if person in self._quoted else output.heard
                states[name] += [item[1] for item in output.sent if item[0] == "Table.State"]
                yield from self._overseer.hear(person, output.heard)
                heard = "\n".join(output.heard)
                self.covered.update(what for what, sign in SIGNS.items() if sign in heard)
                output.heard, output.sent = [], []
        for player, kept in self.tavern.kept.items():
            lines[self._known_as.get(player)] += kept
        self._outputs = [(name, output) for name, output in self._outputs if not output.closed]
        self.tavern.kept.clear()
        put_off = {name for name, client in self._clients.items() if client.queued}
        self._quoted &= put_off
        self._answering &= put_off
        recorded, self.tavern.recorded = self.tavern.recorded, []
        yield from self._eavesdropper.findings("A replay", recorded, [])
        for name, heard in lines.items():
            if name in unchanged:
                yield from self._eavesdropper.findings(name, heard, states[name])

    def _note(self, what):
        self._story.append(f"  {self.steps}: {what}")

    def _type(self, name, lines):
        self._note(f"{name} types {lines}")
        if self._clients[name].session.question or self._clients[name].dialogue:
            self._answering.add(name)
        for line in lines:
            self.covered["lines"] += 1
            if split_verb(line)[0] in QUOTING:
                self._quoted.add(name)
            self._clients[name].received(line)

    def _connect(self, name):
        place = PEOPLE.index(name)
        self._outputs.append((name, output := FakeOutput()))
        client = self.tavern.app.connect(output, f"192.0.2.{place}" if place % 2 else "127.0.0.1")
        client.want_data(self._random.random() < 0.3)
        self._clients[name] = client
        output.visitor = SimpleNamespace(client=client, gmcp=client.wants_data)
        if player := self.tavern.world.player_named.get(name.lower()):
            self._type(name, [f"connect {name} {_password(player)}"])
        else:
            self._type(name, [f"create {name} {PASSWORD}"])

    def _populate(self):
        for name in PEOPLE:
            self._connect(name)
        self.tavern.clock.advance()
        appointments = self._maker.chores(self.tavern.world, BUILDERS, PROGRAMMERS)
        self._type(WIZARD, [f"@claim {self.tavern.app.claim_code}", *appointments])

    def _act(self, name, choose):
        client, world = self._clients.get(name), self.tavern.world
        if client is None or client.output.closed or client.player is None:
            if client is not None:
                client.hang_up()
            self._connect(name)
        else:
            player = world.player_named.get(name.lower())
            self._type(name, self._maker.out_of_the_editor(world, player) or choose(world, player))

    def _play(self):
        """Someone whose turn it is, more often than not."""
        people = self._people_by_id()
        waited_on = [
            people[table.chairs[seat].player]
            for table in self.tavern.world.tables_in_phase["playing"]
            for seat in table.match.waiting_on
            if table.chairs[seat].player in people
        ]
        among = waited_on if waited_on and self._random.random() < 0.7 else PEOPLE
        self._act(self._random.choice(among), self._typist.sensible)

    def _people_by_id(self):
        """Each keeps to the name that they began with, which logs in after a renaming too."""
        named = self.tavern.world.player_named.get
        return {player.id: name for name in PEOPLE if (player := named(name.lower()))}

    def _as_a_wizard(self, *lines):
        people, wizards = self._people_by_id(), self.tavern.world.wizards.ids(True)
        if names := [name for id, name in people.items() if id in wizards]:
            self._act(names[0], lambda *_: lines)

    def delete_someone(self):
        """They come back as a new character, when next they act."""
        name = self._random.choice(PEOPLE)
        if self._random.random() < 0.7:
            self._as_a_wizard("@registration on", f"@delete {name}", "yes", f"@unban {name}")
        else:
            self._act(name, lambda _, player: ["@delete me", _password(player)])

    def rename_someone(self):
        name = self._random.choice(PEOPLE)
        self._as_a_wizard(f"@rename player {name} to {name}{self._random.choice(('', '-b', '-c'))}")

    def _type_anything(self):
        self._act(self._random.choice((*PEOPLE, WIZARD, WIZARD, *BUILDERS)), self._typist.anything)

    def _make_things(self):
        if self._random.random() < 0.1:
            self._as_a_wizard(*self._maker.chores(self.tavern.world, BUILDERS, PROGRAMMERS))
        else:
            self._act(self._random.choice((WIZARD, *BUILDERS, *PROGRAMMERS)), self._maker.make)

    def _use_things(self):
        self._act(self._random.choice(PEOPLE), self._user.use)

    def _spoil_a_game(self):
        self._as_a_wizard(*self._maker.spoil_a_game(self.tavern.world))

    def _several_at_once(self):
        deeds = (self._play, self._type_anything, self._use_things, self._drop_off, self._take_over)
        for deed in self._random.choices(deeds, (20, 10, 8, 1, 1), k=self._random.randint(2, 5)):
            deed()

    def _wait(self, choices=(0.5, 3, 3, 6, 25)):
        seconds = self._random.choice(choices)
        self._note(f"{seconds} seconds pass")
        self.tavern.clock.advance(seconds)

    def _wait_long(self):
        # A failing disk is tried every two seconds, which would make a long wait dull.
        waits = (125, 125, 400, 2000, 4000, DAY + 1, 8 * DAY, 31 * DAY)
        self._wait(waits[:1] if self._mend_at > self.steps else waits)

    def _drop_off(self):
        if client := self._clients.get(name := self._random.choice(PEOPLE)):
            self._note(f"{name} drops off")
            self.covered["disconnections"] += not client.output.closed
            client.output.closed = True
            client.lost()

    def take_a_break(self):
        """By chance alone, a short run may never see a game resumed."""
        lines = ["play pig vs computer", "adjourn", "resume 1"]
        self._act(self._random.choice(PEOPLE), lambda *_: lines)

    def begin_a_faulty_game(self):
        """By chance alone, a short run may never see a program fail at a table."""
        rules = ["@program it:rules", *FAULTY_GAMES[-1].splitlines(), "."]
        lines = ["@create $board named dud", *rules, "drop dud", "setup dud 0", "add computer"]
        self._act(self._random.choice(PEOPLE), lambda *_: [*lines, "play"])

    def all_go_home(self):
        """For long enough that running games are adjourned, and perhaps that they end."""
        self._note("everyone drops off")
        self._mend_disk()
        for client in self._clients.values():
            client.hang_up()
        self._wait((4000, 8 * DAY, 31 * DAY))

    def _take_over(self):
        name = self._random.choice(PEOPLE)
        self.covered["take-overs"] += (
            name in self._clients and not self._clients[name].output.closed
        )
        self._connect(name)

    def _break_disk(self):
        """Either nothing can be written, or a commit fails half-way, at its first transfer."""
        self._mend_disk()
        self._mend_at = self.steps + self._random.randint(2, 20)
        self._note(f"the disk fails until step {self._mend_at}")
        if self._random.random() < 0.5:
            self.tavern.disk.full = True
        else:
            self.tavern.db.execute(_BREAK_THE_LEDGER)

    def _mend_disk(self):
        self.tavern.disk.full = False
        self.tavern.db.execute("DROP TRIGGER IF EXISTS broken")

    def restart(self):
        self._note("the server restarts")
        self.covered["restarts"] += 1
        before = _everything(self.tavern.world)
        self.tavern.restart()
        self._outputs.clear()
        self._take_up_again()
        after = _everything(self.tavern.world)
        if lost := [kind for kind in before if before[kind] != after[kind]]:
            self._log.faults.append(f"disk: The restart changed the {lost} records.")

    def restart_in_place(self):
        self._as_a_wizard("@restart")
        self._wait((3,))

    def _take_up_again(self):
        """With whoever is still connected after a restart."""
        stayed = ((name, output) for name, output in self._outputs if not output.closed)
        self._clients = {name: output.visitor.client for name, output in stayed}
        self._audit_everything()

    def _audit_everything(self):
        self._auditor = Auditor(self.tavern)


def _password(player):
    return bytes.fromhex(player.password_hash).decode()


def _everything(world):
    kinds = {
        kind: {record.id: record for record in repository}
        for kind, repository in world.stored.items()
    }
    # A start puts scenery back as the world's files have it, apart from what is written on it.
    kinds["thing"] |= {each.id: each.traits.lines for each in world.things.scenery[True]}
    return kinds | {"game": {table.id: table.match and table.match.state for table in world.tables}}
