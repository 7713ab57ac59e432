"""The code that an algorithm's steps depend on, apart from its views, wording and layout."""

import ast
import linecache
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec, resolve_name

from lessonpress.kernel.algorithm import Steps
from lessonpress.kernel.guard import PACKAGE
from lessonpress.sources import digest

_EVERY_NAME = "*"
_IDLE_FIELDS = ("annotation", "returns", "kind", "ctx")


@dataclass(frozen=True)
class StepCode:
    digest: str
    yields: list[tuple[str, int]]
    """The file and line of each `yield`, in an order that holds while the digest does."""


@cache
def step_code(algorithm: str, function: Steps) -> StepCode:
    """A function that has no name of its own, such as a lambda, counts as all of ALGORITHM."""
    package, reached = f"{PACKAGE}.{algorithm}", _Reached()
    module, name = getattr(function, "__module__", ""), getattr(function, "__name__", "")
    if module.startswith(PACKAGE) and getattr(sys.modules[module], name, None) is function:
        reached.follow(module, name)
    else:
        reached.follow(package, "ALGORITHM")
    reached.follow(package, "")
    yields = [
        (file, node.lineno)
        for statement, file in reached.statements.items()
        for node in ast.walk(statement)
        if isinstance(node, ast.Yield | ast.YieldFrom)
    ]
    return StepCode(digest(repr([name, reached.shapes]).encode()), yields)


class _Reached:
    def __init__(self) -> None:
        self.statements: dict[ast.stmt, str] = {}
        self.shapes: list[object] = []
        self._followed: set[tuple[str, str]] = set()

    def follow(self, module: str, name: str) -> None:
        """Whatever gives the name its value, and whatever else the module does as it loads."""
        if (module, name) in self._followed or not (source := _source(module)):
            return
        self._followed.add((module, name))
        file, body = source
        for statement in body:
            if isinstance(statement, ast.Import | ast.ImportFrom):
                self._follow_import(module, statement, name)
                continue
            defined = _defined_by(statement)
            wanted = not defined or name in (*defined, _EVERY_NAME)
            if wanted and statement not in self.statements and not _is_text(statement):
                self.statements[statement] = file
                self.shapes.append(_shape(statement))
                for node in _acting(statement):
                    if isinstance(node, ast.Name):
                        self.follow(module, node.id)
                    elif isinstance(node, ast.Import | ast.ImportFrom):
                        self._follow_import(module, node, _EVERY_NAME)

    def _follow_import(self, module: str, node: ast.Import | ast.ImportFrom, name: str) -> None:
        for alias in node.names:
            bound = alias.asname or alias.name.partition(".")[0]
            if name not in (bound, _EVERY_NAME) and bound != _EVERY_NAME:
                continue
            if isinstance(node, ast.Import):
                self.shapes.append([alias.name, bound])
                self.follow(alias.name, _EVERY_NAME)
                continue
            self.shapes.append([node.module, alias.name, bound])
            origin = resolve_name("." * node.level + (node.module or ""), _algorithm_of(module))
            self.follow(origin, alias.name)
            if origin == _algorithm_of(origin):
                self.follow(f"{origin}.{alias.name}", _EVERY_NAME)


def _algorithm_of(module: str) -> str:
    return ".".join(module.split(".")[:3])


@cache
def _source(module: str) -> tuple[str, list[ast.stmt]] | None:
    """Of a module of an algorithm, without importing it, since it may import torch."""
    spec = find_spec(module) if module.startswith(f"{PACKAGE}.") else None
    if not spec or not spec.origin:
        return None
    return spec.origin, ast.parse("".join(linecache.getlines(spec.origin)), spec.origin).body


def _defined_by(statement: ast.stmt) -> list[str]:
    """Empty if it does more than give a value to a name."""
    match statement:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return [name]
        case ast.Assign(targets=[ast.Name(name)]) | ast.AnnAssign(target=ast.Name(name)):
            return [name]
    return []


def _is_text(node: object) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _parts(node: ast.AST) -> Iterator[tuple[str, list[object]]]:
    """Empty fields are left out, since each version of Python adds some."""
    for field, value in () if isinstance(node, ast.Raise) else sorted(ast.iter_fields(node)):
        values = value if isinstance(value, list) else [] if value is None else [value]
        values = [each for each in values if not _is_text(each)]
        if values and field not in _IDLE_FIELDS:
            yield field, values


def _acting(node: object) -> Iterator[ast.AST]:
    if isinstance(node, ast.AST):
        yield node
        for _, values in _parts(node):
            for each in values:
                yield from _acting(each)


def _shape(node: object) -> object:
    if not isinstance(node, ast.AST):
        return node
    return [type(node).__name__, {field: [*map(_shape, each)] for field, each in _parts(node)}]
