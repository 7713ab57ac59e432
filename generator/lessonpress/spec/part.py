"""The base of the schema: a part of a file, read so that one mistake does not hide the next.

A faulty value is reported and left out, and the rest of its part is kept for the later checks.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any, ClassVar, Self, TypeVar, cast

from pydantic import BaseModel, ConfigDict, ValidationError, ValidationInfo, model_validator
from pydantic import ModelWrapValidatorHandler as Handler
from pydantic_core import ErrorDetails, PydanticCustomError

from lessonpress.kernel.words import nearest_name, suggest
from lessonpress.problems import Place, ProblemError, Report
from lessonpress.spec.located import Fields, Text, fields_at, items_at, place_of, text_at
from lessonpress.spec.schema_errors import report_error

P = TypeVar("P", bound="Part")
UNTITLED = "?"
"""Stands for a faulty title that is already reported."""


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
        private: Any = self.__pydantic_private__  # Asking for `_typed` is ten times as slow.
        return cast(Fields, private["_typed"])

    @property
    def damaged(self) -> bool:
        """Something was left out, so checks that need the whole part would mislead."""
        return self._damaged

    def place(self, field: str | None = None) -> Place:
        return place_of(self.typed.get(field or ""), self.typed.place)

    def reduced_to(self, fields: dict[str, Any]) -> Self:
        """A copy with only these fields, which knows their places but not what else was typed."""
        copy = self.model_construct(**fields)
        places = {name: text_at("", self.place(name)) for name in fields}
        copy._typed, copy._damaged = fields_at(places, self.place()), self.damaged
        return copy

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


def texts_in(value: object) -> Iterator[Text]:
    waiting = [value]
    while waiting:
        match waiting.pop():
            case Text() as text:
                yield text
            case list(items):
                waiting += reversed(items)
            case dict(fields):
                waiting += reversed([*fields, *fields.values()])
            case Part() as part:
                waiting += reversed(vars(part).values())


@cache
def keys_of(kind: type[Part]) -> dict[str, None]:
    """As they are typed, which for `from` cannot be the name of its field."""
    return dict.fromkeys(field.alias or name for name, field in kind.model_fields.items())


def _keys(kind: type[Part]) -> str:
    return ", ".join(keys_of(kind))


def _known_keys(kind: type[Part], typed: Fields, report: Report) -> tuple[Fields, bool]:
    """A misspelt key is reported, and then read as the key that it is nearest to."""
    names, known, lost = keys_of(kind), {}, False
    for key, value in typed.items():
        if key in names:
            known[key] = value
            continue
        place = place_of(key, typed.place)
        hint = suggest(key, names)
        if " " in key and not nearest_name(key, names):
            hint = "If this is text with a colon in it, put all of it in quotes."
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
    for error in errors:
        key = str(error["loc"][0])
        if error["type"] != "missing":
            report_error(error, key, typed, report)
        elif not quiet:
            report.error(typed.place, f"{kind.NOUN} needs '{key}'", f"Add a line '{key}: ...'.")
        if key == "title":
            kept[key] = text_at(UNTITLED, typed.place)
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
            if len(items) < len(value):
                kept[key] = items_at(items, place_of(value, typed.place))
    if hopeless:
        raise PydanticCustomError("reported", "already reported")
