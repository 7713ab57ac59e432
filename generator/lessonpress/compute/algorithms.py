"""The algorithm that a run names: one of Lessonpress's, or else one in the course's own folder."""

import ast
import linecache
import sys
from collections.abc import Sequence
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
    for file, (place, text) in files.items():
        _check_imports(text, place)
        module = f"{PACKAGE}.{unique}.{file}".removesuffix(".py").removesuffix(".__init__")
        _FINDER.paths[module], _FINDER.texts[place.path] = place.path, text
        lines = [f"{line}\n" for line in text.splitlines()]
        linecache.cache[place.path] = (len(text), None, lines, place.path)
    return unique


@cache
def _check_imports(text: str, place: Place) -> None:
    """What the build could import and a student's browser could not would fail only in class."""
    with suppress(SyntaxError, ValueError):  # Loading it reports these, with the run.
        for node in ast.walk(ast.parse(text)):
            names = [each.name for each in node.names] if isinstance(node, ast.Import) else []
            names += (
                [node.module or ""] if isinstance(node, ast.ImportFrom) and not node.level else []
            )
            for name in names:
                if name.split(".")[0] not in sys.stdlib_module_names and not name.startswith(
                    _IMPORTABLE
                ):
                    hint = "Use Python's standard library, numpy and lessonpress.kernel.api."
                    at = Place(place.path, getattr(node, "lineno", 1))
                    raise refuse(at, f"a student's browser cannot import '{name}'", hint)
