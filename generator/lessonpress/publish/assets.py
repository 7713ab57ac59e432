"""The files under a site's `assets/`. A file's name changes whenever its content does."""

import json
from collections.abc import Callable, Collection
from functools import partial

from lessonpress.kernel.words import key_of
from lessonpress.resources import ASSETS, KERNEL, PACKAGE, asset_file, asset_names
from lessonpress.sources import Sources

_IN_EVERY_SITE = ("updates.js", "self-test.js")


def site_assets(scripts: Collection[str], sources: Sources) -> dict[str, Callable[[], bytes]]:
    """What makes each. Scripts are large, so a site gets only those that its pages load."""
    names = {*scripts, *_IN_EVERY_SITE, *(n for n in asset_names() if not n.endswith(".js"))}
    return {
        f"assets/{asset_file(name)}": (ASSETS / asset_file(name)).read_bytes
        if "." in name
        else partial(_code, name, sources)
        for name in names
    }


def _code(name: str, sources: Sources) -> bytes:
    """The very files that the build ran, as a script that loads from `file://` too."""
    paths = list((PACKAGE / "algorithms" / name).glob("*.py"))
    if name == KERNEL:
        paths = [PACKAGE / "__init__.py", PACKAGE / "algorithms" / "__init__.py"]
        paths += (PACKAGE / KERNEL).glob("*.py")
    texts = {path.relative_to(PACKAGE.parent).as_posix(): path.read_text("utf-8") for path in paths}
    for own in (each for each in sources.algorithm_files if name.startswith(f"{key_of(each)}__")):
        for file, (_, text) in sources.algorithm(own)[1].items():
            texts[f"{PACKAGE.name}/algorithms/{name}/{file}"] = text
    return f"document.currentScript.files={json.dumps(texts, sort_keys=True)};\n".encode()
