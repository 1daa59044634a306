"""Counting work, so that a test of it needs no clock.

A tracer counts lines of Python. It sees a regular expression as one call, however long that
backtracks, so those are recorded and then matched again, step by step.
"""

import re
import sys
from functools import cache
from re import _compiler, _constants, _parser

_SEARCHES = ("search", "sub", "subn", "split", "findall", "finditer")
_METHODS = ("match", "fullmatch", *_SEARCHES)


def lines_run(action):
    count = 0

    def trace(frame, event, arg):
        nonlocal count
        count += 1
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        action()
    finally:
        sys.settrace(before)
    return count


class _RecordedPattern:
    def __init__(self, pattern, record):
        self._pattern, self._record = pattern, record

    def __getattr__(self, name):
        found = getattr(self._pattern, name)
        if name not in _METHODS:
            return found

        def method(*arguments, **options):
            self._record(self._pattern, name, arguments[1 if name.startswith("sub") else 0])
            return found(*arguments, **options)

        return method


def record_patterns(monkeypatch, record):
    """Calls `record(pattern, method, text)` for the server's constants, and `re`'s functions."""
    for module in [module for name, module in sys.modules.items() if name.startswith("moo.")]:
        for name, value in list(vars(module).items()):
            if isinstance(value, re.Pattern):
                monkeypatch.setattr(module, name, _RecordedPattern(value, record))

    def recorded(name):
        def function(pattern, *arguments, flags=0, **options):
            if name in ("match", "fullmatch", "search", "findall", "finditer") and arguments[1:]:
                *arguments, flags = arguments
            compiled = _RecordedPattern(re.compile(pattern, flags), record)
            return getattr(compiled, name)(*arguments, **options)

        return function

    for name in _METHODS:
        monkeypatch.setattr(re, name, recorded(name))


def pattern_steps(pattern, method, text, most):
    """How many steps a backtracking matcher takes. It gives up once they pass `most`."""
    steps = start = 0
    while start <= len(text) and steps <= most:
        taken, end = _match(pattern, text, start, method == "fullmatch", most - steps)
        steps += taken
        if method not in _SEARCHES or (method == "search" and end is not None):
            break
        start = max(start + 1, end or 0)
    return steps


def _match(pattern, text, start, whole, most):
    """The steps, and where the match ends. What is left to match is a linked list of nodes."""
    choices, steps = [(_then(_parsed(pattern), None), start)], 0
    while choices and steps <= most:
        steps += 1
        left, at = choices.pop()
        if left is None:
            if not whole or at == len(text):
                return steps, at
            continue
        (kind, value), rest = left
        if kind == "one":
            if found := value.match(text, at):
                choices.append((rest, found.end()))
        elif kind == "either":
            choices += [(_then(branch, rest), at) for branch in reversed(value)]
        else:
            least, limit, body = value
            again = (kind, (max(least - 1, 0), limit - 1, body))
            ways = [rest] * (least == 0) + [_then(body, (again, rest))] * (limit > 0)
            choices += [(way, at) for way in (ways if kind == "greedy" else ways[::-1])]
    return steps, None


def _then(nodes, rest):
    for node in reversed(nodes):
        rest = (node, rest)
    return rest


@cache
def _parsed(pattern):
    """Choices and repeats are taken apart. All else is left to the real engine, as one step."""
    tree = _parser.parse(pattern.pattern, pattern.flags)

    def node(kind, value):
        if kind is _constants.BRANCH:
            return "either", [nodes(branch) for branch in value[1]]
        if kind is _constants.SUBPATTERN:
            return "either", [nodes(value[3])]
        if kind in (_constants.MAX_REPEAT, _constants.MIN_REPEAT):
            how = "greedy" if kind is _constants.MAX_REPEAT else "lazy"
            return how, (value[0], value[1], nodes(value[2]))
        return "one", _compiler.compile(_parser.SubPattern(tree.state, [(kind, value)]))

    def nodes(parts):
        return [node(*part) for part in parts]

    return nodes(tree)
