"""A lesson's text for search, as a classic script, which loads from `file://` too.

Each lesson has its own, so an edit rewrites one small file, and a browser fetches only that again.
"""

import json
from collections.abc import Sequence

from lessonpress.document.contents import Passage
from lessonpress.sources import digest


def search_file(passages: Sequence[Passage]) -> tuple[str, bytes]:
    """Its name, which changes whenever its content does, and its content."""
    text = json.dumps(passages, separators=(",", ":"))
    content = f"document.currentScript.passages={text};\n".encode()
    return f"search-{digest(content)[:10]}.js", content
