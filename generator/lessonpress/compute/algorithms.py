"""The algorithm that a run names: one of Lessonpress's, or else one in the course's own folder."""

import ast
import linecache
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from importlib.abc import MetaPathFinder, SourceLoader
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from types import ModuleType

from lessonpress.kernel.guard import PACKAGE
from lessonpress.kernel.loading import algorithm_names
from lessonpress.problems import Place, refuse
from lessonpress.sources import Sources
from lessonpress.spec.located import Text
from lessonpress.spec.names import unknown

_IMPORTABLE = ("numpy", "lessonpress.kernel", PACKAGE)
_DECLARES_TORCH = re.compile(r"(?m)^[^#\n]*\bneeds_torch\s*=\s*True\b")


class _Finder(MetaPathFinder, SourceLoader):  # type: ignore[misc]
    """Imports the very text that was read, and leaves no `__pycache__` in the course."""

    def __init__(self) -> None:
        self.paths: dict[str, str] = {}
        self.texts: dict[str, str] = {}

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if fullname not in self.paths:
            return None
        return spec_from_file_location(
            fullname, self.paths[fullname], loader=self, submodule_search_locations=[]
        )

    def get_filename(self, fullname: str) -> str:
        return self.paths[fullname]

    def get_data(self, path: str) -> bytes:
        return self.texts[path].encode()


_FINDER = _Finder()


def algorithm_for(name: Text, sources: Sources) -> str:
    """The name to load it by. A course's own hides one of Lessonpress's with the same name."""
    if name not in sources.algorithm_files:
        if name not in algorithm_names():
            raise unknown("algorithm", name, [*algorithm_names(), *sources.algorithm_files])
        return str(name)
    unique, files = sources.algorithm(name)
    if _FINDER not in sys.meta_path:
        sys.meta_path.insert(0, _FINDER)
    if "__init__.py" not in files:
        hint = "Name its main file __init__.py, or put a single file straight in algorithms/."
        raise refuse(name.place, f"the folder algorithms/{name} has no __init__.py", hint)
    needs_torch = any(_DECLARES_TORCH.search(text) for _, text in files.values())
    for file, (place, text) in files.items():
        _check_imports(text, place, needs_torch)
        module = f"{PACKAGE}.{unique}.{file}".removesuffix(".py").removesuffix(".__init__")
        _FINDER.paths[module], _FINDER.texts[place.path] = place.path, text
        lines = [f"{line}\n" for line in text.splitlines()]
        linecache.cache[place.path] = (len(text), None, lines, place.path)
    return unique


@cache
def _check_imports(text: str, place: Place, needs_torch: bool) -> None:
    """What the build could import and a student's browser could not would fail only in class."""
    with suppress(SyntaxError, ValueError):  # Loading it reports these, with the run.
        for name, line, on_loading in _imports(ast.parse(text)):
            at, package = Place(place.path, line), name.partition(".")[0]
            if package == "torch" and needs_torch:
                if on_loading:
                    fact = "this file could not be loaded on a computer without torch"
                    raise refuse(
                        at, fact, "Move this line inside the function that takes the steps."
                    )
            elif package not in sys.stdlib_module_names and not name.startswith(_IMPORTABLE):
                hint = "Use Python's standard library, numpy and lessonpress.kernel.api."
                hint = "Add needs_torch=True to the Algorithm." if package == "torch" else hint
                raise refuse(at, f"a student's browser cannot import '{name}'", hint)


def _imports(node: ast.AST, on_loading: bool = True) -> Iterator[tuple[str, int, bool]]:
    if isinstance(node, ast.Import):
        yield from ((each.name, node.lineno, on_loading) for each in node.names)
    elif isinstance(node, ast.ImportFrom) and not node.level:
        yield node.module or "", node.lineno, on_loading
    for child in ast.iter_child_nodes(node):
        yield from _imports(child, on_loading and not isinstance(node, ast.FunctionDef))
