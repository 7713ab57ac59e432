"""Finds an algorithm by its name. A course's own gets a guard round each of its functions."""

import importlib
import pkgutil
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from importlib.util import find_spec
from typing import Any

from lessonpress.kernel.algorithm import Algorithm
from lessonpress.kernel.guard import PACKAGE, guarded, is_own
from lessonpress.kernel.settings import Setting
from lessonpress.kernel.values import plain
from lessonpress.kernel.views import Frame, Picture, Table

_RETURNS: dict[str, type] = {
    "frame": Frame,
    "picture": Picture,
    "trace": Table,
    "working": list,
    **dict.fromkeys(("complete", "step_names", "facts", "outcome"), dict),
}


@cache
def algorithm_names() -> list[str]:
    """Those that come with Lessonpress."""
    folders = importlib.import_module(PACKAGE).__path__
    return sorted(module.name for module in pkgutil.iter_modules(folders))


@cache
def load_algorithm(name: str) -> Algorithm[Any]:
    module = f"{PACKAGE}.{name}"
    if not is_own(name):
        bundled: Algorithm[Any] = importlib.import_module(module).ALGORITHM
        return bundled
    file = str(getattr(find_spec(module), "origin", ""))
    with guarded(name, file):
        found = getattr(importlib.import_module(module), "ALGORITHM", None)
        if not isinstance(found, Algorithm):
            raise NameError("the file needs a line ALGORITHM = Algorithm(steps=..., frame=...)")
        if not all(isinstance(each, Setting) for each in found.settings):
            raise TypeError("settings takes a list such as [Number(name=..., label=...)]")
        functions: dict[str, Any] = {
            role: _checked(name, file, role, getattr(found, role), kind)
            for role, kind in _RETURNS.items()
            if getattr(found, role)
        }
        tables = {kind: _checked(name, file, kind, f, Table) for kind, f in found.tables.items()}
        pictures = {k: _checked(name, file, k, f, Picture) for k, f in found.pictures.items()}
    return replace(found, own=name, tables=tables, pictures=pictures, **functions)


def _checked(
    name: str, file: str, role: str, function: Callable[..., Any], returns: type
) -> Callable[..., Any]:
    code = getattr(function, "__code__", None)
    written_here = code and getattr(function, "__module__", "").startswith(f"{PACKAGE}.{name}")
    at = (code.co_filename, code.co_firstlineno) if code and written_here else (file, 1)

    def call(*arguments: Any) -> Any:
        with guarded(name, *at):
            result = function(*arguments)
            if not isinstance(result, returns):
                raise TypeError(f"{role} must return a {returns.__name__}, not {result!r:.60}")
            return guard_facts(plain(result)) if role in ("facts", "a fact") else result

    def guard_facts(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: guard_facts(each) for key, each in value.items()}
        return _checked(name, file, "a fact", value, object) if callable(value) else value

    return call
