"""What a task is worth, on screen or on paper."""

from collections.abc import Sequence

from lessonpress.spec.numbering import Numbered


def marks_of(numbered: Numbered, *, paper: bool) -> int:
    """A form on paper that gives no marks has those of the task that it replaces."""
    form = numbered.on_paper if paper else None
    if form and (given := marks_of(form, paper=False)):
        return given
    own: int = getattr(numbered.item, "marks", None) or 0
    return sum(marks_of(part, paper=paper and not form) for part in numbered.parts) or own


def marks_beside(numbered: Numbered, parts_shown: Sequence[Numbered], *, paper: bool) -> int:
    """None are printed where its parts have their own."""
    in_parts = any(marks_of(part, paper=paper) for part in parts_shown)
    return 0 if in_parts else marks_of(numbered, paper=paper)
