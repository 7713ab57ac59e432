"""The kinds of single value in a lesson file, each read as people type it."""

import re
import unicodedata
from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BeforeValidator, WithJsonSchema
from pydantic_core import PydanticCustomError

from lessonpress.kernel.numbers import read_number
from lessonpress.spec.located import Text, items_at

T = TypeVar("T")
TEXT = {"type": ["string", "number", "boolean"]}
"""In JSON Schema. An editor takes `9` and `true` for more than text."""


def reading(read: Callable[[Any], Any], title: str, **typed: Any) -> BeforeValidator:
    """`title` is what the reference says it takes, and `typed` is that as a JSON Schema."""
    return BeforeValidator(read, Annotated[Any, WithJsonSchema({"title": title, **typed})])


def fault(fact: str, hint: str) -> PydanticCustomError:
    return PydanticCustomError("fault", "{fact}", {"fact": fact, "hint": hint})


def whole(least: int, most: int, unit: str = "", usual: int = 2) -> BeforeValidator:
    """`unit` is a pattern for words that may follow the number."""

    def read(typed: Any) -> int:
        found = re.fullmatch(rf"(\d{{1,12}})(?:\.0)?\s*(?:{unit})?", str(typed), re.IGNORECASE)
        if not found or not least <= int(found[1]) <= most:
            raise _not(
                typed,
                f"a whole number from {least:,} to {most:,}",
                f"Write one such as {max(least, min(most, usual))}.",
            )
        return int(found[1])

    title = f"{least:,} to {most:,}" if most < 1_000_000 else "a whole number"
    kinds = ["integer", "string"]
    return reading(read, title, type=kinds, minimum=least, maximum=most, pattern=r"^\d")


def slug(text: str) -> str:
    return re.sub(r"[\W_]+", "-", unicodedata.normalize("NFKC", text).lower()).strip("-")


def _not(typed: Any, wanted: str, hint: str) -> PydanticCustomError:
    if not isinstance(typed, str | list | dict):
        return PydanticCustomError("reported", "already reported")
    shown = f"'{typed}'" if isinstance(typed, str) else "this"
    return fault(f"{shown} is not {wanted}", hint)


def _number(typed: Any) -> float:
    try:
        return read_number(typed)
    except ValueError:
        raise _not(typed, "a number", "Write it like 1500 or -2.5.") from None


def _matching(pattern: str, wanted: str, hint: str) -> Callable[[Text], Text]:
    def check(typed: Text) -> Text:
        if not re.fullmatch(pattern, typed):
            raise _not(typed, wanted, hint)
        return typed

    return check


def _listed(typed: Any) -> Any:
    return items_at([typed], typed.place) if isinstance(typed, Text) else typed


NAME = r"\w[\w-]{0,63}"
NAME_HINT = "Use letters, digits, - and _, with no spaces."
Name = Annotated[Text, AfterValidator(_matching(NAME, "a name", NAME_HINT))]
Title = Annotated[Text, AfterValidator(_matching(r"(?s).+", "a title", "Give it some words."))]
Brief = Annotated[
    Text, AfterValidator(_matching(r".{0,200}", "one line of 200 letters or fewer", "Shorten it."))
]
Code = Annotated[
    Text, AfterValidator(_matching(r".{1,80}", "a code", "Give one code, such as AC9TDI10P02."))
]
Date = Annotated[
    Text, AfterValidator(_matching(r"\d{4}-\d\d-\d\d", "a date", "Write it like 2027-01-31."))
]
Language = Annotated[
    Text,
    AfterValidator(
        _matching("[a-z]{2,3}(-[A-Za-z]{2})?", "a language code", "Write it like en-AU.")
    ),
]
Colour = Annotated[
    Text,
    AfterValidator(
        _matching(
            "#?([0-9A-Fa-f]{3}){1,2}", "a colour", 'Write it like "#7a1f3d", with the quotes.'
        )
    ),
]
Address = Annotated[
    Text,
    AfterValidator(
        _matching(
            r"https?://[^\s/?#]+[^\s?#]{0,200}",
            "the address of a folder on the web",
            "Write it like https://example.edu/lessons/.",
        )
    ),
]
Number = Annotated[float, reading(_number, "a number", type=["number", "string"])]
Minutes = Annotated[int, whole(1, 600, r"m|mins?\.?|minutes?", usual=45)]
PointNumber = Annotated[int, whole(1, 1_000_000)]
OneOrMore = Annotated[list[T], BeforeValidator(_listed)]
