"""pydantic's errors, in a teacher's words and at their place."""

from pydantic_core import ErrorDetails

from lessonpress.kernel.words import suggest
from lessonpress.problems import Report
from lessonpress.spec.located import Fields, place_of
from lessonpress.spec.yaml_reader import Misread

_YES_OR_NO = ("true or false", "Write true or false.")
_NEEDS = {
    "is_instance_of": (
        "text here",
        "If it has a colon or starts with a bracket, put it in 'single quotes'.",
    ),
    "list_type": ("a list", "Put each item on its own line, after '- '."),
    "dict_type": ("names with values", "Write each on its own line, as 'name: value'."),
    "too_short": ("more items", "Add some, each on its own line."),
    "bool_parsing": _YES_OR_NO,
    "bool_type": _YES_OR_NO,
}


def is_sentence(block: object) -> bool:
    """`- Step 1: add them` and `- Note: ...` are text, which YAML reads as a key and its value."""
    only = next(iter(block)) if isinstance(block, Fields) and len(block) == 1 else ""
    return only[:1].isupper() or only.count(" ") > 1


def report_error(error: ErrorDetails, key: str, typed: Fields, report: Report) -> None:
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
    elif kind == "too_long":
        fact = f"'{key}' is over its limit of {context['max_length']:,} items"
        hint = "Remove some, or split the lesson."
    elif kind == "part":
        fact, hint = error["msg"], "Write each on its own line, as 'key: value'."
    elif kind == "block" and is_sentence(value):
        fact = f"the colon after '{next(iter(value))}' makes it a key, and no block has that name"
        hint = "If this is text for students, put all of it in 'single quotes'."
    elif "hint" in context:
        fact, hint = f"in '{key}', {context['fact']}", context["hint"]
    else:
        needs, hint = _NEEDS.get(kind, (error["msg"], "See docs/reference.md."))
        fact = f"'{key}' needs {needs}"
    report.error(place, fact, hint)
