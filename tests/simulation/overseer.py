"""Watches each verb run and each line that builders wrote, and counts what programs get up to."""

from contextlib import contextmanager
from unittest.mock import patch

from moo.commands.programming import using
from moo.model.engines import board_of, is_programmed
from moo.model.program_time import Busy
from moo.model.traits import RULES
from moo.programs import running, timers
from moo.sandbox.port import Fault
from tests.simulation.programs import UNDONE, WORDS


class Overseer:
    def __init__(self, covered):
        self._covered = covered
        self._found = []

    @contextmanager
    def watching(self):
        """A step may hold other jobs, so only from inside can a change be put down to a program."""
        with (
            patch.object(using, "run_verb", self._run),
            patch.object(timers, "run_verb", self._run),
        ):
            yield self

    def findings(self):
        found, self._found = self._found, []
        return found

    def hear(self, name, lines):
        for line in lines:
            self._covered["builders' lines judged"] += WORDS in line
            if any(part.lower().startswith(WORDS.lower()) for part in line.splitlines()):
                yield f"words: A builder's words start a line for {name}: {line!r}"
            if UNDONE in line:
                yield f"words: {name} heard a run that failed: {line!r}"

    def count_game(self, world, result):
        game, match = result.table.game, result.table.match
        self._covered[f"won {'programmed' if is_programmed(game) else game}"] += (
            result.kind == "won"
        )
        if is_programmed(game) and match:
            board = board_of(world, game)
            rules = board and world.things.program_of(board, RULES)
            is_edited = board and not (rules and rules.id == match.state.secret.program)
            self._covered["programmed games ended"] += 1
            self._covered["programmed games that outlived their board"] += board is None
            self._covered["programmed games that outlived their program"] += bool(is_edited)

    def _run(self, ctx, use):
        world = ctx.world
        accounts, things = list(world.accounts), {thing.id: thing for thing in world.things}
        try:
            way = running.run_verb(ctx, use)
        except (Busy, Fault) as error:
            self._covered["verbs that failed" if type(error) is Fault else "verbs put off"] += 1
            raise
        if list(world.accounts) != accounts:
            self._found.append(f"program: {use} moved credits.")
        for thing in world.things:
            if (old := things.pop(thing.id, None)) is not thing:
                self._judge_move(use, old, thing)
        self._found += [f"program: {use} destroyed {thing}." for thing in things.values()]
        self._count(use, way)
        return way

    def _judge_move(self, use, old, new):
        self._covered["things moved by programs"] += 1
        self._covered["things lent by programs"] += new.lent_from is not None
        if not (old and old.owner == new.owner == use.this.owner == use.program.author):
            self._found.append(f"program: {use} changed another's thing, {old}, to {new}.")

    def _count(self, use, way):
        verb = use.program.verb
        how = "later" if use.timers_before else f"as {verb}" if "_" in verb else "by name"
        self._covered[f"verbs run {how}"] += 1
        self._covered["verbs inherited"] += use.program not in use.this.traits.programs
        self._covered["players sent on by programs"] += way is not None
