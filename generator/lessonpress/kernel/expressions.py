"""The expressions in `{{ }}` and in claims.

They are parsed by Python and then walked here, never executed. A dot looks up a key, arithmetic
is in floats, and the only functions are those of `functions`. So an expression can reach nothing
but its lesson's data, runs and values, and its cost is bounded by its length and their size.
"""

import ast
import keyword
import math
import re
import warnings
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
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
from lessonpress.kernel.functions import FUNCTIONS, OTHER_NAMES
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
from lessonpress.kernel.words import key_of, nearest_name, spelt_as, suggest

LONGEST, LARGEST_LIST = 500, 1_000_000
Names = Mapping[str, Any]
_HELP = "See docs/expressions.md."
_BRACES = f"{_HELP} To print two braces, write \\{{\\{{."
_CONSTANTS = {"true": True, "false": False, "pi": math.pi}
_ESCAPE = "__k"
"""Goes after a word that Python keeps for itself, since a column may be called `class`."""
_KEPT_WORDS = "|".join(set(keyword.kwlist) - {"and", "or", "not"})
_TEXT_OR_KEPT = re.compile(rf"""("[^"]*"|'[^']*')|\b({_KEPT_WORDS})\b|\^|<>|[×÷−≤≥≠]""")
_SIGNS = {"^": "**", "<>": "!=", "×": "*", "÷": "/", "−": "-", "≤": "<=", "≥": ">=", "≠": "!="}
_SLIPS = {
    r"^=": "Leave out the = at the start.",
    r"(?<![=!<>])=(?!=)": "Compare with ==, not =.",
    r"[$£€]\d|\d%": "Write a plain number: 900 for $900, and 0.05 for 5%.",
    r"\d ?x ?\d|\d[a-z(]": "Multiply with *.",
    r"\w (?!(and|or)\b)\w": 'Write _ for a space in a name, and put words in "quotes".',
}


class ExpressionError(Exception):
    def __init__(self, fact: str, hint: str = _HELP) -> None:
        super().__init__(fact)
        self.fact, self.hint = fact, hint


@dataclass(frozen=True)
class Evaluation:
    value: Any
    compared: list[str]
    """The values on each side of each comparison, for the message about a false claim."""


def names_in(expression: str, known: Collection[str], columns: Collection[str] = ()) -> list[str]:
    """The known names that it uses. Any other must be a column, function, constant or letter."""
    nodes = list(ast.walk(parse(expression)))
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    dotted = {node.value for node in nodes if isinstance(node, ast.Attribute)}
    used = []
    for node in (each for each in nodes if isinstance(each, ast.Name)):
        name = node.id.removesuffix(_ESCAPE)
        if node in called and name.lower() not in FUNCTIONS:
            hint = OTHER_NAMES.get(name.lower()) or suggest(name, FUNCTIONS)
            raise ExpressionError(f"unknown function '{name}'", hint)
        if node in called or (node not in dotted and _meant(node, columns)):
            continue
        if found := _meant(node, known):
            used.append(found)
        elif not (name.lower() in _CONSTANTS or _is_letter(name)):
            hint = _hint(name, expression, [*columns, *known])
            raise ExpressionError(f"unknown name '{name}'", hint)
    return list(dict.fromkeys(used))


def function_of(call: ast.Call) -> str:
    """Empty for one such as `plain.point(3)`."""
    return call.func.id.removesuffix(_ESCAPE).lower() if isinstance(call.func, ast.Name) else ""


def source_of(node: ast.expr) -> str:
    return ast.unparse(node).replace(_ESCAPE, "")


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
        raise ExpressionError(f"in '{expression}', {fact}", hint or _HELP) from None
    _check_printable(value, expression)
    return Evaluation(value, walker.compared)


@lru_cache(1024)
def parse(expression: str) -> ast.expr:
    if len(expression) > LONGEST:
        raise ExpressionError(f"this expression is over the limit of {LONGEST} characters")
    typed = re.sub("[“”]", '"', " ".join(expression.split()))
    typed = typed if '"' in typed else re.sub("[‘’]", "'", typed)
    typed = _TEXT_OR_KEPT.sub(lambda m: m[1] or _SIGNS.get(m[0], m[0] + _ESCAPE), typed)
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(typed, mode="eval").body
    except (SyntaxError, ValueError, MemoryError):
        hint = next((hint for slip, hint in _SLIPS.items() if re.search(slip, typed)), _BRACES)
        raise ExpressionError(f"'{expression}' is not an expression", hint) from None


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


def _meant(node: ast.Name, known: Collection[str]) -> str | None:
    name = node.id.removesuffix(_ESCAPE)
    return None if _is_letter(name) and name not in known else spelt_as(name, known)


def _hint(name: str, expression: str, known: Collection[str]) -> str:
    if hyphenated := next((each for each in known if "-" in each and each in expression), None):
        return f"'{hyphenated}' reads as a subtraction: write {key_of(hyphenated)}."
    spellings = [*map(_spelling, known)]
    if re.search(rf"= *{name}\b", expression) and not nearest_name(name, spellings):
        return f'If it is a word to compare with, put it in quotes: "{name}".'
    return suggest(name, spellings)


def _spelling(name: str) -> str:
    return name if name.isidentifier() else key_of(name)


def _is_letter(name: str) -> bool:
    return len(name) == 1 and name.isupper()


def _check_printable(value: Any, expression: str) -> None:
    if callable(value):
        raise ExpressionError(f"'{expression}' needs a number", "Add one in brackets, like (1).")
    if isinstance(value, DataFacts) or (
        isinstance(value, dict) and any(map(callable, value.values()))
    ):
        hint = f"Add a dot and one of: {', '.join(map(_spelling, value))}."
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
                    if found := _meant(node, names):
                        return settled(names[found])
                return _CONSTANTS.get(name.removesuffix(_ESCAPE).lower(), name)
            case ast.List(elts=items) | ast.Tuple(elts=items):
                kind = list if isinstance(node, ast.List) else tuple
                return _within_limit(kind(map(self.value, items)))
            case ast.Attribute(owner, key) | ast.Subscript(owner, ast.Constant(str() as key)):
                return self.look_up(owner, key.removesuffix(_ESCAPE))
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
        named = isinstance(owner, ast.Name) and _meant(owner, self.names)
        value = settled(self.names[named]) if named else self.value(owner)
        if isinstance(value, Position):
            value = dict(zip(value.columns, value, strict=True))
        if not isinstance(value, dict):
            hint = f"Write {key}({source_of(owner)})." if key in FUNCTIONS else f"Remove '.{key}'."
        elif found := key if key in value else None if _is_letter(key) else spelt_as(key, value):
            return settled(value[found])
        else:
            hint = suggest(key, map(_spelling, value))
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
