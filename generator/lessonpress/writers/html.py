"""A Document as a web page.

Styles and figures are inside the page, since a browser refuses a style sheet or an SVG image that
its host sends with the wrong type.
"""

import json
import re
from collections.abc import Sequence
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
from lessonpress.resources import asset_names, code_asset, theme_folder
from lessonpress.theme import interface_words, say, tokens
from lessonpress.writers.table_shape import columns_of


@dataclass(frozen=True)
class Page:
    html: bytes
    images: dict[str, bytes]
    """Files that go beside it."""
    algorithms: set[str]
    """Those that it runs in the browser."""


def lesson_page(
    document: Document, downloads: Sequence[Download], cache: Cache, *, twin: str = ""
) -> Page:
    """`twin` is the file of the students' page, for a staff page to link to."""
    parts = list(walk(document.blocks))
    activities = [part for part in parts if isinstance(part, Interactive)]
    algorithms = {activity.python for activity in activities if activity.python}
    settings = {
        "tokens": tokens(),
        "words": {name: interface_words()[name] for name in ("stepper", "python", "choice")},
        "runtime": [f"../assets/{asset_names()[name]}" for name in ("pyodide.js", "numpy.js")],
        "code": {name: f"../assets/{code_asset(name)}" for name in sorted(algorithms)},
    }

    def svg(scene: Scene) -> Markup:
        return Markup(scene_svg(scene, cache))

    html = _render(
        "lesson.html",
        document,
        root="../",
        downloads=[(about, [*files]) for about, files in groupby(downloads, lambda d: d.about)],
        twin=twin,
        svg=svg,
        script_settings=json.dumps(settings) if activities else "",
    )
    images = {_image_file(part): part.content for part in parts if isinstance(part, Image)}
    return Page(html, images, algorithms)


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


def _json_in_script(data: str) -> Markup:
    """Nothing in the data can end its script element."""
    return Markup(data.replace("<", "\\u003c"))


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
