"""A lesson's data set, and the names of its columns."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from lessonpress.kernel.data import Data
from lessonpress.kernel.words import listed, spelt_as
from lessonpress.problems import ProblemError, refuse
from lessonpress.spec.data_set import KEYS_OF_SOURCE, DataSet
from lessonpress.spec.located import Text
from lessonpress.spec.names import unknown


@dataclass(frozen=True)
class Loaded:
    data: Data
    key: str
    dropped: int = 0
    """How many rows were left out for a missing value."""
    known: Mapping[str, Collection[str]] = field(default_factory=dict)
    """The words that each column could hold, with those of rows that were left out."""
    computed: Sequence[str] = ()
    """The columns that its derivation added."""
    space: Data | None = None
    """Every outcome, if its rows are trials."""
    sources: Sequence[str] = ()
    """The lesson's own data sets that it comes from."""


def check_keys(spec: DataSet) -> None:
    if spec.damaged:
        raise ProblemError
    given = [key for key in KEYS_OF_SOURCE if key in spec.typed]
    if len(given) != 1:
        hint = f"Give exactly one of {listed(map(repr, KEYS_OF_SOURCE))}."
        raise refuse(spec.place(), "a data set needs one source for its rows", hint)
    for key in spec.typed:
        if key not in (*given, *KEYS_OF_SOURCE[given[0]], "labels", "units"):
            fits = listed(
                (repr(each) for each, keys in KEYS_OF_SOURCE.items() if key in keys), "or"
            )
            hint = f"It goes with {fits}. Remove it, or move it to a data set of that kind."
            raise refuse(spec.typed.key(key), f"'{key}' does not go with '{given[0]}'", hint)
    if not spec.columns and given[0] in ("rows", "file", "clouds"):
        raise refuse(spec.place(), "a data set needs 'columns'", "Add a line 'columns: [...]'.")
    if len(set(spec.columns)) < len(spec.columns):
        raise refuse(spec.place("columns"), "these columns cannot be used", "Name each once.")


def column_named(name: Text, columns: Collection[str]) -> str:
    if found := spelt_as(name, columns):
        return str(found)
    raise unknown("column", name, columns)


def by_column(typed: Mapping[Text, Text], columns: Collection[str]) -> dict[str, str]:
    return {column_named(name, columns): str(value) for name, value in typed.items()}


def title_of(name: str) -> str:
    return str(name).replace("_", " ")
