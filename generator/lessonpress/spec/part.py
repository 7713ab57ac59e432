"""The base of the schema: a part of a file, read so that one mistake does not hide the next.

A faulty value is reported and left out, and the rest of its part is kept for the later checks.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar, Self, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, ValidationInfo, model_validator
from pydantic import ModelWrapValidatorHandler as Handler
from pydantic_core import ErrorDetails, PydanticCustomError

from lessonpress.kernel.words import nearest_name, suggest
from lessonpress.problems import Place, ProblemError, Report
from lessonpress.spec.located import Fields, Text, fields_at, items_at, place_of, text_at
from lessonpress.spec.yaml_reader import Misread

P = TypeVar("P", bound="Part")
T = TypeVar("T")


@dataclass(frozen=True)
class ForStudents:
    """Marks a field that students may see. Every other field is for staff only."""

    when: str | None = None
    """A field of the same part that must be true."""


STUDENTS = ForStudents()


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
    NOUN: ClassVar[str]
    SHORT: ClassVar[str | None] = None
    """The field that bare text stands for."""
    _typed: Fields
    _damaged: bool = False

    @property
    def typed(self) -> Fields:
        """What the author wrote, with the values that were left out."""
        return self._typed

    @property
    def damaged(self) -> bool:
        """Something was left out, so checks that need the whole part would mislead."""
        return self._damaged

    def place(self, field: str | None = None) -> Place:
        return place_of(self._typed.get(field or ""), self._typed.place)

    @classmethod
    def arranged(cls, typed: Fields, report: Report) -> Fields:
        """Turns the forms that authors may write into the part's own fields."""
        return typed

    @model_validator(mode="wrap")
    @classmethod
    def _read(cls, typed: Any, handler: Handler[Self], info: ValidationInfo) -> Self:
        report: Report = info.context  # type: ignore[assignment]
        if isinstance(typed, Text) and cls.SHORT:
            typed = fields_at({cls.SHORT: typed}, typed.place)
        if not isinstance(typed, Fields):
            raise PydanticCustomError("part", f"{cls.NOUN} needs keys: {_keys(cls)}")
        typed, damaged = _known_keys(cls, cls.arranged(typed, report), report)
        kept = dict(typed)
        while True:
            try:
                part = handler(kept)
            except ValidationError as error:
                _leave_out(cls, typed, kept, error.errors(), report, quiet=damaged)
                damaged = True
            else:
                part._typed, part._damaged = typed, damaged
                return part


def read_part(kind: type[P], typed: Fields, report: Report) -> P:
    try:
        return kind.model_validate(typed, context=report)
    except ValidationError:
        raise ProblemError from None


def for_students(value: T) -> T:
    """A copy that holds only what is marked for students. Their packs are made from it."""
    copy: Any = value
    if isinstance(value, Part):
        kept = {
            name: for_students(getattr(value, name))
            for name, field in type(value).model_fields.items()
            for mark in field.metadata
            if isinstance(mark, ForStudents) and (not mark.when or getattr(value, mark.when))
        }
        copy = value.model_construct(**kept)
        places = {name: text_at("", value.place(name)) for name in kept}
        copy._typed, copy._damaged = fields_at(places, value.place()), value.damaged
    elif isinstance(value, list):
        copy = [for_students(item) for item in value]
    elif isinstance(value, dict):
        copy = {key: for_students(item) for key, item in value.items()}
    return copy  # type: ignore[no-any-return]


def texts_in(value: object) -> Iterator[Text]:
    if isinstance(value, Text):
        yield value
    elif isinstance(value, Part):
        yield from texts_in(list(vars(value).values()))
    elif isinstance(value, dict):
        yield from texts_in([*value, *value.values()])
    elif isinstance(value, list):
        for item in value:
            yield from texts_in(item)


def _keys(kind: type[Part]) -> str:
    return ", ".join(kind.model_fields)


def _known_keys(kind: type[Part], typed: Fields, report: Report) -> tuple[Fields, bool]:
    """A misspelt key is reported, and then read as the key that it is nearest to."""
    names, known, lost = kind.model_fields, {}, False
    for key, value in typed.items():
        if key in names:
            known[key] = value
            continue
        place = place_of(key, typed.place)
        hint = suggest(key, names)
        if " " in key and not nearest_name(key, names):
            hint = 'If this is text with a colon in it, put all of it in "straight double quotes".'
        report.error(place, f"unknown key '{key}' in {kind.NOUN}", hint)
        if meant := nearest_name(key, names.keys() - typed.keys()):
            known[text_at(meant, place)] = value
        else:
            lost = lost or " " in key
    return fields_at(known, typed.place), lost


def _leave_out(
    kind: type[Part],
    typed: Fields,
    kept: dict[str, Any],
    errors: list[ErrorDetails],
    report: Report,
    *,
    quiet: bool,
) -> None:
    """Reports each error and takes its value out of `kept`. Raises if the part needs it."""
    hopeless = False
    for error in reversed(errors):  # Later items go first, so earlier ones keep their index.
        key = str(error["loc"][0])
        if error["type"] != "missing":
            _report(error, key, typed, report)
        elif not quiet:
            report.error(typed.place, f"{kind.NOUN} needs '{key}'", f"Add a line '{key}: ...'.")
        if key == "title":
            kept[key] = text_at("", typed.place)
        elif error["type"] == "missing":
            hopeless = True
    faulty = [error["loc"][:2] for error in errors if error["loc"][0] != "title"]
    for key in {str(location[0]) for location in faulty} & kept.keys():
        value = kept.pop(key)
        if isinstance(value, Fields) and (key,) not in faulty:
            sound = {name: item for name, item in value.items() if (key, name) not in faulty}
            kept |= {key: fields_at(sound, value.place)} if len(sound) < len(value) else {}
        elif isinstance(value, list) and (key,) not in faulty:
            items = [item for index, item in enumerate(value) if (key, index) not in faulty]
            kept[key] = items_at(items, place_of(value, typed.place))
    if hopeless:
        raise PydanticCustomError("reported", "already reported")


def _report(error: ErrorDetails, key: str, typed: Fields, report: Report) -> None:
    value, kind = error["input"], error["type"]
    if kind == "reported" or isinstance(value, Misread):
        return
    place = place_of(value, typed.key(key))
    context = error.get("ctx", {})
    if kind == "literal_error":
        options = [
            each.strip("'") for each in context["expected"].replace(" or ", ", ").split(", ")
        ]
        fact, hint = f"'{key}' cannot be '{value}'", suggest(str(value), options)
    elif kind == "part":
        fact, hint = error["msg"], "Write each on its own line, as 'key: value'."
    elif "hint" in context:
        fact, hint = f"in '{key}', {context['fact']}", context["hint"]
    else:
        needs, hint = _NEEDS.get(kind, (error["msg"], "See docs/lesson-format.md."))
        fact = f"'{key}' needs {needs}"
    report.error(place, fact, hint)


_YES_OR_NO = ("true or false", "Write true or false.")
_NEEDS = {
    "is_instance_of": (
        "text here",
        'If it has a colon or starts with a bracket, put it in "straight double quotes".',
    ),
    "list_type": ("a list", "Put each item on its own line, after '- '."),
    "dict_type": ("names with values", "Write each on its own line, as 'name: value'."),
    "too_short": ("more items", "Add some, each on its own line."),
    "too_long": ("fewer items", "See docs/lesson-format.md for what it holds."),
    "bool_parsing": _YES_OR_NO,
    "bool_type": _YES_OR_NO,
}
