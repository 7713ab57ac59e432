"""Which fields students may see."""

from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar, cast

from lessonpress.spec.part import Part

T = TypeVar("T")


@dataclass(frozen=True)
class ForStudents:
    """Marks a field that students may see. Every other field is for staff only."""

    when: str | None = None
    """A field of the same part that must be true."""


STUDENTS = ForStudents()


def for_students(value: T) -> T:
    """A copy that holds only what is marked for students. Their packs are made from it."""
    copy: Any = value
    if isinstance(value, Part):
        kept = {
            name: for_students(getattr(value, name))
            for name, when in _marked(type(value))
            if not when or getattr(value, when, False)
        }
        copy = value.reduced_to(kept)
    elif isinstance(value, list):
        copy = [for_students(item) for item in value]
    elif isinstance(value, dict):
        copy = {key: for_students(item) for key, item in value.items()}
    return cast(T, copy)


@cache
def _marked(kind: type[Part]) -> list[tuple[str, str | None]]:
    marks = ((name, mark) for name, field in kind.model_fields.items() for mark in field.metadata)
    return [(name, mark.when) for name, mark in marks if isinstance(mark, ForStudents)]
