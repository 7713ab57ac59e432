"""Hands each document to the writer that its file's name calls for."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor

from lessonpress.cache import Cache
from lessonpress.document.blocks import Document
from lessonpress.document.downloads import Extent, Written
from lessonpress.problems import Place, refuse
from lessonpress.sharing import own_cores
from lessonpress.theme import current
from lessonpress.writers.office import slide_count
from lessonpress.writers.pdf import prepare_pdf
from lessonpress.writers.typesetter import TypesettingError

_MOST_THREADS = 4


def write_files(
    files: Mapping[str, Sequence[Document]], cache: Cache, lesson: Place
) -> dict[str, Written]:
    """Only a PDF can hold more than one document."""
    # Typst lets go of the interpreter's lock.
    with ThreadPoolExecutor(min(own_cores(), _MOST_THREADS)) as threads:
        pdfs = {
            name: threads.submit(prepare_pdf(documents, cache))
            for name, documents in files.items()
            if name.endswith(".pdf")
        }
        written = {name: _office(name, files[name][0], cache) for name in files if name not in pdfs}
    for name, pdf in pdfs.items():
        try:
            written[name] = pdf.result()
        except TypesettingError as error:
            fact = f"{name} cannot be set: {error.message}"
            if place := _in_own_layout(error):
                raise refuse(place, fact, "Mend this file, or remove it.") from None
            hint = "Look for the text or symbol that it names, and simplify it."
            raise refuse(lesson, fact, hint) from None
    return {name: written[name] for name in files}


def _office(name: str, document: Document, cache: Cache) -> Written:
    def word() -> Written:
        from lessonpress.writers.docx import word_file

        return Written(word_file(document, cache))

    def slides() -> Written:
        from lessonpress.writers.pptx import slide_file

        content = slide_file(document, cache)
        return Written(content, {"": Extent(1, slide_count(content))})

    make = word if name.endswith(".docx") else slides
    return cache.get((make.__name__, document), make)


def _in_own_layout(error: TypesettingError) -> Place | None:
    theme = current()
    own = [name for name in theme.own if name.startswith("pdf/")]
    named = [(f"pdf/{file}", line) for file, line in error.trace if f"pdf/{file}" in own]
    places = (
        Place(str(theme.folder / name), line) for name, line in (*named, *((n, 1) for n in own))
    )
    return next(places, None)
