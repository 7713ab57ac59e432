"""A Document as a Word file that a teacher can edit. Its look is all in named styles."""

from lessonpress.cache import Cache
from lessonpress.document.blocks import Document
from lessonpress.writers.docx.body import Body
from lessonpress.writers.docx.markup import w
from lessonpress.writers.docx.package import WordPackage
from lessonpress.writers.docx.page import footer, masthead, page_setup, settings, text_width
from lessonpress.writers.docx.paragraphs import Place
from lessonpress.writers.docx.styles import style_sheet
from lessonpress.writers.docx.tables import parted


def word_file(document: Document, cache: Cache) -> bytes:
    imprint, package = document.imprint, WordPackage()
    width = text_width(imprint)
    body = Body(package, cache)
    content = [*masthead(document, package, cache), *body.blocks(document.blocks, Place(width))]
    package.add("styles", style_sheet(imprint.language, width))
    package.add("numbering", body.lists.definitions())
    package.add("settings", settings())
    setup = page_setup(imprint, package.add("footer", footer(document)))
    package.describe(document)
    return package.saved(w("body", *parted(content), setup))
