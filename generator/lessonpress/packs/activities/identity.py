"""What every activity tells the page about itself, for saved work and the class view."""

import json
from typing import Any

from lessonpress.sources import digest
from lessonpress.spec.numbering import Numbered


def identity(numbered: Numbered, kind: str, asked: str, *content: object) -> dict[str, Any]:
    """`edition` changes with the wording and `content`, so that older work can be flagged."""
    return {
        "id": numbered.id,
        "label": numbered.label,
        "kind": kind,
        "asked": asked,
        "marks": getattr(numbered.item, "marks", None),
        "edition": digest(json.dumps([kind, asked, content]).encode())[:8],
    }
