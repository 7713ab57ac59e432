"""The expressions in `{{ }}` and in claims.

They are parsed by Python and then walked here, never executed. A dot looks up a key, arithmetic
is in floats, and the only functions are those of `functions`. So an expression can reach nothing
but its lesson's data, runs and values, and its cost is bounded by its length and their size.
"""

import ast
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from lessonpress.kernel.data import Position
from lessonpress.kernel.data_facts import DataFacts
from lessonpress.kernel.elementwise import (
    ARITHMETIC,
    COMPARISONS,
    calculate,
    compare,
    finite,
    for_each,
)
from lessonpress.kernel.functions import FUNCTIONS
from lessonpress.kernel.syntax import (
    CONSTANTS,
    HELP,
    ExpressionError,
    as_typed,
    function_of,
    is_letter,
    meant,
    parse,
    source_of,
    spelling,
)
from lessonpress.kernel.values import (
    Query,
    Series,
    as_number,
    as_truth,
    deliberate,
    groups_of,
    in_full,
    settled,
)
from lessonpress.kernel.words import spelt_as, suggest

LARGEST_LIST = 1_000_000
Names = Mapping[str, Any]


@dataclass(frozen=True)
class Evaluation:
    value: Any
    compared: list[str]
    """The values on each side of each comparison, for the message about a false claim."""


def evaluate(
    expression: str, names: Names, *, columns: Names | None = None, explain: bool = True
) -> Evaluation:
    """A column's name needs no data set before it, and hides any other that has no dot after it."""
    walker = Walker(names, explain, columns)
    try:
        value = walker.value(parse(expression))
    except ZeroDivisionError:
        raise ExpressionError(f"'{expression}' divides by zero") from None
    except (OverflowError, RecursionError):
        raise ExpressionError(f"'{expression}' is too large to work out") from None
    except ValueError as error:
        fact, _, hint = str(error).partition(". ")
        fact = fact.replace("math domain error", "a number is outside what its function allows")
        raise ExpressionError(f"in '{expression}', {fact}", hint or HELP) from None
    _check_printable(value, expression)
    return Evaluation(value, walker.compared)


def size_of(value: Any) -> int:
    """Roughly, how many values it holds. A list within a list weighs as much as ten."""
    if isinstance(value, Series | str):
        return len(value)
    return 10 + sum(map(size_of, value)) if isinstance(value, list | tuple) else 1


def _within_limit(values: Any) -> Any:
    """A list of named lists can double at each step."""
    if size_of(values) > LARGEST_LIST:
        raise ValueError(f"a list is over the limit of {LARGEST_LIST:,} values. Use fewer.")
    return values


def _check_printable(value: Any, expression: str) -> None:
    if callable(value):
        raise ExpressionError(f"'{expression}' needs a number", "Add one in brackets, like (1).")
    if isinstance(value, DataFacts) or (
        isinstance(value, dict) and any(map(callable, value.values()))
    ):
        hint = f"Add a dot and one of: {', '.join(map(spelling, value))}."
        raise ExpressionError(f"'{expression}' has many values", hint)
    if isinstance(value, list | tuple) and not isinstance(value, Series):
        for item in value:
            _check_printable(item, expression)


class Walker:
    def __init__(self, names: Names, explain: bool, columns: Names | None = None) -> None:
        self.names, self.explain, self.columns = names, explain, columns or {}
        self.compared: list[str] = []

    def value(self, node: ast.expr) -> Any:
        match node:
            case ast.Constant(value=str() as constant):
                return constant
            case ast.Constant(value=int() | float() as constant):
                return deliberate(finite(float(constant)))
            case ast.Name(id=name):
                for names in (self.columns, self.names):
                    if found := meant(node, names):
                        return settled(names[found])
                return CONSTANTS.get(as_typed(name).lower(), name)
            case ast.List(elts=items) | ast.Tuple(elts=items):
                kind = list if isinstance(node, ast.List) else tuple
                return _within_limit(kind(map(self.value, items)))
            case ast.Attribute(owner, key) | ast.Subscript(owner, ast.Constant(str() as key)):
                return self.look_up(owner, as_typed(key))
            case ast.Subscript():
                raise ExpressionError("there is no [index]", "Write row(3), point(3) or centres.A.")
            case ast.Call(keywords=[]):
                return self.call(node)
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return calculate(ast.Sub, 0, self.value(operand))
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return for_each(lambda each: not as_truth(each), self.value(operand))
            case ast.BoolOp(op=joiner, values=parts):
                return _joined(map(self.value, parts), either=isinstance(joiner, ast.Or))
            case ast.BinOp(left, op, right) if type(op) in ARITHMETIC:
                return calculate(type(op), self.value(left), self.value(right))
            case ast.BinOp(op=ast.BitOr()):
                raise ExpressionError("there are no | filters", "Write round(value, 1).")
            case ast.Compare(left, ops, rest) if all(type(op) in COMPARISONS for op in ops):
                sides = [self.noted(side, self.value(side)) for side in (left, *rest)]
                pairs = (compare(type(op), *sides[i : i + 2]) for i, op in enumerate(ops))
                return _joined(pairs, either=False)
        raise ExpressionError(f"'{source_of(node)}' is not something an expression can do")

    def noted(self, node: ast.expr, value: Any) -> Any:
        if not self.explain:
            return value
        _check_printable(value, source_of(node))
        literal = not any(isinstance(each, ast.Name) for each in ast.walk(node))
        name = "compared with" if literal else f"{source_of(node)} is"
        self.compared.append(f"{name} {in_full(value)}")
        return value

    def look_up(self, owner: ast.expr, key: str) -> Any:
        named = isinstance(owner, ast.Name) and meant(owner, self.names)
        value = settled(self.names[named]) if named else self.value(owner)
        if isinstance(value, Position):
            value = dict(zip(value.columns, value, strict=True))
        if not isinstance(value, dict):
            hint = f"Write {key}({source_of(owner)})." if key in FUNCTIONS else f"Remove '.{key}'."
        elif found := key if key in value else None if is_letter(key) else spelt_as(key, value):
            return settled(value[found])
        else:
            hint = suggest(key, map(spelling, value))
        raise ExpressionError(f"{source_of(owner)} has no '{key}'", hint)

    def call(self, call: ast.Call) -> Any:
        values, name = [self.value(argument) for argument in call.args], function_of(call)
        if not name:
            return self.numbered(call, values)
        if name == "same_groups" and self.explain:
            for node, value in zip(call.args, values, strict=True):
                letters = "".join(map(str, groups_of(value)[:200]))
                self.compared.append(f"{source_of(node)} has groups {letters}")
        try:
            return FUNCTIONS[name](*values)
        except TypeError:
            raise ValueError(f"{name} cannot take those values") from None

    def numbered(self, call: ast.Call, values: list[Any]) -> Any:
        function = self.value(call.func)
        if callable(function) and len(values) == 1:
            if isinstance(function, Query):
                return function(values[0])
            if as_number(values[0]).is_integer():
                return function(int(values[0]))
        raise ValueError("only things like row(3) and round(1) take a whole number")


def _joined(tests: Iterable[Any], *, either: bool) -> Any:
    """It stops at the first that settles the matter, unless they are tests on columns."""
    so_far: Any = not either
    for test in tests:
        if type(so_far) is type(test) is bool:
            so_far = test
        else:
            so_far = for_each(lambda a, b: (any if either else all)([a, as_truth(b)]), so_far, test)
        if so_far is either:
            break
    return so_far
