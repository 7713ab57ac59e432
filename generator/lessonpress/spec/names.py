"""References from one part of a lesson to another."""

from collections.abc import Collection, Iterable, Mapping
from typing import TypeVar

from lessonpress.kernel.words import suggest
from lessonpress.problems import ProblemError, Report, refuse
from lessonpress.spec.located import Text
from lessonpress.spec.part import Part

T = TypeVar("T")


def unknown(noun: str, name: Text, known: Iterable[str]) -> ProblemError:
    return refuse(name.place, f"unknown {noun} '{name}'", suggest(name, known))


def check_name(noun: str, name: Text, known: Collection[str], report: Report) -> bool:
    if name not in known:
        report.problems.update(unknown(noun, name, known).problems)
    return name in known


def check_unique(noun: str, names: Iterable[Text], report: Report) -> None:
    lines: dict[str, int] = {}
    for name in names:
        if name.lower() in lines:
            fact = f"repeated {noun} '{name}': it is already on line {lines[name.lower()]}"
            report.error(name.place, fact, f"Give each its own {noun}.")
        lines.setdefault(name.lower(), name.place.line)


def typed_names(part: Part, field: str) -> list[str]:
    """The names under a field, with those whose faulty values were left out."""
    typed = part.typed.get(field)
    return list(typed) if isinstance(typed, dict) else []


def look_up(noun: str, name: Text, sound: Mapping[Text, T], typed: Collection[str]) -> T:
    if name in sound:
        return sound[name]
    raise ProblemError() if name in typed else unknown(noun, name, typed)
