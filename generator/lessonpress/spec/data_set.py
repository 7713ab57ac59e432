"""The schema of a lesson's `data`."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from lessonpress.spec.located import Items, Text, fields_at, text_at
from lessonpress.spec.part import Part
from lessonpress.spec.values import Number, OneOrMore, PointNumber, fault, whole

MOST_ROWS, MOST_COLUMNS = 100_000, 50
EVERY_COLUMN = "every column"


class Cloud(Part):
    NOUN = "a cloud"
    centre: OneOrMore[Number]
    count: Annotated[int, whole(1, MOST_ROWS)]
    spread: OneOrMore[Number] = [1]


def _per_column(typed: Any) -> Any:
    """One value stands for every column."""
    if isinstance(typed, Text | Items):
        return fields_at({text_at(EVERY_COLUMN, typed.place): typed}, typed.place)
    return typed


def _every_row(typed: Any) -> Any:
    if isinstance(typed, Text) and typed.lower() not in ("all", "true", "yes"):
        raise fault("this does not say which rows", "Write 'all', or a list such as [1, 2, 5].")
    return [] if isinstance(typed, Text) else typed


Span = Annotated[list[Number], Field(min_length=2, max_length=2)]


class Recipe(Part):
    NOUN = "a recipe"
    vary: Annotated[dict[Text, Number], BeforeValidator(_per_column)] = {}
    step: Annotated[dict[Text, Number], BeforeValidator(_per_column)] = {}
    between: Annotated[dict[Text, Span], BeforeValidator(_per_column)] = {}
    shuffle: Annotated[list[PointNumber], BeforeValidator(_every_row)] | None = None
    """Empty for every row."""
    constraints: Annotated[OneOrMore[Text], Field(max_length=50)] = []


class DataSet(Part):
    NOUN = "a data set"
    columns: Annotated[OneOrMore[Text], Field(min_length=1, max_length=MOST_COLUMNS)] = []
    labels: dict[Text, Text] = {}
    units: dict[Text, Text] = {}
    names: Text | None = None
    text: OneOrMore[Text] = []
    rows: list[OneOrMore[Text]] | None = None
    file: Text | None = None
    sheet: Text | None = None
    missing: Literal["error", "drop"] = "error"
    comma: Literal["thousands", "decimal"] | None = None
    clouds: list[Cloud] | None = None
    outcomes: dict[Text, Annotated[list[Text], Field(min_length=1, max_length=1000)]] | None = None
    trials: Annotated[int, whole(1, MOST_ROWS)] | None = None
    seed: Annotated[int, whole(0, 2**32 - 1)] = 1
    decimals: Annotated[int, whole(0, 6)] = 1
    recipe: Recipe | None = None

    source: Text | None = Field(None, alias="from")
    lookup: Text | None = None
    key: Text | None = None
    otherwise: Text | None = None
    add: Annotated[dict[Text, Text], Field(max_length=MOST_COLUMNS)] = {}
    keep: OneOrMore[Text] = []
    drop: OneOrMore[Text] = []
    group: OneOrMore[Text] = []
    summary: Annotated[dict[Text, Text], Field(max_length=MOST_COLUMNS)] = {}
    sort: OneOrMore[Text] = []


DERIVING = ("lookup", "key", "otherwise", "add", "keep", "drop", "group", "summary", "sort")
KEYS_OF_SOURCE = {
    "rows": ("columns", "text", "names", "missing", "comma", "seed", "recipe"),
    "file": ("columns", "text", "names", "missing", "comma", "seed", "recipe", "sheet"),
    "clouds": ("columns", "seed", "decimals", "recipe"),
    "outcomes": ("trials", "seed", "recipe"),
    "from": ("columns", *DERIVING),
}
"""What may stand beside each source of rows, apart from `labels` and `units`."""
