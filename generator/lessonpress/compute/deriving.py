"""A data set made from another: a lookup, new columns, some of its rows, groups, then an order."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from lessonpress.algorithms.lookup import ALGORITHM as LOOKUP
from lessonpress.compute.datasets import Loaded, by_column, column_named, title_of
from lessonpress.kernel.data import FRACTION, GIVEN, RESULT, Column, Data, column_of, data_of
from lessonpress.kernel.data_facts import DataFacts, row_of
from lessonpress.kernel.numbers import close, denoised, is_currency, read_number
from lessonpress.kernel.settings import SettingError
from lessonpress.kernel.statistic_names import statistic_name
from lessonpress.kernel.statistics import MEASURES
from lessonpress.kernel.values import Series, Styled, in_full, is_number, printed, unit_of
from lessonpress.kernel.words import spelt_as
from lessonpress.problems import refuse
from lessonpress.spec.data_set import MOST_COLUMNS, DataSet
from lessonpress.spec.located import Text, text_at

Evaluate = Callable[[Text, Mapping[str, Any]], Any]
"""An expression's value, where some further names stand for columns."""
_MOST_GROUPS = 1000
_DESCENDING = re.compile(r"^- ?| (desc(ending)?|down|highest first|largest first)$", re.IGNORECASE)


def expressions_in(spec: DataSet) -> list[Text]:
    return [*spec.add.values(), *filter(_is_test, [*spec.keep, *spec.drop]), *spec.summary.values()]


def derive(spec: DataSet, source: Loaded, table: Loaded | None, evaluate: Evaluate) -> Loaded:
    made = _Derivation(spec, source, evaluate)
    if table:
        made.look_up(table)
    elif stray := spec.key or spec.otherwise:
        raise refuse(stray.place, "this is for a lookup", "Add 'lookup:' and a data set.")
    for name, expression in spec.add.items():
        made.add(name, expression)
    made.choose(spec.keep, wanted=True)
    made.choose(spec.drop, wanted=False)
    if spec.group or spec.summary:
        made.group()
    for name in reversed(spec.sort):
        made.sort(name)
    data = made.finished()
    computed = [name for name in made.computed if name in data.headings]
    return Loaded(data, "", source.dropped, made.known, computed)


