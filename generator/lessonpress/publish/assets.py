"""The files under a site's `assets/`. A file's name changes whenever its content does."""

import json
from collections.abc import Collection
from pathlib import Path

from lessonpress.resources import ASSETS, PACKAGE, asset_names, code_asset

_PYTHON = ("pyodide.js", "numpy.js")


def site_assets(algorithms: Collection[str]) -> dict[str, bytes | Path]:
    """Python is large, so it goes only into a site that runs some algorithm."""
    files: dict[str, bytes | Path] = {
        f"assets/{file}": ASSETS / file
        for name, file in asset_names().items()
        if algorithms or name not in _PYTHON
    }
    return files | {f"assets/{code_asset(name)}": _code(name) for name in algorithms}


def _code(algorithm: str) -> bytes:
    """The very files that the build ran, as a script that loads from `file://` too."""
    paths = [
        PACKAGE / "__init__.py",
        PACKAGE / "algorithms" / "__init__.py",
        *(PACKAGE / "kernel").glob("*.py"),
        *(PACKAGE / "algorithms" / algorithm).glob("*.py"),
    ]
    sources = {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_text("utf-8") for path in paths
    }
    return f"document.currentScript.files={json.dumps(sources, sort_keys=True)};\n".encode()
