"""Compiles the modules that a page imports. `hatch_build.py` runs this in Pyodide, under Node.

Compiling them is most of the time that Pyodide takes to start. Bytecode is larger than source,
so every other module stays as it is.
"""

import importlib
import py_compile
import sys
from pathlib import Path
from zipfile import ZipFile, ZipInfo

SHARED = Path("/shared")
IMPORTED = (
    *("difflib", "fractions", "hashlib", "pkgutil", "statistics", "unicodedata"),
    *("numpy.random", "numpy.typing"),
)


def recompile(archive: Path, home: str, imported: set[str]) -> None:
    """`home` is where Python finds the files of `archive`. They are stored, and gzipped later."""
    with ZipFile(archive) as source:
        files = {name: source.read(name) for name in source.namelist()}
    with ZipFile(archive, "w") as compiled:
        for name, content in files.items():
            path = f"{home}/{name}"
            if path in imported and name.endswith(".py"):
                compiled.writestr(ZipInfo(f"{name}c"), bytecode(content, path))
            else:
                compiled.writestr(ZipInfo(name), content)


def bytecode(source: bytes, path: str) -> bytes:
    Path("source.py").write_bytes(source)
    undated = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile("source.py", "compiled", path, doraise=True, invalidation_mode=undated)
    return Path("compiled").read_bytes()


def main() -> None:
    _, standard_library, *_, packages = sys.path
    with ZipFile(SHARED / "numpy.zip") as numpy:
        numpy.extractall(packages)
    for name in IMPORTED:
        importlib.import_module(name)
    imported = {getattr(module, "__file__", "") for module in sys.modules.values()}
    recompile(SHARED / "python_stdlib.zip", standard_library, imported)
    recompile(SHARED / "numpy.zip", packages, imported)


if __name__ == "__main__":
    main()
