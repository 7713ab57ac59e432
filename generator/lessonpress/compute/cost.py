"""What a lesson's expressions cost: each operation, once for every row that it may work on.

It is reckoned before the work is done, so a refusal is quick, and the same whatever is cached.
"""

import ast

from lessonpress.kernel.syntax import ExpressionError, parse

MOST_IN_ONE, MOST_IN_ALL = 3_000_000, 20_000_000
_FEW_ROWS = 100
"""No expression is long enough to cost much on these, and a search tries thousands."""
_OPERATIONS = (ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.Call)


class Cost:
    def __init__(self) -> None:
        self._total, self._counted = 0, set[tuple[str, int]]()

    def add(self, expression: str, rows: int) -> None:
        """Raises ExpressionError if it is too much."""
        if rows <= _FEW_ROWS or (expression, rows) in self._counted:
            return
        cost = rows * sum(isinstance(node, _OPERATIONS) for node in ast.walk(parse(expression)))
        hint = "Use a sample of the data, or work a value out once, under 'values'."
        if cost > MOST_IN_ONE:
            fact = f"on {rows:,} rows, this is over the limit of {MOST_IN_ONE:,} operations"
            raise ExpressionError(fact, hint)
        if self._total + cost > MOST_IN_ALL:
            fact = f"this takes the lesson over the limit of {MOST_IN_ALL:,} operations"
            raise ExpressionError(fact, hint)
        self._total += cost
        self._counted.add((expression, rows))
