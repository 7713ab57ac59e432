"""The pages that each site has for school IT: a self-test, and what is stored."""

from collections.abc import Collection

from lessonpress.document.blocks import Document, Imprint
from lessonpress.resources import asset_file
from lessonpress.theme import interface_words, say
from lessonpress.writers.html import RUNTIME
from lessonpress.writers.templates import render

POLICY = (
    "default-src 'self'; script-src 'self' 'unsafe-inline' 'unsafe-eval' data:; "
    "worker-src data:; style-src 'unsafe-inline'; img-src 'self' blob: data:; frame-src blob:"
)
"""A Content-Security-Policy under which everything in a site works."""


def site_pages(imprint: Imprint, scripts: Collection[str], *, staff: bool) -> dict[str, bytes]:
    """`scripts` are those that the site's lessons load, so that the test starts the same Python."""

    def page(name: str, **context: object) -> bytes:
        title = say(f"page.{name.replace('-', '_')}")
        document = Document(imprint, title, say("kind.about_site"), [], staff)
        return render(f"{name}.html", document, root="", **context)

    settings = {
        "words": {name: interface_words()[name] for name in ("python", "self_test")},
        "runtime": [f"assets/{asset_file(name)}" for name in RUNTIME if name in scripts],
        "code": [f"assets/{asset_file(name)}" for name in sorted(scripts) if "." not in name],
    }
    test = page("self-test", scripts=["self-test.js"], script_settings=settings, policy=POLICY)
    return {"self-test.html": test, "privacy.html": page("privacy")}
