"""A sandbox with no process, for the tests' own programs. It guards nothing.

Its limits count statements and not time, so a seeded run is always the same.
"""

import ast
import builtins
import random
import traceback
from contextlib import suppress
from functools import lru_cache

from moo.sandbox import port
from moo.sandbox.port import Fault
from moo.sandbox.source import outline

MOST_STATEMENTS = 5000
USUAL_SECONDS = 0.001


class Stop(BaseException):
    pass


class TooSlow(BaseException):
    pass


class CountedLine(list):
    statements = 0

    def __setitem__(self, index, line):
        super().__setitem__(index, line)
        self.statements += 1
        if self.statements > MOST_STATEMENTS:
            raise TooSlow


class TopLevelReturns(ast.NodeTransformer):
    def visit_FunctionDef(self, node):
        return node

    def visit_Return(self, node):
        return ast.copy_location(ast.Raise(ast.Name("_Stop", ast.Load())), node)


@lru_cache(maxsize=256)
def compiled(source, name):
    tree = TopLevelReturns().visit(ast.parse(source))
    return compile(ast.fix_missing_locations(tree), name, "exec")


class FakeSandbox:
    def __init__(self, usual_seconds=USUAL_SECONDS):
        self.seconds, self.usual_seconds = 0.0, usual_seconds
        self.scripts = []  # All that it has been given.

    def check(self, source):
        self.seconds += self.usual_seconds
        outline(source)

    def run(self, script):
        self.scripts.append(script)
        self.seconds += self.usual_seconds
        line, chance = CountedLine([0]), random.Random(script.seed)

        def imported(name, *how):
            return chance if name == "random" else __import__(name, *how)

        names = {"_given": script.given, "_line": line, "_Stop": Stop, "__name__": "program"}
        names["__builtins__"] = {**vars(builtins), "__import__": imported, "print": lambda *_: None}
        source = outline(script.source).marked
        try:
            exec(compiled(script.prelude, "prelude"), names)
            with suppress(Stop):
                exec(compiled(source, "source"), names)
            return str(eval(script.result, names))
        except TooSlow:
            self.seconds += port.MOST_SECONDS
            raise Fault(port.TOO_SLOW, line[0]) from None
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [0, *(frame.lineno for frame in frames if frame.filename == "source")]
            raise Fault(f"{type(error).__name__}: {error}", lines[-1]) from None


class Untimed:
    """A real sandbox that reports no waiting, or a busy machine would have lines put off."""

    seconds = 0.0

    def __init__(self, sandbox):
        self.check, self.run = sandbox.check, sandbox.run
