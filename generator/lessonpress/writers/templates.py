"""Jinja, set up with the theme in force."""

import json
import re
import traceback
from functools import cache, lru_cache
from pathlib import Path

from jinja2 import BytecodeCache, Environment, FunctionLoader, StrictUndefined
from jinja2.bccache import Bucket
from markupsafe import Markup, escape

from lessonpress.cache import cache_folder, keep, read_kept
from lessonpress.document.blocks import Document, Image, Line, Span, plain_text
from lessonpress.problems import Place, refuse
from lessonpress.resources import asset_names, libraries_digest, product_digest
from lessonpress.sources import digest
from lessonpress.theme import current, default_files, say
from lessonpress.writers.table_shape import columns_of

_POINT = re.compile(r"\([−\d.]+, [−\d.]+\)")
_EDITION = '<meta name="edition" content="{}">'
"""The page's own digest, by which `updates.ts` tells an outdated copy."""


def render(template: str, document: Document, **context: object) -> bytes:
    theme = current()
    own = {name: text for name, text in theme.own.items() if name.startswith("templates/")}
    environment = _environment(theme.folder, tuple(own.items()))
    sheets = sorted(theme.files("styles").items(), key=_defaults_first)
    styles = _styles(tuple(each for each in sheets if document.staff or "-staff" not in each[0]))
    try:
        page = environment.get_template(template).render(
            context, document=document, tokens=theme.tokens, styles=styles
        )
    except Exception as error:
        if not own:
            raise
        files = [str(theme.folder / name) for name in own]
        frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename in files]
        place = Place(frames[-1].filename, frames[-1].lineno or 1) if frames else Place(files[0])
        fact = f"this template fails: {getattr(error, 'message', None) or repr(error)}"
        raise refuse(place, fact, "Mend it, or remove it to use the default one.") from None
    edition = _EDITION.format(digest(page.encode())[:10])
    return page.replace(_EDITION.format(""), edition, 1).encode()


def image_file(image: Image) -> str:
    return f"images/{image.digest}.{image.extension}"


@lru_cache(4096)
def _typeset(text: str) -> Markup:
    """Line breaks are kept, and a point such as (3, 1.5) stays on one line."""
    marked = _POINT.sub(r'<span class="point">\g<0></span>', str(escape(text)))
    return Markup(marked.replace("\n", "<br>"))


def _unstyled(line: Line) -> Markup | None:
    """A line that is only plain text, typeset."""
    return _typeset(line[0].text) if len(line) == 1 and line[0] == Span(line[0].text) else None


def _json_in_script(data: object) -> Markup:
    """Nothing in the data can end its script element."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return Markup(text.replace("<", "\\u003c"))


def _defaults_first(sheet: tuple[str, str]) -> tuple[bool, str]:
    return sheet[0] not in default_files("styles"), sheet[0]


@cache
def _styles(sheets: tuple[tuple[str, str], ...]) -> Markup:
    css = re.sub(r"/\*.*?\*/", "", "\n".join(text for _, text in sheets), flags=re.DOTALL)
    return Markup(re.sub(r"(?<=[{};])\s*\n\s*", "", css).replace("</", "<\\/"))


class Compiled(BytecodeCache):
    """Jinja's own runs whatever it finds, even if that is damaged."""

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(read_kept(*self._where(bucket)))

    def dump_bytecode(self, bucket: Bucket) -> None:
        path, context = self._where(bucket)
        keep(path, bucket.bytecode_to_string(), context)

    def _where(self, bucket: Bucket) -> tuple[Path, str]:
        return cache_folder() / f"{bucket.key}.template", product_digest() + libraries_digest()


@cache
def _environment(folder: Path, own: tuple[tuple[str, str], ...]) -> Environment:
    """A course's template can extend the one that it replaces, as `default/NAME`."""
    defaults = default_files("templates").items()
    found = {prefix + n: (text, n, None) for n, text in defaults for prefix in ("", "default/")}
    found |= {Path(name).name: (text, str(folder / name), None) for name, text in own}
    environment = Environment(
        loader=FunctionLoader(found.get),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        bytecode_cache=Compiled(),
    )
    environment.globals.update(say=say, zip=zip, assets=asset_names())
    environment.filters.update(
        kind=lambda block: type(block).__name__,
        columns=columns_of,
        plain=plain_text,
        typeset=_typeset,
        unstyled=_unstyled,
        image_file=image_file,
        json_in_script=_json_in_script,
    )
    return environment
