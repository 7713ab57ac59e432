"""A Document as a web page.

Styles and figures are inside the page, since a browser refuses a style sheet or an SVG image that
its host sends with the wrong type.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from urllib.parse import quote

from markupsafe import Markup

from lessonpress.cache import Cache
from lessonpress.document.blocks import Document, Image, Interactive, walk
from lessonpress.document.contents import CourseIndex, Signposts
from lessonpress.document.downloads import Download
from lessonpress.figures import scene_svg
from lessonpress.kernel.scene import Scene
from lessonpress.resources import KERNEL, asset_file
from lessonpress.sources import digest
from lessonpress.theme import interface_words, tokens
from lessonpress.writers.print_list import PrintList
from lessonpress.writers.templates import image_file, render

RUNTIME = ("pyodide.js", "numpy.js")
INDEX_SCRIPT = "index.js"
_SCRIPT_WORDS = ("stepper", "python", "response", "work", "report", "project")
_WORDS_OF = {
    "challenge": ("challenge",),
    "lab": ("lab", "lab_fault"),
    "class-view": ("class", "challenge", "lab", "lab_fault"),
    "moderation": ("moderation",),
}
_OWN_SCRIPT = {"class-view": "class.js", "moderation": "moderation.js"}


@dataclass(frozen=True)
class Page:
    html: bytes
    images: dict[str, bytes]
    """Files that go beside it."""
    assets: set[str]
    """The scripts that it loads."""


def lesson_page(
    document: Document,
    cache: Cache,
    links: Mapping[str, str] | None = None,
    downloads: Sequence[Download] = (),
    plans: Sequence[PrintList] = (),
    archive: str | None = None,
    *,
    files: Mapping[str, bytes] | None = None,
    in_staff_site: bool = False,
    in_lms: bool = False,
    signposts: Signposts | None = None,
) -> Page:
    """`links` has the lesson's other pages, by the name of their words; `files` its downloads."""
    parts = list(walk(document.blocks))
    activities = [part for part in parts if isinstance(part, Interactive) and part.data]
    kinds = {activity.kind for activity in activities}
    scripts = ["lab.js"] * ("lab" in kinds)
    scripts += sorted({_OWN_SCRIPT.get(kind, "lesson.js") for kind in kinds})
    if in_lms:
        scripts = [*(name for name in scripts if name != "lesson.js"), "lms.js"]
    slides = document.layout == "slides"
    scripts += ["staff.js"] * bool(slides or plans)
    code = sorted({name for activity in activities for name in activity.python})
    python = [*RUNTIME, *dict.fromkeys([KERNEL, *code])] if code else []
    sections = {*_SCRIPT_WORDS, *(name for kind in kinds for name in _WORDS_OF.get(kind, ()))}
    sections |= {"print", "projector"} if "staff.js" in scripts else set()
    sections |= {"lms"} if in_lms else set()
    settings = {
        "tokens": tokens(),
        "words": {name: interface_words()[name] for name in sorted(sections)},
        "runtime": [f"../assets/{asset_file(name)}" for name in python[: len(RUNTIME)]],
        "code": [f"../assets/{asset_file(name)}" for name in python[len(RUNTIME) :]],
    }

    def svg(scene: Scene) -> Markup:
        return Markup(scene_svg(scene, cache))

    html = render(
        "projector.html" if slides else "lms.html" if in_lms else "lesson.html",
        document=document,
        root="../",
        downloads=[(about, [*files]) for about, files in groupby(downloads, lambda d: d.about)],
        links=links or {},
        plans=plans,
        archive=archive,
        address=partial(_address, files or {}),
        in_staff_site=in_staff_site,
        signposts=signposts,
        svg=svg,
        scripts=scripts,
        script_settings=settings,
    )
    return Page(html, _images(document, parts), {*scripts, *python})


def index_page(index: CourseIndex) -> Page:
    html = render(
        "index.html",
        index.document,
        root="",
        filters=index.filters,
        groups=index.groups,
        scripts=[INDEX_SCRIPT],
        script_settings={"words": {"index": interface_words()["index"]}},
    )
    return Page(html, _images(index.document, []), {INDEX_SCRIPT})


def coverage_page(document: Document, downloads: Mapping[str, bytes]) -> bytes:
    """Its pictures are SVG that Lessonpress drew. The front page brings the school's logo."""

    def svg(picture: Image) -> Markup:
        return Markup(picture.content.decode())

    address = partial(_address, downloads)
    return render("coverage.html", document, root="", downloads=downloads, address=address, svg=svg)


def _address(files: Mapping[str, bytes], name: str) -> str:
    """A download keeps its name, so its digest goes in the query, and no cache has an old one."""
    return quote(name) + (f"?v={digest(files[name])[:10]}" if name in files else "")


def _images(document: Document, parts: Sequence[object]) -> dict[str, bytes]:
    found = (each for each in (document.imprint.logo, *parts) if isinstance(each, Image))
    return {image_file(image): image.content for image in found}
