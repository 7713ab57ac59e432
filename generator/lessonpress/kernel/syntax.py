"""Reads an expression as people type it, and finds the names in it."""

import ast
import keyword
import math
import re
import warnings
from collections.abc import Collection
from functools import lru_cache

from lessonpress.kernel.functions import FUNCTIONS, OTHER_NAMES
from lessonpress.kernel.words import key_of, nearest_name, spelt_as, suggest

LONGEST = 500
HELP = "See docs/expressions.md."
_BRACES = f"{HELP} To print two braces, write \\{{\\{{."
CONSTANTS = {"true": True, "false": False, "pi": math.pi}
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
    def __init__(self, fact: str, hint: str = HELP) -> None:
        super().__init__(fact)
        self.fact, self.hint = fact, hint


def names_in(expression: str, known: Collection[str], columns: Collection[str] = ()) -> list[str]:
    """The known names that it uses. Any other must be a column, function, constant or letter."""
    nodes = list(ast.walk(parse(expression)))
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    dotted = {node.value for node in nodes if isinstance(node, ast.Attribute)}
    used = []
    for node in (each for each in nodes if isinstance(each, ast.Name)):
        name = as_typed(node.id)
        if node in called and name.lower() not in FUNCTIONS:
            hint = OTHER_NAMES.get(name.lower()) or suggest(name, FUNCTIONS)
            raise ExpressionError(f"unknown function '{name}'", hint)
        if node in called or (node not in dotted and meant(node, columns)):
            continue
        if found := meant(node, known):
            used.append(found)
        elif not (name.lower() in CONSTANTS or is_letter(name)):
            hint = _hint(name, expression, [*columns, *known])
            raise ExpressionError(f"unknown name '{name}'", hint)
    return list(dict.fromkeys(used))


def as_typed(name: str) -> str:
    return name.removesuffix(_ESCAPE)


def function_of(call: ast.Call) -> str:
    """Empty for one such as `plain.point(3)`."""
    return as_typed(call.func.id).lower() if isinstance(call.func, ast.Name) else ""


def source_of(node: ast.expr) -> str:
    return ast.unparse(node).replace(_ESCAPE, "")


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


def meant(node: ast.Name, known: Collection[str]) -> str | None:
    name = as_typed(node.id)
    return None if is_letter(name) and name not in known else spelt_as(name, known)


def _hint(name: str, expression: str, known: Collection[str]) -> str:
    if hyphenated := next((each for each in known if "-" in each and each in expression), None):
        return f"'{hyphenated}' reads as a subtraction: write {key_of(hyphenated)}."
    spellings = [*map(spelling, known)]
    if re.search(rf"= *{name}\b", expression) and not nearest_name(name, spellings):
        return f'If it is a word to compare with, put it in quotes: "{name}".'
    return suggest(name, spellings)


def spelling(name: str) -> str:
    return name if name.isidentifier() else key_of(name)


def is_letter(name: str) -> bool:
    return len(name) == 1 and name.isupper()
