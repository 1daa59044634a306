"""What can be read from a program without running it."""

import ast
import warnings
from collections.abc import Iterator
from functools import lru_cache

from attrs import frozen

from moo.sandbox.port import Fault


@frozen
class Outline:
    # The same lines, with each statement setting `_line`: a sandbox that stops a program at a
    # limit cannot say where it was.
    marked: str
    docstring: str
    constants: dict[str, tuple[object, ...]]  # Set at the top level. Empty unless a tuple or list.


@lru_cache(maxsize=256)
def outline(source: str) -> Outline:
    tree = _parsed(source)
    for line in _values_returned(tree):
        # It would be copied out of the sandbox, whatever that cost.
        raise Fault("outside a function, return takes no value", line)
    return Outline(_marked(source, tree), ast.get_docstring(tree) or "", dict(_constants(tree)))


def _parsed(source: str) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except SyntaxError as error:
        raise Fault(error.msg, error.lineno or 0) from None
    except (RecursionError, MemoryError):
        raise Fault("it is nested too deeply") from None


def _values_returned(tree: ast.Module) -> Iterator[int]:
    waiting: list[ast.AST] = [tree]
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.Return) and node.value:
            yield node.lineno
        elif not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.expr):
            waiting += ast.iter_child_nodes(node)


def _marked(source: str, tree: ast.Module) -> str:
    starts, waiting = [], list[ast.AST](tree.body)
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.ClassDef):  # Its body may hold only definitions.
            waiting += (each for each in node.body if hasattr(each, "body"))
        elif hasattr(node, "body") or isinstance(node, ast.Match):
            waiting += (c for c in ast.iter_child_nodes(node) if not isinstance(c, ast.expr))
        elif isinstance(node, ast.stmt) and not isinstance(node, ast.ImportFrom):
            starts.append((node.lineno, node.col_offset))
    lines = source.encode().split(b"\n")  # Offsets count bytes.
    for number, offset in sorted(starts, reverse=True):
        line = lines[number - 1]
        lines[number - 1] = b"%s_line[0] = %d; %s" % (line[:offset], number, line[offset:])
    return b"\n".join(lines).decode()


def _constants(tree: ast.Module) -> Iterator[tuple[str, tuple[object, ...]]]:
    for node in tree.body:
        match node:
            case ast.Assign([ast.Name(name)], ast.Tuple(items) | ast.List(items)):
                yield name, tuple(getattr(item, "value", None) for item in items)
            case ast.Assign([ast.Name(name)]):
                yield name, ()
