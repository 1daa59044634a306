"""What can be read from a program without running it."""

import ast
import warnings
from collections.abc import Iterator
from functools import lru_cache

from attrs import frozen

from moo.sandbox.port import Fault

# What a program ends with. Only text may come out: other values can take for ever to copy.
END = 'f"{_end()}"'


@frozen
class Outline:
    # The same lines, with each statement setting `_line`: a sandbox that stops a program at a
    # limit cannot say where it was. A `return` outside a function gives `END`.
    marked: str
    docstring: str
    constants: dict[str, tuple[object, ...]]  # Set at the top level. Empty unless a tuple or list.


@lru_cache(maxsize=256)
def outline(source: str) -> Outline:
    tree = _parsed(source)
    return Outline(_marked(source, tree), ast.get_docstring(tree) or "", dict(_constants(tree)))


def _parsed(source: str) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except SyntaxError as error:
        raise Fault(error.msg, error.lineno or 0) from None
    except (RecursionError, MemoryError):
        raise Fault("it is nested too deeply") from None


def _marked(source: str, tree: ast.Module) -> str:
    lines = source.encode().split(b"\n")  # Offsets count bytes.
    for number, offset, text in sorted(_insertions(tree), reverse=True):
        line = lines[number - 1]
        lines[number - 1] = line[:offset] + text.encode() + line[offset:]
    return b"\n".join(lines).decode()


def _insertions(tree: ast.Module) -> Iterator[tuple[int, int, str]]:
    waiting: list[tuple[ast.AST, bool]] = [(tree, False)]
    while waiting:
        node, in_function = waiting.pop()
        if isinstance(node, ast.ClassDef):  # Its body may hold only definitions.
            unmarked = ast.Assign | ast.AnnAssign | ast.Expr | ast.Pass
            waiting += ((each, in_function) for each in node.body if not isinstance(each, unmarked))
        elif hasattr(node, "body") or isinstance(node, ast.Match):
            in_function |= isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
            inner = (each for each in ast.iter_child_nodes(node) if not isinstance(each, ast.expr))
            waiting += ((each, in_function) for each in inner)
        elif isinstance(node, ast.stmt):
            yield node.lineno, node.col_offset, f"_line[0] = {node.lineno}; "
            if isinstance(node, ast.Return) and not in_function:
                if node.value:
                    raise Fault("outside a function, return takes no value", node.lineno)
                yield node.lineno, node.col_offset + len("return"), f" {END}"


def _constants(tree: ast.Module) -> Iterator[tuple[str, tuple[object, ...]]]:
    for node in tree.body:
        match node:
            case ast.Assign([ast.Name(name)], ast.Tuple(items) | ast.List(items)):
                yield name, tuple(getattr(item, "value", None) for item in items)
            case ast.Assign([ast.Name(name)]):
                yield name, ()
