"""Writes docs/reference.md from the schema: `python -m lessonpress.authoring.reference FILE`."""

import inspect
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from pydantic.fields import FieldInfo

from lessonpress.authoring.json_schema import Schema, json_schema, lineage, meanings
from lessonpress.kernel.words import listed
from lessonpress.spec.audience import ForStudents
from lessonpress.spec.content import EXHIBITS, Item
from lessonpress.spec.course import Course
from lessonpress.spec.lesson import Lesson
from lessonpress.spec.part import Part
from lessonpress.spec.values import TEXT

_TOP = """# Format reference

<!-- Written by `make reference`, from the schema in generator/lessonpress/spec/. Edit it there. -->

Every key of `course.yaml` and `lesson.yaml`. [Lesson format](lesson-format.md) shows how they fit
together, and [Limits](limits.md) how large they may be.
A key with nothing after it counts as absent.

The last column says whether the key itself reaches students, where the part that holds it does.
[Who sees what](lesson-format.md#who-sees-what) has the rest.

{contents}

## Blocks

A stage's `content` holds {every}.
Anywhere else, blocks are {exhibits}.
Bare text is a `text` block.
"""


def reference() -> str:
    schemas: dict[str, Schema] = {}
    for root in (Lesson, Course):
        schema = json_schema(root)
        schemas |= schema["definitions"] | {root.__name__: schema}
    kinds = _kinds(Part)
    used = [kinds[name] for name in _met("Course", schemas, _met("Lesson", schemas, []))]
    used.sort(key=_in_content)
    sections = {base: kind for kind in used[::-1] for base in lineage(kind) if meanings(base)}
    order = dict.fromkeys(base for kind in used for base in lineage(kind)[::-1] if base in sections)
    blocks = [kind for kind in used if issubclass(kind, Item) and _is_block(kind)]
    top = _TOP.format(
        contents=" · ".join(_link(kind) for kind in order if not _in_content(kind)),
        every=_either(blocks),
        exhibits=_either(EXHIBITS),
    )
    pages = (_section(kind, schemas[sections[kind].__name__], kinds) for kind in order)
    return "\n".join([top, *pages])


def _either(blocks: Iterable[type[Item]]) -> str:
    return listed((f"[`{kind.KEY}`]({_anchor(kind)})" for kind in blocks), "or")


def _kinds(base: type[Part]) -> dict[str, type[Part]]:
    below = (each for kind in base.__subclasses__() for each in _kinds(kind).items())
    return {base.__name__: base, **dict(below)}


def _in_content(kind: type[Part]) -> bool:
    return kind.__module__.endswith((".content", ".tasks"))


def _is_block(kind: type[Part]) -> bool:
    return issubclass(kind, Item) and not kind.__subclasses__() and bool(meanings(kind))


def _met(name: str, schemas: dict[str, Schema], met: list[str]) -> list[str]:
    """Adds that part to `met`, followed by the parts that it holds."""
    if name not in met:
        met.append(name)
        for each in _named(schemas[name]):
            _met(each, schemas, met)
    return met


def _named(schema: object) -> Iterator[str]:
    if isinstance(schema, dict):
        yield from [schema["$ref"].rpartition("/")[2]] if "$ref" in schema else ()
        schema = [each for key, each in schema.items() if key != "definitions"]
    for each in schema if isinstance(schema, list) else ():
        yield from _named(each)


def _section(kind: type[Part], schema: Schema, kinds: dict[str, type[Part]]) -> str:
    keys = schema.get("anyOf", [schema])[0]["properties"]
    fields = {field.alias or name: field for name, field in kind.model_fields.items()}
    rows = [
        f"| `{key}` | {_takes(keys[key], kinds)}{_default(fields[key])} | {meaning} "
        f"| {_seen(fields[key])} |"
        for key, meaning in meanings(kind).items()
    ]
    table = ["| Key | Takes | Meaning | Students |", "|---|---|---|---|", *rows]
    parts = [f"## {kind.NOUN.capitalize()}", _about(kind), "\n".join(table)]
    return "\n\n".join(filter(None, parts)) + "\n"


def _about(kind: type[Part]) -> str:
    said = [" ".join(inspect.cleandoc(kind.__doc__ or "").split())]
    if _is_block(kind) and (key := getattr(kind, "KEY", "")) != kind.SHORT:
        said.append(f"What follows `{key}:` is its `{kind.SHORT}`.")
    elif kind.SHORT and not issubclass(kind, Item):
        said.append(f"Bare text stands for its `{kind.SHORT}`.")
    if bases := [each for each in lineage(kind)[1:] if meanings(each)]:
        said.append(f"It also has the keys of {listed(map(_link, bases))}.")
    return " ".join(filter(None, said))


def _takes(schema: Schema, kinds: dict[str, type[Part]]) -> str:
    forms = schema.get("anyOf", [])
    if "Callout" in _named(schema):
        return "[blocks](#blocks)"
    if "$ref" in schema:
        return _link(kinds[next(_named(schema))])
    if "title" in schema:
        return str(schema["title"])
    if forms[1:] == [TEXT] and (one := forms[0].get("items")):
        return f"{_takes(one, kinds)}, or a list{_most(schema, forms[0])}"
    if forms:
        return " or ".join(dict.fromkeys(_takes(each, kinds) for each in forms))
    if options := schema.get("enum"):
        return listed((f"`{each}`" for each in options), "or")
    if "items" in schema:
        return f"a list{_most(schema)}, each {_takes(schema['items'], kinds)}"
    if "additionalProperties" in schema:
        return f"names{_most(schema)}, each with {_takes(schema['additionalProperties'], kinds)}"
    return "text"


def _most(*schemas: Schema) -> str:
    if schemas[0].get("minItems", 0) > 1:
        return f" of {schemas[0]['minItems']}"
    limits = (each.get(key) for each in schemas for key in ("maxItems", "maxProperties"))
    return next((f" (up to {most:,})" for most in limits if most), "")


def _default(field: FieldInfo) -> str:
    if field.is_required():
        return ". **Required**"
    if field.default in (None, False, [], {}):
        return ""
    typed = "true" if field.default is True else str(field.default).replace("'", "")
    return f". Default `{typed}`"


def _seen(field: FieldInfo) -> str:
    marks = (mark for mark in field.metadata if isinstance(mark, ForStudents))
    return next((f"with `{mark.when}`" if mark.when else "yes" for mark in marks), "no")


def _link(kind: type[Part]) -> str:
    described = next(each for each in lineage(kind) if meanings(each))
    return f"[{described.NOUN}]({_anchor(described)})"


def _anchor(kind: type[Part]) -> str:
    return "#" + kind.NOUN.lower().replace("'", "").replace(" ", "-")


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(reference(), "utf-8", newline="\n")
