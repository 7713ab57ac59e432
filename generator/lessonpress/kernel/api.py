"""All that a course's own algorithm needs. docs/own-algorithms.md is its guide."""

from lessonpress.kernel.algorithm import Algorithm, Mistake, Run
from lessonpress.kernel.axes import axes_around
from lessonpress.kernel.box_row import row_of_boxes
from lessonpress.kernel.data import Data
from lessonpress.kernel.numbers import number
from lessonpress.kernel.scene import Box, Dots, Lines, Note, Scene, diagram
from lessonpress.kernel.settings import (
    Column,
    Number,
    OneOf,
    PerColumn,
    Phrase,
    SettingError,
    Whole,
)
from lessonpress.kernel.views import Frame, Passage, Prediction, Table

__all__ = [
    "Algorithm",
    "Box",
    "Column",
    "Data",
    "Dots",
    "Frame",
    "Lines",
    "Mistake",
    "Note",
    "Number",
    "OneOf",
    "Passage",
    "PerColumn",
    "Phrase",
    "Prediction",
    "Run",
    "Scene",
    "SettingError",
    "Table",
    "Whole",
    "axes_around",
    "diagram",
    "number",
    "row_of_boxes",
]
