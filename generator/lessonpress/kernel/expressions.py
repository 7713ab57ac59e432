"""The expressions in `{{ }}` and in claims.

They are parsed by Python and then walked here, never executed. A dot looks up a key, arithmetic
is in floats, and the only functions are those of `values`. So an expression can reach nothing
but its runs, and its cost is bounded by its length.
"""

import ast
import math
import operator
import warnings
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from lessonpress.kernel.data import Position
from lessonpress.kernel.values import FUNCTIONS, as_number, equal, groups_of, in_full, settled
from lessonpress.kernel.words import suggest

LONGEST = 500
_HELP = "See 'Expressions' in docs/lesson-format.md. To print two braces, write \\{\\{."
_CONSTANTS = {"true": True, "false": False}
_ARITHMETIC: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
}
_COMPARISONS: dict[type, Callable[[Any, Any], bool]] = {
    ast.Eq: equal,
    ast.NotEq: lambda a, b: not equal(a, b),
    ast.Lt: lambda a, b: as_number(a) < as_number(b) and not equal(a, b),
    ast.Gt: lambda a, b: as_number(a) > as_number(b) and not equal(a, b),
    ast.LtE: lambda a, b: as_number(a) < as_number(b) or equal(a, b),
    ast.GtE: lambda a, b: as_number(a) > as_number(b) or equal(a, b),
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


def names_in(expression: str, runs: Collection[str]) -> set[str]:
    """The runs that an expression uses. Any other name must be a function or a group's letter."""
    nodes = list(ast.walk(_parse(expression)))
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    names = [node for node in nodes if isinstance(node, ast.Name)]
    for node in names:
        name = node.id
        if node in called and name not in FUNCTIONS:
            raise ExpressionError(f"unknown function '{name}'", suggest(name, FUNCTIONS))
        if node not in called and not (name in runs or name in _CONSTANTS or _is_letter(name)):
            hyphenated = next((run for run in runs if "-" in run and run in expression), None)
            hint = (
                f"'{hyphenated}' reads as a subtraction: use _ in its name." if hyphenated else ""
            )
            raise ExpressionError(f"unknown run '{name}'", hint or suggest(name, runs))
    return {node.id for node in names if node not in called and node.id in runs}


def evaluate(expression: str, runs: Mapping[str, Any], *, explain: bool = True) -> Evaluation:
    walker = _Walker(runs, explain)
    try:
        value = walker.value(_parse(expression))
    except ZeroDivisionError:
        raise ExpressionError(f"'{expression}' divides by zero") from None
    except (OverflowError, RecursionError):
        raise ExpressionError(f"'{expression}' is too large to work out") from None
    except ValueError as error:
        raise ExpressionError(f"in '{expression}', {error}") from None
    _check_printable(value, expression)
    return Evaluation(value, walker.compared)


@lru_cache(1024)
def _parse(expression: str) -> ast.expr:
    if len(expression) > LONGEST:
        raise ExpressionError(f"this expression is over the limit of {LONGEST} characters")
    typed = " ".join(expression.split()).replace("^", "**")
    typed = typed.translate(str.maketrans("×÷−“”‘’", "*/-\"\"''"))
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(typed, mode="eval").body
    except (SyntaxError, ValueError, MemoryError):
        hint = "Compare with ==, not =." if " = " in typed else _HELP
        raise ExpressionError(f"'{expression}' is not an expression", hint) from None


def _is_letter(name: str) -> bool:
    return len(name) == 1 and name.isupper()


def _check_printable(value: Any, expression: str) -> None:
    if callable(value):
        raise ExpressionError(f"'{expression}' needs a number", "Add one in brackets, like (1).")
    if isinstance(value, dict) and any(map(callable, value.values())):
        hint = f"Add a dot and one of: {', '.join(value)}."
        raise ExpressionError(f"'{expression}' has many values", hint)
    if isinstance(value, list | tuple):
        for item in value:
            _check_printable(item, expression)


class _Walker:
    def __init__(self, runs: Mapping[str, Any], explain: bool) -> None:
        self.runs, self.explain = runs, explain
        self.compared: list[str] = []

    def value(self, node: ast.expr) -> Any:
        match node:
            case ast.Constant(value=str() | bool() as constant):
                return constant
            case ast.Constant(value=int() | float() as constant):
                return _finite(float(constant))
            case ast.Name(id=name):
                return self.runs.get(name, _CONSTANTS.get(name, name))
            case ast.List(elts=items) | ast.Tuple(elts=items):
                return (list if isinstance(node, ast.List) else tuple)(map(self.value, items))
            case ast.Attribute(owner, key) | ast.Subscript(owner, ast.Constant(str() as key)):
                return self.look_up(owner, key)
            case ast.Subscript():
                raise ExpressionError("there is no [index]", "Write point(3) or centres.A.")
            case ast.Call(func=function, args=arguments, keywords=[]):
                return self.call(function, arguments)
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return -as_number(self.value(operand))
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return not self.truth(operand)
            case ast.BoolOp(op=joiner, values=parts):
                return (all if isinstance(joiner, ast.And) else any)(map(self.truth, parts))
            case ast.BinOp(left, op, right) if type(op) in _ARITHMETIC:
                numbers = as_number(self.value(left)), as_number(self.value(right))
                return _finite(_ARITHMETIC[type(op)](*numbers))
            case ast.BinOp(op=ast.BitOr()):
                raise ExpressionError("there are no | filters", "Write round(value, 1).")
            case ast.Compare(left, ops, rest) if all(type(op) in _COMPARISONS for op in ops):
                sides = [self.noted(side, self.value(side)) for side in (left, *rest)]
                return all(_COMPARISONS[type(op)](*sides[i : i + 2]) for i, op in enumerate(ops))
        raise ExpressionError(f"'{ast.unparse(node)}' is not something an expression can do")

    def truth(self, node: ast.expr) -> bool:
        value = self.value(node)
        if not isinstance(value, bool):
            raise ValueError(f"{ast.unparse(node)} is not true or false")
        return value

    def noted(self, node: ast.expr, value: Any) -> Any:
        if not self.explain:
            return value
        _check_printable(value, ast.unparse(node))
        literal = not any(isinstance(each, ast.Name) for each in ast.walk(node))
        name = "compared with" if literal else f"{ast.unparse(node)} is"
        self.compared.append(f"{name} {in_full(value)}")
        return value

    def look_up(self, owner: ast.expr, key: str) -> Any:
        value = self.value(owner)
        if isinstance(value, Position):
            value = dict(zip(value.columns, value, strict=True))
        if not isinstance(value, dict) or key not in value:
            hint = suggest(key, value) if isinstance(value, dict) else f"Remove '.{key}'."
            raise ExpressionError(f"{ast.unparse(owner)} has no '{key}'", hint)
        return settled(value[key])

    def call(self, function: ast.expr, arguments: list[ast.expr]) -> Any:
        values = [self.value(argument) for argument in arguments]
        if not isinstance(function, ast.Name):
            numbered = self.value(function)
            if not callable(numbered) or len(values) != 1 or not as_number(values[0]).is_integer():
                raise ValueError("only things like point(3) and round(1) take a whole number")
            return numbered(int(values[0]))
        if function.id == "same_groups" and self.explain:
            for node, value in zip(arguments, values, strict=True):
                letters = "".join(map(str, groups_of(value)[:200]))
                self.compared.append(f"{ast.unparse(node)} has groups {letters}")
        try:
            return FUNCTIONS[function.id](*values)
        except TypeError:
            raise ValueError(f"{function.id} cannot take those values") from None


def _finite(value: float) -> float:
    if not abs(value) < 1e100:
        raise OverflowError
    return value