class _Derivation:
    def __init__(self, spec: DataSet, source: Loaded, evaluate: Evaluate) -> None:
        self.spec, self.data, self.known = spec, source.data, dict(source.known)
        self.computed: list[str] = []
        self._evaluate = evaluate

    def value(self, expression: Text, data: Data | None = None) -> Any:
        return self._evaluate(expression, DataFacts(data or self.data, self.known).columns)

    def columns(self) -> list[Column]:
        return [column_of(self.data, name) for name in self.data.headings]

    def extend(self, added: Sequence[Column]) -> None:
        """A column with the name of an earlier one takes its place."""
        columns = {each.name: each for each in (*self.columns(), *added)}
        self.data = data_of(list(columns.values()), self.data.names)
        self.computed += [each.name for each in added]

    def look_up(self, table: Loaded) -> None:
        """Each key is looked up once, by the same steps that a lookup's stepper plays."""
        place, typed = self.spec.place("lookup"), self.spec.key
        key = typed and column_named(typed, self.data.headings)
        try:
            settings = LOOKUP.complete(self.data.of_rows([0]), {"table": table.data, "key": key})
        except SettingError as error:
            raise refuse(place, error.fact, error.hint) from None
        matches = [step.match for step in LOOKUP.steps(self.data, settings)][1:]
        if None in matches and self.spec.otherwise is None:
            absent = self.data.cell(matches.index(None), settings["key"])
            fact = f"'{self.spec.lookup}' has no row for '{absent}'"
            raise refuse(place, fact, "Add one, or say what it gets, as in 'otherwise: 0'.")
        for name in settings["added"]:
            column, spare = column_of(table.data, name), self._otherwise(table, name)
            values: list[Any] = [spare if row is None else column.values[row] for row in matches]
            self.extend([replace(column, values=values)])
            if name in table.known:
                self.known[name] = dict.fromkeys([*table.known[name], *filter(None, [spare])])

    def _otherwise(self, table: Loaded, column: str) -> Any:
        typed = self.spec.otherwise
        if typed is None or column in table.data.text:
            return typed and str(typed)
        try:
            return read_number(typed)
        except ValueError as error:
            hint = f"'{column}' holds numbers, so give one."
            raise refuse(typed.place, str(error), hint) from None

    def add(self, name: Text, expression: Text) -> None:
        value, count = self.value(expression), len(self.data.rows)
        values = value if isinstance(value, list) else [value] * count
        if len(values) != count:
            fact = f"this gives {len(values)} values, but there are {count} rows"
            raise refuse(expression.place, fact, "Work it out from this data set's own columns.")
        own = str(spelt_as(name, self.data.headings) or name)
        self.known.pop(own, None)
        self.extend([_column(own, values, unit_of(value), expression)])

    def choose(self, typed: Sequence[Text], *, wanted: bool) -> None:
        """Several items mean any of them."""
        if not typed:
            return
        rows = {row for each in typed for row in self._rows(each)}
        kept = [row for row in range(len(self.data.rows)) if (row in rows) == wanted]
        if not kept:
            raise refuse(typed[0].place, "this leaves no rows", "Change it, so that some stay.")
        self.data = self.data.of_rows(kept)

    def _rows(self, typed: Text) -> list[int]:
        if typed in self.data.names or not _is_test(typed):
            numbered = typed.isdecimal() and typed not in self.data.names
            try:
                return [row_of(self.data, float(typed) if numbered else str(typed))]
            except ValueError as error:
                fact, _, hint = str(error).partition(". ")
                hint = f"{hint} Give a row's name or number, or a test such as pay > 900."
                raise refuse(typed.place, fact, hint.strip()) from None
        test = self.value(typed)
        if not isinstance(test, Series) or not test.is_test or len(test) != len(self.data.rows):
            fact = "this is not a test on each row"
            raise refuse(typed.place, fact, 'Write one like pay > 900, or role == "Cook".')
        return [row for row, passed in enumerate(test) if passed]

    def group(self) -> None:
        spec, members = self.spec, defaultdict(list)
        keys = list(dict.fromkeys(column_named(each, self.data.headings) for each in spec.group))
        columns = [_comparable(self.data, key) for key in keys]
        for row in range(len(self.data.rows)):
            members[tuple(each[row] for each in columns)].append(row)
        if len(members) > _MOST_GROUPS:
            fact = f"this makes {len(members):,} groups, over the limit of {_MOST_GROUPS:,}"
            raise refuse(spec.place("group"), fact, "Group by a column with fewer values.")
        ranks = [
            _ranks([*self.known.get(key, ()), *values])
            for key, values in zip(keys, columns, strict=True)
        ]
        order = sorted(members, key=lambda own: [r[v] for r, v in zip(ranks, own, strict=True)])
        groups = [self.data.of_rows(members[each]) for each in order]
        firsts = self.data.of_rows([members[each][0] for each in order])
        made = [column_of(firsts, key) for key in keys]
        for name, expression in spec.summary.items():
            if name in keys:
                raise refuse(name.place, f"the groups have a '{name}' already", "Rename this one.")
            made.append(self._summary(name, expression, groups))
        if not spec.summary:
            counts = [len(each.rows) for each in groups]
            made.append(Column("count", counts, statistic_name("count")))
        names = [firsts.cell(row, keys[0]) for row in range(len(order))] if len(keys) == 1 else []
        self.data, self.computed = data_of(made, names), [each.name for each in made[len(keys) :]]

    def _summary(self, name: Text, expression: Text, groups: Sequence[Data]) -> Column:
        values = [self.value(expression, each) for each in groups]
        if any(isinstance(each, Series) for each in values):
            hint = "Sum it up, as in mean(pay) or count(pay)."
            raise refuse(expression.place, "this gives a column, and not one value", hint)
        unit = unit_of(values[0]) or self._unit_behind(expression)
        return _column(str(name), values, unit, expression)

    def _unit_behind(self, expression: str) -> str:
        """The mean of a column of centimetres is in centimetres."""
        found = re.fullmatch(r"(?:round\()?(\w+)\((\w+)\)(?:, ?\d+\))?", expression)
        column = found and found[1] in (*MEASURES, "mode") and spelt_as(found[2], self.data.units)
        return self.data.units[column] if column else ""

    def sort(self, typed: Text) -> None:
        is_column = spelt_as(typed, self.data.headings) and not typed.startswith("-")
        name = typed if is_column else text_at(_DESCENDING.sub("", typed), typed.place)
        values = _comparable(self.data, column_named(name, self.data.headings))
        keys = [each.casefold() if isinstance(each, str) else each for each in values]
        order = sorted(range(len(keys)), key=keys.__getitem__, reverse=name != typed)
        self.data = self.data.of_rows(order)

    def finished(self) -> Data:
        spec, every = self.spec, self.data.headings
        labels, units = by_column(spec.labels, every), by_column(spec.units, every)
        chosen = [column_named(each, every) for each in spec.columns] or list(every)
        if len(chosen) > MOST_COLUMNS:
            fact = f"this has more than the limit of {MOST_COLUMNS} columns"
            raise refuse(spec.place(), fact, "Choose some with 'columns'.")
        columns = [column_of(self.data, name) for name in dict.fromkeys(chosen)]
        return data_of(
            [
                replace(c, title=labels.get(c.name, c.title), unit=units.get(c.name, c.unit))
                for c in columns
            ],
            self.data.names,
        )


def _is_test(typed: str) -> bool:
    return bool(re.search("[=<>≤≥≠]", typed))


def _comparable(data: Data, column: str) -> Sequence[Any]:
    return data.text[column] if column in data.text else [*map(denoised, data.numbers(column))]


def _ranks(values: Sequence[Any]) -> dict[Any, float]:
    """Words keep the order in which they first come. Numbers go from low to high."""
    return {each: each if is_number(each) else n for n, each in enumerate(dict.fromkeys(values))}


def _column(name: str, values: Sequence[Any], unit: str, expression: Text) -> Column:
    """Its numbers keep every digit, unless the author rounds them."""
    if not any(map(is_number, values)):
        return Column(name, [printed(each) for each in values], title_of(name))
    if odd := [each for each in values if not is_number(each)]:
        fact = f"this gives numbers for some rows, but {in_full(odd[0])[:80]} for another"
        raise refuse(expression.place, fact, "A column holds either numbers or words.")
    if any(getattr(each, "tiny", False) for each in values):
        hint = "Use a smaller unit, or put it inside scientific( )."
        raise refuse(expression.place, "these numbers are too small for a table", hint)
    return Column(name, values, title_of(name), unit, _format(values, unit))


def _format(values: Sequence[float], unit: str) -> int | str:
    """Those that end by the fourth decimal place print in full."""
    if all(getattr(each, "fraction", False) for each in values):
        return FRACTION
    if asked := {e.places for e in values if isinstance(e, Styled) and e.places is not None}:
        return asked.pop() if len(asked) == 1 else GIVEN
    exact = (n for n in range(5) if all(close(each, round(each, n)) for each in values))
    places = next(exact, None)
    if is_currency(unit):
        return RESULT if places == 0 else 2
    return places if places and places > 2 else RESULT
