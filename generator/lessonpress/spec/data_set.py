"""The schema of a lesson's `data`."""

from typing import Annotated, Any, Literal

from pydantic import Field

from lessonpress.spec.located import Items, Text, fields_at, text_at
from lessonpress.spec.part import Part
from lessonpress.spec.values import Number, OneOrMore, PointNumber, fault, reading, whole

MOST_ROWS, MOST_COLUMNS = 100_000, 50
EVERY_COLUMN = "every column"


class Cloud(Part):
    """Points from a normal distribution."""

    NOUN = "a cloud"
    centre: OneOrMore[Number]
    """Its mean in each column."""
    count: Annotated[int, whole(1, MOST_ROWS)]
    """How many points."""
    spread: OneOrMore[Number] = [1]
    """Its standard deviation: one for all columns, or one for each."""


def _per_column(typed: Any) -> Any:
    """One value stands for every column."""
    if isinstance(typed, Text | Items):
        return fields_at({text_at(EVERY_COLUMN, typed.place): typed}, typed.place)
    return typed


def _every_row(typed: Any) -> Any:
    """An empty list stands for them all."""
    if isinstance(typed, Text) and typed.lower() not in ("all", "true", "yes"):
        raise fault("this does not say which rows", "Write 'all', or a list such as [1, 2, 5].")
    return [] if isinstance(typed, Text) else typed


_PER_COLUMN = reading(_per_column, "one value, or one for each column")
Span = Annotated[list[Number], Field(min_length=2, max_length=2)]


class Recipe(Part):
    """How a data set may vary [from desk to desk](versions.md#recipes)."""

    NOUN = "a recipe"
    vary: Annotated[dict[Text, Number], _PER_COLUMN] = {}
    """For `rows` or a `file`, how far each value may move: `1`, or by column, `{depth: 2}`. A
    column that is not named stays as it is."""
    step: Annotated[dict[Text, Number], _PER_COLUMN] = {}
    """Values move by multiples of this: `10`, or by column. By default, by their column's last
    digit."""
    between: Annotated[dict[Text, Span], _PER_COLUMN] = {}
    """The lowest and highest value: `[0, 10]`, or by column, `{depth: [1, 9]}`."""
    shuffle: Annotated[list[PointNumber], reading(_every_row, "`all`, or a list")] | None = None
    """`all`, or the numbers of rows that may trade places. Without it, the same points tend to be
    together in every version."""
    constraints: Annotated[OneOrMore[Text], Field(max_length=50)] = []
    """[Expressions](expressions.md) about this data, or runs on it, which must all be true."""


class DataSet(Part):
    """It has one of `rows`, `file`, `clouds`, `outcomes` and `from`. See [Data and
    tables](data.md)."""

    NOUN = "a data set"
    columns: Annotated[OneOrMore[Text], Field(min_length=1, max_length=MOST_COLUMNS)] = []
    """The columns to use, in order. A file's other columns are never published. With `from`, those
    that stay."""
    labels: dict[Text, Text] = {}
    """What to call a column on axes and tables. By default, its name."""
    units: dict[Text, Text] = {}
    """Each column's unit. It goes in the heading, except that money has its symbol in every
    cell."""
    names: Text | None = None
    """A column that names each row. Without it, rows are numbered from 1. If names repeat, each
    gets its row's number."""
    text: OneOrMore[Text] = []
    """Columns that hold words though they may look like numbers, such as dates, years and codes."""
    rows: list[OneOrMore[Text]] | None = None
    """The rows, typed in."""
    file: Text | None = None
    """A CSV, TSV or xlsx file beside the lesson."""
    sheet: Text | None = None
    """Which sheet of a workbook, if several have those columns."""
    missing: Literal["error", "drop"] = "error"
    """`drop` leaves out [rows that lack a value](data.md#missing-values), and says how many."""
    comma: Literal["thousands", "decimal"] | None = None
    """What a comma marks, where nothing shows what `1,540` or `1.540` means. A workbook cannot take
    `decimal`."""
    clouds: list[Cloud] | None = None
    """Draws the rows by chance."""
    outcomes: dict[Text, Annotated[list[Text], Field(min_length=1, max_length=1000)]] | None = None
    """A row for every combination, all equally likely. Repeat an outcome to make it likelier."""
    trials: Annotated[int, whole(1, MOST_ROWS)] | None = None
    """Draws that many of those outcomes at random, with replacement. `recipe: {}` gives each
    version its own."""
    seed: Annotated[int, whole(0, 2**32 - 1)] = 1
    """Another seed gives other rows."""
    decimals: Annotated[int, whole(0, 6)] = 1
    """The places that clouds are rounded to."""
    recipe: Recipe | None = None
    """Lets it vary from version to version."""

    source: Text | None = Field(None, alias="from")
    """The data set that it is [derived](data.md#deriving) from."""
    lookup: Text | None = None
    """Adds the columns of another data set, matching on the one that both have."""
    key: Text | None = None
    """The column to match on, if they share several."""
    otherwise: Text | None = None
    """The value for a row with no match, which is an error without it."""
    add: Annotated[dict[Text, Text], Field(max_length=MOST_COLUMNS)] = {}
    """New columns, each an [expression](expressions.md). A column's name stands alone here, and
    later ones can use earlier ones. Values keep every digit unless you `round` them."""
    keep: OneOrMore[Text] = []
    """The rows to keep: a test such as `pay > 900`, a row's name, or a row's number. A list means
    any of them."""
    drop: OneOrMore[Text] = []
    """The rows to leave out, written in the same way."""
    group: OneOrMore[Text] = []
    """One row for each value of a column, or for each combination of several. It has a `count`
    column, unless you give a `summary`."""
    summary: Annotated[dict[Text, Text], Field(max_length=MOST_COLUMNS)] = {}
    """Columns with one value for each group. Without `group`, all the rows are one group."""
    sort: OneOrMore[Text] = []
    """The columns to sort by. Add `descending` for highest first. Ties keep their order."""


DERIVING = ("lookup", "key", "otherwise", "add", "keep", "drop", "group", "summary", "sort")
KEYS_OF_SOURCE = {
    "rows": ("columns", "text", "names", "missing", "comma", "seed", "recipe"),
    "file": ("columns", "text", "names", "missing", "comma", "seed", "recipe", "sheet"),
    "clouds": ("columns", "seed", "decimals", "recipe"),
    "outcomes": ("trials", "seed", "recipe"),
    "from": ("columns", *DERIVING),
}
"""What may stand beside each source of rows, apart from `labels` and `units`."""
