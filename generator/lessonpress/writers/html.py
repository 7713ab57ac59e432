"""A Document as a web page.

Styles and figures are inside the page, since a browser refuses a style sheet or an SVG image that
its host sends with the wrong type.
"""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from lessonpress.cache import Cache, cache_folder
from lessonpress.document.blocks import Document, Download, Image, Interactive, plain_text, walk
from lessonpress.figures import scene_svg
from lessonpress.kernel.scene import Scene
from lessonpress.resources import KERNEL, asset_file, asset_names, theme_folder
from lessonpress.theme import interface_words, say, tokens
from lessonpress.writers.table_shape import columns_of

_RUNTIME = ("pyodide.js", "numpy.js")
_SCRIPT_WORDS = ("stepper", "python", "response", "work", "report", "project")
_WORDS_OF = {
    "challenge": ("challenge",),
    "lab": ("lab", "lab_fault"),
    "class-view": ("class", "challenge", "lab", "lab_fault"),
}


@dataclass(frozen=True)
class Page:
    html: bytes
    images: dict[str, bytes]
    """Files that go beside it."""
    assets: set[str]
    """The scripts that it loads."""


def lesson_page(
    document: Document, downloads: Sequence[Download], cache: Cache, links: Mapping[str, str]
) -> Page:
    """`links` has the lesson's other pages, each under the name of its words."""
    parts = list(walk(document.blocks))
    activities = [part for part in parts if isinstance(part, Interactive) and part.data]
    kinds = {activity.kind for activity in activities}
    scripts = ["lab.js"] * ("lab" in kinds)
    scripts += ["class.js" if "class-view" in kinds else "lesson.js"] * bool(kinds)
    code = sorted({name for activity in activities for name in activity.python})
    python = [*_RUNTIME, *dict.fromkeys([KERNEL, *code])] if code else []
    sections = {*_SCRIPT_WORDS, *(name for kind in kinds for name in _WORDS_OF.get(kind, ()))}
    settings = {
        "tokens": tokens(),
        "words": {name: interface_words()[name] for name in sorted(sections)},
        "runtime": [f"../assets/{asset_file(name)}" for name in python[: len(_RUNTIME)]],
        "code": [f"../assets/{asset_file(name)}" for name in python[len(_RUNTIME) :]],
    }

    def svg(scene: Scene) -> Markup:
        return Markup(scene_svg(scene, cache))

    html = _render(
        "lesson.html",
        document,
        root="../",
        downloads=[(about, [*files]) for about, files in groupby(downloads, lambda d: d.about)],
        links=links,
        svg=svg,
        scripts=scripts,
        script_settings=settings,
    )
    images = {_image_file(part): part.content for part in parts if isinstance(part, Image)}
    return Page(html, images, {*scripts, *python})


def index_page(document: Document) -> bytes:
    return _render("index.html", document, root="")


def _render(template: str, document: Document, **context: object) -> bytes:
    page = _environment().get_template(template)
    return page.render(context, document=document).encode()


def _image_file(image: Image) -> str:
    return f"images/{image.digest}.{image.extension}"


def _typeset(text: str) -> Markup:
    """Line breaks are kept, and a point such as (3, 1.5) stays on one line."""
    point = re.compile(r"\([−\d.]+, [−\d.]+\)")
    marked = point.sub(r'<span class="point">\g<0></span>', str(escape(text)))
    return Markup(marked.replace("\n", "<br>"))


def _json_in_script(data: object) -> Markup:
    """Nothing in the data can end its script element."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return Markup(text.replace("<", "\\u003c"))


def _styles() -> Markup:
    sheets = sorted((theme_folder() / "styles").glob("*.css"))
    css = "".join(path.read_text("utf-8") for path in sheets)
    return Markup(re.sub(r"/\*.*?\*/|\n *", "", css.replace(",\n", ", \n"), flags=re.DOTALL))


@cache
def _environment() -> Environment:
    compiled = None
    with suppress(OSError):
        (folder := cache_folder() / "templates").mkdir(mode=0o700, parents=True, exist_ok=True)
        compiled = FileSystemBytecodeCache(str(folder))
    environment = Environment(
        loader=FileSystemLoader(theme_folder() / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        bytecode_cache=compiled,
    )
    environment.globals.update(say=say, tokens=tokens(), assets=asset_names(), styles=_styles())
    environment.filters.update(
        kind=lambda block: type(block).__name__,
        columns=columns_of,
        plain=plain_text,
        typeset=_typeset,
        image_file=_image_file,
        json_in_script=_json_in_script,
    )
    return environment
