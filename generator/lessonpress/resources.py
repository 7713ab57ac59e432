"""The files that come with Lessonpress."""

import json
import sys
from functools import cache
from pathlib import Path

from lessonpress.sources import digest

PACKAGE = Path(__file__).parent
BUNDLED = PACKAGE / "bundled"
"""Filled by `hatch_build.py` when Lessonpress is installed."""
ASSETS = BUNDLED / "assets"
FONTS = BUNDLED / "fonts"
CATALOGUES = PACKAGE / "curricula" / "catalogues"
KERNEL = "kernel"


def theme_folder() -> Path:
    return _shipped("themes") / "default"


def bundled_course() -> Path:
    return _shipped("content")


@cache
def product_digest() -> str:
    """Changes with the code, the theme or the runtime, and so outdates all made with them."""
    files = [*PACKAGE.rglob("*.py"), *theme_folder().rglob("*.*"), BUNDLED / "assets.json"]
    files += CATALOGUES.glob("*.toml")
    return digest(b"\0".join(path.read_bytes() for path in sorted(files)))


@cache
def libraries_digest() -> str:
    """Changes when any is upgraded, since a new Typst or matplotlib draws differently."""
    found = {path.name for folder in sys.path for path in Path(folder).glob("*.dist-info")}
    return digest(repr((sys.version, sorted(found))).encode())


@cache
def asset_names() -> dict[str, str]:
    """The file of each asset, such as `lesson-1a2b3c4d.js` for `lesson.js`."""
    names: dict[str, str] = json.loads((BUNDLED / "assets.json").read_bytes())
    return names


def asset_file(name: str) -> str:
    """Of an asset, or of the Python files of the kernel or an algorithm."""
    return asset_names().get(name) or f"{name}-{product_digest()[:10]}.js"


def _shipped(name: str) -> Path:
    """A wheel holds its own copy. An editable install reads the checkout."""
    return BUNDLED / name if (BUNDLED / name).is_dir() else PACKAGE.parents[1] / name
