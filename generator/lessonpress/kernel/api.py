"""All that a course's own algorithm needs. docs/own-algorithms.md is its guide."""

from lessonpress.kernel.algorithm import Algorithm, Mistake, Run
from lessonpress.kernel.box_row import row_of_boxes
from lessonpress.kernel.data import Data
from lessonpress.kernel.numbers import number
from lessonpress.kernel.settings import Column, Number, OneOf, SettingError, Whole
from lessonpress.kernel.views import Frame, Prediction, Table

__all__ = [
    "Algorithm",
    "Column",
    "Data",
    "Frame",
    "Mistake",
    "Number",
    "OneOf",
    "Prediction",
    "Run",
    "SettingError",
    "Table",
    "Whole",
    "number",
    "row_of_boxes",
]
