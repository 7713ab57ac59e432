"""The settings of a lookup, and how they start a run."""

from collections import Counter
from collections.abc import Generator

from lessonpress.algorithms.lookup.steps import Step, enrich, plain
from lessonpress.kernel.algorithm import MOST_STEPS
from lessonpress.kernel.data import Data
from lessonpress.kernel.settings import Column, OtherData, SettingError, Settings
from lessonpress.kernel.words import listed

SETTINGS = (OtherData(name="table", label="Lookup table"), Column(name="key", label="Key"))


def complete(data: Data, settings: Settings) -> Settings:
    table: Data | None = settings["table"]
    if table is None:
        raise SettingError("a lookup needs a table to look in", "Add 'table:' and a data set.")
    if len(data.rows) >= MOST_STEPS:
        fact = f"a lookup enriches fewer than {MOST_STEPS:,} rows, not {len(data.rows):,}"
        raise SettingError(fact, "Use fewer rows.")
    shared = [column for column in data.headings if column in table.headings]
    key = settings["key"] or (shared[0] if len(shared) == 1 else None)
    if key not in shared:
        hint = f"They share {listed(shared)}." if shared else "Give it the same name in both."
        fact = "'key' must name a column that both tables have"
        raise SettingError(fact, hint, "key" if key else "table")
    added = [column for column in table.headings if column not in shared]
    if not added:
        raise SettingError("this table has no column to add", "Give it one of its own.", "table")
    (commonest, times), *_ = Counter(map(plain, keys(table, key))).most_common(1)
    if times > 1:
        fact = f"the lookup table has {times} rows for '{commonest}'"
        raise SettingError(fact, "Keep one row for each key.", "table")
    return {**settings, "key": key, "added": added}


def keys(data: Data, column: str) -> list[str]:
    return [data.cell(row, column) for row in range(len(data.rows))]


def steps(data: Data, settings: Settings) -> Generator[Step, None, None]:
    return enrich(keys(data, settings["key"]), keys(settings["table"], settings["key"]))


def row_by_row(data: Data, settings: Settings) -> Generator[Step, None, None]:
    """The mistake of copying the lookup table down beside the other, whatever the keys."""
    yield Step(0, None)
    for row in range(len(data.rows)):
        yield Step(row + 1, row if row < len(settings["table"].rows) else None)
