"""A Document as a PowerPoint file.

`pieces` flattens blocks, `flow` shares them out among slides by the sizes that `measure` and
`tables` give, `deck` adds titles and notes, and `package` fills the theme's XML templates.
"""

from lessonpress.cache import Cache
from lessonpress.document.blocks import Document
from lessonpress.writers.pptx.deck import slides_of
from lessonpress.writers.pptx.package import packaged


def slide_file(document: Document, cache: Cache) -> bytes:
    """Each outermost section is a slide, or several if it does not fit on one."""
    return packaged(document, slides_of(document, cache))
