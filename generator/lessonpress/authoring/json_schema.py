"""The lesson format as a JSON Schema, which gives an editor its completion and its help.

It must never fault what a build accepts. So it is the looser of the two: `check` has the last word.
"""

import ast
import inspect
import re
from functools import cache
from itertools import pairwise
from typing import Any

from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema as core

from lessonpress.kernel.loading import algorithm_names, load_algorithm
from lessonpress.kernel.settings import OneOf
from lessonpress.spec.content import Chart, Item
from lessonpress.spec.lesson import RunSpec
from lessonpress.spec.part import Part
from lessonpress.spec.values import TEXT

Schema = dict[str, Any]
_SWITCH = {
    "title": "`true` or `false`",
    "type": ["boolean", "string"],
    "pattern": "^([Yy]es|[Nn]o|[Oo]n|[Oo]ff|[Tt]rue|[Ff]alse)$",
}
"""An editor reads YAML 1.2, in which `yes` is a word."""


def json_schema(kind: type[Part]) -> Schema:
    schema = kind.model_json_schema(schema_generator=_AsTyped, ref_template="#/definitions/{model}")
    definitions = schema.pop("$defs")
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        **schema,
        "definitions": definitions,
    }


@cache
def meanings(kind: type[Part]) -> dict[str, str]:
    """By key as typed, the Markdown that stands under each field which this class declares.

    pydantic can read these too, but would do so at every import.
    """
    [declared] = ast.parse(inspect.getsource(kind)).body
    found = {}
    for field, below in pairwise(getattr(declared, "body", [])):
        if isinstance(field, ast.AnnAssign) and isinstance(below, ast.Expr):
            name = ast.unparse(field.target)
            key = kind.model_fields[name].alias or name
            found[key] = " ".join(ast.literal_eval(below.value).split())
    return found


def lineage(kind: type[Part]) -> list[type[Part]]:
    return [each for each in kind.__mro__ if issubclass(each, Part) and each is not Part]


class _AsTyped(GenerateJsonSchema):
    """Describes what an author types, and not the objects that it becomes."""

    def sort(self, value: Schema, parent_key: str | None = None) -> Schema:
        return value

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def str_schema(self, schema: core.StringSchema) -> Schema:
        return dict(TEXT)

    def bool_schema(self, schema: core.BoolSchema) -> Schema:
        return dict(_SWITCH)

    def nullable_schema(self, schema: core.NullableSchema) -> Schema:
        return self.generate_inner(schema["schema"])

    def tagged_union_schema(self, schema: core.TaggedUnionSchema) -> Schema:
        return {"anyOf": [self.generate_inner(each) for each in schema["choices"].values()]}

    def dict_schema(self, schema: core.DictSchema) -> Schema:
        values = self.generate_inner(schema["values_schema"]) if "values_schema" in schema else {}
        limit = {"maxProperties": schema["max_length"]} if "max_length" in schema else {}
        return {"type": "object", "additionalProperties": values, **limit}

    def function_before_schema(self, schema: core.BeforeValidatorFunctionSchema) -> Schema:
        """Unless it says what it reads, it is one that lets bare text stand for the value."""
        read = super().function_before_schema(schema)
        return read if "json_schema_input_schema" in schema else {"anyOf": [read, dict(TEXT)]}

    def model_schema(self, schema: core.ModelSchema) -> Schema:
        kind: type[Part] = schema["cls"]
        part: Schema = self.generate_inner(schema["schema"])
        part |= {"title": kind.NOUN, "additionalProperties": False}
        keys = part["properties"]
        for key, meaning in (
            each for base in lineage(kind)[::-1] for each in meanings(base).items()
        ):
            keys[key] = _described(keys[key], meaning)
        if kind in (RunSpec, Chart):
            del keys["settings"]
        if kind is RunSpec:
            part = _run(part)
        elif kind is Chart:
            keys |= _settings_of("chart")
        if issubclass(kind, Item):
            part = _block(kind, part)
        return {"anyOf": [part, dict(TEXT)]} if kind.SHORT else part


def _described(schema: Schema, meaning: str) -> Schema:
    """An editor cannot follow a link into the docs, and ignores whatever stands beside a $ref."""
    text = re.sub(r"\[([^\[\]]*)\]\([^()]*\)", r"\1", meaning)
    schema = {key: each for key, each in schema.items() if each is not None}
    schema = {"anyOf": [schema]} if "$ref" in schema else schema
    return schema | {"description": text, "markdownDescription": text}


def _block(kind: type[Item], part: Schema) -> Schema:
    """`figure: plain`, with its other keys beside that one or nested under it."""
    if kind.KEY == kind.SHORT:
        return part
    keys, nested = part["properties"], {**part, "required": []}
    own = _described({"anyOf": [keys[kind.SHORT], nested]}, keys[kind.SHORT].get("description", ""))
    return part | {"properties": {kind.KEY: own} | keys, "required": [kind.KEY]}


def _run(part: Schema) -> Schema:
    """A course's own algorithm, or a run that is `like` another, may have any setting."""
    names = [name for name in algorithm_names() if name != "chart"]
    part["properties"]["algorithm"]["examples"] = names
    own: Schema = {key: {} for key in part["properties"]}
    cases = [
        {
            "if": {"properties": {"algorithm": {"const": name}}, "required": ["algorithm"]},
            "then": {"properties": own | _settings_of(name), "additionalProperties": False},
        }
        for name in names
    ]
    return part | {"additionalProperties": True, "allOf": cases}


def _settings_of(algorithm: str) -> Schema:
    return {
        each.name: {"description": re.sub("[{}]", "", each.label)}
        | ({"examples": list(each.options)} if isinstance(each, OneOf) else {})
        for each in load_algorithm(algorithm).settings
    }
