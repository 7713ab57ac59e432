"""The schema of a lesson's `large_runs`."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from lessonpress.spec.located import Text, text_at
from lessonpress.spec.part import Part
from lessonpress.spec.values import OneOrMore, whole

MOST_POINTS, MOST_VALUES, MOST_ROUNDS = 10_000_000, 30_000_000, 100
MOST_SPREADS = 1000
"""Between two clouds. Further apart, the fast arithmetic would lose digits that are printed."""


def _without_separators(typed: Any) -> Any:
    grouped = isinstance(typed, Text) and re.fullmatch(r"\d{1,3}([, _]\d{3})+", typed)
    return text_at(re.sub(r"\D", "", typed), typed.place) if grouped else typed


class LargeRun(Part):
    NOUN = "a large run"
    runs: Annotated[OneOrMore[Text], Field(min_length=1, max_length=4)]
    """Up to four k-means runs on one data set of `clouds`, to repeat on many more points."""
    points: Annotated[int, whole(1000, MOST_POINTS), BeforeValidator(_without_separators)]
    """How many points to draw from those clouds, such as `1,000,000`."""
